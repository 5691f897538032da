import { spawnSync } from "node:child_process";
import { basename, join, resolve } from "node:path";
import {
  cost,
  interleaved,
  type Measurement,
  report,
  scratchFolder,
  timeToOutput,
} from "../harness/measure.ts";
import { PROGRAM } from "../harness/pty.ts";
import { allCells, type Size } from "../src/rules/cell.ts";
import { PRESET_TABLE, PRESETS } from "../src/rules/presets.ts";
import { shuffled, stream } from "../src/rules/random.ts";

// How soon a review has something to say. Usage: npm run bench -- review [LOG...]

const cwd = scratchFolder();
const EXAMPLE = resolve("battleship.log.example");

/** A game of random shots. */
function randomLog(name: string, size: Size, rules: string): string {
  const log = join(cwd, name);
  const cells = shuffled(stream(name, "shots"), allCells(size));
  const flags = `--level easy --placement random --brief --coords numbers --seed ${name} ${rules}`.split(" ");
  spawnSync(process.execPath, [PROGRAM, ...flags, "--log", log], {
    input: cells.map(({ row, col }) => `${row} ${col}\n`).join(""),
    stdio: ["pipe", "ignore", "ignore"],
  });
  return log;
}

const slowLogs = [
  ...PRESETS.map((preset) => randomLog(preset, PRESET_TABLE[preset], `--rules ${preset}`)),
  randomLog("8x8", { rows: 8, cols: 8 }, "--size 8x8 --fleet 5,5,5,4,4,4,4,3,3,3,3,3,2,2,2,2"),
  randomLog("26x26", { rows: 26, cols: 26 }, "--size 26x26 --fleet 7,6,5,5,4,4,4,3,3,3,3,2,2,2,2,2,1,1,1,1"),
  ...process.argv.slice(2).map((path) => resolve(path)),
];
const graded = (log: string): Promise<number> =>
  timeToOutput([PROGRAM, "review", "--log", log], { cwd }, "out of 100");

const ms = await interleaved(15, {
  frame: () => timeToOutput([PROGRAM], { cwd }, "quit"),
  grade: () => graded(EXAMPLE),
});
const measurements: Measurement[] = [
  {
    measure: "The grade on screen",
    value: ms.grade / ms.frame,
    unit: "x first frame",
    target: 2,
    note: `${ms.grade.toFixed(0)} ms against ${ms.frame.toFixed(0)}`,
  },
];
for (const log of slowLogs) {
  const { grade } = await interleaved(3, { grade: () => graded(log) });
  measurements.push({
    measure: `The grade on screen, ${basename(log)}`,
    value: grade,
    unit: "ms",
    target: 3000,
  });
}
const printed = (flag: string) => (): number => cost(["review", flag, "--log", EXAMPLE], cwd).ms;
const { json, plain } = await interleaved(7, { json: printed("--json"), plain: printed("--plain") });
/** Two timings of the very same work differ by up to this much. */
const NOISE = 1.05;
report([
  ...measurements,
  {
    measure: "review --json, over --plain",
    value: json / plain,
    unit: "x",
    target: NOISE,
    note: `${json.toFixed(0)} ms against ${plain.toFixed(0)}`,
  },
]);
