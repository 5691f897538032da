import { resolve } from "node:path";
import type { Memo } from "../log/memos.ts";
import { type GameRecord, unreadableText } from "../log/record.ts";
import { type GameSummary, isFinished, newestOf } from "../log/summary.ts";
import { present } from "../rules/list.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import { type GameLog, LOG_VARIABLE } from "../store/game-log.ts";
import type { LogIndex } from "../store/indexer.ts";
import { printable } from "../text/printable.ts";
import { counted, listed } from "../text/words.ts";

export type Purpose = "resume" | "review";

export interface FoundGame {
  readonly record: GameRecord;
  /** What to type to go on with it later. */
  readonly command: string;
}

/** The game of that number, or else the newest that suits the purpose. */
export function findGame(
  log: GameLog,
  index: LogIndex,
  purpose: Purpose,
  number?: number,
): Result<FoundGame, string> {
  const { games, unreadable } = index;
  const suits = (game: GameSummary): boolean =>
    purpose === "resume"
      ? game.resumable
      : game.mode.countsIn !== "nowhere" && (number !== undefined || isFinished(game));
  const asked = games.filter((game) => game.number === (number ?? game.number));
  const [record] = log.load(present([newestOf(asked.filter(suits))]));
  if (record) return accept({ record, command: log.command(number ? `resume --game ${number}` : "resume") });
  const count = Math.max(0, ...[games, unreadable].map((list) => list.at(-1)?.number ?? 0));
  if (count === 0) return refuse(noGamesText(log, index));
  if (number === undefined) {
    const path = printable(log.path);
    if (purpose === "resume")
      return refuse(`No unfinished game in ${path}. Start one with: ${log.command()}`);
    if (games.length > 0 && games.every(({ mode }) => mode.countsIn === "nowhere"))
      return refuse(noGamesText(log, index));
    return refuse(
      `No finished game in ${path}. Review an unfinished one with --game N, or go on with: ${log.command("resume")}`,
    );
  }
  const damaged = unreadable.find((game) => game.number === number);
  const [game] = asked;
  if (!game) return refuse(damaged ? unreadableText(damaged) : noSuchGameText(log, number, count));
  if (purpose === "review")
    return refuse(`Game ${number} was played elsewhere, so there is no fleet to review.`);
  return refuse(
    `Game ${number} is finished.${game.mode.countsIn === "nowhere" ? "" : ` See it with: ${log.command(`review --game ${number}`)}`}`,
  );
}

export function noSuchGameText(log: GameLog, number: number, games: number): string {
  if (number <= games) return `Game ${number} never began: its header lines were cut short.`;
  return `There is no game ${number}: ${printable(log.path)} holds ${counted(games, "game")}.`;
}

/** For a log with no game to show. It says what the log holds instead. */
export function noGamesText(log: GameLog, { games, memos }: Pick<LogIndex, "games" | "memos">): string {
  const count = (type: Memo["type"]): number => memos.filter((memo) => memo.type === type).length;
  const held = present([
    games.length > 0 && `${counted(games.length, "game")} played elsewhere with the advisor`,
    count("practice") > 0 && `${counted(count("practice"), "round")} of practice`,
    count("challenge") > 0 && `${counted(count("challenge"), "challenge")} that you made`,
  ]);
  const path = printable(resolve(log.path));
  if (held.length > 0) return `${path} holds only ${listed(held)}. Play a game here with: ${log.command()}`;
  return `No games in ${path} yet. Name another log with --log FILE or ${LOG_VARIABLE}, or play one with: ${log.command()}`;
}
