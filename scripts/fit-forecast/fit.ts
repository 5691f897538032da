import { writeFileSync } from "node:fs";
import { levelFor, playDuel } from "../../harness/duels.ts";
import { solveNormalEquations, weightedSum } from "../../harness/least-squares.ts";
import { TUNING_SHOOTERS } from "../../harness/scripted-shooters.ts";
import { judgeBoard, shotsLost } from "../../src/engine/coach/shots-lost.ts";
import { describeSide } from "../../src/engine/forecast/features.ts";
import { distancesIn, hitsAreFree, type Model, raceFeatures } from "../../src/engine/forecast/forecast.ts";
import fitted from "../../src/engine/forecast/models.json" with { type: "json" };
import { easy } from "../../src/engine/levels/easy.ts";
import { expert } from "../../src/engine/levels/expert.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { medium } from "../../src/engine/levels/medium.ts";
import type { Shooter } from "../../src/engine/shooter.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { opponentOf, PLAYERS, shotsBy, viewFor } from "../../src/rules/game.ts";
import { dot, itemAt, range } from "../../src/rules/list.ts";
import { PRESET_TABLE, PRESETS, type Preset } from "../../src/rules/presets.ts";
import { pick, type Random, stream } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { sinkFleet } from "../../src/rules/sink-fleet.ts";
import { type Example, trainNetwork } from "./network.ts";

// Fits the forecast of each preset, and writes it to models.json. Usage: npm run fit-forecast -- [PRESETS]

const [NAMES = PRESETS.join()] = process.argv.slice(2);
/** The presets that are played most get more games. */
const GAMES: Partial<Record<Preset, number>> = { classic: 5000, salvo: 5000 };
const USUAL_GAMES = 1500;
const PEOPLE = Object.values({ easy, medium, hard, expert, ...TUNING_SHOOTERS });
/** Positions that follow one another say much the same, so one in this many is used. */
const USED_EVERY = 4;
/** A person's skill comes from a rating, which can be out by about this much. */
const RATING_NOISE = 0.04;
const JUDGED_GAMES = 20;

function fit(rules: Rules, games: number, random: Random): Model {
  const duels = range(games).map((game) => {
    const [person, level] = [pick(random, PEOPLE), levelFor(rules, game)];
    const { states, ...duel } = playDuel(rules, person, level, `fit ${game}`);
    return { person, level, states: states.filter(() => random() * USED_EVERY < 1), ...duel };
  });
  const meanShots = (person: Shooter): number =>
    meanOf(duels.filter((duel) => duel.person === person).map(({ allShots }) => allShots.Player1.length))
      .mean;
  const skillOf = (person: Shooter): number => 1 - meanShots(expert) / meanShots(person);
  const rated = duels.map((duel) => ({
    ...duel,
    skills: {
      Player1: Math.max(0, skillOf(duel.person) + RATING_NOISE * (2 * random() - 1)),
      Player2: duel.level,
    },
  }));

  const examples = rated.flatMap(({ states, skills, allShots }) =>
    states.flatMap((game) =>
      PLAYERS.map((player): Example => {
        const toCome = allShots[player].slice(shotsBy(game, player).length);
        const ownFleet = player === "Player2" && random() < 0.85 ? game.boards.Player1.fleet : undefined;
        return {
          features: describeSide(viewFor(game, player), skills[player], skills[opponentOf(player)], ownFleet),
          distance: Math.sqrt(1 + toCome.filter(({ hit }) => !(hit && hitsAreFree(rules))).length),
        };
      }),
    ),
  );
  const model = { ...trainNetwork(examples, random), race: [], usualSkill: skillOf(medium), coachExcess: 0 };
  const races = rated.flatMap(({ states, skills, winner }) =>
    states.map((game) => ({
      features: raceFeatures(game, "Player1", distancesIn(game, "Player1", skills, model)),
      won: Number(winner === "Player1"),
    })),
  );
  return { ...model, race: logisticRegression(races), coachExcess: coachExcess(rules) };
}

function coachExcess(rules: Rules): number {
  const random = stream("fit", "coach");
  const players = [expert, hard, medium].map((shooter) => {
    const boards = range(10 * JUDGED_GAMES).map(() =>
      sinkFleet(rules, randomFleet(rules, random), shooter, random),
    );
    const judgements = boards.slice(0, JUDGED_GAMES).flatMap((board) => judgeBoard(rules, board));
    return {
      shots: meanOf(boards.map(({ shots }) => shots.length)).mean,
      kept: 1 - shotsLost(judgements) / judgements.length,
    };
  });
  return meanOf(players.map(({ shots, kept }) => 1 - (kept * shots) / itemAt(players, 0).shots)).mean;
}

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

const models: Partial<Record<Preset, Model>> = { ...fitted };
for (const preset of PRESETS.filter((name) => NAMES.split(",").includes(name))) {
  models[preset] = fit(PRESET_TABLE[preset], GAMES[preset] ?? USUAL_GAMES, stream("fit", preset));
  const rounded = (_key: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  writeFileSync("src/engine/forecast/models.json", JSON.stringify(models, rounded));
  console.log(`Fitted ${preset}.`);
}
console.log("Now run npm run format, and check it with npm run bench -- forecast.");
