import xterm, { type Terminal } from "@xterm/headless";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  escape: "\x1b",
  backspace: "\x7f",
};

/** Long enough for a crowded machine. It only turns a hang into a message. */
const PATIENCE_MS = 60_000;

/** Shows what a person would see of a program's output. */
export abstract class Emulator {
  readonly terminal: Terminal;
  /** Every byte the program has written. */
  output = "";
  private readonly watchers = new Set<() => void>();

  constructor(cols: number, rows: number) {
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  }

  get lines(): string[] {
    const buffer = this.terminal.buffer.active;
    return Array.from(
      { length: this.terminal.rows },
      (_, row) =>
        buffer
          .getLine(buffer.baseY + row)
          ?.translateToString(true)
          .trimEnd() ?? "",
    );
  }

  get screen(): string {
    return this.lines.join("\n");
  }

  abstract type(keys: string): void;

  abstract resize(cols: number, rows: number): void;

  protected receive(data: string): void {
    this.output += data;
    this.terminal.write(data, () => {
      for (const watcher of this.watchers) watcher();
    });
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
