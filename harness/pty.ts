import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type IPty, spawn } from "@lydell/node-pty";
import { Emulator } from "./emulator.ts";

export const PROGRAM = fileURLToPath(new URL("../dist/battleship.cjs", import.meta.url));

export interface PtyOptions {
  readonly cwd: string;
  readonly cols?: number;
  readonly rows?: number;
  readonly env?: Readonly<Record<string, string>>;
}

export interface Exit {
  readonly exitCode: number;
  readonly signal?: number | undefined;
}

/** A program in a real pseudo-terminal. */
export class Pty extends Emulator {
  readonly process: IPty;
  readonly exited: Promise<Exit>;
  readonly startedAt: number;

  constructor(file: string, args: readonly string[], { cwd, cols = 80, rows = 24, env }: PtyOptions) {
    super(cols, rows);
    // Windows starts no program without SystemRoot.
    const { PATH = "", HOME = "", SystemRoot = "" } = process.env;
    this.startedAt = performance.now();
    this.process = spawn(file, [...args], {
      cwd,
      cols,
      rows,
      // Settings go beside the log, and never to the real place.
      env: {
        PATH,
        HOME,
        SystemRoot,
        XDG_CONFIG_HOME: join(cwd, ".settings"),
        TERM: "xterm-256color",
        ...env,
      },
    });
    this.process.onData((data) => this.receive(data));
    this.exited = new Promise((resolve) =>
      this.process.onExit((exit) => this.terminal.write("", () => resolve(exit))),
    );
  }

  static battleship(args: readonly string[], options: PtyOptions): Pty {
    return new Pty(process.execPath, [PROGRAM, ...args], options);
  }

  override type(keys: string): void {
    this.process.write(keys);
  }

  override resize(cols: number, rows: number): void {
    this.terminal.resize(cols, rows);
    this.process.resize(cols, rows);
  }
}
