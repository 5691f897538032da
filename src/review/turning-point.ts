import { type Game, opponentOf, type Player } from "../rules/game.ts";
import { itemAt, lastOf, range } from "../rules/list.ts";
import { type Move, movesOf } from "../rules/moves.ts";
import { covers } from "../rules/ship.ts";
import { capitalised, percent } from "../text/words.ts";
import { LEAD } from "./course.ts";
import { playerName } from "./game-text.ts";

/** One volley turned the game only if it moved the chance by this much. */
const SWING = 0.15;

/** How the game was won, in a sentence that fits its chart. Only a lead that changed hands has a turning point. */
export function turningPointText(game: Game, viewer: Player, course: readonly number[]): string | undefined {
  if (game.outcome?.by !== "sinking" || course.length < 2) return undefined;
  const { winner } = game.outcome;
  const victor = capitalised(subjectOf(game, winner));
  // The winner's chance before each volley. The last one always takes it to 1, which is no news.
  const chances = course.slice(0, -1).map((chance) => (winner === viewer ? chance : 1 - chance));
  if (lastOf(chances) < LEAD) return "It was open until the last shot.";
  if (chances.every((chance) => chance >= 0.5)) return `${victor} led all the way.`;

  const clear = chances.findLastIndex((chance) => chance < LEAD) + 1;
  const behind = chances.findLastIndex((chance) => chance < 0.5);
  const ledBefore = chances.findLastIndex((chance, volley) => volley < behind && chance >= LEAD);
  const lowest = chances.lastIndexOf(Math.min(...chances.slice(ledBefore + 1, clear)), clear);
  const hasTurned = itemAt(chances, lowest) <= 1 - LEAD;
  const climb = range(clear).slice(
    hasTurned ? chances.findLastIndex((chance) => chance <= 1 - LEAD) : behind,
  );
  const gain = (volley: number): number => itemAt(chances, volley + 1) - itemAt(chances, volley);
  const best = climb.reduce((most, volley) => (gain(volley) > gain(most) ? volley : most));

  const movesIn = (volley: number): Move[] => movesOf(game).filter((move) => move.volley === volley);
  const turnOf = (volley: number): number => itemAt(movesIn(volley), 0).turn;
  if (gain(best) >= SWING) {
    const { turn, player } = itemAt(movesIn(best), 0);
    const what = hasTurned ? "The game turned" : `${victor} pulled ahead`;
    const isNamedAlready = !hasTurned && player === winner && game.roles[player] === "level";
    return `${what} at turn ${turn}, when ${isNamedAlready ? "it" : subjectOf(game, player)} ${deedOf(game, movesIn(best))}.`;
  }
  if (!hasTurned) return `${victor} pulled ahead by turn ${turnOf(clear)}, and no one shot decided it.`;
  const [from, to] = [lowest, clear].map((volley) => percent(itemAt(chances, volley)));
  return `The game turned over turns ${turnOf(lowest)} to ${turnOf(clear)}: ${subjectOf(game, winner)} went from ${from} to ${to}.`;
}

function subjectOf(game: Pick<Game, "roles" | "names">, player: Player): string {
  return `${game.roles[player] === "level" ? "the " : ""}${playerName(game, player, "in a sentence")}`;
}

function deedOf(game: Game, moves: readonly Move[]): string {
  const { player } = itemAt(moves, 0);
  const { fleet, shots } = game.boards[opponentOf(player)];
  const whose = game.roles[player] === "person" ? "the" : "your";
  const hit = (moves.find(({ shot }) => shot.sunk !== undefined) ?? moves.find(({ shot }) => shot.hit))?.shot;
  if (!hit) return "missed";
  const index = hit.sunk ?? fleet.findIndex((ship) => covers(ship, hit.cell));
  const [ship, name] = [fleet[index], game.rules.ships[index]?.name];
  if (hit.sunk !== undefined) return `sank ${whose} ${name}`;
  if (!ship) return "hit a ship";
  return `${shots.find(({ cell }) => covers(ship, cell)) === hit ? "found" : "hit"} ${whose} ${name}`;
}
