import { createContext, type ReactElement, useContext } from "react";
import { sum } from "../../src/rules/list.ts";
import { widthOf } from "../../src/terminal/glyphs.ts";
import type { Key, NamedKey, Pointer } from "../../src/terminal/keys.ts";
import { Hotspot } from "./Hotspot.tsx";
import { HotspotContext } from "./hotspots.ts";
import { type Span, spansWidth, TextRow } from "./TextRows.tsx";

export type KeyHint = readonly [key: string, action: string];

export const NO_KEYS: readonly KeyHint[] = [];
/** Keys that work on every screen for now. They are listed where there is room. */
export const OverlayKeysContext = createContext(NO_KEYS);

const NAMED: Readonly<Record<string, NamedKey>> = {
  enter: "enter",
  esc: "escape",
  tab: "tab",
  bksp: "backspace",
  "←": "left",
  "→": "right",
};

function keyOf(label: string): Key | undefined {
  const name = NAMED[label];
  if (name) return { name };
  const char = label === "space" ? " " : label;
  return char.length === 1 ? { name: "char", char } : undefined;
}

/** The keys that work here. Clicking one presses it. */
export function KeyBar({
  hints: own,
  width,
}: {
  readonly hints: readonly KeyHint[];
  readonly width: number;
}): ReactElement {
  const { press } = useContext(HotspotContext);
  const lengthOf = (some: readonly KeyHint[]): number =>
    widthOf(some.map((hint) => hint.join(" ")).join("  "));
  const hints = [...own, ...useContext(OverlayKeysContext)].filter(
    (_, index, all) => index < own.length || lengthOf(all.slice(0, index + 1)) <= width,
  );
  const items = hints.map(([key, action]): Span[] => [["accent", key], ` ${action}`]);
  const widths = items.map(spansWidth);
  const gap = sum(widths) + 3 * (hints.length - 1) <= width ? 3 : 2;
  const onPointer = ({ name, x }: Pointer): void => {
    const clicked = hints.find((_, index) => x < sum(widths.slice(0, index + 1)) + gap * index);
    const key = name === "click" && clicked && keyOf(clicked[0]);
    if (key) press(key);
  };
  return (
    <Hotspot onPointer={onPointer}>
      <TextRow spans={items.flatMap((item, index) => (index === 0 ? item : [" ".repeat(gap), ...item]))} />
    </Hotspot>
  );
}
