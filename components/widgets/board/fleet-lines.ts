import { MARKS, type ShipState } from "../../../src/rules/game-view.ts";
import { chunked, range } from "../../../src/rules/list.ts";
import type { ShipKind } from "../../../src/rules/rules.ts";
import { fit, widthOf } from "../../../src/terminal/glyphs.ts";
import { counted } from "../../../src/text/words.ts";
import { bad, muted, type Span, spansWidth } from "../TextRows.tsx";

/** What every battle screen has room for: the standard fleet by name, or twenty ships by their hulls. */
export const FLEET_ROWS = 3;

const SUNK = "sunk";
const GAP = "  ";

/** A fleet's state: by name in as few rows as will do, up to `mostRows`, and failing that by hull alone. */
export function fleetLines(ships: readonly ShipState[], width: number, mostRows: number): Span[][] {
  for (let rows = 1; rows <= mostRows; rows++) {
    const columns = chunked(ships, rows).map(namedEntries);
    const lines = range(rows).map((row): Span[] => [
      " ",
      ...columns.flatMap((column, index) => [index > 0 ? GAP : "", ...(column[row] ?? [])]),
    ]);
    if (lines.every((line) => spansWidth(line) <= width)) return lines;
  }
  const lines: Span[][] = [];
  for (const ship of ships) {
    const line = lines.at(-1);
    const hull: Span[] = [
      " ",
      ...(ship.sunk ? [bad(MARKS.sunk.repeat(ship.length))] : hullSpans(ship, ship.letter)),
    ];
    if (line && spansWidth([...line, ...hull]) <= width) line.push(...hull);
    else lines.push(hull);
  }
  const afloat = ships.filter(({ sunk }) => !sunk).length;
  return lines.length <= mostRows ? lines : [[` ${afloat} of ${counted(ships.length, "ship")} afloat`]];
}

function namedEntries(ships: readonly ShipState[]): Span[][] {
  const widest = (measure: (ship: ShipKind) => number): number => Math.max(...ships.map(measure));
  const nameWidth = widest((ship) => widthOf(ship.name)) + 1;
  const hullWidth = widest((ship) => Math.max(ship.length, SUNK.length));
  return ships.map((ship): Span[] =>
    ship.sunk
      ? [muted(fit(ship.name, nameWidth)), bad(SUNK.padEnd(hullWidth))]
      : [fit(ship.name, nameWidth), ...hullSpans(ship, "?"), " ".repeat(hullWidth - ship.length)],
  );
}

function hullSpans({ cells, length }: ShipState, unseen: string): Span[] {
  return (
    cells?.map(({ kind, mark }): Span => [kind === "hit" ? "bad" : "accent", mark]) ?? [
      muted(unseen.repeat(length)),
    ]
  );
}
