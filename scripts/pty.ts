import { fileURLToPath } from "node:url";
import { type IPty, spawn } from "@lydell/node-pty";
import xterm, { type Terminal } from "@xterm/headless";

export const PROGRAM = fileURLToPath(new URL("../dist/battleship.cjs", import.meta.url));

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  escape: "\x1b",
  backspace: "\x7f",
};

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

/** Long enough for a crowded machine. It only turns a hang into a message. */
const PATIENCE_MS = 60_000;

/** A program in a real pseudo-terminal, with an emulator to show what a person would see. */
export class Pty {
  readonly process: IPty;
  readonly terminal: Terminal;
  readonly exited: Promise<Exit>;
  readonly startedAt: number;
  /** Every byte the program has written. */
  output = "";
  private readonly watchers = new Set<() => void>();

  constructor(file: string, args: readonly string[], { cwd, cols = 80, rows = 24, env }: PtyOptions) {
    const { PATH = "", HOME = "" } = process.env;
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.startedAt = performance.now();
    this.process = spawn(file, [...args], {
      cwd,
      cols,
      rows,
      env: { PATH, HOME, TERM: "xterm-256color", ...env },
    });
    this.process.onData((data) => {
      this.output += data;
      this.terminal.write(data, () => {
        for (const watcher of this.watchers) watcher();
      });
    });
    this.exited = new Promise((resolve) =>
      this.process.onExit((exit) => this.terminal.write("", () => resolve(exit))),
    );
  }

  static battleship(args: readonly string[], options: PtyOptions): Pty {
    return new Pty(process.execPath, [PROGRAM, ...args], options);
  }

  get lines(): string[] {
    const buffer = this.terminal.buffer.active;
    return Array.from(
      { length: this.terminal.rows },
      (_, row) => buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? "",
    );
  }

  get screen(): string {
    return this.lines.join("\n");
  }

  type(keys: string): void {
    this.process.write(keys);
  }

  resize(cols: number, rows: number): void {
    this.terminal.resize(cols, rows);
    this.process.resize(cols, rows);
  }

  /** Types the keys, then waits for the screen to show the text. */
  async press(keys: string, expected: string | RegExp): Promise<void> {
    this.type(keys);
    await this.waitFor(expected);
  }

  waitFor(expected: string | RegExp | (() => boolean)): Promise<void> {
    const shown = (): boolean => {
      if (typeof expected === "function") return expected();
      // A large frame arrives in pieces.
      if (this.terminal.modes.synchronizedOutputMode) return false;
      return typeof expected === "string" ? this.screen.includes(expected) : expected.test(this.screen);
    };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Never saw ${expected} on:\n${this.screen}`)),
        PATIENCE_MS,
      );
      const watcher = (): void => {
        if (!shown()) return;
        this.watchers.delete(watcher);
        clearTimeout(timer);
        resolve();
      };
      this.watchers.add(watcher);
      watcher();
    });
  }
}
