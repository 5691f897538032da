// nemesis beside expert, on uniform fleets under other rules. Usage: npm run bench -- house-rules [SEED]

import { adjustedShots } from "../harness/control-variates.ts";
import { formatMean, sunkBoards, verdict } from "../harness/shots.ts";
import { shooterFor } from "../src/engine/levels/levels.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { itemAt } from "../src/rules/list.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import { unwrap } from "../src/rules/result.ts";
import { type Rules, STANDARD_RULES } from "../src/rules/rules.ts";
import { parseShipList } from "../src/rules/ship-list.ts";

const SEED = process.argv[2] ?? "final";
const TARGET_PERCENT = 2;

const VARIANTS: readonly { name: string; games: number; fleet?: string; changes: Partial<Rules> }[] = [
  { name: "7x7, 4,3,2", games: 1000, fleet: "4,3,2", changes: { rows: 7, cols: 7 } },
  { name: "5x5, 3,2", games: 2000, fleet: "3,2", changes: { rows: 5, cols: 5 } },
  { name: "4x12, 4,3,2", games: 1000, fleet: "4,3,2", changes: { rows: 4, cols: 12 } },
  { name: "Salvo", games: 400, changes: { turns: "salvo" } },
  { name: "No touching", games: 500, changes: { touching: false } },
  { name: "No touching, 10 ships", games: 200, fleet: "4,3,3,2,2,2,1,1,1,1", changes: { touching: false } },
  { name: "14x14", games: 400, changes: { rows: 14, cols: 14 } },
  { name: "Three ships, 5,5,2", games: 400, fleet: "5,5,2", changes: {} },
  { name: "Long ships, 8,7,6", games: 400, fleet: "8,7,6", changes: {} },
];

const headings = ["nemesis", "expert", "% more"].map((heading) => heading.padStart(15));
console.log(`Mean adjusted shots, seed "${SEED}"\n\n${"Rules".padEnd(22)} Games${headings.join("")}`);
for (const { name, games, fleet, changes } of VARIANTS) {
  const ships = fleet ? unwrap(parseShipList(fleet)) : STANDARD_RULES.ships;
  const rules = { ...STANDARD_RULES, ships, ...changes };
  const play = (level: "nemesis" | "expert"): number[] =>
    adjustedShots(
      rules,
      sunkBoards(shooterFor(level, rules, []), (random) => randomFleet(rules, random), games, SEED, rules),
    );
  const [nemesis, expert] = [play("nemesis"), play("expert")];
  const { mean } = meanOf(expert);
  const percents = nemesis.map((shots, game) => (100 * (shots - itemAt(expert, game))) / mean);
  const figures = [nemesis, expert, percents].map((values) => formatMean(values).padStart(15)).join("");
  const judged = verdict(`${TARGET_PERCENT}% or less`, meanOf(percents).mean <= TARGET_PERCENT);
  console.log(`${name.padEnd(22)}${String(games).padStart(6)}${figures}   ${judged}`);
}
