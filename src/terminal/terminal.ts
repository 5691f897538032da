import type { ReadStream, WriteStream } from "node:tty";
import { Alerter } from "./alerter.ts";
import type { TerminalFeatures } from "./features.ts";
import { type Input, isPointer, KeySplitter } from "./keys.ts";
import { type Offset, Painter, type TerminalSize } from "./painter.ts";
import type { Style } from "./styled-row.ts";

export interface TerminalListener {
  input(inputs: readonly Input[]): void;
  /** The screen was resized or lost, and must be drawn again. */
  redraw(): void;
  /** A signal, or the end of input, says that it is time to go. */
  hangUp(signal: NodeJS.Signals | undefined): void;
}

// The alternate screen, with no cursor, no wrapping at the right edge, and pastes marked as such.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
// Erased first, since GNU screen has no alternate screen unless it is told to.
const LEAVE = "\x1b[0m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
// Clicks and motion, reported in decimal.
const MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** How long the rest of an escape sequence may lag before its first byte counts as the Escape key. */
const ESCAPE_PAUSE_MS = 40;
/** The same, once a sequence has been seen to lag more. */
const SLOW_ESCAPE_PAUSE_MS = 400;
const MOUSE_LINGER_MS = 250;
/** The key that quits may be the start of a word. Once another letter fits, the rest is worth a longer wait. */
const FIRST_LETTER_MS = 500;
const NEXT_LETTER_MS = 1500;

