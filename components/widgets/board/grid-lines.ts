import { type Cell, cellIndex } from "../../../src/core/cell.ts";
import { range } from "../../../src/core/list.ts";
import { colLabel, type Notation, rowLabel } from "../../../src/core/notation.ts";
import type { Tone } from "../../theme/theme.ts";
import type { Span } from "../TextRows.tsx";
import { cellRow, joinRuns, markTone, type Run, type SharedTile, sharedTile } from "./cell-rows.ts";
import { type Geometry, NARROW, rowsFor } from "./geometry.ts";
import { AIM, type Tile } from "./tiles.ts";

export interface Grid {
  readonly notation: Notation;
  readonly geometry: Geometry;
  readonly tiles: readonly Tile[];
  /** Its row and column labels are lit. */
  readonly cursor?: Cell | undefined;
}

/** The part of a board whose top left cell is `corner`, under its labels. */
export function gridLines(grid: Grid, corner: Cell): Span[][] {
  const { notation, geometry, cursor } = grid;
  const tiles = grid.tiles.map(sharedTile);
  const { cell, window, indent } = geometry;
  const cols = range(window.cols).map((step) => corner.col + step);
  const tilesIn = (step: number): readonly (SharedTile | undefined)[] => {
    if (step < 0 || step >= window.rows) return cols.map(() => undefined);
    const first = cellIndex(notation, { row: corner.row + step, col: corner.col });
    return tiles.slice(first, first + window.cols);
  };
  const height = 2 * cell.height;
  const rows = range(rowsFor(window.rows, cell)).map((line): Span[] => {
    // The pixel row at the top of this line of text, counted from the top of the first cell.
    const y = 2 * line - (cell.height % 2 === 0 ? 1 : 0);
    const [step, inCell] = [Math.floor(y / height), (y + height) % height];
    const [upper, lower] = [tilesIn(step), tilesIn(Math.floor((y + 1) / height))];
    const runs =
      cell === NARROW
        ? [narrowRow(upper)]
        : upper.map((tile, index) => cellRow(tile, lower[index], cell, inCell));
    const row = corner.row + step;
    const name = inCell === cell.height - 1 ? rowLabel(notation.coords, row) : "";
    return [
      " ".repeat(indent - name.length - 2),
      [name && row === cursor?.row ? "aim" : "muted", ` ${name} `],
      ...merged(runs),
    ];
  });
  return [...columnLabels(grid, cols), ...rows];
}

function columnLabels(
  { notation, geometry: { cell, labelRows, indent }, cursor }: Grid,
  cols: readonly number[],
): Span[][] {
  return range(labelRows).map((line) => {
    const runs = cols.map((col): Run[] => {
      const name = colLabel(notation.coords, col).padStart(2);
      const tone = col === cursor?.col ? "aim" : "muted";
      if (cell === NARROW)
        return [
          ["muted", " "],
          [tone, name.charAt(line + 2 - labelRows)],
        ];
      const margin: Run = ["muted", " ".repeat((cell.width - 3) / 2)];
      return [margin, [tone, `${name} `], margin];
    });
    return [" ".repeat(indent), ...merged(runs)];
  });
}

/** Neighbours share the column between them. A run of like cells has one pair of brackets, and the aim's wins. */
function narrowRow(tiles: readonly (Tile | undefined)[]): Run[] {
  const toneOf = (tile: Tile): Tone => markTone(tile, NARROW);
  const between = (before: Tile | undefined, after: Tile | undefined): Run => {
    if (before?.brackets && before.brackets === after?.brackets) return [toneOf(before), " "];
    if (before?.brackets && (after?.brackets !== AIM.brackets || before.brackets === AIM.brackets))
      return [before.frame ?? toneOf(before), before.brackets.charAt(1)];
    if (after?.brackets) return [after.frame ?? toneOf(after), after.brackets.charAt(0)];
    if (before && /^H (?:stern|middle)/.test(before.shape ?? "")) return [toneOf(before), " "];
    return [(after ?? before)?.water, " "];
  };
  return [
    ...tiles.flatMap((tile, index): Run[] => [
      between(tiles[index - 1], tile),
      [tile && toneOf(tile), tile?.mark ?? " "],
    ]),
    between(tiles.at(-1), undefined),
  ];
}

function merged(cells: readonly (readonly Run[])[]): Span[] {
  return joinRuns(([] as Run[]).concat(...cells)).map(([tone, text]) => (tone ? [tone, text] : text));
}
