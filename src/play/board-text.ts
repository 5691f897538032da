import type { Forecast } from "../engine/forecast/forecast.ts";
import type { PlayedGame } from "../log/logged-mode.ts";
import { formatCell, lineLabel } from "../notation/notation.ts";
import { allCells, type Cell, cellIndex, type Size } from "../rules/cell.ts";
import { isSolo, opponentOf, type Player, personIn, sharesScreen, targetsIn } from "../rules/game.ts";
import type { BoardView, GameView } from "../rules/game-view.ts";
import { itemAt, range } from "../rules/list.ts";
import { statsOf, turnNumber } from "../rules/moves.ts";
import { covers, shipCells } from "../rules/ship.ts";
import { capitalised, listed, percent } from "../text/words.ts";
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

export function statusLines({ game, notation, chosen }: MatchView, forecast?: Forecast): string[] {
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
    ...(forecast ? [forecastText(game, forecast)] : []),
  ];
}

/** One row or column of each board, the one fired at first. Like cells side by side are given together. */
export function lineInWords({ game, notation }: MatchView, line: "row" | "column", index: number): string[] {
  const [across, length] =
    line === "row" ? (["column", notation.cols] as const) : (["row", notation.rows] as const);
  const label = (step: number): string => lineLabel(notation.coords, across, step);
  return targetsIn(game)
    .toReversed()
    .map((owner) => {
      const own = owner === game.viewer && !sharesScreen(game);
      const words = range(length).map((step) =>
        cellInWords(
          notation,
          game.boards[owner],
          line === "row" ? { row: index, col: step } : { row: step, col: index },
          own,
        ),
      );
      const starts = range(length).filter((step) => words[step] !== words[step - 1]);
      const runs = starts.map((step, run) => {
        const last = (starts[run + 1] ?? length) - 1;
        return `${label(step)}${last > step ? ` to ${label(last)}` : ""} ${words[step]}`;
      });
      return `${capitalised(line)} ${lineLabel(notation.coords, line, index)} of ${owner === game.viewer ? "your board" : "the board you fire at"}: ${runs.join(", ")}.`;
    });
}

function cellInWords(size: Size, { cells, ships }: BoardView, cell: Cell, own: boolean): string {
  const { kind } = itemAt(cells, cellIndex(size, cell));
  const name = ships.find(({ ship }) => ship && covers(ship, cell))?.name;
  if (name) return kind === "ship" ? name : `${name} ${kind}`;
  if (kind === "unknown") return own ? "water" : "open";
  return kind === "clear" ? "proved empty" : kind;
}

/** Where the ships that were never sunk lay. Only for a game that is over. */
export function unsunkLines(
  { header, game }: PlayedGame,
  owner: Player = opponentOf(personIn(game)),
): string[] {
  const { fleet, shots } = game.boards[owner];
  const places = fleet.flatMap((ship, index) => {
    if (shots.some(({ sunk }) => sunk === index)) return [];
    const ends = shipCells(ship).filter((_, at) => at === 0 || at === ship.length - 1);
    return [
      `${itemAt(game.rules.ships, index).name} ${ends.map((cell) => formatCell(header.coords, cell)).join(" to ")}`,
    ];
  });
  return places.length > 0
    ? [`Not sunk${sharesScreen(game) ? ` of ${owner}'s` : ""}: ${places.join("; ")}.`]
    : [];
}

export function forecastText(game: GameView, { chance, shotsLeft }: Forecast): string {
  if (chance !== undefined) return `Your chance of winning: ${percent(chance)}.`;
  return `On course for about ${Math.round(statsOf(game, game.viewer).shots + shotsLeft[game.viewer])} shots.`;
}
