import { readFileSync, writeFileSync } from "node:fs";
import { predict } from "../../src/engine/forecast/distance.ts";
import type { Model } from "../../src/engine/forecast/forecast.ts";
import { chanceInRace, type Distances, salvoFeatures } from "../../src/engine/forecast/race.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { byPlayer, type Game } from "../../src/rules/game.ts";
import { isOneOf } from "../../src/rules/list.ts";
import { PRESET_TABLE, PRESETS, type Preset } from "../../src/rules/presets.ts";
import { stream } from "../../src/rules/random.ts";
import { withWorkers } from "../workers.ts";
import { logisticRegression } from "./logistic.ts";
import { trainNetwork } from "./network.ts";
import { playRuns } from "./positions.ts";

// Fits the chance of winning. Usage: npm run fit-forecast [PRESETS]
// Each preset has a seed of its own, so its model is the same whichever others are fitted, and on any number of cores.

const FILE = "src/engine/forecast/models.json";
/**
 * The presets that are quick to play, and are played most, get more runs. So does `german`, whose races are so close
 * that half a shot moves the chance by 3 points. The slowest fits come first, so that the cores finish together.
 */
const RUNS: Readonly<Record<Preset, number>> = {
  german: 1600,
  classic: 3200,
  russian: 400,
  "board-game": 1000,
  salvo: 2000,
  "sea-battle-9": 450,
  quick: 1500,
  "sea-battle-8": 500,
};

/** A position that the network was not trained on, and what it makes of it. */
interface Race {
  readonly game: Game;
  readonly distances: Distances;
  readonly won: number;
}

function fit(preset: Preset): { model: Model; brier: number } {
  const [rules, random] = [PRESET_TABLE[preset], stream("fit", preset)];
  const { training, heldOut, mediumsLoss } = playRuns(rules, RUNS[preset], random);
  const network = trainNetwork(training, random);
  const races = heldOut.map(({ game, examples, won }) => ({
    game,
    distances: byPlayer((player) => predict(network, examples[player].features).distance),
    won,
  }));
  const model = {
    ...network,
    ...(rules.turns === "salvo" && { salvoWeights: fitSalvos(races) }),
    mediumsLoss,
  };
  return { model, brier: brierScore(model, races) };
}

function fitSalvos(races: readonly Race[]): number[] {
  return logisticRegression(
    races.map(({ game, distances, won }) => ({ features: salvoFeatures(game, "Player1", distances), won })),
  );
}

function brierScore({ salvoWeights }: Model, races: readonly Race[]): number {
  return meanOf(
    races.map(
      ({ game, distances, won }) => (won - chanceInRace(game, "Player1", distances, salvoWeights)) ** 2,
    ),
  ).mean;
}

function save(preset: Preset, model: Model): void {
  const rounded = (_key: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  writeFileSync(
    FILE,
    JSON.stringify({ ...JSON.parse(readFileSync(FILE, "utf8")), [preset]: model }, rounded),
  );
}

const [names = Object.keys(RUNS).join()] = process.argv.slice(2);
const wanted = names.split(",").map((name) => {
  if (isOneOf(PRESETS, name)) return name;
  throw new Error(`There is no preset ${name}. Choose from: ${PRESETS.join(", ")}.`);
});
await withWorkers(fit, async (handOut) => {
  await Promise.all(
    wanted.map(async (preset) => {
      const { model, brier } = await handOut(preset);
      save(preset, model);
      console.log(`Fitted ${preset}, with a Brier score of ${brier.toFixed(4)}.`);
    }),
  );
});
