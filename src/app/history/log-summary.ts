import { cellCount, cellIndex } from "../../core/cell.ts";
import { PERSON, shotsBy } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { STANDARD_RULES, sameRules } from "../../core/rules.ts";
import { shipCells } from "../../core/ship.ts";
import type { SkippedLines } from "../../log/read/group-lines.ts";
import type { GameRecord, UnreadableGame } from "../../log/read/parse-game.ts";
import { readGames } from "../../log/read/reader.ts";
import { houseRulesLabel } from "../messages.ts";

/** Only `standard` games count for the records. A game that is apart for several reasons takes the first. */
export const APART = ["cheat", "assisted", "otherRules"] as const;
export type Category = "standard" | (typeof APART)[number];

export interface GameSummary {
  readonly number: number;
  readonly started: string;
  readonly level: string;
  readonly category: Category;
  readonly result: "won" | "lost" | "unfinished";
  /** The person's. */
  readonly shots: number;
  /** What was out of the ordinary, in words. */
  readonly remarks: string;
}

/** What one pass over the log keeps: a few numbers a game, so that any log fits in memory. */
export interface LogSummary {
  /** In the order they started. */
  readonly games: readonly GameSummary[];
  readonly unreadable: readonly UnreadableGame[];
  readonly skipped: number;
  /** For each cell, the standard games in which one of the person's ships lay there. */
  readonly hiding: readonly number[];
  /** For each cell, the standard games in which it was among the person's first shots. */
  readonly firstShots: readonly number[];
}

export const FIRST_SHOTS = 10;

export function summariseLog(logPath: string): LogSummary {
  const count: SkippedLines = { skipped: 0 };
  const games: GameSummary[] = [];
  const unreadable: UnreadableGame[] = [];
  const hiding = new Array<number>(cellCount(STANDARD_RULES)).fill(0);
  const firstShots = [...hiding];
  for (const logged of readGames(logPath, count)) {
    if (logged.kind !== "game") {
      unreadable.push(logged);
      continue;
    }
    const summary = summaryOf(logged);
    games.push(summary);
    if (summary.category !== "standard") continue;
    const hidden = logged.game.boards[PERSON].fleet.flatMap(shipCells);
    const firedFirst = shotsBy(logged.game, PERSON)
      .slice(0, FIRST_SHOTS)
      .map((shot) => shot.cell);
    for (const [counts, cells] of [
      [hiding, hidden],
      [firstShots, firedFirst],
    ] as const) {
      for (const index of cells.map((cell) => cellIndex(STANDARD_RULES, cell)))
        counts[index] = itemAt(counts, index) + 1;
    }
  }
  for (const list of [games, unreadable]) list.sort((a, b) => a.number - b.number);
  return { games, unreadable, skipped: count.skipped, hiding, firstShots };
}

export function remarksOn({ header, game }: Pick<GameRecord, "header" | "game">): string {
  const remarks = [
    header.cheat > 0 && `cheat ${header.cheat}`,
    game.hints.length > 0 && "assisted",
    houseRulesLabel(game.rules),
  ];
  return remarks.filter(Boolean).join(", ");
}

function categoryOf({ header, game }: GameRecord): Category {
  if (header.cheat > 0) return "cheat";
  if (game.hints.length > 0) return "assisted";
  return sameRules(game.rules, STANDARD_RULES) ? "standard" : "otherRules";
}

function summaryOf(record: GameRecord): GameSummary {
  const { number, header, game } = record;
  const finished = game.outcome?.winner === PERSON ? "won" : "lost";
  return {
    number,
    started: header.started,
    level: header.level,
    category: categoryOf(record),
    result: game.outcome ? finished : "unfinished",
    shots: shotsBy(game, PERSON).length,
    remarks: remarksOn(record),
  };
}
