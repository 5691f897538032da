import type { ReadStream, WriteStream } from "node:tty";
import { Box } from "ink";
import type { ReactElement } from "react";
import { News } from "../../src/play/news.ts";
import type { Alerter } from "../../src/terminal/alerter.ts";
import type { TerminalFeatures } from "../../src/terminal/features.ts";
import { inAscii } from "../../src/terminal/glyphs.ts";
import { type Input, isPointer, type Key, type Pointer } from "../../src/terminal/keys.ts";
import type { Offset, TerminalSize } from "../../src/terminal/painter.ts";
import { Terminal } from "../../src/terminal/terminal.ts";
import { Theme, ThemeContext } from "../theme/theme.ts";
import { HotspotContext, Hotspots } from "../widgets/Hotspot.tsx";
import { OverlayKeysContext } from "../widgets/KeyBar.tsx";
import { ScreenLayout, SizeContext, SMALLEST, TEXT_WIDTH, WorkingContext } from "../widgets/ScreenLayout.tsx";
import { paragraph } from "../widgets/spans.ts";
import { styled, TextRows } from "../widgets/TextRows.tsx";
import { collectGarbage } from "./collect-garbage.ts";
import { InkRenderer } from "./InkRenderer.tsx";
import { type Display, Navigator, type Overlay, type Scene } from "./navigator.ts";

export interface RuntimeOptions {
  readonly stdin: ReadStream;
  readonly stdout: WriteStream;
  readonly features: TerminalFeatures;
}

/** If keys have had to wait for this long, the screen says so. */
const SLOW_WAIT_MS = 400;
/** An answer from a nearby machine comes within this, so a shot and its answer can share one frame. */
const ANSWER_MS = 30;
/** This many frames leave a megabyte or two behind, which is cleared at the next change of scene, where a pause is not felt. */
const FRAMES_TO_COLLECT = 50;

/** Hands input to the top scene in the order that it came, and paints once for each burst. */
export class Runtime implements Display {
  readonly nav = new Navigator(this);
  /** The scene in sight. It stays while work is on top of the stack. */
  scene: Scene | undefined;
  overlay: Overlay | undefined;
  private readonly terminal: Terminal;
  private readonly theme: Theme;
  private readonly renderer = new InkRenderer();
  private readonly hotspots = new Hotspots((key) => this.press(key));
  private readonly frames = new News();
  private queue: Input[] = [];
  /** How deep the stack was when Escape was last pressed. */
  private depthAtEscape = 0;
  private offset: Offset = { x: 0, y: 0 };
  private framesSinceCollection = 0;
  private stale = false;
  private nextTurn: NodeJS.Immediate | undefined;
  private slowWait: NodeJS.Timeout | undefined;
  private working = false;
  private closed = false;
  private signal: NodeJS.Signals | undefined;
  private onClose: ((signal: NodeJS.Signals | undefined) => void) | undefined;

  constructor(options: RuntimeOptions) {
    this.theme = new Theme(options.features);
    this.terminal = new Terminal(options.stdin, options.stdout, options.features, this.theme.page, {
      input: (inputs) => this.receive(inputs),
      redraw: () => this.refresh(),
      hangUp: (signal) => {
        this.signal ??= signal;
        this.close();
      },
    });
  }

  /** Settles when the terminal has been given back, with the signal that ended the run if one did. */
  run(): Promise<NodeJS.Signals | undefined> {
    this.terminal.open();
    this.watchForSlowWork();
    return new Promise((resolve) => {
      this.onClose = resolve;
    });
  }

  get alerter(): Alerter {
    return this.terminal.alerter;
  }

  refresh(): void {
    const scene = this.nav.top ?? this.scene;
    if (scene !== this.scene && this.framesSinceCollection >= FRAMES_TO_COLLECT) {
      this.framesSinceCollection = 0;
      void this.painted().then(collectGarbage);
    }
    this.scene = scene;
    this.stale = true;
    this.schedule();
  }

  painted(): Promise<void> {
    return this.frames.next();
  }

  dropInput(): void {
    if (!this.overlay?.isTyping) this.queue = this.queue.filter(({ name }) => name === "ctrl-c");
  }

  copy(text: string): Promise<boolean> {
    return this.terminal.copy(text);
  }

  close(unfinished?: string): void {
    if (this.closed) return;
    this.closed = true;
    this.renderer.close();
    void this.terminal.close(unfinished, this.queue).then(() => this.onClose?.(this.signal));
  }

  private receive(inputs: readonly Input[]): void {
    for (const input of inputs) {
      // Ctrl-C waits its turn, so that moves pasted before it count. A second one does not wait.
      if (input.name === "ctrl-c" && this.queue.some(({ name }) => name === "ctrl-c")) this.close();
      if (input.name === "hover" && this.queue.at(-1)?.name === "hover") this.queue.pop();
      this.queue.push(input);
    }
    this.schedule();
  }

