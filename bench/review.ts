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
const shown = (log: string, text: string): Promise<number> =>
  timeToOutput([PROGRAM, "review", "--log", log], { cwd }, text);

const ms = await interleaved(15, {
  frame: () => timeToOutput([PROGRAM], { cwd }, "quit"),
  lost: () => shown(EXAMPLE, "choices"),
  par: () => shown(EXAMPLE, "Par"),
});
const measurements: Measurement[] = [
  {
    measure: "Shots lost on screen",
    value: ms.lost / ms.frame,
    unit: "x first frame",
    target: 2,
    note: `${ms.lost.toFixed(0)} ms against ${ms.frame.toFixed(0)}`,
  },
  { measure: "Par on screen", value: ms.par, unit: "ms" },
];
for (const log of slowLogs) {
  const { lost } = await interleaved(3, { lost: () => shown(log, "choices") });
  measurements.push({
    measure: `Shots lost on screen, ${basename(log)}`,
    value: lost,
    unit: "ms",
    target: 2000,
  });
}
const { json } = await interleaved(5, { json: () => cost(["review", "--json", "--log", EXAMPLE], cwd).ms });
report([...measurements, { measure: "review --json", value: json, unit: "ms", target: 2000 }]);
