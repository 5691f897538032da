import { type Measurement, report } from "../harness/measure.ts";
import { hintFor } from "../src/engine/coach/judgement.ts";
import { type Level, shooterFor } from "../src/engine/levels/levels.ts";
import { countLayouts } from "../src/engine/odds/count.ts";
import { byCell, oddsOf } from "../src/engine/odds/odds.ts";
import { UNIFORM } from "../src/engine/sampler/mean-field.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { candidatesOf } from "../src/rules/candidates.ts";
import { cellAt } from "../src/rules/cell.ts";
import { viewOf } from "../src/rules/deduce.ts";
import { itemAt, lastOf, range } from "../src/rules/list.ts";
import { PRESET_TABLE, PRESETS } from "../src/rules/presets.ts";
import { pick, stream } from "../src/rules/random.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import type { Rules } from "../src/rules/rules.ts";
import { sinkFleet } from "../src/rules/sink-fleet.ts";
import { isOpen, type View } from "../src/rules/view.ts";

// How close the odds come to an exact count, and how long advice takes. Usage: npm run bench -- odds [PRESETS [GAMES [times]]]

const [NAMES = PRESETS.join(), GAMES = "6", ONLY] = process.argv.slice(2);
/** One position in this many is counted, since a count of open water takes seconds. */
const COUNTED_EVERY = 3;

function viewsOf(rules: Rules, level: Level, seed: string): View[] {
  const random = stream(seed, "odds benchmark");
  const { shots } = sinkFleet(rules, randomFleet(rules, random), shooterFor(level, rules, []), random);
  return shots.map((_, fired) => viewOf(rules, { shots: shots.slice(0, fired) }));
}

/** Miss after miss on one of the likeliest cells, for as long as any fleet could have given that. */
function runOfMisses(rules: Rules, seed: string): View[] {
  const random = stream(seed, "misses");
  const views = [viewOf(rules, { shots: [] })];
  for (;;) {
    const view = lastOf(views);
    const { chances } = oddsOf(candidatesOf(view));
    const doubtful = range(chances.length).filter(
      (cell) => itemAt(chances, cell) > 0.02 && itemAt(chances, cell) < 0.98,
    );
    if (doubtful.length === 0) return views;
    const cell = pick(random, doubtful.sort((a, b) => itemAt(chances, b) - itemAt(chances, a)).slice(0, 5));
    views.push(
      viewOf(rules, { shots: [...view.shots, { cell: cellAt(rules, cell), hit: false, sunk: undefined }] }),
    );
  }
}

/** In points, of the worst cell. A guess counts as a miss of 100, since a preset must never need one. */
function errorAt(view: View): number {
  const candidates = candidatesOf(view);
  const { chances, basis } = oddsOf(candidates);
  if (basis !== "sample") return basis === "count" ? 0 : 100;
  const truth = byCell(candidates, [...(countLayouts(candidates, UNIFORM, Number.POSITIVE_INFINITY) ?? [])]);
  const errors = truth.map((chance, cell) =>
    isOpen(candidates.known[cell]) ? Math.abs(chance - itemAt(chances, cell)) : 0,
  );
  return 100 * Math.max(...errors);
}

function adviceMs(view: View): number {
  const start = performance.now();
  hintFor(view, [], "person");
  return performance.now() - start;
}

const measurements = PRESETS.filter((preset) => NAMES.split(",").includes(preset)).flatMap(
  (preset): Measurement[] => {
    const rules: Rules = PRESET_TABLE[preset];
    const seeds = range(Number(GAMES)).map((game) => `${preset} ${game}`);
    const ordinary = seeds.flatMap((seed, game) =>
      viewsOf(rules, itemAt(["expert", "medium", "easy"] as const, game % 3), seed),
    );
    const misses = seeds.flatMap((seed) => runOfMisses(rules, seed));
    const [usual = [], hard = []] = [ordinary, misses].map((views) =>
      views.map(adviceMs).sort((a, b) => a - b),
    );
    const worstError = (name: string, views: readonly View[]): Measurement => {
      // Every game starts on the same empty board, which is counted once.
      const counted = views.filter(
        ({ shots }, index) => index % COUNTED_EVERY === 0 && (index === 0 || shots.length > 0),
      );
      const value = Math.max(...counted.map(errorAt));
      return {
        measure: `${preset}: worst cell, ${name}`,
        value,
        unit: "points",
        target: 3,
        note: `${counted.length} positions`,
      };
    };
    return [
      ...(ONLY !== "times"
        ? [worstError("ordinary games", ordinary), worstError("runs of misses", misses)]
        : []),
      {
        measure: `${preset}: advice, 99th percentile`,
        value: itemAt(usual, Math.floor(0.99 * usual.length)),
        unit: "ms",
        target: 250,
        note: `mean ${meanOf(usual).mean.toFixed(0)} ms`,
      },
      {
        measure: `${preset}: advice, worst position`,
        value: Math.max(...usual, ...hard),
        unit: "ms",
        target: 2000,
      },
    ];
  },
);
report(measurements);
