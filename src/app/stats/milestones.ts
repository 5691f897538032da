import { LEVELS, type Level } from "../../ai/levels.ts";
import { isOneOf } from "../../core/list.ts";
import type { Rules } from "../../core/rules.ts";
import { againstLevel, KIND_TABLE } from "../../log/kinds.ts";
import { dailyAttempts, streakOn } from "./daily.ts";
import type { GameSummary } from "./game-summary.ts";
import { summariseLog } from "./log-summary.ts";

/** What a game that has just ended means beside the earlier ones. */
export interface Milestones {
  /** A first win, or a new best. */
  readonly record: string | undefined;
  /** The level to move up to, and why. */
  readonly next: { readonly level: Level; readonly why: string } | undefined;
  readonly dailyStreak: number;
}

/** A level is outgrown when the person has won this share of their latest games against it. */
const OUTGROWN = { latest: 5, fewest: 3, share: 0.8 };

export function milestonesOf(logPath: string, id: string, rules: Rules): Milestones {
  const { games } = summariseLog(logPath, rules);
  const game = games.findLast((other) => other.id === id);
  const fair = games.filter(
    ({ category, repeated, result }) => category === "counted" && !repeated && result !== "unfinished",
  );
  const sets = game?.result === "won" && fair.includes(game);
  return {
    record: sets ? recordSet(game, fair) : undefined,
    next: sets ? nextLevel(game, fair) : undefined,
    dailyStreak: game?.daily ? streakOn(dailyAttempts(games), game.daily.date) : 0,
  };
}

function recordSet(game: GameSummary, fair: readonly GameSummary[]): string | undefined {
  const versus = againstLevel(game);
  const wins = fair.filter(
    (other) =>
      other !== game &&
      other.result === "won" &&
      KIND_TABLE[other.kind].countsIn === KIND_TABLE[game.kind].countsIn,
  );
  if (versus && !wins.some(({ level }) => level === game.level))
    return `Your first win against ${game.level}!`;
  const best = wins.reduce((fewest, { shots }) => Math.min(fewest, shots), Number.POSITIVE_INFINITY);
  return wins.length > 0 && game.shots < best ? `A new best: it was ${best} shots!` : undefined;
}

function nextLevel({ level }: GameSummary, fair: readonly GameSummary[]): Milestones["next"] {
  const next = isOneOf(LEVELS, level) ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;
  const latest = fair.filter((other) => other.level === level).slice(-OUTGROWN.latest);
  const won = latest.filter(({ result }) => result === "won").length;
  if (!next || latest.length < OUTGROWN.fewest || won < OUTGROWN.share * latest.length) return undefined;
  return { level: next, why: `You have won ${won} of your last ${latest.length} against ${level}.` };
}
