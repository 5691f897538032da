// The single fleet that costs a level most, by hill climbing. Usage: npm run bench -- worst [CLIMBS [SEED]]

import { anywhere } from "../harness/scripted-players.ts";
import { formatMean, shotsToSink, verdict } from "../harness/shots.ts";
import { type Level, shooterFor } from "../src/engine/levels/levels.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { formatShip } from "../src/notation/notation.ts";
import { range } from "../src/rules/list.ts";
import { placementOf, placementsAmong } from "../src/rules/placements.ts";
import { pick, type Random, randomBelow, stream } from "../src/rules/random.ts";
import { STANDARD_RULES as RULES } from "../src/rules/rules.ts";
import type { Fleet } from "../src/rules/ship.ts";

const CLIMBS = Number(process.argv[2] ?? 4);
const SEED = process.argv[3] ?? "final";
const STEPS = 250;
/** A rival plays more games only while it stays within `slack` shots of the best fleet so far. */
const HEATS = [
  { games: 3, slack: 3 },
  { games: 10, slack: 1 },
  { games: 40, slack: 0 },
];
const FRESH_GAMES = 300;
const TARGET_GAP = 5;

function shotsAt(level: Level, fleet: Fleet, games: number, label: string): number[] {
  return shotsToSink(shooterFor(level, RULES, []), () => fleet, games, `${SEED}:${label}`);
}

function withOneShipMoved(fleet: Fleet, random: Random): Fleet {
  const index = randomBelow(random, fleet.length);
  const placements = fleet.map((ship) => placementOf(RULES, ship));
  return fleet.with(index, pick(random, placementsAmong(RULES, placements, index)).ship);
}

function climb(level: Level, start: number, random: Random, from: Fleet): Fleet {
  const mean = (fleet: Fleet, games: number, label: string): number =>
    meanOf(shotsAt(level, fleet, games, `${start}:${label}`)).mean;
  let best = { fleet: from, shots: 0 };
  for (const step of range(STEPS)) {
    const rival = withOneShipMoved(best.fleet, random);
    const { shots } = best;
    const wins = HEATS.every(({ games, slack }) => mean(rival, games, `${step}:${games}`) > shots - slack);
    // It may have won by luck, so it is measured again before others must beat it.
    if (wins) best = { fleet: rival, shots: mean(rival, 60, `${step}:again`) };
  }
  return best.fleet;
}

/** The mean, on fresh seeds, of the worst fleet that any climb ended on. */
function worstFor(level: Level): number {
  const means = range(CLIMBS).map((start) => {
    const random = stream(SEED, `climb:${start}`);
    const fleet = climb(level, start, random, anywhere(random));
    const shots = shotsAt(level, fleet, FRESH_GAMES, "fresh");
    const cells = fleet.map((ship) => formatShip("numbers", ship).replace(/[, ]/g, ""));
    console.log(`${level.padEnd(9)}${formatMean(shots)}   ${cells.join(" ")}`);
    return meanOf(shots).mean;
  });
  return Math.max(...means);
}

const gap = worstFor("expert") - worstFor("nemesis");
console.log(
  `\nnemesis's worst is ${gap.toFixed(2)} fewer. ${verdict(`${TARGET_GAP} fewer`, gap >= TARGET_GAP)}`,
);
