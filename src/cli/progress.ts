import type { Host } from "./host.ts";

const CLEAR_LINE = "\r\x1b[K";
const BAR_LENGTH = 40;
const REDRAW_MS = 100;

/** One line on stderr that says how far a long job has come. It shows only on a terminal. */
export class Progress {
  private readonly enabled: boolean;
  private due: number;
  private shown = false;

  /** A job that ends within `delayMs` shows nothing. */
  constructor(
    private readonly host: Host,
    delayMs = 1000,
  ) {
    this.enabled = host.isTerminal("stderr") && host.env.TERM !== "dumb";
    this.due = performance.now() + delayMs;
  }

  show(text: string): void {
    if (!this.enabled || performance.now() < this.due) return;
    this.due = performance.now() + REDRAW_MS;
    this.shown = true;
    this.host.stderr.write(CLEAR_LINE + text);
  }

  showBar(label: string, done: number, all: number): void {
    const bar = "#".repeat(Math.floor((BAR_LENGTH * done) / all)).padEnd(BAR_LENGTH, ".");
    this.show(`${label} [${bar}] ${done} of ${all}`);
  }

  /** Call before printing anything else. */
  clear(): void {
    if (this.shown) this.host.stderr.write(CLEAR_LINE);
    this.shown = false;
  }
}
