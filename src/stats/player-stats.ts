import { LEVELS } from "../engine/levels/levels.ts";
import { descriptionOf } from "../log/logged-mode.ts";
import { APART, apartFor, byLastSitting, type GameSummary, isFinished } from "../log/summary.ts";
import { ladderOf, type Rung } from "../modes/computer/ladder.ts";
import { countsInRating } from "../review/rating.ts";
import { isOneOf, sum } from "../rules/list.ts";
import { equivalentRules, type Rules } from "../rules/rules.ts";

/** `games` is the sum of the other three. */
export interface Score {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
}

export interface LevelStats extends Score, Pick<Rung, "beaten" | "series"> {
  readonly bestWin: number | null;
  readonly meanShotsToWin: number | null;
}

/** Games against the computer. `stats --json` prints this, so nothing here is `undefined`. */
export interface PlayerStats extends Score {
  readonly levels: Readonly<Record<string, LevelStats>>;
  /** `current` is negative for a run of losses. */
  readonly streaks: {
    readonly current: number;
    readonly longestWinning: number;
    readonly longestLosing: number;
  };
  readonly bestWin: { readonly shots: number; readonly game: number; readonly level: string } | null;
  readonly meanShotsToWin: number | null;
  readonly apart: Readonly<Record<string, Score>>;
}

export interface SoloStats extends Score {
  /** Of the fleets sunk at the first attempt, with no hint. */
  readonly best: number | null;
  readonly meanShots: number | null;
}

export type PeopleStats = Omit<Score, "unfinished">;

function winsOf(games: readonly GameSummary[]): GameSummary[] {
  return games.filter((game) => game.result === "won");
}

/** A fleet that was met before sets no record. */
function bestOf(wins: readonly GameSummary[]): GameSummary | undefined {
  return wins.filter((game) => !game.repeated).sort((a, b) => a.shots - b.shots)[0];
}

function meanShots(games: readonly GameSummary[]): number | null {
  return games.length > 0 ? sum(games.map((game) => game.shots)) / games.length : null;
}

function scoreOf(games: readonly GameSummary[]): Score {
  const count = (result: GameSummary["result"]): number =>
    games.filter((game) => game.result === result).length;
  return { games: games.length, won: count("won"), lost: count("lost"), unfinished: count("unfinished") };
}

function streaksOf(games: readonly GameSummary[]): PlayerStats["streaks"] {
  let current = 0;
  let longestWinning = 0;
  let longestLosing = 0;
  for (const { result } of games.toSorted(byLastSitting)) {
    if (result === "won") current = Math.max(current, 0) + 1;
    if (result === "lost") current = Math.min(current, 0) - 1;
    longestWinning = Math.max(longestWinning, current);
    longestLosing = Math.max(longestLosing, -current);
  }
  return { current, longestWinning, longestLosing };
}

export function playerStats(every: readonly GameSummary[], rules: Rules): PlayerStats {
  const levelOf = (game: GameSummary): string => descriptionOf(game).computer?.level ?? "";
  const all = every.filter(({ mode }) => mode.countsIn === "levels");
  const games = all.filter((game) => !apartFor(game, rules));
  const ladder = ladderOf(every, rules);
  const best = bestOf(winsOf(games));
  const played = new Set(games.map(levelOf));
  const levelStats = (level: string): LevelStats => {
    const own = games.filter((game) => levelOf(game) === level);
    const { beaten = false, series = { won: 0, lost: 0 } } = isOneOf(LEVELS, level) ? ladder[level] : {};
    return {
      ...scoreOf(own),
      bestWin: bestOf(winsOf(own))?.shots ?? null,
      meanShotsToWin: meanShots(winsOf(own)),
      beaten,
      series,
    };
  };
  return {
    ...scoreOf(games),
    levels: Object.fromEntries(
      [...new Set([...LEVELS, ...played])]
        .filter((level) => played.has(level))
        .map((level) => [level, levelStats(level)]),
    ),
    streaks: streaksOf(games),
    bestWin: best ? { shots: best.shots, game: best.number, level: levelOf(best) } : null,
    meanShotsToWin: meanShots(winsOf(games)),
    apart: Object.fromEntries(
      APART.map((cause) => [cause, scoreOf(all.filter((game) => apartFor(game, rules) === cause))]),
    ),
  };
}

/** Games in which nobody fired back, daily boards and challenges included. A loss is a game given up. */
export function soloStats(every: readonly GameSummary[], rules: Rules): SoloStats {
  const games = every.filter(
    ({ mode, header }) => mode.countsIn === "solo" && equivalentRules(header.rules, rules),
  );
  const fair = winsOf(games).filter((game) => countsInRating(game, rules));
  return { ...scoreOf(games), best: bestOf(fair)?.shots ?? null, meanShots: meanShots(fair) };
}

/** Finished games between people, under any rules. The wins are Player1's. */
export function peopleStats(every: readonly GameSummary[]): PeopleStats {
  const games = every.filter(
    (game) => game.mode.countsIn === "people" && isFinished(game) && !game.countsNowhere,
  );
  // Two terminals in one folder log one game twice. The side that counts comes last, and takes the other's place.
  const sorted = games.toSorted((a, b) => (b.sharedAs?.side ?? 0) - (a.sharedAs?.side ?? 0));
  const { won, lost } = scoreOf([
    ...new Map(sorted.map((game) => [game.sharedAs?.game ?? game, game])).values(),
  ]);
  return { games: won + lost, won, lost };
}
