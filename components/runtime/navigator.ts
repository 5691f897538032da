import type { ReactElement } from "react";
import type { Input, Key } from "../../src/terminal/keys.ts";
import type { TerminalSize } from "../../src/terminal/painter.ts";
import type { KeyHints } from "../widgets/KeyBar.tsx";
import type { Span } from "../widgets/TextRows.tsx";

/**
 * What is on the screen, and what keys do there. Its state lives outside React, so that a burst of keys
 * is taken one by one, across scenes, and drawn once.
 */
export interface Scene {
  /** Screens find the size in `SizeContext`. It is given here for a scene that must know how far it can scroll. */
  view(size: TerminalSize): ReactElement;
  press(key: Key): void;
  /** Whether this input, and all behind it, must wait. The scene refreshes when it is ready. */
  holds?(input: Input): boolean;
  /** Whether another machine is about to change what it shows. */
  expectsAnswer?(): boolean;
  /** Whether it shows text to send, and so leaves the mouse to the terminal for selecting. */
  lendsMouse?(): boolean;
}

/** Something that lies over every scene, and sees each key first. */
export interface Overlay {
  /** The keys that it adds to every screen. */
  readonly keys: KeyHints;
  /** Whether it is taking text, so that keys need not wait for the scene. */
  readonly isTyping: boolean;
  /** True if the key was meant for it. */
  press(key: Key): boolean;
  /** `under` gets rows of its own below the scene. `over` lies on the scene's last rows, but never on its title. */
  lines(width: number): { readonly under: readonly Span[][]; readonly over: readonly Span[][] };
}

/** Takes a scene off the stack, with its answer if it has one. */
export type Close<Answer = never> = (answer?: Answer) => void;

/** What the stack needs of the terminal. */
export interface Display {
  refresh(): void;
  /** Settles after the next frame. */
  painted(): Promise<void>;
  /** Forgets the keys that are waiting, but for Ctrl-C. */
  dropInput(): void;
  copy(text: string): Promise<boolean>;
  /** `unfinished` is the rest of a word that the person may be typing. */
  close(unfinished?: string): void;
}

/** Thrown from `open` when a scene is taken away without an answer, so that whatever waited for it can tidy up. */
export class Left extends Error {}

/** A scene, or else a stretch of work during which keys wait. */
interface Layer {
  readonly scene?: Scene;
  abort?(): void;
}

/** A stack of scenes. The top one takes the keys, and closing it goes back to the one below. */
export class Navigator {
  private readonly stack: Layer[] = [];
  hasQuit = false;

  constructor(readonly display: Display) {}

  /** Nothing while work is on top. */
  get top(): Scene | undefined {
    return this.stack.at(-1)?.scene;
  }

  get depth(): number {
    return this.stack.length;
  }

  /** Whether a scene is still on the stack, and so whether work for it is still wanted. */
  isOpen(scene: Scene): boolean {
    return this.stack.some((layer) => layer.scene === scene);
  }

  /** Puts a scene on top, and settles with its answer. Call it inside `run`, so that no key slips in before the answer is used. */
  open<Answer = never>(make: (close: Close<Answer>) => Scene): Promise<Answer | undefined> {
    return new Promise((resolve, reject) => {
      if (this.hasQuit) throw new Left();
      const close: Close<Answer> = (answer) => {
        resolve(answer);
        this.popTo(layer);
      };
      const layer: Layer = { scene: make(close), abort: () => reject(new Left()) };
      this.stack.push(layer);
      this.refresh();
    });
  }

  /** Holds all keys until the work is done, but for those of any scene that it opens. Painting goes on meanwhile. */
  run(work: () => Promise<unknown>): void {
    const layer = {};
    this.stack.push(layer);
    void work()
      .catch((error: unknown) => {
        if (!(error instanceof Left)) throw error;
      })
      .then(() => this.popTo(layer));
  }

  /** Closes every scene, which leads to the first screen. */
  home(): void {
    for (const layer of this.stack.splice(0).reverse()) layer.abort?.();
    this.refresh();
  }

  quit(unfinished?: string): void {
    this.hasQuit = true;
    this.display.close(unfinished);
  }

  /** For when the terminal has been given back. Nothing can be opened afterwards. */
  end(): void {
    this.hasQuit = true;
    this.home();
  }

  /** A scene has changed by itself, and not by a key. */
  refresh(): void {
    this.display.refresh();
  }

  private popTo(layer: Layer): void {
    const at = this.stack.indexOf(layer);
    for (const gone of at < 0 ? [] : this.stack.splice(at).reverse()) gone.abort?.();
    this.refresh();
  }
}
