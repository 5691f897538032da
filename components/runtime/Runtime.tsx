import type { ReadStream, WriteStream } from "node:tty";
import type { TerminalFeatures } from "../../src/terminal/features.ts";
import { inAscii } from "../../src/terminal/glyphs.ts";
import type { Input, Key, Pointer } from "../../src/terminal/keys.ts";
import type { Offset } from "../../src/terminal/painter.ts";
import { Terminal } from "../../src/terminal/terminal.ts";
import { Theme, ThemeContext } from "../theme/theme.ts";
import { HotspotContext, Hotspots } from "../widgets/hotspots.ts";
import { WorkingContext } from "../widgets/ScreenLayout.tsx";
import { InkRenderer } from "./InkRenderer.tsx";
import type { Scene, SceneHost } from "./scene.ts";
import { fitsIn, TooSmallScreen } from "./TooSmallScreen.tsx";

export interface RuntimeOptions {
  readonly stdin: ReadStream;
  readonly stdout: WriteStream;
  readonly features: TerminalFeatures;
}

/** A wait that is longer says so. */
const SLOW_WAIT_MS = 400;
/** An answer from a nearby machine comes within this, and would only wait for a frame drawn before it. */
const ANSWER_MS = 30;

/** Hands input to the scene in the order it came, and paints once for each burst. */
export class Runtime implements SceneHost {
  private readonly terminal: Terminal;
  private readonly theme: Theme;
  private readonly renderer = new InkRenderer();
  private readonly hotspots = new Hotspots((key) => this.press(key));
  private queue: Input[] = [];
  private scene: Scene | undefined;
  /** The scene that the latest Escape was pressed in. */
  private beforeEscape: Scene | undefined;
  private offset: Offset = { x: 0, y: 0 };
  private stale = false;
  private nextTurn: NodeJS.Immediate | undefined;
  private waits = 0;
  private working = false;
  private closed = false;
  private onClose: ((signal: NodeJS.Signals | undefined) => void) | undefined;

  constructor(options: RuntimeOptions) {
    this.theme = new Theme(options.features);
    this.terminal = new Terminal(options.stdin, options.stdout, options.features, this.theme.page, {
      input: (inputs) => this.receive(inputs),
      redraw: () => this.refresh(),
      hangUp: (signal) => this.close(signal),
    });
  }

  /** Settles when the terminal has been given back, with the signal that ended the run if one did. */
  run(): Promise<NodeJS.Signals | undefined> {
    this.terminal.open();
    this.refresh();
    return new Promise((resolve) => {
      this.onClose = resolve;
    });
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.refresh();
  }

  refresh(): void {
    this.stale = true;
    this.schedule();
  }

  wait<Value>(work: Promise<Value>, then: (value: Value) => void): void {
    this.waits++;
    const slow = setTimeout(() => {
      this.working = true;
      this.refresh();
    }, SLOW_WAIT_MS).unref();
    void work.then((value) => {
      clearTimeout(slow);
      this.working = false;
      this.waits--;
      if (!this.closed) then(value);
      this.refresh();
    });
  }

  dropInput(): void {
    this.queue = this.queue.filter(({ name }) => name === "ctrl-c");
  }

  copy(text: string): void {
    this.terminal.copy(text);
  }

  quit(): void {
    this.close();
  }

  private close(signal?: NodeJS.Signals): void {
    if (this.closed) return;
    this.closed = true;
    this.renderer.close();
    void this.terminal.close().then(() => this.onClose?.(signal));
  }

  private receive(inputs: readonly Input[]): void {
    for (const input of inputs) {
      // Ctrl-C waits its turn, so that moves pasted before it count. A second one does not wait.
      if (input.name === "ctrl-c" && this.queue.some(({ name }) => name === "ctrl-c")) this.close();
      if (input.name === "hover" && this.queue.at(-1)?.name === "hover") this.queue.pop();
      if ("x" in input || input.name === "false-escape" || !this.scene?.interrupts?.(input))
        this.queue.push(input);
      else {
        this.queue.length = 0;
        this.press(input);
      }
    }
    this.schedule();
  }

  private schedule(): void {
    this.nextTurn ??= setImmediate(() => {
      this.nextTurn = undefined;
      const waiting = this.queue.length;
      for (let input = this.queue[0]; input && !this.holds(input); input = this.queue[0]) {
        // Asking the scene can end a battle, which drops the keys that were meant for it.
        if (input !== this.queue[0]) continue;
        this.queue.shift();
        if ("x" in input) this.point(input);
        else if (input.name !== "false-escape") this.press(input);
        else if (this.beforeEscape) this.show(this.beforeEscape);
      }
      // Input may have started work that ends at once. One more turn lets it, and saves a frame.
      if (this.queue.length < waiting) this.schedule();
      else if (this.scene?.expectsAnswer?.()) setTimeout(() => this.paint(), ANSWER_MS).unref();
      else this.paint();
    });
  }

  private holds(input: Input): boolean {
    return this.closed || this.waits > 0 || this.scene?.holds?.(input) === true;
  }

  private press(key: Key): void {
    if (key.name === "escape") this.beforeEscape = this.scene;
    const visible = fitsIn(this.terminal.size);
    if (key.name === "ctrl-c" || (!visible && key.name === "char" && key.char === "q")) this.close();
    else if (key.name === "ctrl-z") this.terminal.suspend();
    else if (key.name === "ctrl-l") this.terminal.repaint();
    else if (visible) this.scene?.press(key);
    this.stale = true;
  }

  private point(pointer: Pointer): void {
    // The pointer is aimed at the frame that all earlier input leads to.
    this.paint();
    this.hotspots.point({ ...pointer, x: pointer.x - this.offset.x, y: pointer.y - this.offset.y });
    this.stale = true;
  }

  private paint(): void {
    if (this.closed || !this.stale || !this.scene) return;
    this.stale = false;
    const terminalSize = this.terminal.size;
    const { text, width, height } = this.renderer.draw(
      <ThemeContext value={this.theme}>
        <HotspotContext value={this.hotspots}>
          {fitsIn(terminalSize) ? (
            <WorkingContext value={this.working}>{this.scene.view(terminalSize)}</WorkingContext>
          ) : (
            <TooSmallScreen terminalSize={terminalSize} />
          )}
        </HotspotContext>
      </ThemeContext>,
      terminalSize.width,
    );
    const centred = (used: number, all: number): number => Math.max(0, Math.floor((all - used) / 2));
    this.offset = { x: centred(width, terminalSize.width), y: centred(height, terminalSize.height) };
    this.terminal.paint(this.theme.ascii ? inAscii(text) : text, this.offset);
  }
}
