import { printable } from "../text/printable.ts";

/** A person who has touched nothing for this long may have looked away. */
export const AWAY_MS = 3000;
// The terminal keeps a stack of titles, so the one from before can be put back.
const [SAVE_TITLE, RESTORE_TITLE] = ["\x1b[22;2t", "\x1b[23;2t"];

/** Calls a person who is waiting for a friend, by the terminal's title and bell. */
export class Alerter {
  private title: string | undefined;
  private touchedAt = performance.now();

  constructor(private readonly stdout: NodeJS.WritableStream) {}

  /** The person has pressed a key. */
  touch(): void {
    this.touchedAt = performance.now();
  }

  /** With no `reason` to call them, the title is only the game's name. */
  call(reason: string | undefined): void {
    const title = reason ? `${printable(reason)} - Battleship` : "Battleship";
    if (title === this.title) return;
    const bell = reason && performance.now() - this.touchedAt > AWAY_MS ? "\x07" : "";
    this.stdout.write(`${this.title ? "" : SAVE_TITLE}\x1b]2;${title}\x1b\\${bell}`);
    this.title = title;
  }

  end(): void {
    if (this.title) this.stdout.write(`\x1b]2;\x1b\\${RESTORE_TITLE}`);
    this.title = undefined;
  }
}
