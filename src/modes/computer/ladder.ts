import { LEVELS, type Level } from "../../engine/levels/levels.ts";
import { apartFor, byLastSitting, type GameSummary, isFinished } from "../../log/summary.ts";
import { isOneOf } from "../../rules/list.ts";
import type { Rules } from "../../rules/rules.ts";
import { type ComputerHeader, isAgainstComputer } from "./header.ts";

/** Games against a level form a series, and the first side to win this many takes it. */
export const SERIES_WINS = 3;

export interface Series {
  readonly won: number;
  readonly lost: number;
}

/** Where the person stands against one level. */
export interface Rung {
  /** Whether they have ever won a series against it. */
  readonly beaten: boolean;
  /** The series that is under way. */
  readonly series: Series;
  /** The series that their latest game against it ended, if it ended one. */
  readonly ended: Series | undefined;
}

export type Ladder = Readonly<Record<Level, Rung>>;

/**
 * The finished games that set records under these rules: with no hint or cheat, and on a fleet that was new.
 * They are in the order of their last sittings, so finishing an old game cannot change a series that is over.
 */
export function ladderGames(
  games: readonly GameSummary[],
  rules: Rules,
): (GameSummary & { header: ComputerHeader })[] {
  return games
    .filter(isAgainstComputer)
    .filter((game) => isFinished(game) && !game.repeated && !apartFor(game, rules))
    .sort(byLastSitting);
}

export function ladderOf(games: readonly GameSummary[], rules: Rules): Ladder {
  const fresh: Rung = { beaten: false, series: { won: 0, lost: 0 }, ended: undefined };
  const ladder = Object.fromEntries(LEVELS.map((level) => [level, fresh])) as Record<Level, Rung>;
  for (const { header, result } of ladderGames(games, rules)) {
    if (!isOneOf(LEVELS, header.level)) continue;
    const { beaten, series } = ladder[header.level];
    const next = {
      won: series.won + Number(result === "won"),
      lost: series.lost + Number(result === "lost"),
    };
    const ends = Math.max(next.won, next.lost) === SERIES_WINS;
    ladder[header.level] = {
      beaten: beaten || next.won === SERIES_WINS,
      series: ends ? fresh.series : next,
      ended: ends ? next : undefined,
    };
  }
  return ladder;
}

/** The level above the highest that has been beaten. Nothing if none has been, or the last has. */
export function nextToBeat(ladder: Ladder): Level | undefined {
  const highest = LEVELS.findLastIndex((level) => ladder[level].beaten);
  return highest < 0 ? undefined : LEVELS[highest + 1];
}

/** The first level above this one that is not beaten. */
export function nextAbove(ladder: Ladder, level: Level): Level | undefined {
  return LEVELS.slice(LEVELS.indexOf(level) + 1).find((above) => !ladder[above].beaten);
}

/** Empty before a series has begun. */
export function seriesScore({ won, lost }: Series): string {
  const decides = [won, lost].map((wins) => wins === SERIES_WINS - 1);
  const stakes = decides.every(Boolean)
    ? ", decider"
    : decides[0]
      ? ", 1 to go"
      : decides[1]
        ? ", must win"
        : "";
  return won + lost > 0 ? `series ${won}-${lost}${stakes}` : "";
}
