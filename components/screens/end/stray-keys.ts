import { COMMAND_WORDS } from "../../../src/app/play/commands.ts";
import type { Notation } from "../../../src/core/notation.ts";
import type { Input, Key } from "../../../src/terminal/keys.ts";
import { TYPING_PAUSE_MS } from "../../../src/terminal/terminal.ts";
import { nameOf, startsNoCell } from "../../input/keys.ts";
import type { SceneHost } from "../../runtime/scene.ts";

/** How long after the battle its keys may still be coming. */
const LINGER_MS = 1500;

/**
 * A game can end while the person is still typing at it. At first, then, a key that may start a battle
 * command waits for the key after it. If that goes on with the command, the command is dropped.
 */
export class StrayKeys {
  private until = performance.now() + LINGER_MS;
  private typed = "";
  private next = "";
  private pause: NodeJS.Timeout | undefined;
  private paused = false;

  constructor(
    private readonly host: SceneHost,
    private readonly notation: Notation,
  ) {}

  /** Whether this key must wait to see what follows it. */
  holds(input: Input, next: Input | undefined): boolean {
    if (input.name !== "char" || this.typed || !this.startsCommand(nameOf(input))) return false;
    this.next = next?.name === "char" ? nameOf(next) : "";
    if (next || this.paused) return false;
    this.pause ??= setTimeout(() => {
      this.paused = true;
      this.host.refresh();
    }, TYPING_PAUSE_MS).unref();
    return true;
  }

  /** Whether this key was meant for the battle. */
  drops(key: Key): boolean {
    const name = nameOf(key);
    const word = this.typed ? this.typed + name : name + this.next;
    const stray = key.name === "char" && word.length > 1 && this.startsCommand(word);
    clearTimeout(this.pause);
    [this.typed, this.next, this.pause, this.paused] = [stray ? this.typed + name : "", "", undefined, false];
    if (stray) this.until = performance.now() + LINGER_MS;
    // In the battle, Escape only opens a menu.
    return stray || (name === "escape" && this.lingers);
  }

  /** The person has used the end screen, so they have seen it. */
  stop(): void {
    this.until = 0;
  }

  private get lingers(): boolean {
    return performance.now() < this.until;
  }

  private startsCommand(text: string): boolean {
    const startsCell = /^[a-z][ -]?\d*$/.test(text) && !startsNoCell(this.notation, text.charAt(0));
    // "quit" means the same on both screens.
    return (
      this.lingers &&
      (startsCell || [...COMMAND_WORDS, "row"].some((word) => word !== "quit" && word.startsWith(text)))
    );
  }
}
