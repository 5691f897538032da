import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { playOn, servicesAt } from "../harness/matches.ts";
import {
  cost,
  interleaved,
  type Measurement,
  report,
  scratchFolder,
  timeToOutput,
} from "../harness/measure.ts";
import { PROGRAM } from "../harness/pty.ts";
import { offeredFleet } from "../src/engine/levels/computer-player.ts";
import { startMatch } from "../src/modes/computer/computer.ts";
import { DEFAULT_SETTINGS } from "../src/play/settings.ts";
import { allCells } from "../src/rules/cell.ts";
import { itemAt, range } from "../src/rules/list.ts";
import { shuffled, stream } from "../src/rules/random.ts";

// A log of 10,000 games. Usage: npm run bench -- log [RELEASE_1], where that is the path of release 1's battleship.cjs.

const cwd = scratchFolder();
const [release1] = process.argv.slice(2).map((path) => resolve(path));

/** The lines of a real game, in which the person fires at random and may leave after `shots`. */
async function gameText(
  seed: string,
  level: "easy" | "medium",
  shots = Number.POSITIVE_INFINITY,
): Promise<string> {
  const logPath = join(cwd, `${seed}.log`);
  const { rules } = DEFAULT_SETTINGS;
  const services = servicesAt(logPath);
  const match = await startMatch(services, { ...DEFAULT_SETTINGS, level }, seed, offeredFleet(rules, seed));
  const targets = shuffled(stream(seed, "person"), allCells(rules)).slice(0, shots);
  await playOn(match, () => targets.splice(0, 1));
  return readFileSync(logPath, "utf8");
}

const withId = (text: string, id: number): string => text.replace(/^\w+/gm, id.toString(36).padStart(6, "0"));

// One game in five is left unfinished.
const samples = await Promise.all(
  range(50).map((index) => gameText(`sample-${index}`, "medium", index % 5 === 0 ? 30 : undefined)),
);
for (const games of [0, 1000, 10_000]) {
  const texts = range(games).map((game) => withId(itemAt(samples, game % samples.length), game));
  writeFileSync(join(cwd, `${games}.log`), texts.join(""));
}
const abandoned = await Promise.all(range(300).map((index) => gameText(`abandoned-${index}`, "easy", 70)));
writeFileSync(
  join(cwd, "abandoned.log"),
  range(10_000)
    .map((game) => withId(itemAt(abandoned, game % abandoned.length), game))
    .join(""),
);
await gameText("longest", "easy");

const fresh =
  (games: number, text: string, ...args: string[]) =>
  (): Promise<number> =>
    timeToOutput([PROGRAM, ...args, "--log", `new-${games}.log`], { cwd }, text);
for (const games of [0, 10_000]) copyFileSync(join(cwd, `${games}.log`), join(cwd, `new-${games}.log`));
const BATTLE = ["--level", "medium", "--placement", "random"];
const welcome = await interleaved(41, { none: fresh(0, "quit"), many: fresh(10_000, "quit") });
const battle = await interleaved(41, {
  none: fresh(0, "Target", ...BATTLE),
  many: fresh(10_000, "Target", ...BATTLE),
});

const stats = await interleaved(3, {
  some: () => cost(["stats", "--log", "1000.log"], cwd).ms,
  many: () => cost(["stats", "--log", "10000.log"], cwd).ms,
});
const grading = await interleaved(5, {
  usual: () => cost(["review", "--json", "--log", "sample-1.log"], cwd).ms,
  longest: () => cost(["review", "--json", "--log", "longest.log"], cwd).ms,
});

const ratio = (measure: string, slow: number, fast: number, target: number): Measurement => ({
  measure,
  value: slow / fast,
  unit: "x",
  target,
  note: `${slow.toFixed(0)} ms against ${fast.toFixed(0)}`,
});
const peak = (...args: string[]): Measurement => ({
  measure: `Peak memory of ${args[0]}, 10,000 games`,
  value: cost([...args, "--log", "10000.log"], cwd).megabytes,
  unit: "MB",
  target: 200,
});
/** Games against the computer have the same lines in format 3, which release 1 reads. */
async function againstRelease1(program: string): Promise<Measurement> {
  const log = join(cwd, "format-3.log");
  writeFileSync(log, readFileSync(join(cwd, "10000.log"), "utf8").replaceAll("log format 4", "log format 3"));
  const { now, before } = await interleaved(7, {
    now: () => cost(["stats", "--log", log], cwd).ms,
    before: () => cost(["stats", "--log", log], cwd, program).ms,
  });
  return ratio("stats, 10,000 games, over release 1", now, before, 0.5);
}
/** Two timings of the very same start differ by up to this much. */
const NOISE = 1.1;
report([
  ratio("Welcome, 10,000 games to none", welcome.many, welcome.none, NOISE),
  ratio("New battle, 10,000 games to none", battle.many, battle.none, NOISE),
  ratio("stats, 10,000 games to 1,000", stats.many, stats.some, 12),
  ...(release1 ? [await againstRelease1(release1)] : []),
  peak("stats"),
  peak("review", "--json"),
  peak("resume"),
  peak("verify"),
  // The worst case, since an unfinished game is held in memory until the log ends.
  {
    measure: "Peak memory of stats, all unfinished",
    value: cost(["stats", "--log", "abandoned.log"], cwd).megabytes,
    unit: "MB",
    target: 200,
  },
  { measure: "review of a game against medium", value: grading.usual, unit: "ms", target: 2000 },
  { measure: "review of a game of random shots", value: grading.longest, unit: "ms", target: 2000 },
]);
