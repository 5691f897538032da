// What nemesis's fleet costs a shooter before it has a history. Usage: npm run bench -- first-fleet [GAMES [SEED]]

import { expectingTheRim, type Hider } from "../harness/scripted-players.ts";
import { formatMean, shotsToSink, verdict } from "../harness/shots.ts";
import { expert } from "../src/engine/levels/expert.ts";
import { LEVEL_TABLE } from "../src/engine/levels/levels.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { itemAt } from "../src/rules/list.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";

const GAMES = Number(process.argv[2] ?? 2500);
const SEED = process.argv[3] ?? "final";
const TARGET = 45;

const firstFleet: Hider = (random) => LEVEL_TABLE.nemesis.hider(STANDARD_RULES, [], random);

const plain = shotsToSink(expert, firstFleet, GAMES, SEED);
console.log(
  `expert               ${formatMean(plain)}   ${verdict(`${TARGET} or more`, meanOf(plain).mean >= TARGET)}`,
);
const rim = shotsToSink(expectingTheRim, firstFleet, GAMES, SEED);
console.log(`expecting the rim    ${formatMean(rim)}`);
const gains = plain.map((shots, game) => shots - itemAt(rim, game));
console.log(`its gain             ${formatMean(gains)}   ${verdict("none", meanOf(gains).mean <= 0)}`);
