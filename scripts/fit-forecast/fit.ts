import { readFileSync, writeFileSync } from "node:fs";
import { playRun, showingsOf, sidesIn } from "../../harness/duels.ts";
import { predict } from "../../src/engine/forecast/distance.ts";
import type { Skill } from "../../src/engine/forecast/features.ts";
import { featuresFor, hitsAreFree, type Model } from "../../src/engine/forecast/forecast.ts";
import { chanceInRace, salvoFeatures } from "../../src/engine/forecast/race.ts";
import type { Showing } from "../../src/engine/forecast/skill.ts";
import { LEVELS, type Level, shooterFor } from "../../src/engine/levels/levels.ts";
import { medium } from "../../src/engine/levels/medium.ts";
import { isCrowded } from "../../src/engine/search/crowded.ts";
import { RATED_GAMES } from "../../src/review/rating.ts";
import { byPlayer, type Game, type Player, shotsBy } from "../../src/rules/game.ts";
import { dot, range, sum } from "../../src/rules/list.ts";
import { PRESET_TABLE, PRESETS, type Preset } from "../../src/rules/presets.ts";
import { pick, type Random, stream } from "../../src/rules/random.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { logisticRegression } from "./logistic.ts";
import { type Example, trainNetwork } from "./network.ts";
import { drawHiding, drawShooters } from "./people.ts";

// `npm run fit-forecast [PRESETS]`. Made-up people play runs of games against the levels. Each is known only by what the
// coach finds in their play, as a real person is, so the fit allows for the coach's strictness and for its noise.

const FILE = "src/engine/forecast/models.json";
/** The presets that are quick to play, and are played most, get more runs. */
const RUNS: Readonly<Record<Preset, number>> = {
  classic: 3200,
  quick: 1500,
  salvo: 2000,
  "board-game": 1000,
  "sea-battle-8": 500,
  "sea-battle-9": 450,
  russian: 400,
  german: 560,
};
const RUN_LENGTHS = [3, 6, 10, 21];
const RUNS_A_SHOOTER = 10;
/** Positions that follow one another say much the same, so one in this many is used. */
const USED_EVERY = 7;
/** One run in this many is kept from the network, so that the score and the regression meet its errors as they are on new games. */
const HELD_OUT_EVERY = 6;

interface Position {
  readonly game: Game;
  readonly examples: Readonly<Record<Player, Example>>;
  readonly won: number;
}

/** `brier` is the Brier score on the runs that were held out. */
function fit(rules: Rules, runs: number, random: Random): { model: Model; brier: number } {
  const mediumsLoss = lossIn(showingsOf(rules, "fit medium", medium, 6 * RATED_GAMES));
  const people = drawShooters(rules, runs / RUNS_A_SHOOTER, random).map((shooter, index) => ({
    shooter,
    rated: lossIn(showingsOf(rules, `fit ${index}`, shooter, RATED_GAMES)) / mediumsLoss,
  }));
  // Most of what there is to learn is about `nemesis`, but in a crowded fleet its games are slow.
  const levels: Level[] = [...LEVELS, ...range(isCrowded(rules) ? 1 : 3).map((): Level => "nemesis")];
  const positionsIn = (run: number): Position[] => {
    const { shooter, rated } = pick(random, people);
    const games = range(pick(random, RUN_LENGTHS)).map(() => pick(random, levels));
    const person = { shooter, hide: drawHiding(rules, games.length, random) };
    // A few people play just as a level does, and are known by its name.
    const known = LEVELS.find((level) => level !== "nemesis" && shooterFor(level, rules, []) === shooter);
    return playRun(rules, person, games, `fit ${run}`).flatMap((duel) => {
      const skill: Skill = known && random() < 0.4 ? known : rated;
      const [sides, allShots] = [sidesIn(duel, skill), duel.allShots()];
      const exampleOf = (game: Game, player: Player): Example => {
        const toCome = allShots[player].slice(shotsBy(game, player).length);
        return {
          features: featuresFor(game, sides, player),
          distance: Math.sqrt(1 + toCome.filter(({ hit }) => !(hit && hitsAreFree(rules))).length),
        };
      };
      return duel.states
        .filter((_, volley) => volley === 0 || random() * USED_EVERY < 1)
        .map(
          (game): Position => ({
            game,
            examples: byPlayer((player) => exampleOf(game, player)),
            won: Number(duel.winner === "Player1"),
          }),
        );
    });
  };
  const training: Example[] = [];
  const heldOut: Position[] = [];
  for (const run of range(runs))
    for (const position of positionsIn(run)) {
      if (run % HELD_OUT_EVERY === 0) heldOut.push(position);
      else training.push(...Object.values(position.examples));
    }
  const network = trainNetwork(training, random);
  const races = heldOut.map(({ game, examples, won }) => ({
    game,
    distances: byPlayer((player) => predict(network, examples[player].features).distance),
    won,
  }));
  const salvoWeights =
    rules.turns === "salvo"
      ? logisticRegression(
          races.map(({ game, distances, won }) => ({
            features: salvoFeatures(game, "Player1", distances),
            won,
          })),
        )
      : undefined;
  const errors = races.map(
    ({ game, distances, won }) => won - chanceInRace(game, "Player1", distances, salvoWeights),
  );
  return {
    model: { ...network, ...(salvoWeights && { salvoWeights }), mediumsLoss },
    brier: dot(errors, errors) / errors.length,
  };
}

/** The share of each shot that is lost, over all these games. */
function lossIn(showings: readonly Showing[]): number {
  return (
    sum(showings.map(({ shots, shareLost }) => shots * shareLost)) / sum(showings.map(({ shots }) => shots))
  );
}

const [names = PRESETS.join()] = process.argv.slice(2);
const rounded = (_key: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(3)) : value;
for (const preset of PRESETS.filter((name) => names.split(",").includes(name))) {
  const { model, brier } = fit(PRESET_TABLE[preset], RUNS[preset], stream("fit", preset));
  writeFileSync(
    FILE,
    JSON.stringify({ ...JSON.parse(readFileSync(FILE, "utf8")), [preset]: model }, rounded),
  );
  console.log(`Fitted ${preset}, with a Brier score of ${brier.toFixed(4)}.`);
}
