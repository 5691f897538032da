import { adjustedShots } from "../harness/control-variates.ts";
import { report } from "../harness/measure.ts";
import { type Hider, likePeople, PEOPLES_PRIOR } from "../harness/scripted-players.ts";
import { HELD_OUT_SHOOTERS } from "../harness/scripted-shooters.ts";
import { formatMean, sunkBoards, verdict } from "../harness/shots.ts";
import type { HiddenBy } from "../src/ai/coach/expectation.ts";
import { adviceFor } from "../src/ai/coach/grade.ts";
import type { Shooter } from "../src/ai/frozen/shooter.ts";
import { expert } from "../src/ai/frozen/shooters/expert.ts";
import { hard } from "../src/ai/frozen/shooters/hard.ts";
import { medium } from "../src/ai/frozen/shooters/medium.ts";
import { shooterFor } from "../src/ai/levels.ts";
import { oddsWithEffort } from "../src/ai/odds/odds.ts";
import { adviceOn } from "../src/app/advisor/advice.ts";
import { estimate } from "../src/app/arena/batch.ts";
import { heatMapOf } from "../src/app/review/heat-map.ts";
import { gradeBoard, shotsLost } from "../src/app/review/shots-lost.ts";
import type { Board } from "../src/core/board.ts";
import { randomFleet } from "../src/core/frozen/random-fleet.ts";
import { itemAt } from "../src/core/list.ts";
import { PRESET_TABLE, PRESETS } from "../src/core/presets.ts";
import { type Rules, STANDARD_RULES } from "../src/core/rules.ts";

// Whether the advice is good, quick and fairly graded. Usage: npm run bench -- advice [PART [GAMES [SEED]]]

const [PART = "all", GAMES = "600", SEED = "advice"] = process.argv.slice(2);
const games = Number(GAMES);
const TARGETS = { "sea-battle-8": 31, "sea-battle-9": 36.5, russian: 55.6, german: 47.2 } as const;

const following =
  (hiddenBy: HiddenBy): Shooter =>
  (view) => [adviceFor(view, [], hiddenBy).best];
const boardsOf = (
  shooter: Shooter,
  rules: Rules,
  count: number,
  hide: Hider = (random) => randomFleet(rules, random),
): Board[] => sunkBoards(shooter, hide, count, SEED, rules);

function judge(measure: string, values: readonly number[], target: number): void {
  console.log(
    `${measure.padEnd(52)}${formatMean(values).padStart(14)}   ${verdict(`${target} or less`, estimate(values).mean <= target)}`,
  );
}

function crowded(preset: keyof typeof TARGETS): void {
  const rules = PRESET_TABLE[preset];
  const advice = adjustedShots(rules, boardsOf(following("person"), rules, games));
  judge(`${preset}: following the advice`, advice, TARGETS[preset]);
  const nemesis = adjustedShots(rules, boardsOf(shooterFor("nemesis", rules, []), rules, games));
  judge(
    `${preset}: nemesis, less that`,
    nemesis.map((shots, game) => shots - itemAt(advice, game)),
    0.5,
  );
}

function coached(preset: keyof typeof TARGETS): void {
  const rules = PRESET_TABLE[preset];
  const count = Math.ceil(games / 6);
  const lost = (boards: readonly Board[]): number[] =>
    boards.map((board) => shotsLost(gradeBoard(rules, board)));
  const likeliest: Shooter = (view, _, random) => [
    itemAt(heatMapOf(view, oddsWithEffort(view, 0.02, random)).ranking, 0).cell,
  ];
  judge(`${preset}: shots lost by the likeliest cell`, lost(boardsOf(likeliest, rules, count)), 1);
  const advice = estimate(adjustedShots(rules, boardsOf(following("dice"), rules, count))).mean;
  for (const [name, shooter] of Object.entries({ hard, medium, ...HELD_OUT_SHOOTERS })) {
    const boards = boardsOf(shooter, rules, 15 * count);
    const excess = estimate(boards.map(({ shots }) => shots.length)).mean - advice;
    const errors = lost(boards.slice(0, count)).map((shots) => shots - excess);
    const met = Math.abs(estimate(errors).mean) <= Math.max(2, 0.1 * excess);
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

function speed(): void {
  report(
    PRESETS.map((preset) => {
      const rules: Rules = PRESET_TABLE[preset];
      const times: number[] = [];
      const timed: Shooter = (view, count) => {
        const start = performance.now();
        const { cells } = adviceOn(view, count);
        times.push(performance.now() - start);
        return cells.map(({ cell }) => cell);
      };
      boardsOf(timed, rules, 12);
      const value = itemAt(
        times.sort((a, b) => a - b),
        Math.floor(0.99 * times.length),
      );
      return { measure: `${preset}: advice, 99th percentile`, value, unit: "ms", target: 100 };
    }),
  );
}

const wanted = (part: string): boolean => PART === "all" || PART.split(",").includes(part);
if (wanted("standard")) standard();
for (const preset of Object.keys(TARGETS) as (keyof typeof TARGETS)[]) {
  if (wanted(preset)) crowded(preset);
  if (wanted(`coach-${preset}`)) coached(preset);
}
if (wanted("speed")) speed();
