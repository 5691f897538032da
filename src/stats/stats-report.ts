import { levelLike, type ScaleLevel } from "../engine/coach/level-like.ts";
import { gradeOf, type ReasonCount, reasonCounts } from "../engine/coach/shots-lost.ts";
import { type HeldHabits, habitsHeld } from "../engine/habits/held.ts";
import { budgetOfGames } from "../engine/levels/mean-shots.ts";
import { apartFor, byStart, type GameSummary } from "../log/summary.ts";
import { recentMemory } from "../modes/computer/memory.ts";
import { type DailyStats, dailyAttempts, dailyStats } from "../modes/solo/daily.ts";
import { localDate } from "../notation/dates.ts";
import type { Services } from "../play/flow.ts";
import type { Library } from "../review/coach.ts";
import { mistakesIn, safeToTeach } from "../review/lessons.ts";
import {
  countsInRating,
  FEWEST_FOR_A_RATING,
  judgeGames,
  marginOf,
  RATED_GAMES,
  ratingBefore,
  ratingOf,
  shareLostIn,
} from "../review/rating.ts";
import { cellCount, cellIndex } from "../rules/cell.ts";
import { rulesFault } from "../rules/random-fleet.ts";
import type { Rules } from "../rules/rules.ts";
import { shipCells } from "../rules/ship.ts";
import type { LogIndex } from "../store/indexer.ts";
import {
  type PeopleStats,
  type PlayerStats,
  peopleStats,
  playerStats,
  type SoloStats,
  soloStats,
} from "./player-stats.ts";

/** How well the person has played lately. */
export interface Form {
  /** How many games it rests on. */
  readonly games: number;
  readonly grade: number;
  /** Of each of those games, oldest first. */
  readonly grades: readonly number[];
  /** The level that shoots most like this, where the levels can be measured well enough. */
  readonly like: ScaleLevel | undefined;
  /** The shots that a player who chooses like this needs, on average. Too few games give it no margin. */
  readonly rating: number;
  readonly margin: number | undefined;
  /** The rating of the games before these, if it has really changed since. */
  readonly before: number | undefined;
  /** The kind of mistake that cost most, and its cost in one game. */
  readonly worst: ReasonCount | undefined;
  readonly levels: Readonly<Record<ScaleLevel, number>>;
}

/** For each cell, in how many of `games` games something happened there. */
export interface CellCounts {
  readonly counts: readonly number[];
  readonly games: number;
}

/** All that `stats` shows, for one set of rules. */
export interface StatsReport {
  readonly rules: Rules;
  readonly index: LogIndex;
  readonly computer: PlayerStats;
  readonly solo: SoloStats;
  readonly people: PeopleStats;
  readonly practice: { readonly rounds: number; readonly positions: number; readonly solved: number };
  readonly daily: DailyStats;
  readonly form: Form | undefined;
  /** What it would bring to the next game, from how many of the person's. */
  readonly nemesis: HeldHabits & { readonly games: number };
  /** Where the person's ships lay, and where their first shots went, against the computer. */
  readonly hiding: CellCounts;
  readonly firstShots: CellCounts;
}

export async function statsReport(services: Services, index: LogIndex, rules: Rules): Promise<StatsReport> {
  const { games, memos } = index;
  const rounds = memos.filter((memo) => memo.type === "practice");
  const attempts = rounds.flatMap((round) => round.attempts);
  const againstLevels = games.filter((game) => game.mode.countsIn === "levels" && !apartFor(game, rules));
  const countCells = (cellsOf: (game: GameSummary) => readonly number[]): CellCounts => {
    const counts = new Array<number>(cellCount(rules)).fill(0);
    for (const game of againstLevels) for (const cell of cellsOf(game)) (counts[cell] as number)++;
    return { counts, games: againstLevels.length };
  };
  const history = [...recentMemory(services.log, rules, games).values()];
  const held = await services.tasks.run(habitsHeld, rules, history);
  return {
    rules,
    index,
    nemesis: { games: history.length, ...held },
    computer: playerStats(games, rules),
    solo: soloStats(games, rules),
    people: peopleStats(games),
    practice: {
      rounds: rounds.length,
      positions: attempts.length,
      solved: attempts.filter(({ solved }) => solved).length,
    },
    daily: dailyStats(dailyAttempts(games), localDate(services.now())),
    form: await formOf(services, games, rules, held),
    hiding: countCells(({ header }) =>
      header.fleets.Player1.flatMap(shipCells).map((cell) => cellIndex(rules, cell)),
    ),
    firstShots: countCells(({ firstShots }) => firstShots),
  };
}

async function formOf(
  library: Library,
  games: readonly GameSummary[],
  rules: Rules,
  held: HeldHabits,
): Promise<Form | undefined> {
  const counting = games.filter((game) => countsInRating(game, rules)).sort(byStart);
  // A challenge can bring rules so cramped that no random fleet is found for them.
  if (counting.length === 0 || rulesFault(rules)) return undefined;
  // The games before the latest are needed only once there are enough to tell a change.
  const rated = await judgeGames(
    library,
    counting.slice(counting.length < 2 * RATED_GAMES ? -RATED_GAMES : -2 * RATED_GAMES),
  );
  const latest = rated.slice(-RATED_GAMES);
  const scale = await library.coach.scale(rules);
  const mistakes = latest.flatMap((game) => mistakesIn(game, game.judgements));
  const [worst] = reasonCounts(safeToTeach(mistakes, held.searchCost > 0));
  return {
    games: latest.length,
    grade: gradeOf(latest.flatMap(({ judgements }) => judgements)) ?? 0,
    grades: latest.map(({ judgements }) => Math.round(gradeOf(judgements) ?? 0)),
    like: budgetOfGames(rules) > 0 ? levelLike(shareLostIn(latest), scale) : undefined,
    rating: ratingOf(rules, latest, scale.best),
    margin: latest.length >= FEWEST_FOR_A_RATING ? marginOf(rules, latest, scale.best) : undefined,
    before: ratingBefore(rules, rated, scale.best),
    worst: worst && { ...worst, cost: worst.cost / latest.length },
    levels: scale.levels,
  };
}
