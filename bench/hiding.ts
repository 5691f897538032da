// Every level, with no history, against every way of hiding.
// Usage: npm run bench -- hiding [--level LEVEL --way WORD --games N --seed TEXT]

import { parseArgs } from "node:util";
import { adjustedShots } from "../harness/control-variates.ts";
import * as players from "../harness/scripted-players.ts";
import { formatMean, sunkBoards, verdict } from "../harness/shots.ts";
import { LEVELS, shooterFor } from "../src/engine/levels/levels.ts";
import { UNIFORM } from "../src/engine/sampler/mean-field.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";

/** `target` is for `nemesis`. The two closest get the most games, and a `prior` to adjust them by. */
const WAYS = [
  { name: "Uniform", hide: players.anywhere, games: 20_000, target: 44.4, prior: UNIFORM },
  {
    name: "The human heat map",
    hide: players.likePeople,
    games: 10_000,
    target: 44.2,
    prior: players.PEOPLES_PRIOR,
  },
  { name: "Every ship on the rim", hide: players.onTheRim, games: 500, target: 46 },
  { name: "Every ship in the middle 6x6", hide: players.inTheCentre, games: 500, target: 46 },
  { name: "The Destroyer in a corner", hide: players.destroyerInACorner, games: 1000, target: 46 },
  { name: "Rim, short ships in corners", hide: players.rimAndCorners, games: 500, target: 46 },
  { name: "Ships never touch", hide: players.neverTouching, games: 500, target: 46 },
  { name: "Packed into a 5x5 corner", hide: players.packedInACorner, games: 500, target: 47.5 },
];

const text = { type: "string" } as const;
const { values: flags } = parseArgs({ options: { level: text, way: text, games: text, seed: text } });
const seed = flags.seed ?? "final";
const levels = LEVELS.filter((level) => flags.level?.includes(level) ?? true);

console.log(`Mean shots, seed "${seed}"\n`);
console.log(`${"Way of hiding".padEnd(29)} Games${levels.map((level) => level.padStart(14)).join("")}`);
for (const { name, hide, games: usual, target, prior } of WAYS) {
  if (!new RegExp(flags.way ?? "", "i").test(name)) continue;
  const games = Number(flags.games ?? usual);
  const figures = levels.map((level) => {
    const boards = sunkBoards(shooterFor(level, STANDARD_RULES, []), hide, games, seed);
    const shots = boards.map((board) => board.shots.length);
    const figure = formatMean(shots).padStart(14);
    if (level !== "nemesis") return figure;
    const judged = prior ? adjustedShots(STANDARD_RULES, boards, prior) : shots;
    const adjusted = prior ? `   adjusted ${formatMean(judged)}` : "";
    return `${figure}${adjusted}   ${verdict(`${target} or fewer`, meanOf(judged).mean <= target)}`;
  });
  console.log(name.padEnd(29) + String(games).padStart(6) + figures.join(""));
}
