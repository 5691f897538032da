import { adjustedShots } from "../harness/control-variates.ts";
import { type Hider, likePeople, PEOPLES_PRIOR } from "../harness/scripted-players.ts";
import { EVERYDAY_SHOOTERS } from "../harness/scripted-shooters.ts";
import { formatMean, sunkBoards, verdict } from "../harness/shots.ts";
import { hintFor } from "../src/engine/coach/judgement.ts";
import { judgeBoard, shotsLost } from "../src/engine/coach/shots-lost.ts";
import { expert } from "../src/engine/levels/expert.ts";
import { hard } from "../src/engine/levels/hard.ts";
import { medium } from "../src/engine/levels/medium.ts";
import { heatMapAt, hottest } from "../src/engine/odds/heat-map.ts";
import type { HiddenBy } from "../src/engine/odds/odds.ts";
import type { Shooter } from "../src/engine/shooter.ts";
import { meanOf } from "../src/engine/statistics.ts";
import type { Board } from "../src/rules/board.ts";
import { cellAt } from "../src/rules/cell.ts";
import { PRESET_TABLE } from "../src/rules/presets.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import { type Rules, STANDARD_RULES } from "../src/rules/rules.ts";

// Whether the advice is good, and fairly graded. Usage: npm run bench -- advice [PART [GAMES [SEED]]]

const [PART = "all", GAMES = "600", SEED = "advice"] = process.argv.slice(2);
const games = Number(GAMES);
const TARGETS = { "sea-battle-8": 30.51, "sea-battle-9": 36.07, russian: 55.9, german: 47.11 } as const;

const following =
  (hiddenBy: HiddenBy): Shooter =>
  (view) => [hintFor(view, [], hiddenBy).advice.best];
const boardsOf = (
  shooter: Shooter,
  rules: Rules,
  count: number,
  hide: Hider = (random) => randomFleet(rules, random),
): Board[] => sunkBoards(shooter, hide, count, SEED, rules);

function judge(measure: string, values: readonly number[], target: number): void {
  console.log(
    `${measure.padEnd(52)}${formatMean(values).padStart(14)}   ${verdict(`${target} or less`, meanOf(values).mean <= target)}`,
  );
}

function crowded(preset: keyof typeof TARGETS): void {
  const rules = PRESET_TABLE[preset];
  const advice = adjustedShots(rules, boardsOf(following("person"), rules, games));
  judge(`${preset}: following the advice`, advice, TARGETS[preset]);
}

function coached(preset: keyof typeof TARGETS): void {
  const rules = PRESET_TABLE[preset];
  const count = Math.ceil(games / 6);
  const lost = (boards: readonly Board[]): number[] =>
    boards.map((board) => shotsLost(judgeBoard(rules, board)));
  const likeliest: Shooter = (view) => {
    const heat = heatMapAt(view, "dice");
    return [cellAt(rules, heat.chances.indexOf(hottest(heat)))];
  };
  judge(`${preset}: shots lost by the likeliest cell`, lost(boardsOf(likeliest, rules, count)), 1);
  const advice = meanOf(adjustedShots(rules, boardsOf(following("dice"), rules, count))).mean;
  for (const [name, shooter] of Object.entries({ hard, medium, ...EVERYDAY_SHOOTERS })) {
    const boards = boardsOf(shooter, rules, 15 * count);
    const excess = meanOf(boards.map(({ shots }) => shots.length)).mean - advice;
    const errors = lost(boards.slice(0, count)).map((shots) => shots - excess);
    const met = Math.abs(meanOf(errors).mean) <= Math.max(2, 0.1 * excess);
    console.log(
      `  ${name}: lost less its excess of ${excess.toFixed(1)}`.padEnd(52) + formatMean(errors).padStart(14),
      verdict("  within 2, or 10%", met),
    );
  }
}

function standard(): void {
  const advisor = following("person");
  judge(
    "The advisor, on uniform fleets",
    adjustedShots(STANDARD_RULES, boardsOf(advisor, STANDARD_RULES, 3 * games)),
    44.6,
  );
  judge(
    "The advisor, on people's",
    adjustedShots(STANDARD_RULES, boardsOf(advisor, STANDARD_RULES, 3 * games, likePeople), PEOPLES_PRIOR),
    44.6,
  );
  for (const [announce, target] of [
    ["hits", 43.5],
    ["sinkings", 43.9],
  ] as const) {
    const rules = { ...STANDARD_RULES, announce };
    judge(`expert, under ${announce}`, adjustedShots(rules, boardsOf(expert, rules, 3 * games)), target);
  }
}

const wanted = (part: string): boolean => PART === "all" || PART.split(",").includes(part);
if (wanted("standard")) standard();
for (const preset of Object.keys(TARGETS) as (keyof typeof TARGETS)[]) {
  if (wanted(preset)) crowded(preset);
  if (wanted(`coach-${preset}`)) coached(preset);
}
