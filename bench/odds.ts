// How close the odds come to the truth, and how long they take.

import { type Level, shooterFor } from "../src/ai/levels.ts";
import { odds, oddsWithEffort } from "../src/ai/odds/odds.ts";
import { estimate } from "../src/app/arena/batch.ts";
import { viewOf } from "../src/core/deduce.ts";
import { stream } from "../src/core/frozen/random.ts";
import { randomFleet } from "../src/core/frozen/random-fleet.ts";
import { itemAt, range } from "../src/core/list.ts";
import { unwrap } from "../src/core/result.ts";
import { type Rules, STANDARD_RULES } from "../src/core/rules.ts";
import { parseShipList } from "../src/core/ship-list.ts";
import { sinkFleet } from "../src/core/sink-fleet.ts";
import type { View } from "../src/core/view.ts";

/** A sample this many times wider stands in for the truth. Its own error is counted against `odds`. */
const REFERENCE_EFFORT = 16;

interface Case {
  readonly name: string;
  readonly rules: Rules;
  readonly level: Level;
  readonly games: number;
  /** One position in this many is measured. */
  readonly every: number;
}

const LARGE = { ...STANDARD_RULES, rows: 26, cols: 26 };
const APART = { ...STANDARD_RULES, touching: false };
const TEN_SHIPS = unwrap(parseShipList("4,3,3,2,2,2,1,1,1,1"));
const TWENTY_SHIPS = unwrap(parseShipList("5,5,5,5,4,4,4,4,3,3,3,3,3,3,3,3,2,2,2,2"));

const CASES: readonly Case[] = [
  { name: "Standard, expert's shots", rules: STANDARD_RULES, level: "expert", games: 10, every: 1 },
  { name: "Standard, easy's shots", rules: STANDARD_RULES, level: "easy", games: 10, every: 1 },
  { name: "Salvo", rules: { ...STANDARD_RULES, turns: "salvo" }, level: "hard", games: 10, every: 5 },
  { name: "No touching", rules: APART, level: "easy", games: 4, every: 3 },
  { name: "No touching, 10 ships", rules: { ...APART, ships: TEN_SHIPS }, level: "easy", games: 3, every: 6 },
  { name: "26x26", rules: LARGE, level: "easy", games: 2, every: 40 },
  { name: "26x26, 20 ships", rules: { ...LARGE, ships: TWENTY_SHIPS }, level: "easy", games: 2, every: 80 },
];

function statesOf({ name, rules, level, games, every }: Case): View[] {
  return range(games).flatMap((game) => {
    const random = stream(name, `${game}`);
    const board = sinkFleet(rules, randomFleet(rules, random), shooterFor(level, rules, []), random);
    return range(board.shots.length)
      .filter((fired) => fired % every === 0)
      .map((fired) => viewOf(rules, { ...board, shots: board.shots.slice(0, fired) }));
  });
}

function measure(view: View, index: number): { ms: number; exact: boolean; error: number } {
  const start = performance.now();
  const { chances, exact } = odds(view);
  const ms = performance.now() - start;
  const truth = exact ? chances : oddsWithEffort(view, REFERENCE_EFFORT, stream("truth", `${index}`)).chances;
  return {
    ms,
    exact,
    error: Math.max(...chances.map((chance, cell) => Math.abs(chance - itemAt(truth, cell)))),
  };
}

function printRow(name: string, figures: readonly (string | number)[]): void {
  console.log(name.padEnd(26) + figures.map((figure) => String(figure).padStart(13)).join(""));
}

printRow("", ["positions", "exact", "worst error", "mean ms", "worst ms"]);
for (const testCase of CASES) {
  const results = statesOf(testCase).map(measure);
  const times = results.map(({ ms }) => ms);
  printRow(testCase.name, [
    results.length,
    results.filter(({ exact }) => exact).length,
    Math.max(...results.map(({ error }) => error)).toFixed(4),
    estimate(times).mean.toFixed(1),
    Math.max(...times).toFixed(0),
  ]);
}
