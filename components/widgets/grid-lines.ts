import { type Cell, cellIndex } from "../../src/core/cell.ts";
import { itemAt, range } from "../../src/core/list.ts";
import { colLabel, type Notation, rowLabel } from "../../src/core/notation.ts";
import type { Tone } from "../theme.ts";
import { type Geometry, ROW_LABEL_WIDTH } from "./geometry.ts";
import type { Span } from "./TextRows.tsx";
import { CURSOR, type Tile } from "./tiles.ts";

export interface Grid {
  readonly notation: Notation;
  readonly geometry: Geometry;
  readonly tiles: readonly Tile[];
  /** Its row and column labels are lit. */
  readonly cursor?: Cell | undefined;
}

/** The part of a board whose top left cell is `corner`, under its labels. */
export function gridLines({ notation, geometry, tiles, cursor }: Grid, corner: Cell): Span[][] {
  const { cellWidth, labelRows, window } = geometry;
  const cols = range(window.cols).map((step) => corner.col + step);
  const labelTone = (lit: boolean): Tone => (lit ? "accent" : "muted");
  const labels = range(labelRows).map((line) => {
    const texts = cols.map((col): [Tone, string] => {
      const label = colLabel(notation.coords, col).padStart(2);
      return [
        labelTone(col === cursor?.col),
        cellWidth === 3 ? `${label} ` : ` ${label[line + 2 - labelRows]}`,
      ];
    });
    return [" ".repeat(ROW_LABEL_WIDTH), ...merged(texts)];
  });
  const rows = range(window.rows).map((step): Span[] => {
    const row = corner.row + step;
    const rowTiles = cols.map((col) => itemAt(tiles, cellIndex(notation, { row, col })));
    const label = `${rowLabel(notation.coords, row).padStart(ROW_LABEL_WIDTH - 1)} `;
    return [
      [labelTone(row === cursor?.row), label],
      ...merged(cellWidth === 3 ? wideRow(rowTiles) : narrowRow(rowTiles)),
    ];
  });
  return [...labels, ...rows];
}

function wideRow(tiles: readonly Tile[]): [Tone, string][] {
  return tiles.flatMap(({ tone, bracketTone = tone, left, mark, right }) => [
    left ? [bracketTone, left] : [tone, " "],
    [tone, mark],
    right ? [bracketTone, right] : [tone, " "],
  ]);
}

/** Neighbours share the column between them. A run of like cells has one pair of brackets, and the cursor's wins. */
function narrowRow(tiles: readonly Tile[]): [Tone, string][] {
  const between = (before: Tile | undefined, after: Tile | undefined): [Tone, string] => {
    if (before?.right && before.right === after?.right) return [before.tone, " "];
    if (before?.right && (after?.left !== CURSOR.left || before.right === CURSOR.right))
      return [before.bracketTone ?? before.tone, before.right];
    if (after?.left) return [after.bracketTone ?? after.tone, after.left];
    const isWater = (tile: Tile | undefined): boolean => tile?.tone === "unknown" || tile?.tone === "miss";
    return [(isWater(before) ? before : (after ?? before))?.tone ?? "unknown", " "];
  };
  const runs = tiles.flatMap((tile, index): [Tone, string][] => [
    between(tiles[index - 1], tile),
    [tile.tone, tile.mark],
  ]);
  return [...runs, between(tiles.at(-1), undefined)];
}

function merged(runs: readonly [Tone, string][]): Span[] {
  const result: [Tone, string][] = [];
  for (const [tone, text] of runs) {
    const last = result.at(-1);
    if (last?.[0] === tone) last[1] += text;
    else result.push([tone, text]);
  }
  return result;
}
