import { colLabel, type Notation, rowLabel } from "../../../src/notation/notation.ts";
import { type Cell, cellIndex } from "../../../src/rules/cell.ts";
import { range } from "../../../src/rules/list.ts";
import { joinStretches, type Stretch, type Theme } from "../../theme/theme.ts";
import { bracketsOf, cellRow, markStretch, sharedTile } from "./cell-rows.ts";
import { type CellSize, type Geometry, NARROW, rowsFor } from "./geometry.ts";
import { flatSurface } from "./pixels.ts";
import { AIM, type Tile } from "./tiles.ts";

export interface Grid {
  readonly notation: Notation;
  readonly geometry: Geometry;
  readonly tiles: readonly Tile[];
  /** Its row and column labels are lit. */
  readonly cursor?: Cell | undefined;
}

/** The part of a board whose top left cell is `corner`, under its labels. The lines are already styled. */
export function gridLines(theme: Theme, grid: Grid, corner: Cell): string[] {
  const { notation, geometry, tiles, cursor } = grid;
  const { cell, window, indent } = geometry;
  const inSight = range(window.rows).map((step) => {
    const first = cellIndex(notation, { row: corner.row + step, col: corner.col });
    return tiles.slice(first, first + window.cols);
  });
  const rows = seaLines(theme, inSight, cell).map((line, index) => {
    const middle = Math.floor(cell.height / 2);
    const row = corner.row + Math.floor((index - middle) / cell.height);
    const name =
      index >= middle && (index - middle) % cell.height === 0 && row < corner.row + window.rows
        ? rowLabel(notation.coords, row)
        : "";
    return (
      " ".repeat(indent - name.length - 2) +
      theme.paint(name && row === cursor?.row ? "aim" : "muted", ` ${name} `) +
      line
    );
  });
  return [...columnLabels(theme, grid, corner), ...rows];
}

/** Rows of tiles as lines of text, with no labels. */
export function seaLines(theme: Theme, rows: readonly (readonly Tile[])[], cell: CellSize): string[] {
  if (cell === NARROW) return rows.map((tiles) => joinStretches(narrowRow(theme, tiles)));
  const tiles = rows.map((row) => row.map(sharedTile));
  const height = 2 * cell.height;
  return range(rowsFor(rows.length, cell)).map((line) => {
    // The pixel row at the top of this line of text, counted from the top of the first cell.
    const y = 2 * line - (cell.height % 2 === 0 ? 1 : 0);
    const [upper, lower] = [tiles[Math.floor(y / height)], tiles[Math.floor((y + 1) / height)]];
    return (upper ?? lower ?? [])
      .map((_, col) => cellRow(theme, upper?.[col], lower?.[col], cell, (y + height) % height))
      .join("");
  });
}

function columnLabels(
  theme: Theme,
  { notation, geometry: { cell, labelRows, indent, window }, cursor }: Grid,
  corner: Cell,
): string[] {
  const muted = theme.codes("muted");
  return range(labelRows).map((line) => {
    const runs = range(window.cols).flatMap((step): Stretch[] => {
      const name = colLabel(notation.coords, corner.col + step).padStart(2);
      const codes = corner.col + step === cursor?.col ? theme.codes("aim") : muted;
      if (cell === NARROW)
        return [
          [muted, " "],
          [codes, name.charAt(line + 2 - labelRows)],
        ];
      const margin: Stretch = [muted, " ".repeat((cell.width - 3) / 2)];
      return [margin, [codes, `${name} `], margin];
    });
    return " ".repeat(indent) + joinStretches(runs);
  });
}

/** Neighbours share the column between them. A run of like cells has one pair of brackets, and the aim's wins. */
function narrowRow(theme: Theme, tiles: readonly Tile[]): Stretch[] {
  const on = (tile: Tile, text: string): Stretch => [theme.codes(tile.frame ?? flatSurface(tile)), text];
  const between = (before: Tile | undefined, after: Tile | undefined): Stretch => {
    const [closing, opening] = [before && bracketsOf(theme, before), after && bracketsOf(theme, after)];
    if (before && closing && closing === opening) return on(before, " ");
    if (before && closing && opening !== AIM.brackets) return on(before, closing.charAt(1));
    if (after && opening) return on(after, opening.charAt(0));
    if (before?.hull?.direction === "H" && before.hull.step < before.hull.length - 1) return on(before, " ");
    return [theme.codes((after ?? before)?.water ?? "sea"), " "];
  };
  return [
    ...tiles.flatMap((tile, index) => [
      between(tiles[index - 1], tile),
      markStretch(theme, tile, flatSurface(tile)),
    ]),
    between(tiles.at(-1), undefined),
  ];
}