/** Takes over the terminal, and gives it back as it was by whatever route the process ends. */
export class Terminal {
  readonly alerter: Alerter;
  private readonly keys = new KeySplitter();
  private readonly painter: Painter;
  private readonly undo: (() => void)[] = [];
  private pause: NodeJS.Timeout | undefined;
  private escapePauseMs = ESCAPE_PAUSE_MS;
  private entered = false;
  /** Hears what is typed while the terminal waits to close. */
  private onText: ((text: string) => void) | undefined;
  private isMouseLent = false;
  private pointedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly stdin: ReadStream,
    private readonly stdout: WriteStream,
    private readonly features: Pick<TerminalFeatures, "mouse" | "suspend">,
    base: Style,
    private readonly listener: TerminalListener,
  ) {
    this.painter = new Painter(base);
    this.alerter = new Alerter(stdout);
  }

  /** A terminal that reports no size is taken to be the classic one. */
  get size(): TerminalSize {
    return { width: this.stdout.columns || 80, height: this.stdout.rows || 24 };
  }

  open(): void {
    const listen = <Value>(
      emitter: NodeJS.EventEmitter,
      event: string,
      handler: (value: Value) => void,
    ): void => {
      emitter.on(event, handler);
      this.undo.push(() => emitter.off(event, handler));
    };
    // Not at once: Ink listens too, and ends the process if it finds that nobody else is listening.
    for (const signal of ENDING_SIGNALS)
      listen(process, signal, () => setImmediate(() => this.listener.hangUp(signal)));
    listen(process, "exit", () => this.leave());
    listen(process, "SIGTSTP", this.onStopSignal);
    listen(process, "SIGCONT", () => this.reclaim());
    listen(this.stdout, "resize", () => this.repaint());
    // Left in place after closing: a terminal that is gone fails every later call too.
    this.stdin.on("error", () => this.entered && this.listener.hangUp(undefined));
    listen(this.stdin, "end", () => this.listener.hangUp(undefined));
    this.enter();
    listen(this.stdin.setEncoding("utf8"), "data", (chunk: string) => this.read(chunk));
  }

  /**
   * `unfinished` is the rest of a word that the person may be typing, which must not spill into the shell. On a slow
   * line some of it comes together with the key that quit, and is among the input that is `unhandled`.
   */
  async close(unfinished = "", unhandled: readonly Input[] = []): Promise<void> {
    clearTimeout(this.pause);
    await this.swallowWord(unfinished, unhandled);
    await this.swallowMouse();
    this.leave();
    for (const undo of this.undo.splice(0)) undo();
    this.stdin.pause();
  }

  paint(frame: string, offset: Offset): void {
    const output = this.entered ? this.painter.paint(frame, offset, this.size) : "";
    if (output) this.stdout.write(output);
  }

  /**
   * Copies by OSC 52, which works through SSH but which some terminals ignore, and by the system's own tool.
   * True only if the tool said that it worked.
   */
  async copy(text: string): Promise<boolean> {
    this.stdout.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
    // Over SSH the tool would fill the clipboard of the wrong machine.
    if (process.env.SSH_CONNECTION) return false;
    const { writeText } = await import("tinyclip");
    return writeText(text).then(
      () => true,
      () => false,
    );
  }

  /** While the game has the mouse, the terminal cannot select text with it. */
  lendMouse(lent: boolean): void {
    if (lent !== this.isMouseLent && this.features.mouse) this.stdout.write(lent ? MOUSE_OFF : MOUSE_ON);
    this.isMouseLent = lent;
  }

  repaint(): void {
    this.painter.forget();
    this.listener.redraw();
  }

  /** Stops the whole process group, or `npm start` would keep the terminal from the shell. */
  suspend(): void {
    if (this.features.suspend) this.stop(0);
  }

  /** Mouse reports that are still on their way would otherwise be typed into the shell. */
  private async swallowMouse(): Promise<void> {
    if (performance.now() - this.pointedAt >= MOUSE_LINGER_MS) return;
    this.stdout.write(MOUSE_OFF);
    await new Promise((resolve) => setTimeout(resolve, MOUSE_LINGER_MS));
  }

  /** Takes keys for as long as they go on spelling the word. */
  private async swallowWord(word: string, unhandled: readonly Input[]): Promise<void> {
    for (let typed = textOf(unhandled); typed !== word && word.startsWith(typed); ) {
      const more = await this.nextText(typed ? NEXT_LETTER_MS : FIRST_LETTER_MS);
      if (!more) return;
      typed += more;
    }
  }

  /** Empty if no key comes in time. */
  private nextText(patienceMs: number): Promise<string> {
    return new Promise((resolve) => {
      // Node runs timers before it reads input, so on a busy machine a letter that came in time needs one more turn.
      const timer = setTimeout(() => setImmediate(resolve, ""), patienceMs);
      this.onText = (text) => {
        if (!text) return;
        clearTimeout(timer);
        resolve(text);
      };
    });
  }

  private readonly onStopSignal = (): void => this.stop(process.pid);

  private stop(target: number): void {
    this.leave();
    // With no listener, the signal does what it does by default.
    process.off("SIGTSTP", this.onStopSignal);
    process.kill(target, "SIGTSTP");
    // Reached after `fg`, or at once where no shell controls jobs.
    process.on("SIGTSTP", this.onStopSignal);
    this.enter();
    this.repaint();
  }

  /** A shell that stopped the process has reset the terminal's modes. */
  private reclaim(): void {
    this.stdin.setRawMode(false);
    this.stdin.setRawMode(true);
    this.repaint();
  }

  private read(chunk: string): void {
    clearTimeout(this.pause);
    this.alerter.touch();
    const inputs = this.keys.push(chunk);
    if (inputs[0]?.name === "false-escape") this.escapePauseMs = SLOW_ESCAPE_PAUSE_MS;
    if (inputs.some(isPointer)) this.pointedAt = performance.now();
    if (this.keys.undecided)
      this.pause = setTimeout(() => this.listener.input(this.keys.settle()), this.escapePauseMs);
    this.onText?.(textOf(inputs));
    this.listener.input(inputs);
  }

  private enter(): void {
    this.stdin.setRawMode(true);
    this.entered = true;
    this.stdout.write(ENTER + (this.features.mouse && !this.isMouseLent ? MOUSE_ON : ""));
  }

  private leave(): void {
    this.alerter.end();
    if (this.entered) this.stdout.write((this.features.mouse ? MOUSE_OFF : "") + LEAVE);
    this.entered = false;
    if (this.stdin.isRaw) this.stdin.setRawMode(false);
  }
}

/** What these keys spell, in lower case. The mouse spells nothing, and any key but a letter or Enter fits no word. */
function textOf(inputs: readonly Input[]): string {
  return inputs
    .filter((input) => !isPointer(input))
    .map((key) => (key.name === "char" ? key.char.toLowerCase() : key.name === "enter" ? "\r" : "\0"))
    .join("");
}