  private schedule(): void {
    this.nextTurn ??= setImmediate(() => {
      this.nextTurn = undefined;
      const waiting = this.queue.length;
      for (let input = this.queue[0]; input && !this.holds(input); input = this.queue[0]) {
        // Asking the scene can end a battle, which drops the keys that were meant for it.
        if (input !== this.queue[0] || !this.nav.top) continue;
        this.queue.shift();
        if (isPointer(input)) this.point(input);
        else if (input.name !== "false-escape") this.press(input);
        // A menu that was opened by mistake is closed again.
        else if (this.nav.depth > this.depthAtEscape) this.press({ name: "escape" });
      }
      // Input may have started work that ends at once. One more turn lets it, and saves a frame.
      if (this.queue.length < waiting) this.schedule();
      else if (this.scene?.expectsAnswer?.()) setTimeout(() => this.paint(), ANSWER_MS).unref();
      else this.paint();
    });
  }

  private holds(input: Input): boolean {
    const { top } = this.nav;
    return this.closed || !top || (!this.overlay?.isTyping && top.holds?.(input) === true);
  }

  private press(key: Key): void {
    if (key.name === "escape") this.depthAtEscape = this.nav.depth;
    const visible = fitsIn(this.terminal.size);
    if (key.name === "ctrl-c" || (!visible && key.name === "char" && key.char === "q")) this.close();
    else if (key.name === "ctrl-z") this.terminal.suspend();
    else if (key.name === "ctrl-l") this.terminal.repaint();
    else if (visible && !this.overlay?.press(key)) this.nav.top?.press(key);
    this.stale = true;
  }

  private point(pointer: Pointer): void {
    // The pointer is aimed at the frame that all earlier input leads to.
    this.paint();
    this.hotspots.point({ ...pointer, x: pointer.x - this.offset.x, y: pointer.y - this.offset.y });
    this.stale = true;
  }

  private watchForSlowWork(): void {
    if (this.nav.top) {
      clearTimeout(this.slowWait);
      this.slowWait = undefined;
      this.working = false;
    } else
      this.slowWait ??= setTimeout(() => {
        this.working = true;
        this.refresh();
      }, SLOW_WAIT_MS).unref();
  }

  /** What an overlay leaves of the terminal. In the lowest, it must lie on the key bar instead. */
  private sceneSize(): TerminalSize {
    const { size } = this.terminal;
    if (!this.overlay || !fitsIn(size)) return size;
    const rows = this.overlay.lines(TEXT_WIDTH).under.length;
    return { width: size.width, height: Math.max(SMALLEST.height, size.height - rows) };
  }

  private overlaid(frame: string, overlay: Overlay, width: number): string[] {
    const { under, over } = overlay.lines(width - 2);
    const [title = "", ...rows] = frame.split("\n");
    const last = Math.min(rows.length + under.length, this.terminal.size.height - 1);
    const own = [...under, ...over]
      .filter((spans) => spans.length > 0)
      .slice(-last)
      .map((spans) => ` ${styled(this.theme, spans)}`);
    return [title, ...rows.slice(0, last - own.length), ...own];
  }

  private paint(): void {
    if (this.closed || !this.stale) return;
    this.watchForSlowWork();
    // Before the first scene opens nothing is drawn, unless the wait is long enough to say "Working…".
    if (!this.scene && !this.working) return;
    this.stale = false;
    const terminalSize = this.sceneSize();
    const { text, width, height } = this.renderer.draw(
      <ThemeContext value={this.theme}>
        <SizeContext value={terminalSize}>
          <HotspotContext value={this.hotspots}>
            {fitsIn(terminalSize) ? (
              <WorkingContext value={this.working}>
                <OverlayKeysContext value={this.overlay?.keys}>
                  {this.scene?.view(terminalSize) ?? <GettingReadyScreen />}
                </OverlayKeysContext>
              </WorkingContext>
            ) : (
              <TooSmallScreen terminalSize={terminalSize} />
            )}
          </HotspotContext>
        </SizeContext>
      </ThemeContext>,
      terminalSize.width,
    );
    const centred = (used: number, all: number): number => Math.max(0, Math.floor((all - used) / 2));
    this.offset = { x: centred(width, terminalSize.width), y: centred(height, terminalSize.height) };
    this.terminal.lendMouse(this.scene?.lendsMouse?.() ?? false);
    const frame =
      this.overlay && fitsIn(terminalSize) ? this.overlaid(text, this.overlay, width).join("\n") : text;
    this.terminal.paint(this.theme.ascii ? inAscii(frame) : frame, this.offset);
    this.framesSinceCollection++;
    this.frames.tell();
  }
}

function fitsIn({ width, height }: TerminalSize): boolean {
  return width >= SMALLEST.width && height >= SMALLEST.height;
}

/** Before a command's first screen, if that is slow to come. */
function GettingReadyScreen(): ReactElement {
  return (
    <ScreenLayout title="" keys={{}}>
      <Box justifyContent="center">
        <TextRows lines={[["Getting things ready…"]]} />
      </Box>
    </ScreenLayout>
  );
}

function TooSmallScreen({ terminalSize }: { readonly terminalSize: TerminalSize }): ReactElement {
  const width = Math.min(terminalSize.width, 44);
  const text = `Terminal too small: it is ${terminalSize.width}x${terminalSize.height}, and Battleship needs ${SMALLEST.width}x${SMALLEST.height}. Make it larger to carry on, or press q to quit.`;
  return (
    <Box width={width} flexDirection="column">
      <TextRows lines={paragraph(text, width).slice(0, terminalSize.height)} />
    </Box>
  );
}
