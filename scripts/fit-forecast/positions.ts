import { type Duel, playRun, showingsOf, sidesIn } from "../../harness/duels.ts";
import type { Skill } from "../../src/engine/forecast/features.ts";
import { featuresFor, hitsAreFree } from "../../src/engine/forecast/forecast.ts";
import { LEVELS, type Level, shooterFor } from "../../src/engine/levels/levels.ts";
import { medium } from "../../src/engine/levels/medium.ts";
import { isCrowded } from "../../src/engine/search/crowded.ts";
import type { Shooter } from "../../src/engine/shooter.ts";
import { RATED_GAMES } from "../../src/review/rating.ts";
import { byPlayer, type Game, type Player, shotsBy } from "../../src/rules/game.ts";
import { range, sum } from "../../src/rules/list.ts";
import { pick, type Random } from "../../src/rules/random.ts";
import type { Rules } from "../../src/rules/rules.ts";
import type { Example } from "./network.ts";
import { drawHiding, drawShooters } from "./people.ts";

// Made-up people play runs of games against the levels. Each is known only by what the coach finds in their play, as a
// real person is, so the fit allows for the coach's strictness and for its noise.

const RUN_LENGTHS = [3, 6, 10, 21];
const RUNS_A_SHOOTER = 10;
/** Positions that follow one another say much the same, so one in this many is used. */
const USED_EVERY = 7;
/** One run in this many is kept from the network, so that the score and the regression meet its errors as they are on new games. */
const HELD_OUT_EVERY = 6;

export interface Position {
  readonly game: Game;
  readonly examples: Readonly<Record<Player, Example>>;
  /** 1 if the person went on to win, and otherwise 0. */
  readonly won: number;
}

interface RatedShooter {
  readonly shooter: Shooter;
  readonly rated: number;
}

export function playRuns(
  rules: Rules,
  runs: number,
  random: Random,
): { training: Example[]; heldOut: Position[]; mediumsLoss: number } {
  const mediumsLoss = lossOf(rules, "fit medium", medium, 6 * RATED_GAMES);
  const shooters = drawShooters(rules, runs / RUNS_A_SHOOTER, random).map((shooter, index) => ({
    shooter,
    rated: lossOf(rules, `fit ${index}`, shooter, RATED_GAMES) / mediumsLoss,
  }));
  const training: Example[] = [];
  const heldOut: Position[] = [];
  for (const run of range(runs))
    for (const position of positionsInRun(rules, pick(random, shooters), `fit ${run}`, random)) {
      if (run % HELD_OUT_EVERY === 0) heldOut.push(position);
      else training.push(...Object.values(position.examples));
    }
  return { training, heldOut, mediumsLoss };
}

/** The share of each shot that the coach finds this shooter to lose, over so many games. */
function lossOf(rules: Rules, seed: string, shooter: Shooter, games: number): number {
  const showings = showingsOf(rules, seed, shooter, games);
  return (
    sum(showings.map(({ shots, shareLost }) => shots * shareLost)) / sum(showings.map(({ shots }) => shots))
  );
}

function positionsInRun(
  rules: Rules,
  { shooter, rated }: RatedShooter,
  seed: string,
  random: Random,
): Position[] {
  // Most of what there is to learn is about `nemesis`, but in a crowded fleet its games are slow.
  const levels: Level[] = [...LEVELS, ...range(isCrowded(rules) ? 1 : 3).map((): Level => "nemesis")];
  const opponents = range(pick(random, RUN_LENGTHS)).map(() => pick(random, levels));
  const person = { shooter, hide: drawHiding(rules, opponents.length, random) };
  // A few people play just as a level does, and are known by its name.
  const known = LEVELS.find((level) => level !== "nemesis" && shooterFor(level, rules, []) === shooter);
  return playRun(rules, person, opponents, seed).flatMap((duel) =>
    positionsIn(duel, known && random() < 0.4 ? known : rated, random),
  );
}

function positionsIn(duel: Duel, skill: Skill, random: Random): Position[] {
  const [sides, allShots] = [sidesIn(duel, skill), duel.allShots()];
  const exampleOf = (game: Game, player: Player): Example => {
    const toCome = allShots[player].slice(shotsBy(game, player).length);
    return {
      features: featuresFor(game, sides, player),
      distance: Math.sqrt(1 + toCome.filter(({ hit }) => !(hit && hitsAreFree(game.rules))).length),
    };
  };
  return duel.states
    .filter((_, volley) => volley === 0 || random() * USED_EVERY < 1)
    .map((game) => ({
      game,
      examples: byPlayer((player) => exampleOf(game, player)),
      won: Number(duel.winner === "Player1"),
    }));
}
