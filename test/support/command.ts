import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import type { Emulator } from "../../harness/emulator.ts";
import { PROGRAM, Pty, type PtyOptions } from "../../harness/pty.ts";
import { POSIX } from "./files.ts";

/** Runs the built program to its end, through pipes. */
export function battleship(cwd: string, args: string | string[], input: string | Buffer = "", env = {}) {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  return spawnSync(process.execPath, [PROGRAM, ...words], {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/** Runs a line in the platform's shell, where `battleship` is the built program. */
export function shell(cwd: string, line: string, input = "") {
  const program = `"${process.execPath}" "${PROGRAM}"`;
  const script = POSIX
    ? `battleship() { ${program} "$@"; }; ${line}`
    : line.replace("battleship", () => program);
  return spawnSync(script, { shell: POSIX ? "bash" : true, cwd, input, encoding: "utf8" });
}

/** On Windows npm is a script, which only a shell can run. */
export const npm = (cwd: string, line: string) =>
  spawnSync(`npm ${line}`, { shell: true, cwd, encoding: "utf8" });

export const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

/** Starts the built program with its pipes left open. */
export function converse(cwd: string, args: string, env = {}) {
  const child = spawn(process.execPath, [PROGRAM, ...args.split(" ")], {
    cwd,
    env: { ...process.env, ...env },
  });
  const heard = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].on("data", (data) => {
      heard[name] += data;
    });
  }
  onTestFinished(() => void child.kill("SIGKILL"));
  return {
    child,
    heard,
    status: once(child, "close").then(([status]) => status),
    /** Sends a line, then waits for the text to be printed anew. */
    async say(line: string, expected: string) {
      const from = heard.stdout.length;
      child.stdin.write(line);
      while (!heard.stdout.includes(expected, from)) await once(child.stdout, "data");
    },
  };
}

export function inTerminal(file: string, args: string[], options: PtyOptions): Pty {
  const pty = new Pty(file, args, options);
  let running = true;
  void pty.exited.then(() => {
    running = false;
  });
  onTestFinished(async () => {
    if (running) pty.process.kill(POSIX ? "SIGKILL" : undefined);
    await pty.exited;
  });
  return pty;
}

export const onScreen = (args: string, options: PtyOptions) =>
  inTerminal(process.execPath, [PROGRAM, ...args.split(" ").filter(Boolean)], options);

/** The mouse report for a place on the screen, counted from 0. */
export const mouse = (button: number, { x, y }: { x: number; y: number }) =>
  `\x1b[<${button};${x + 1};${y + 1}M`;

export function locate(pty: Emulator, text: string) {
  const y = pty.lines.findIndex((line) => line.includes(text));
  if (y < 0) throw new Error(`No ${text} on:\n${pty.screen}`);
  return { x: pty.lines[y].indexOf(text), y };
}

/** Where a cell's mark is drawn, found by the labels of its row and column. */
export function cellOn(pty: Emulator, player: string, row: number, col: number) {
  const title = locate(
    pty,
    pty.screen.includes("The hidden fleet") ? "The hidden fleet" : `${player}'s Board`,
  );
  const inPanel = pty.lines.map((line, y) => (y > title.y ? line.slice(title.x - 2) : ""));
  const x = title.x - 2 + inPanel[title.y + 1].indexOf(` ${col} `) + String(col).length;
  return { x, y: inPanel.findIndex((line, y) => y > title.y + 1 && new RegExp(`^ {1,2}${row} `).test(line)) };
}

/** A cell's mark with the characters on either side of it. */
export function tileOn(pty: Emulator, player: string, row: number, col: number) {
  const { x, y } = cellOn(pty, player, row, col);
  return pty.lines[y].slice(x - 1, x + 2);
}
