import type { ReactElement } from "react";
import type { Found } from "../../src/app/history/find-game.ts";
import type { Match } from "../../src/app/play/match.ts";
import type { Services } from "../../src/app/play/start.ts";
import type { Settings } from "../../src/app/settings.ts";
import type { Fleet } from "../../src/core/ship.ts";
import type { Input, Key } from "../../src/terminal/keys.ts";
import type { TerminalSize } from "../../src/terminal/terminal.ts";

/**
 * What is on the screen, and what keys do there. Its state lives outside React, so that a burst of keys
 * is taken one by one, across scenes, and drawn once.
 */
export interface Scene {
  /** `terminalSize` is all that the terminal has. */
  view(terminalSize: TerminalSize): ReactElement;
  press(key: Key): void;
  /** Whether this input, and all behind it, must wait for something the scene has started. */
  holds?(input: Input): boolean;
  /** Whether this key takes effect at once, in place of all the input that is waiting. */
  interrupts?(key: Key): boolean;
}

/** What a scene may ask of the runtime. */
export interface SceneHost {
  readonly services: Services;
  readonly motion: boolean;
  show(scene: Scene): void;
  /** The scene changed by itself, and not by a key. */
  refresh(): void;
  quit(): void;
}

/** The ways from one scene to another. */
export interface Routes extends SceneHost {
  welcome(): void;
  /** Leads to the battle, by whichever steps the flags have not settled. */
  prepare(settings: Settings): void;
  begin(settings: Settings, fleet: Fleet): void;
  /** Gives the reason if it cannot. */
  resume(found: Found): string | undefined;
  review(played: Pick<Match, "header" | "game">, back: () => void): void;
  pastGames(back: () => void): void;
  records(back: () => void): void;
}
