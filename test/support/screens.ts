import { join } from "node:path";
import { PassThrough } from "node:stream";
import { onTestFinished } from "vitest";
import { Emulator } from "../../harness/emulator.ts";
import { PROGRAM, type PtyOptions } from "../../harness/pty.ts";
import { run } from "../../src/cli/program.ts";
import { scratch } from "./files.ts";

/** The screens from their source, on stock Ink, in this process. No terminal is involved. */
class Screens extends Emulator {
  readonly exited: Promise<{ exitCode: number }>;
  private readonly stdin = Object.assign(new PassThrough(), { setRawMode: () => undefined });
  private readonly stdout;

  constructor(args: string, { cwd, cols = 80, rows = 24, env = {} }: PtyOptions) {
    super(cols, rows);
    this.stdout = Object.assign(new PassThrough(), { columns: cols, rows, getColorDepth: () => 4 });
    this.stdout.setEncoding("utf8").on("data", (data) => this.receive(data.replaceAll("\n", "\r\n")));
    const host = {
      stdin: this.stdin,
      stdout: this.stdout,
      stderr: this.stdout,
      env: { XDG_CONFIG_HOME: join(cwd, ".settings"), TERM: "xterm-256color", ...env },
      program: PROGRAM,
      pageFolder: join(PROGRAM, "../page"),
      command: "battleship",
      isTerminal: () => true,
      now: () => new Date("2026-01-02T03:04:05Z"),
    };
    const words = [...args.split(" ").filter(Boolean), "--log", join(cwd, "battleship.log")];
    this.exited = run(host, words).then(
      (exitCode) => new Promise((done) => this.terminal.write("", () => done({ exitCode }))),
    );
  }

  type(keys: string) {
    this.stdin.write(keys);
  }

  resize(columns: number, rows: number) {
    this.terminal.resize(columns, rows);
    Object.assign(this.stdout, { columns, rows }).emit("resize");
  }
}

export function fromSource(args: string, options: PtyOptions) {
  const screens = new Screens(args, options);
  onTestFinished(async () => {
    screens.type("\x03\x03");
    await screens.exited;
  });
  return screens;
}

export async function startScreens(args: string, ready: string | RegExp, options = {}, folder = scratch()) {
  const game = fromSource(args, { cwd: folder.path, ...options });
  await game.waitFor(ready);
  return { game, folder, log: folder.log };
}
