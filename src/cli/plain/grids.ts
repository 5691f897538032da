import { boardTitle, percent } from "../../app/common/messages.ts";
import { afloatText } from "../../app/play/board-text.ts";
import type { HeatMap } from "../../app/review/heat-map.ts";
import type { BoardView } from "../../core/board-view.ts";
import type { Player } from "../../core/game.ts";
import { chunked, itemAt, range } from "../../core/list.ts";
import { colLabel, type Notation, rowLabel } from "../../core/notation.ts";
import { hitsToWin } from "../../core/rules.ts";
import { counted } from "../../text/words.ts";

/** One text for each cell, in reading order, under both sets of labels. */
export function textGrid({ rows, cols, coords }: Notation, cells: readonly string[]): string[] {
  const labels = range(cols).map((col) => colLabel(coords, col));
  const width = Math.max(...[...labels, ...cells].map((text) => text.length));
  const margin = rowLabel(coords, rows - 1).length;
  const line = (label: string, texts: readonly string[]): string =>
    [label.padStart(margin), ...texts.map((text) => text.padStart(width))].join(" ");
  return [line("", labels), ...chunked(cells, cols).map((texts, row) => line(rowLabel(coords, row), texts))];
}

/** With the name of whoever fires at it, a last line says how the board stands. */
export function boardLines(notation: Notation, owner: Player, board: BoardView, shooter?: string): string[] {
  const hits = `${shooter} ${shooter === "You" ? "have" : "has"} hit ${board.hitsTaken} of ${counted(hitsToWin(board), "cell")}`;
  const state = `Afloat: ${afloatText(board)}. ${hits}.`;
  const marks = board.cells.map((cell) => cell.mark);
  return [boardTitle(owner), ...textGrid(notation, marks), ...(shooter ? [state] : []), ""];
}

export function heatLines(notation: Notation, { cells }: BoardView, { chances }: HeatMap): string[] {
  const texts = chances.map((chance, index) =>
    chance === undefined ? itemAt(cells, index).mark : percent(chance),
  );
  return ["The chance of a ship in each cell:", ...textGrid(notation, texts)];
}
