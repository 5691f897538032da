import type { ReactElement } from "react";
import { fit } from "../../src/terminal/glyphs.ts";
import type { Pointer } from "../../src/terminal/keys.ts";
import { Hotspot } from "./Hotspot.tsx";
import { Lines, type Span } from "./Line.tsx";

export interface MenuRow {
  readonly hotkey?: string;
  readonly label: string;
  /** A value that the left and right arrows change. */
  readonly value?: string;
  readonly detail?: string;
}

export interface MenuProps {
  readonly rows: readonly MenuRow[];
  readonly selected: number;
  /** `step` is -1 on a value's left arrow, and otherwise 1. */
  onPoint(index: number, pointer: Pointer["name"], step: number): void;
}

const MARGIN = "▸ 1  ".length;

export function Menu({
  rows,
  selected,
  onPoint,
  width,
}: MenuProps & { readonly width: number }): ReactElement {
  const labelWidth = Math.max(...rows.map((row) => row.label.length)) + 2;
  const lines = rows.map(({ hotkey = " ", label, value, detail = "" }, index): Span[] => {
    const name = label.padEnd(labelWidth) + (value === undefined ? "" : `← ${value} →  `);
    if (index === selected) return [["badge", fit(`▸ ${hotkey}  ${name}${detail}`, width)]];
    return ["  ", ["accent", hotkey], `  ${name}`, ["muted", detail]];
  });
  const onPointer = ({ name, x, y }: Pointer): void =>
    onPoint(y, name, Math.abs(x - MARGIN - labelWidth) <= 1 ? -1 : 1);
  return (
    <Hotspot onPointer={onPointer}>
      <Lines lines={lines} />
    </Hotspot>
  );
}
