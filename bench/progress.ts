import { EVERYDAY_SHOOTERS } from "../harness/scripted-shooters.ts";
import { verdict } from "../harness/shots.ts";
import { judgeBoard } from "../src/engine/coach/shots-lost.ts";
import { expert } from "../src/engine/levels/expert.ts";
import { hard } from "../src/engine/levels/hard.ts";
import { USUAL_SHOTS } from "../src/engine/levels/mean-shots.ts";
import { medium } from "../src/engine/levels/medium.ts";
import type { Shooter } from "../src/engine/shooter.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { marginOf, RATED_GAMES, type RatedGame, ratingBefore, ratingOf } from "../src/review/rating.ts";
import type { Board } from "../src/rules/board.ts";
import { chunked, itemAt, range } from "../src/rules/list.ts";
import { shuffled, stream } from "../src/rules/random.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import { hitsToWin, STANDARD_RULES as RULES } from "../src/rules/rules.ts";
import { sinkFleet } from "../src/rules/sink-fleet.ts";

// Whether a change in the rating is claimed only when it is real, and whether its margin is true.
// Usage: npm run bench -- progress [PLAYERS [SEED]]

const [PLAYERS = "200", SEED = "progress"] = process.argv.slice(2);
const GAMES = Number(PLAYERS) * 2 * RATED_GAMES;
/** The same games are dealt into careers this many times, for a finer measure. Errors count only one deal. */
const DEALS = 10;
const EXPERT = USUAL_SHOTS.classic.expert;

const boardsOf = (name: string, shooter: Shooter, count: number): Board[] =>
  range(count).map((game) =>
    sinkFleet(
      RULES,
      randomFleet(RULES, stream(SEED, `${name}:fleet:${game}`)),
      shooter,
      stream(SEED, `${name}:${game}`),
    ),
  );

/** How long `expert` takes, which is where a game against it is cut short. */
const races = boardsOf("race", expert, 199).map(({ shots }) => shots.length);

function ratedGames(
  name: string,
  shooter: Shooter,
): { "played out": RatedGame[]; "against expert": RatedGame[] } {
  const games = boardsOf(name, shooter, GAMES).map((board) => ({
    board,
    judgements: judgeBoard(RULES, board),
  }));
  const cut = (lengthOf: (game: number) => number): RatedGame[] =>
    games.map(({ board, judgements }, game) => ({
      judgements: judgements.slice(0, lengthOf(game)),
      unhit: 1 - board.shots.slice(0, lengthOf(game)).filter(({ hit }) => hit).length / hitsToWin(RULES),
    }));
  return {
    "played out": cut(() => Number.POSITIVE_INFINITY),
    "against expert": cut((game) => itemAt(races, game % races.length)),
  };
}

const claimed = (games: readonly RatedGame[]): number | undefined => ratingBefore(RULES, games, EXPERT);
/** Rounded as the stats show them. */
const isWithinMargin = (shots: number, games: readonly RatedGame[]): boolean =>
  Math.abs(Math.round(ratingOf(RULES, games, EXPERT)) - shots) <= Math.ceil(marginOf(RULES, games, EXPERT));
const shareOf = (outcomes: readonly boolean[]): number => outcomes.filter(Boolean).length / outcomes.length;
const percent = (share: number, of: number): string =>
  `${(100 * share).toFixed(1)}% ± ${(100 * Math.sqrt((share * (1 - share)) / of)).toFixed(1)}`;

const players = Object.entries({ medium, hard, ...EVERYDAY_SHOOTERS }).map(([name, shooter]) =>
  ratedGames(name, shooter),
);
for (const way of ["played out", "against expert"] as const) {
  const careers = players.map((games, player) =>
    range(DEALS).flatMap((deal) =>
      chunked(shuffled(stream(SEED, `deal:${player}:${deal}`), games[way]), 2 * RATED_GAMES),
    ),
  );
  const wrong = careers.map((each) => shareOf(each.map((games) => claimed(games) !== undefined)));
  const all = shareOf(careers.flat().map((games) => claimed(games) !== undefined));
  const noticed = itemAt(careers, 0).map((games, index) => {
    const later = itemAt(itemAt(careers, 1), index).slice(RATED_GAMES);
    return (claimed([...games.slice(0, RATED_GAMES), ...later]) ?? 0) > ratingOf(RULES, later, EXPERT);
  });
  const covered = players.map((games) => {
    const truth = meanOf(games["played out"].map(({ judgements }) => judgements.length)).mean;
    return chunked(games[way], RATED_GAMES).map((some) => isWithinMargin(truth, some));
  });
  const held = shareOf(covered.flat());
  console.log(
    [
      `Games ${way}`,
      `  Unchanged, but told otherwise: ${percent(all, careers.flat().length / DEALS)}; the worst style ${percent(Math.max(...wrong), Number(PLAYERS))}   ${verdict("5% or less", Math.max(...wrong) <= 0.05)}`,
      `  From medium to hard, noticed:  ${percent(shareOf(noticed), Number(PLAYERS))}   ${verdict("80% or more", shareOf(noticed) >= 0.8)}`,
      `  The margin holds the true mean: ${percent(held, covered.flat().length)}; the worst style ${percent(Math.min(...covered.map(shareOf)), GAMES / RATED_GAMES)}   ${verdict("90% or more of all", held >= 0.9)}`,
    ].join("\n"),
  );
}
