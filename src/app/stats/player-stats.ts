import { LEVELS } from "../../ai/levels.ts";
import { sum } from "../../core/list.ts";
import { againstLevel, againstPar, againstPerson } from "../../log/kinds.ts";
import { APART, type Category, type GameSummary } from "./game-summary.ts";

/** `games` is the sum of the other three. */
export interface Score {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
}

export interface LevelStats extends Score {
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
  /** The mean shots of the latest wins, beside that of as many wins before them. */
  readonly trend: { readonly wins: number; readonly latest: number; readonly before: number } | null;
  readonly apart: Readonly<Record<string, Score>>;
}

export interface SoloStats extends Score {
  /** Of the fleets sunk at the first attempt, with no hint. */
  readonly best: number | null;
  readonly meanShots: number | null;
}

const TREND_WINS = 10;

export function playerStats(every: readonly GameSummary[]): PlayerStats {
  const all = every.filter(againstLevel);
  const within = (category: Category): GameSummary[] => all.filter((game) => game.category === category);
  const games = within("counted");
  const wins = winsOf(games);
  const best = bestOf(wins);
  const played = new Set(games.map((game) => game.level));
  const levels = [...new Set([...LEVELS, ...played])].filter((level) => played.has(level));
  return {
    ...scoreOf(games),
    levels: Object.fromEntries(
      levels.map((level) => [level, levelStats(games.filter((game) => game.level === level))]),
    ),
    streaks: streaksOf(games),
    bestWin: best ? { shots: best.shots, game: best.number, level: best.level } : null,
    meanShotsToWin: wins.length > 0 ? meanShots(wins) : null,
    trend: trendOf(wins.filter((game) => !game.repeated)),
    apart: Object.fromEntries(APART.map((category) => [category, scoreOf(within(category))])),
  };
}

/** Games in which nobody fired back, daily boards and challenges included. A loss is a game given up. */
export function soloStats(every: readonly GameSummary[]): SoloStats {
  const games = every.filter((game) => againstPar(game) && game.underRules);
  const fair = winsOf(games).filter((game) => game.category === "counted" && !game.repeated);
  return {
    ...scoreOf(games),
    best: bestOf(fair)?.shots ?? null,
    meanShots: fair.length > 0 ? meanShots(fair) : null,
  };
}

export type PeopleStats = Omit<Score, "unfinished">;

/** Finished games between people, under any rules. The wins are Player1's, and a cheat beats nobody. */
export function peopleStats(every: readonly GameSummary[]): PeopleStats {
  const { won, lost } = scoreOf(
    every.filter((game) => againstPerson(game) && (game.category !== "cheat" || game.result === "won")),
  );
  return { games: won + lost, won, lost };
}

function winsOf(games: readonly GameSummary[]): GameSummary[] {
  return games.filter((game) => game.result === "won");
}

/** A fleet that was met before sets no record. */
function bestOf(wins: readonly GameSummary[]): GameSummary | undefined {
  return wins.filter((game) => !game.repeated).sort((a, b) => a.shots - b.shots)[0];
}

function meanShots(games: readonly GameSummary[]): number {
  return sum(games.map((game) => game.shots)) / games.length;
}

function scoreOf(games: readonly GameSummary[]): Score {
  const count = (result: GameSummary["result"]): number =>
    games.filter((game) => game.result === result).length;
  return { games: games.length, won: count("won"), lost: count("lost"), unfinished: count("unfinished") };
}

function levelStats(games: readonly GameSummary[]): LevelStats {
  const wins = winsOf(games);
  return {
    ...scoreOf(games),
    bestWin: bestOf(wins)?.shots ?? null,
    meanShotsToWin: wins.length > 0 ? meanShots(wins) : null,
  };
}

function streaksOf(games: readonly GameSummary[]): PlayerStats["streaks"] {
  let current = 0;
  let longestWinning = 0;
  let longestLosing = 0;
  for (const { result } of games) {
    if (result === "won") current = Math.max(current, 0) + 1;
    if (result === "lost") current = Math.min(current, 0) - 1;
    longestWinning = Math.max(longestWinning, current);
    longestLosing = Math.max(longestLosing, -current);
  }
  return { current, longestWinning, longestLosing };
}

function trendOf(wins: readonly GameSummary[]): PlayerStats["trend"] {
  const span = Math.min(TREND_WINS, Math.floor(wins.length / 2));
  if (span === 0) return null;
  return {
    wins: span,
    latest: meanShots(wins.slice(-span)),
    before: meanShots(wins.slice(-2 * span, -span)),
  };
}
