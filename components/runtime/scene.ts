import type { ReactElement } from "react";
import type { Input, Key } from "../../src/terminal/keys.ts";
import type { TerminalSize } from "../../src/terminal/painter.ts";

/**
 * What is on the screen, and what keys do there. Its state lives outside React, so that a burst of keys
 * is taken one by one, across scenes, and drawn once.
 */
export interface Scene {
  view(terminalSize: TerminalSize): ReactElement;
  press(key: Key): void;
  /** Whether this input, and all behind it, must wait. The scene refreshes when it is ready. */
  holds?(input: Input): boolean;
  /** Whether this key takes effect at once, in place of all the input that is waiting. */
  interrupts?(key: Key): boolean;
  /** Whether another machine is about to change what it shows. */
  expectsAnswer?(): boolean;
}

/** What a scene may ask of the runtime. */
export interface SceneHost {
  show(scene: Scene): void;
  /** The scene changed by itself, and not by a key. */
  refresh(): void;
  /** Holds all input until the work is done and `then` has run. Painting goes on meanwhile. */
  wait<Value>(work: Promise<Value>, then: (value: Value) => void): void;
  /** Forgets the keys that are waiting, but for Ctrl-C. */
  dropInput(): void;
  /** Asks the terminal to put the text on the clipboard. */
  copy(text: string): void;
  quit(): void;
}
