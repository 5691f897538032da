import type { ShipState } from "../../src/core/board-view.ts";
import { range } from "../../src/core/list.ts";
import type { ShipKind } from "../../src/core/rules.ts";
import { fit, widthOf } from "../../src/terminal/glyphs.ts";
import type { Tone } from "../theme.ts";
import { type Span, spansWidth } from "./TextRows.tsx";

/** Enough for twenty ships in brief, and for the standard fleet by name. */
export const FLEET_ROWS = 3;

const SUNK = "sunk";
const GAP = "  ";

/** A fleet's state in `FLEET_ROWS` lines: by name if that fits, and otherwise by letter and length. */
export function fleetLines(ships: readonly ShipState[], width: number): Span[][] {
  const named = shipColumns(ships, Math.ceil(ships.length / FLEET_ROWS)).map((column) =>
    namedEntries(column),
  );
  const brief = shipColumns(ships, Math.ceil(ships.length / FLEET_ROWS)).map((column) =>
    column.map(briefEntry),
  );
  const linesOf = (columns: Span[][][], gap: string): Span[][] =>
    range(FLEET_ROWS).map((row) => [
      " ",
      ...columns.flatMap((column, index) => [index > 0 ? gap : "", ...(column[row] ?? [])]),
    ]);
  const byName = linesOf(named, GAP);
  return byName.every((line) => spansWidth(line) <= width) ? byName : linesOf(brief, " ");
}

function shipColumns(ships: readonly ShipState[], count: number): ShipState[][] {
  return range(count).map((column) => ships.slice(column * FLEET_ROWS, (column + 1) * FLEET_ROWS));
}

function namedEntries(ships: readonly ShipState[]): Span[][] {
  const widest = (measure: (ship: ShipKind) => number): number => Math.max(...ships.map(measure));
  const nameWidth = widest((ship) => widthOf(ship.name)) + 1;
  const hullWidth = widest((ship) => Math.max(ship.length, SUNK.length));
  return ships.map(({ name, length, sunk, cells }): Span[] => {
    if (sunk)
      return [
        ["muted", fit(name, nameWidth)],
        ["bad", SUNK.padEnd(hullWidth)],
      ];
    const hull = cells?.map(({ kind, mark }): Span => [kind, mark]) ?? [
      ["muted", "?".repeat(length)] as const,
    ];
    return [fit(name, nameWidth), ...hull, " ".repeat(hullWidth - length)];
  });
}

/** `c5` afloat, `c5*` hit, and `c--` sunk. */
function briefEntry({ letter, length, sunk, cells }: ShipState): Span[] {
  const wounded = cells?.some((cell) => cell.kind === "hit");
  const tone: Tone = sunk ? "muted" : wounded ? "bad" : "strong";
  return [[tone, (sunk ? `${letter}--` : `${letter}${length}${wounded ? "*" : ""}`).padEnd(4)]];
}
