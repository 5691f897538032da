import type { Judgement } from "../engine/coach/judgement.ts";
import { shotsLost } from "../engine/coach/shots-lost.ts";
import { gamesForSkill, type Showing, skillFrom } from "../engine/forecast/skill.ts";
import type { Header } from "../log/header.ts";
import type { PlayedGame } from "../log/logged-mode.ts";
import { apartFor, byStart, type GameSummary } from "../log/summary.ts";
import { cellCount } from "../rules/cell.ts";
import { type Game, personIn } from "../rules/game.ts";
import { itemAt, sum } from "../rules/list.ts";
import { statsOf } from "../rules/moves.ts";
import { hitsToWin, type Rules } from "../rules/rules.ts";
import type { Library } from "./coach.ts";

/** What the rating needs of one game. */
export interface RatedGame {
  readonly judgements: readonly Judgement[];
  /** The share of the fleet's cells that were never hit, as when the computer won first. */
  readonly unhit: number;
}

export const RATED_GAMES = 10;
/** Players waste more late in a game, so a game that was cut short flatters them. This corrects for the part not played. */
const LATE_WASTE = 0.7;
const MOST_WASTE = 0.9;
/** Student's t for 95%, from 3 games up to `RATED_GAMES`. */
const T_95 = [4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];
/**
 * The share by which the coach typically misjudges the shots that a style of play loses, however many games it sees.
 * It is worse in games that were cut short, since players differ in when they waste their shots.
 */
const COACHS_ERROR = 0.2;
/** With fewer games a rating has no margin, and is shown to nobody. */
export const FEWEST_FOR_A_RATING = 3;
/** How many standard errors a change must be before it is reported. `npm run bench -- progress` measures how often it is wrong. */
const MORE_THAN_NOISE = 2.25;
/** Keeps the logarithm finite for flawless play. */
const LEAST_WASTE = 0.005;

function wasteOf(games: readonly RatedGame[]): number {
  const judgements = games.flatMap((game) => game.judgements);
  return shotsLost(judgements) / judgements.length;
}

/** The share of each shot that a player who chooses like this loses, over whole games. */
export function shareLostIn(games: readonly RatedGame[]): number {
  const shots = sum(games.map(({ judgements }) => judgements.length));
  const unhit = sum(games.map((game) => game.unhit * game.judgements.length)) / shots;
  return Math.min(MOST_WASTE, wasteOf(games) * (1 + LATE_WASTE * unhit));
}

/** A player who loses a share of each shot needs that much longer than the best play. */
export function ratingOf(rules: Rules, games: readonly RatedGame[], bestShots: number): number {
  return Math.min(cellCount(rules), bestShots / (1 - shareLostIn(games)));
}

/** The standard error of a measure, by the jackknife. */
function errorOf(games: readonly RatedGame[], measure: (games: readonly RatedGame[]) => number): number {
  const without = games.map((_, index) => measure(games.toSpliced(index, 1)));
  const mean = sum(without) / games.length;
  return Math.sqrt((1 - 1 / games.length) * sum(without.map((value) => (value - mean) ** 2)));
}

/** The rating as it stood `RATED_GAMES` games ago, but only if the change since then is more than noise. */
export function ratingBefore(
  rules: Rules,
  games: readonly RatedGame[],
  bestShots: number,
): number | undefined {
  if (games.length < 2 * RATED_GAMES) return undefined;
  const halves = [games.slice(-2 * RATED_GAMES, -RATED_GAMES), games.slice(-RATED_GAMES)];
  const [before = 0, now = 0] = halves.map((half) => ratingOf(rules, half, bestShots));
  // The more a player wastes, the more it varies. Its logarithm varies evenly, so a change shows sooner.
  const logWaste = (some: readonly RatedGame[]): number => Math.log(LEAST_WASTE + wasteOf(some));
  const [earlier = 0, later = 0] = halves.map(logWaste);
  const noise = Math.hypot(...halves.map((half) => errorOf(half, logWaste)));
  // The rating must have moved the same way, and by enough to show in its figures.
  const isReal =
    Math.abs(later - earlier) > MORE_THAN_NOISE * noise && (now - before) * Math.sign(later - earlier) > 1;
  return isReal ? before : undefined;
}

/**
 * How far the rating may be from the player's true mean. Luck gives half the width of a 95% confidence interval, by the
 * jackknife, and the coach's own error is added to that. It needs `FEWEST_FOR_A_RATING` games.
 */
export function marginOf(rules: Rules, games: readonly RatedGame[], bestShots: number): number {
  const rate = (some: readonly RatedGame[]): number => ratingOf(rules, some, bestShots);
  const luck = itemAt(T_95, games.length - FEWEST_FOR_A_RATING) * errorOf(games, rate);
  return luck + COACHS_ERROR * (rate(games) - bestShots);
}

/** Games against the computer and solo games, played far enough, with no help and on a fleet that was new. */
export function countsInRating(game: GameSummary, rules: Rules): boolean {
  return (
    ["levels", "solo"].includes(game.mode.countsIn) &&
    game.gradable &&
    !game.repeated &&
    !apartFor(game, rules)
  );
}

export function judgeGames(
  { log, coach }: Library,
  games: readonly GameSummary[],
): Promise<(RatedGame & PlayedGame)[]> {
  return Promise.all(
    log.load(games).map(async ({ mode, header, game }) => ({
      mode,
      header,
      game,
      judgements: await coach.judge({ mode, header, game }),
      unhit: unhitIn(game),
    })),
  );
}

export function unhitIn(game: Game): number {
  return 1 - statsOf(game, personIn(game)).hits / hitsToWin(game.rules);
}

export function showingOf(game: Game, judgements: readonly Judgement[]): Showing {
  const shareLost = shareLostIn([{ judgements, unhit: unhitIn(game) }]);
  return { rules: game.rules, shots: judgements.length, shareLost };
}

/** The person's skill, by the games that they began before this one. */
export async function skillBefore(library: Library, { id, rules }: Header): Promise<number> {
  const games = (await library.log.summaries()).toSorted(byStart);
  const at = games.findLastIndex(({ header }) => header.id === id);
  const earlier = games
    .slice(0, at < 0 ? undefined : at)
    .filter((game) => countsInRating(game, game.header.rules));
  const chosen = gamesForSkill(rules, earlier, ({ header }) => header.rules);
  const judged = chosen.length > 0 ? await judgeGames(library, chosen) : [];
  return skillFrom(
    rules,
    judged.map(({ game, judgements }) => showingOf(game, judgements)),
  );
}
