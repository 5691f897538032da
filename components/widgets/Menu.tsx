import type { ReactElement } from "react";
import { itemAt } from "../../src/rules/list.ts";
import { fit, widthOf } from "../../src/terminal/glyphs.ts";
import type { Pointer } from "../../src/terminal/keys.ts";
import { Hotspot } from "./Hotspot.tsx";
import { accent, muted, type Span, TextRows, warning } from "./TextRows.tsx";

export interface MenuRow {
  readonly hotkey?: string;
  readonly label: string;
  /** A value that the left and right arrows change. */
  readonly value?: string;
  readonly detail?: string;
  /** Words after the detail that should catch the eye. */
  readonly tag?: string;
  /** A longer account, for a screen that has a line for the selected row. */
  readonly about?: string;
  /** A blank row goes above it. */
  readonly startsGroup?: boolean;
}

export interface MenuProps {
  readonly rows: readonly MenuRow[];
  readonly selected: number;
  /** `step` is -1 on a value's left arrow, and otherwise 1. */
  onPoint(index: number, pointer: Pointer["name"], step: number): void;
}

/** Some of a menu's rows, as a menu of their own. */
export function menuPart({ rows, selected, onPoint }: MenuProps, from: number, to?: number): MenuProps {
  return {
    rows: rows.slice(from, to),
    selected: selected - from,
    onPoint: (index, ...rest) => onPoint(index + from, ...rest),
  };
}

const MARGIN = "► 1  ".length;

export function Menu({
  rows,
  selected,
  onPoint,
  width,
}: MenuProps & { readonly width: number }): ReactElement {
  const labelWidth = Math.max(...rows.map((row) => row.label.length)) + 2;
  const slots = rows.flatMap((row, index) => (row.startsGroup ? [undefined, index] : [index]));
  const lines = slots.map((index): Span[] => {
    if (index === undefined) return [];
    const { hotkey = " ", label, value, detail = "", tag = "" } = itemAt(rows, index);
    const name = label.padEnd(labelWidth) + (value === undefined ? "" : `← ${value} →  `);
    if (index === selected) return [["badge", fit(`► ${hotkey}  ${name}${detail}${tag}`, width)]];
    return [
      "  ",
      accent(hotkey),
      `  ${name}`,
      muted(tag ? detail : fit(detail, Math.max(1, width - MARGIN - widthOf(name)))),
      warning(tag),
    ];
  });
  const onPointer = ({ name, x, y }: Pointer): void => {
    const index = slots[y];
    if (index !== undefined) onPoint(index, name, Math.abs(x - MARGIN - labelWidth) <= 1 ? -1 : 1);
  };
  return (
    <Hotspot onPointer={onPointer}>
      <TextRows lines={lines} />
    </Hotspot>
  );
}
