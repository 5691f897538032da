import { levelFor, playDuel, rater } from "../../harness/duels.ts";
import { solveNormalEquations, weightedSum } from "../../harness/least-squares.ts";
import { HELD_OUT_SHOOTERS } from "../../harness/scripted-shooters.ts";
import { distancesIn, type Model, raceFeatures } from "../../src/engine/forecast/forecast.ts";
import { expert } from "../../src/engine/levels/expert.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { dot, itemAt, range, sum } from "../../src/rules/list.ts";
import { PRESET_TABLE, type Preset } from "../../src/rules/presets.ts";
import { pick, stream } from "../../src/rules/random.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { refit } from "./refit.ts";

// The second half of `npm run fit-forecast`: it turns two distances into a chance. Each scripted person is known only
// by a rating from the coach, as a real one is, so the fit allows for the coach's strictness and for a rating's noise.

const GAMES = 3000;
/** Games are quick under these, and they are played most. */
const MORE_GAMES: Partial<Record<Preset, number>> = { classic: 10_000, salvo: 10_000, quick: 10_000 };
const PEOPLE = Object.entries({ hard, expert, ...HELD_OUT_SHOOTERS });
const USED_EVERY = 8;
/** The values of `coachExcess` that are tried (a grid search). */
const EXCESSES = range(9).map((hundredths) => hundredths / 100);

refit((preset, network) => {
  const rules: Rules = PRESET_TABLE[preset];
  const random = stream("race", preset);
  const people = PEOPLE.map(([name, person]) => ({ person, rate: rater(rules, `race ${name}`, person) }));
  const positions = range(MORE_GAMES[preset] ?? GAMES).flatMap((game) => {
    const [{ person, rate }, level] = [pick(random, people), levelFor(rules, game)];
    const { states, winner } = playDuel(rules, person, level, `race ${game}`);
    const known = { skills: { Player1: rate(), Player2: level }, won: Number(winner === "Player1") };
    return states.filter(() => random() * USED_EVERY < 1).map((state) => ({ state, ...known }));
  });
  const fitWith = (coachExcess: number): { model: Model; loss: number } => {
    const rows = positions.map(({ state, skills, won }) => ({
      features: raceFeatures(
        state,
        "Player1",
        distancesIn(state, "Player1", skills, { ...network, coachExcess }),
      ),
      won,
    }));
    const race = logisticRegression(rows);
    const loss = sum(
      rows.map(({ features, won }) => Math.log1p(Math.exp((1 - 2 * won) * dot(features, race)))),
    );
    return { model: { ...network, race, coachExcess }, loss };
  };
  return EXCESSES.map(fitWith).reduce((best, fit) => (fit.loss < best.loss ? fit : best)).model;
});

/** By Newton's method. */
function logisticRegression(rows: readonly { features: number[]; won: number }[]): number[] {
  const inputs = rows.map(({ features }) => features);
  let weights = itemAt(inputs, 0).map(() => 0);
  for (let round = 0; round < 12; round++) {
    const chances = inputs.map((features) => 1 / (1 + Math.exp(-dot(features, weights))));
    const slope = weightedSum(
      inputs,
      rows.map(({ won }, at) => won - itemAt(chances, at)),
    );
    const scaled = chances.map((chance, at) =>
      itemAt(inputs, at).map((input) => input * Math.sqrt(chance * (1 - chance))),
    );
    weights = weightedSum([weights, solveNormalEquations(scaled, 1, slope)], [1, 1]);
  }
  return weights;
}
