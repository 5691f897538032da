import { type Game, PERSON, PLAYERS } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import type { Move } from "../../core/moves.ts";
import { type Coords, formatCell } from "../../core/notation.ts";
import { statsOf } from "../../core/stats.ts";
import type { GameRecord } from "../../log/read/parse-game.ts";
import { counted, listed } from "../../text/words.ts";
import { remarksOn } from "../history/log-summary.ts";
import { localTime, percent, playerName } from "../messages.ts";
import { costOf, type Grade, hopelessShots, meritOf } from "./grading.ts";

// A review's findings in words, for the screen and the printed report.

const HOPELESS_MOVES_NAMED = 6;

export function resultText(game: Game, { shot }: Pick<Move, "shot">): string {
  if (shot.sunk !== undefined) return `hit, sunk ${itemAt(game.rules.ships, shot.sunk).name}`;
  return shot.hit ? "hit" : "miss";
}

export function reviewTitle(record: Pick<GameRecord, "header" | "game">): string {
  const { started, level } = record.header;
  return [localTime(started), level, remarksOn(record), outcomeText(record.game)].filter(Boolean).join(", ");
}

function outcomeText(game: Game): string {
  if (!game.outcome) return "unfinished";
  if (game.outcome.resigned) return "you resigned";
  const shots = counted(statsOf(game, game.outcome.winner).shots, "shot");
  return `${game.outcome.winner === PERSON ? "you" : "the computer"} won in ${shots}`;
}

export function chanceText(coords: Coords, grade: Grade): string {
  const taken = formatCell(coords, grade.shot.cell);
  if (!grade.hopeless && costOf(grade) === 0)
    return `${taken} was a likeliest cell, at ${percent(grade.chance)}.`;
  const verdict = grade.hopeless ? "could not have hit" : `had a ${percent(grade.chance)} chance`;
  return `${taken} ${verdict}; the likeliest, ${formatCell(coords, grade.likeliest.cell)}, had ${percent(grade.likeliest.chance)}.`;
}

export function luckText(luck: number): string {
  const rounded = Math.round(luck * 10) / 10;
  return `${rounded < 0 ? "-" : "+"}${Math.abs(rounded).toFixed(1)}`;
}

/** Rows of a table, headings first. */
export function meritTable(game: Game, grades: readonly Grade[]): string[][] {
  const rows = PLAYERS.map((player) => {
    const { skill, luck } = meritOf(grades, player);
    const { shots, hits } = statsOf(game, player);
    return [playerName(player), String(shots), String(hits), percent(skill), luckText(luck)];
  });
  return [["", "Shots", "Hits", "Skill", "Luck"], ...rows];
}

export function hopelessText(grades: readonly Grade[]): string | undefined {
  const numbers = hopelessShots(grades).map((grade) => String(grade.number));
  if (numbers.length === 0) return undefined;
  const more = numbers.length - HOPELESS_MOVES_NAMED;
  const named = more > 0 ? [...numbers.slice(0, HOPELESS_MOVES_NAMED), `${more} more`] : numbers;
  return `${numbers.length} of your shots could not have hit: ${numbers.length === 1 ? "move" : "moves"} ${listed(named)}.`;
}
