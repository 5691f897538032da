import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { KEYS, PROGRAM, Pty } from "../scripts/pty.ts";
import { allCells } from "../src/core/cell.ts";
import { itemAt, range } from "../src/core/list.ts";
import { STANDARD_RULES } from "../src/core/rules.ts";
import {
  interleaved,
  type Measurement,
  median,
  report,
  scratchFolder,
  timeToOutput,
  usageOf,
} from "./measure.ts";

const cwd = scratchFolder();
const BATTLE = ["--level", "expert", "--placement", "random", "--seed", "bench"];
const KEY_REPEAT_MS = 33;
const REMATCHES = 50;

async function startUp(): Promise<Measurement[]> {
  writeFileSync(join(cwd, "save.txt"), "Size\n4 6\nShips\n1\n0 1 3 V\nAttacks\n2\n0 1\n0 2\n");
  const start =
    (text: string, ...args: string[]) =>
    (): Promise<number> =>
      timeToOutput([PROGRAM, ...args], cwd, text);
  const ms = await interleaved(31, {
    node: () => timeToOutput(["-e", "0"], cwd),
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
    ratio("First frame, welcome", ms.welcome, 6),
    ratio("First frame, battle", ms.battle, 6),
    ratio("First prompt, plain", ms.plain, 2),
    ratio("--help", ms.help, 2),
    ratio("check", ms.check, 2),
  ];
}

async function feel(): Promise<Measurement[]> {
  const game = Pty.battleship([...BATTLE, "--log", "feel.log"], { cwd });
  await game.waitFor("Target");
  await game.press(
    `${range(20)
      .map((shot) => `${shot % 10} ${(shot * 3 + (shot > 9 ? 1 : 0)) % 10}\r`)
      .join("")}0 0`,
    "Turn 21",
  );
  await sleep(1000);
  const lap = [KEYS.right, KEYS.down, KEYS.left, KEYS.up].flatMap((key) => range(9).map(() => key));
  const delays: number[] = [];
  const sizes: number[] = [];
  for (const step of range(5 * lap.length)) {
    const [before, pressedAt] = [game.output.length, performance.now()];
    const painted = game.process.onData(() => {
      delays.push(performance.now() - pressedAt);
      painted.dispose();
    });
    game.type(itemAt(lap, step % lap.length));
    await sleep(KEY_REPEAT_MS);
    // The first key also clears the typed text.
    if (step > 0) sizes.push(Buffer.byteLength(game.output.slice(before)));
  }
  // V8 tidies its heap once, some seconds after the last work.
  await sleep(12_000);
  const [written, { cpuTicks }] = [game.output.length, usageOf(game.process.pid)];
  await sleep(5000);
  const idle = { bytes: game.output.length - written, ticks: usageOf(game.process.pid).cpuTicks - cpuTicks };
  game.type("q");
  await game.exited;
  return [
    { measure: "Key to paint, arrows held, median", value: median(delays), unit: "ms", target: 16.7 },
    {
      measure: "Bytes for a cursor move, most",
      value: Math.max(...sizes),
      unit: "bytes",
      target: 400,
      note: `median ${median(sizes)}`,
    },
    { measure: "Idle for 5 s, output", value: idle.bytes, unit: "bytes", target: 0 },
    { measure: "Idle for 5 s, CPU", value: idle.ticks, unit: "ticks", target: 0 },
  ];
}

/** Whole games, a shot and a frame at a time. */
async function memory(): Promise<Measurement[]> {
  const game = Pty.battleship([...BATTLE, "--log", "memory.log"], { cwd });
  const resident: number[] = [];
  for (const _ of range(REMATCHES + 1)) {
    for (const [shot, { row, col }] of allCells(STANDARD_RULES).entries()) {
      await game.waitFor(new RegExp(shot === 0 ? "Turn 1 " : `Turn ${shot + 1} |Game over`));
      if (game.screen.includes("Game over")) break;
      game.type(`${row} ${col}\r`);
    }
    await game.waitFor("Game over");
    resident.push(usageOf(game.process.pid).megabytes);
    game.type("r");
  }
  const { peakMegabytes } = usageOf(game.process.pid);
  game.type("q");
  await game.exited;
  const [middle, last] = [median(resident.slice(20, 30)), median(resident.slice(-10))];
  return [
    { measure: `Peak memory over ${REMATCHES} rematches`, value: peakMegabytes, unit: "MB", target: 150 },
    {
      measure: "Memory, last 10 games to games 21-30",
      value: last / middle,
      unit: "x",
      target: 1.05,
      note: `${last.toFixed(0)} MB against ${middle.toFixed(0)}`,
    },
  ];
}

report([...(await startUp()), ...(await feel()), ...(await memory())]);
