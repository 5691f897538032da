import { EVERYDAY_SHOOTERS } from "../harness/scripted-shooters.ts";
import type { Judgement } from "../src/engine/coach/judgement.ts";
import { judgeBoard, shotsLost } from "../src/engine/coach/shots-lost.ts";
import { easy } from "../src/engine/levels/easy.ts";
import { expert } from "../src/engine/levels/expert.ts";
import { hard } from "../src/engine/levels/hard.ts";
import { USUAL_SHOTS } from "../src/engine/levels/mean-shots.ts";
import { medium } from "../src/engine/levels/medium.ts";
import { type Mean, meanOf } from "../src/engine/statistics.ts";
import { RATED_GAMES, ratingOf } from "../src/review/rating.ts";
import type { Board } from "../src/rules/board.ts";
import { itemAt, range } from "../src/rules/list.ts";
import { PRESET_TABLE } from "../src/rules/presets.ts";
import { stream } from "../src/rules/random.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import { hitsToWin, type Rules, STANDARD_RULES } from "../src/rules/rules.ts";
import { sinkFleet } from "../src/rules/sink-fleet.ts";
import { tableLines } from "../src/text/table.ts";

// Whether the coach tells the truth. Usage: npm run bench -- coach [GAMES [SEED]]

const GAMES = Number(process.argv[2] ?? 400);
const SEED = process.argv[3] ?? "coach";

const LEVEL_SHOOTERS = { expert, hard, medium, easy };

interface Played {
  readonly name: string;
  readonly games: readonly { readonly board: Board; readonly judgements: Judgement[] }[];
  readonly mean: number;
}

/** Every shooter meets the same fleets. */
function playShooters(rules: Rules, count: number): Played[] {
  return Object.entries({ ...LEVEL_SHOOTERS, ...EVERYDAY_SHOOTERS }).map(([name, shooter]) => {
    const games = range(count).map((game) => {
      const board = sinkFleet(
        rules,
        randomFleet(rules, stream(SEED, `fleet:${game}`)),
        shooter,
        stream(SEED, `${name}:${game}`),
      );
      return { board, judgements: judgeBoard(rules, board) };
    });
    return { name, games, mean: meanOf(games.map(({ judgements }) => judgements.length)).mean };
  });
}

function verdict(met: boolean): string {
  if (!met) process.exitCode = 1;
  return met ? "met" : "MISSED";
}

const withError = ({ mean, standardError }: Mean): string =>
  `${mean.toFixed(1)} ± ${standardError.toFixed(1)}`;

function compareShotsLost(title: string, shooters: readonly Played[], hasTarget: boolean): void {
  const base = itemAt(shooters, 0).games;
  const rows = shooters.map(({ name, games }) => ({
    name,
    excess: meanOf(
      games.map(({ judgements }, game) => judgements.length - itemAt(base, game).judgements.length),
    ),
    lost: meanOf(games.map(({ judgements }) => shotsLost(judgements))),
  }));
  const table = rows.map(({ name, excess, lost }) => {
    const error = lost.mean - excess.mean;
    return [
      name,
      withError(excess),
      withError(lost),
      error.toFixed(1),
      hasTarget ? verdict(Math.abs(error) <= Math.max(2, 0.1 * excess.mean)) : "",
    ];
  });
  // Two shooters have a right order only if their true excess tells them apart.
  const swapped = rows.flatMap((a) =>
    rows
      .filter(
        (b) =>
          b.excess.mean - a.excess.mean > 2 * Math.hypot(a.excess.standardError, b.excess.standardError) &&
          b.lost.mean <= a.lost.mean,
      )
      .map((b) => `${a.name} / ${b.name}`),
  );
  console.log(
    [
      title,
      ...tableLines([
        ["Shooter", "True excess", "Shots lost", "Error", hasTarget ? "Within 2, or 10%" : ""],
        ...table,
      ]),
    ].join("\n"),
  );
  // Order is the target only where the size of the error is not.
  const order = hasTarget ? "" : ` (${verdict(swapped.length === 0)})`;
  console.log(`Out of order: ${swapped.join("; ") || "none"}${order}\n`);
}

/** The mean rating over sets of games. `cutAt` gives how many shots each game is allowed. */
function meanRating({ games }: Played, cutAt: (game: number) => number): number {
  const rated = games.map(({ board, judgements }, game) => ({
    judgements: judgements.slice(0, cutAt(game)),
    unhit: 1 - board.shots.slice(0, cutAt(game)).filter(({ hit }) => hit).length / hitsToWin(STANDARD_RULES),
  }));
  const sets = range(Math.floor(rated.length / RATED_GAMES)).map((set) =>
    rated.slice(set * RATED_GAMES, (set + 1) * RATED_GAMES),
  );
  return meanOf(sets.map((set) => ratingOf(STANDARD_RULES, set, USUAL_SHOTS.classic.expert))).mean;
}

function compareRatings(shooters: readonly Played[]): void {
  const experts = itemAt(shooters, 0).games;
  // The computer fires at another fleet, so its length is taken from another game.
  const lostAfter = (game: number): number => itemAt(experts, (game + 1) % experts.length).judgements.length;
  const rows = shooters.map((shooter) => ({
    ...shooter,
    ratings: [meanRating(shooter, () => Number.POSITIVE_INFINITY), meanRating(shooter, lostAfter)],
  }));
  const table = rows.map(({ name, mean, ratings }) => {
    const allowed = mean <= 55 ? 3 : 5;
    const isNear = (rating: number): boolean => Math.abs(rating - mean) <= allowed;
    const isInOrder = (rating: number, column: number): boolean =>
      rows.every((other) => other.mean > mean - 2 || itemAt(other.ratings, column) < rating);
    return [
      name,
      mean.toFixed(1),
      ...ratings.map((rating) => rating.toFixed(1)),
      `${mean <= 65 ? `within ${allowed}` : "in order"}: ${verdict(ratings.every(mean <= 65 ? isNear : isInOrder))}`,
    ];
  });
  console.log(
    [
      `Rating from ${RATED_GAMES} games`,
      ...tableLines([["Shooter", "True mean", "Played out", "Against expert", "Target"], ...table]),
      "",
    ].join("\n"),
  );
}

const standard = playShooters(STANDARD_RULES, GAMES);
compareShotsLost(`Standard rules, ${GAMES} fleets, seed "${SEED}"`, standard, true);
compareRatings(standard);
compareShotsLost(`Salvo, ${GAMES / 2} fleets`, playShooters(PRESET_TABLE.salvo, GAMES / 2), false);
