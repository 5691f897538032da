import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { itemAt, sum } from "../src/rules/list.ts";
import { tableLines } from "../src/text/table.ts";
import { PROGRAM, Pty, type PtyOptions } from "./pty.ts";

/** The palette that costs most to draw in. */
export const FULL_COLOUR = { COLORTERM: "truecolor" };

export interface Measurement {
  readonly measure: string;
  readonly value: number;
  readonly unit: string;
  /** The most that is acceptable. */
  readonly target?: number;
  readonly note?: string;
}

/** Prints the findings, and fails the run if a target is missed. */
export function report(measurements: readonly Measurement[]): void {
  // Written so that a figure which is not a number misses too.
  const missed = ({ value, target }: Measurement): boolean => target !== undefined && !(value <= target);
  const rows = measurements.map((measurement) => [
    measurement.measure,
    `${Number(measurement.value.toFixed(2))} ${measurement.unit}`,
    measurement.target === undefined
      ? ""
      : `at most ${measurement.target}: ${missed(measurement) ? "MISSED" : "met"}`,
    measurement.note ?? "",
  ]);
  console.log(tableLines([["Measure", "Result", "Target", ""], ...rows], 4).join("\n"));
  if (measurements.some(missed)) process.exitCode = 1;
}

let scratch: string | undefined;

/** An empty folder that lasts as long as the benchmark. */
export function scratchFolder(): string {
  if (!scratch) {
    const root = mkdtempSync(join(tmpdir(), "battleship-bench-"));
    process.on("exit", () => rmSync(root, { recursive: true, force: true }));
    scratch = root;
  }
  return mkdtempSync(join(scratch, "run-"));
}

export function median(values: readonly number[]): number {
  return itemAt(
    values.toSorted((a, b) => a - b),
    Math.floor(values.length / 2),
  );
}

/** Takes turns between the trials, so that a busy spell on the machine slows them all alike. */
export async function interleaved<Name extends string>(
  rounds: number,
  trials: Record<Name, () => Promise<number> | number>,
): Promise<Record<Name, number>> {
  const names = Object.keys(trials) as Name[];
  const samples = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) itemAt(samples, index).push(await trials[name]());
  }
  return Object.fromEntries(names.map((name, index) => [name, median(itemAt(samples, index))])) as Record<
    Name,
    number
  >;
}

/** Milliseconds from starting Node in a pseudo-terminal until it has written `text`, or without one until it exits. */
export async function timeToOutput(
  args: readonly string[],
  options: PtyOptions,
  text?: string,
): Promise<number> {
  const pty = new Pty(process.execPath, args, { env: FULL_COLOUR, ...options });
  const end = await new Promise<number>((resolve) => {
    if (text === undefined) pty.process.onExit(() => resolve(performance.now()));
    else pty.process.onData(() => pty.output.includes(text) && resolve(performance.now()));
  });
  pty.process.kill("SIGKILL");
  await pty.exited;
  return end - pty.startedAt;
}

const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs a command to its end, with its output thrown away. */
export function cost(
  args: readonly string[],
  cwd: string,
  program = PROGRAM,
): { ms: number; megabytes: number } {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", PRINT_PEAK, program, ...args], {
    cwd,
    env: {},
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`battleship ${args.join(" ")} failed: ${stderr}`);
  return { ms: performance.now() - start, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

/** From Linux's /proc. */
export function usageOf(pid: number): { megabytes: number; peakMegabytes: number } {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const megabytes = (field: string): number =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
  return {
    megabytes: megabytes("VmRSS"),
    peakMegabytes: megabytes("VmHWM"),
  };
}

/** The processor time that all of a process's threads have used. Linux counts it in nanoseconds, so the briefest waking shows. */
export function processorMs(pid: number): number {
  const threads = `/proc/${pid}/task`;
  const nanoseconds = (thread: string): number =>
    Number.parseInt(readFileSync(`${threads}/${thread}/schedstat`, "utf8"), 10);
  return sum(readdirSync(threads).map(nanoseconds)) / 1e6;
}
