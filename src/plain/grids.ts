import { chanceText, type HeatMap, hottest, warmth } from "../engine/odds/heat-map.ts";
import { type Labels, labelsOf, type Notation } from "../notation/notation.ts";
import { afloatText } from "../play/board-text.ts";
import { boardTitle } from "../review/game-text.ts";
import type { Player } from "../rules/game.ts";
import type { BoardView } from "../rules/game-view.ts";
import { chunked, itemAt } from "../rules/list.ts";
import { hitsToWin } from "../rules/rules.ts";
import { counted } from "../text/words.ts";

/** One text for each cell, in reading order, under both sets of labels. */
export function textGrid({ rows, cols }: Labels, cells: readonly string[]): string[] {
  const widest = (texts: readonly string[]): number => Math.max(...texts.map((text) => text.length));
  const [margin, width] = [widest(rows), widest([...cols, ...cells])];
  const line = (label: string, texts: readonly string[]): string =>
    [label.padStart(margin), ...texts.map((text) => text.padStart(width))].join(" ");
  return [line("", cols), ...chunked(cells, cols.length).map((texts, row) => line(itemAt(rows, row), texts))];
}

/** With the name of whoever fires at it, a last line says how the board stands. */
export function boardLines(notation: Notation, owner: Player, board: BoardView, shooter?: string): string[] {
  const hits = `${shooter} ${shooter === "You" ? "have" : "has"} hit ${board.hitsTaken} of ${counted(hitsToWin(board), "cell")}`;
  const state = `Afloat: ${afloatText(board)}. ${hits}.`;
  const marks = board.cells.map((cell) => cell.mark);
  return [boardTitle(owner), ...textGrid(labelsOf(notation), marks), ...(shooter ? [state] : []), ""];
}

export function heatLines(labels: Labels, { cells }: BoardView, heat: HeatMap): string[] {
  const largest = hottest(heat);
  const texts = heat.chances.map((chance, cell) =>
    chance === undefined
      ? itemAt(cells, cell).mark
      : (chanceText(heat, cell) ?? String(warmth(chance, largest))),
  );
  const title = heat.rough ? "Where ships are likely, from 0 to 9:" : "The chance of a ship in each cell:";
  return [title, ...textGrid(labels, texts)];
}
