import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  interleaved,
  type Measurement,
  median,
  processorMs,
  report,
  scratchFolder,
  timeToOutput,
  usageOf,
} from "../harness/measure.ts";
import { BATTLE, holdArrows, NO_PAUSES, playGames, startBattle } from "../harness/play-through.ts";
import { PROGRAM } from "../harness/pty.ts";
import { itemAt, lastOf } from "../src/rules/list.ts";

const cwd = scratchFolder();
const REMATCHES = 70;
const IDLE_SECONDS = 5;
const LONGEST_IDLE_SECONDS = 30;

interface Size {
  readonly cols: number;
  readonly rows: number;
}

/** Each size of terminal, with the most bytes that a cursor move may take there. */
const SIZES: readonly (readonly [Size, number])[] = [
  [{ cols: 80, rows: 24 }, 600],
  [{ cols: 160, rows: 45 }, 1500],
];

async function startUp(size: Size): Promise<Measurement[]> {
  writeFileSync(join(cwd, "save.txt"), "Size\n4 6\nShips\n1\n0 1 3 V\nAttacks\n2\n0 1\n0 2\n");
  const start =
    (text: string, ...args: string[]) =>
    (): Promise<number> =>
      timeToOutput([PROGRAM, ...args], { cwd, ...size }, text);
  const ms = await interleaved(31, {
    node: () => timeToOutput(["-e", "0"], { cwd }),
    welcome: start("quit"),
    battle: start("Target", ...BATTLE, "--log", "battles.log"),
    plain: start("Press Enter", "--plain"),
    help: start("Examples", "--help"),
    check: start("game on", "check", "save.txt"),
  });
  const ratio = (measure: string, time: number, target: number): Measurement => ({
    measure,
    value: time / ms.node,
    unit: "x node -e 0",
    target,
    note: `${time.toFixed(0)} ms against ${ms.node.toFixed(0)}`,
  });
  return [
    ratio("First frame, welcome", ms.welcome, 3.3),
    ratio("First frame, battle", ms.battle, 3.3),
    ratio("First prompt, plain", ms.plain, 2),
    ratio("--help", ms.help, 2),
    ratio("check", ms.check, 2),
  ];
}

/**
 * The processor time of the quietest stretch. V8 wakes every 8 s to see whether to tidy its heap, and now and then does,
 * so one stretch that is fixed in advance may meet that. A timer of the program's own that is shorter than a stretch is in them all.
 */
async function quietestStretch(pid: number): Promise<number> {
  const used = [processorMs(pid)];
  let least = Number.POSITIVE_INFINITY;
  for (let second = 1; second <= LONGEST_IDLE_SECONDS && least > 0; second++) {
    await sleep(1000);
    used.push(processorMs(pid));
    if (second >= IDLE_SECONDS) least = Math.min(least, lastOf(used) - itemAt(used, second - IDLE_SECONDS));
  }
  return least;
}

async function feel(size: Size, mostBytes: number): Promise<Measurement[]> {
  const game = startBattle(PROGRAM, { cwd: scratchFolder(), ...size });
  const { delays, sizes } = await holdArrows(game, 5);
  await sleep(500);
  const written = game.output.length;
  const idle = { ms: await quietestStretch(game.process.pid), bytes: game.output.length - written };
  game.type("q");
  await game.exited;
  return [
    { measure: "Key to paint, arrows held, median", value: median(delays), unit: "ms", target: 8 },
    {
      measure: "Bytes for a cursor move, most",
      value: Math.max(...sizes),
      unit: "bytes",
      target: mostBytes,
      note: `median ${median(sizes)}`,
    },
    { measure: "Idle, output", value: idle.bytes, unit: "bytes", target: 0 },
    { measure: `Idle, CPU in the quietest ${IDLE_SECONDS} s`, value: idle.ms, unit: "ms", target: 0 },
  ];
}

async function memory(size: Size): Promise<Measurement[]> {
  const game = startBattle(PROGRAM, { cwd: scratchFolder(), ...size }, NO_PAUSES);
  const resident = await playGames(game, REMATCHES + 1);
  const { peakMegabytes } = usageOf(game.process.pid);
  game.type("q");
  await game.exited;
  // Garbage comes and goes, and only a leak raises the floor. That wanders by a few megabytes, so it is followed for 40 games.
  const [earlier, last] = [Math.min(...resident.slice(-50, -40)), Math.min(...resident.slice(-10))];
  return [
    { measure: `Peak memory over ${REMATCHES} rematches`, value: peakMegabytes, unit: "MB", target: 150 },
    {
      measure: "Growth of memory in 20 games",
      value: Math.sqrt(last / earlier),
      unit: "x",
      target: 1.05,
      note: `${last.toFixed(0)} MB, against ${earlier.toFixed(0)} 40 games before`,
    },
  ];
}

for (const [size, mostBytes] of SIZES) {
  console.log(`\nAt ${size.cols}x${size.rows}`);
  report([...(await startUp(size)), ...(await feel(size, mostBytes)), ...(await memory(size))]);
}
