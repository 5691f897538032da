import { createContext, type ReactElement, useContext } from "react";
import { sum } from "../../src/rules/list.ts";
import { widthOf } from "../../src/terminal/glyphs.ts";
import type { Key, NamedKey, Pointer } from "../../src/terminal/keys.ts";
import { nameOf } from "../input/keys.ts";
import { Hotspot, HotspotContext } from "./Hotspot.tsx";
import { accent, spansWidth, TextRow } from "./TextRows.tsx";

/** What each key does, in the order of the key bar. A key with no words is left out of the bar. */
export type KeyHints = Readonly<Record<string, string | false | undefined>>;

/** Keys that work on every screen for now. They are listed where there is room. */
export const OverlayKeysContext = createContext<KeyHints | undefined>(undefined);

const NAMED: Readonly<Record<string, NamedKey>> = {
  enter: "enter",
  esc: "escape",
  tab: "tab",
  bksp: "backspace",
};

function keyOf(label: string): Key | undefined {
  const name = NAMED[label];
  if (name) return { name };
  const char = label === "space" ? " " : label;
  return char.length === 1 ? { name: "char", char } : undefined;
}

/** Each key's words in the key bar, and the function that a press calls. A key with an empty hint works, but is not listed. */
export type Actions = Readonly<
  Record<string, readonly [hint: string, act: () => unknown] | false | undefined>
>;

export function hintsOf(actions: Actions): KeyHints {
  return Object.fromEntries(
    Object.entries(actions).map(([key, action]) => [key, action ? action[0] : undefined]),
  );
}

export function actOn(actions: Actions, key: Key): void {
  const [, action] =
    Object.entries(actions).find(([label]) => {
      const named = keyOf(label);
      return named && nameOf(named) === nameOf(key);
    }) ?? [];
  if (action) action[1]();
}

/** The keys that work here. Clicking one presses it. */
export function KeyBar({ keys, width }: { readonly keys: KeyHints; readonly width: number }): ReactElement {
  const { press } = useContext(HotspotContext);
  const lengthOf = (some: readonly unknown[][]): number =>
    widthOf(some.map((hint) => hint.join(" ")).join("  "));
  const hints = Object.entries({ ...keys, ...useContext(OverlayKeysContext) })
    .filter(([, action]) => action)
    .filter(([key], index, all) => key in keys || lengthOf(all.slice(0, index + 1)) <= width);
  const items = hints.map(([key, action]) => [accent(key), ` ${action}`]);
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
