import type { BoardView } from "../../core/board-view.ts";
import { allCells, type Cell, cellIndex } from "../../core/cell.ts";
import { isSolo, opponentOf, personIn, targetsIn } from "../../core/game.ts";
import { itemAt, range } from "../../core/list.ts";
import { turnNumber } from "../../core/moves.ts";
import { colLabel, formatCell, rowLabel } from "../../core/notation.ts";
import { covers, shipCells } from "../../core/ship.ts";
import type { PlayedGame } from "../../log/header.ts";
import { listed } from "../../text/words.ts";
import type { MatchView } from "./match.ts";

// The boards in words, for someone who plays by ear.

export function afloatText({ ships }: BoardView): string {
  return (
    ships
      .filter((ship) => !ship.sunk)
      .map((ship) => ship.name)
      .join(", ") || "none"
  );
}

export function statusLines({ game, notation, chosen }: MatchView): string[] {
  const enemy = game.boards[opponentOf(game.viewer)];
  const named = (cells: readonly Cell[]): string =>
    listed(cells.map((cell) => formatCell(notation.coords, cell)));
  const hitsOn = ({ cells }: BoardView): Cell[] =>
    allCells(notation).filter((_, index) => cells[index]?.kind === "hit");
  const open = hitsOn(enemy);
  const own = game.boards[game.viewer].ships
    .filter(({ sunk }) => !sunk)
    .map(({ name, cells = [] }) => {
      const hits = cells.filter(({ kind }) => kind === "hit").length;
      return hits > 0 ? `${name} (hit ${hits} of ${cells.length})` : name;
    });
  return [
    `Turn ${turnNumber(game)}. Left to sink: ${enemy.ships
      .filter(({ sunk }) => !sunk)
      .map(({ name, length }) => `${name} ${length}`)
      .join(", ")}.`,
    open.length > 0 ? `Your open hits: ${named(open)}.` : "You have no open hit.",
    ...(chosen.length > 0 ? [`Chosen for this salvo: ${named(chosen)}.`] : []),
    ...(isSolo(game) ? [] : [`Your ships afloat: ${own.join(", ")}.`]),
  ];
}

/** One row of each board, the one fired at first. Like cells side by side are given together. */
export function rowLines({ game, notation }: MatchView, row: number): string[] {
  return targetsIn(game)
    .toReversed()
    .map((owner) => {
      const { cells, ships } = game.boards[owner];
      const wordFor = (col: number): string => {
        const { kind } = itemAt(cells, cellIndex(notation, { row, col }));
        const name = ships.find(({ ship }) => ship && covers(ship, { row, col }))?.name;
        if (name) return kind === "ship" ? name : `${name} ${kind}`;
        return kind === "unknown"
          ? owner === game.viewer
            ? "water"
            : "open"
          : kind === "clear"
            ? "proved empty"
            : kind;
      };
      const starts = range(notation.cols).filter((col) => col === 0 || wordFor(col) !== wordFor(col - 1));
      const runs = starts.map((col, index) => {
        const last = (starts[index + 1] ?? notation.cols) - 1;
        return `${colLabel(notation.coords, col)}${last > col ? ` to ${colLabel(notation.coords, last)}` : ""} ${wordFor(col)}`;
      });
      return `Row ${rowLabel(notation.coords, row)} of ${owner === game.viewer ? "your board" : "the board you fire at"}: ${runs.join(", ")}.`;
    });
}

/** Where the ships that were never sunk lay. Only for a game that is over. */
export function unsunkLines({ header, game }: PlayedGame): string[] {
  const { fleet, shots } = game.boards[opponentOf(personIn(game))];
  const places = fleet.flatMap((ship, index) => {
    if (shots.some(({ sunk }) => sunk === index)) return [];
    const ends = shipCells(ship).filter((_, at) => at === 0 || at === ship.length - 1);
    return [
      `${itemAt(game.rules.ships, index).name} ${ends.map((cell) => formatCell(header.coords, cell)).join(" to ")}`,
    ];
  });
  return places.length > 0 ? [`Not sunk: ${places.join("; ")}.`] : [];
}
