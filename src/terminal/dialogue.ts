import { setTimeout as sleep } from "node:timers/promises";
import { isTooLong, MAX_TYPED_LENGTH, TOO_LONG } from "../notation/input-errors.ts";
import { type CommandWord, commandWordIn, plainTyping } from "../notation/typed-cells.ts";
import { type FileLine, streamLines } from "../text/lines.ts";

type Streams = {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WritableStream;
  readonly stderr: NodeJS.WritableStream;
};

/** A line that was typed ahead arrives well within this. */
const TYPED_AHEAD_MS = 50;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Lines out and lines in. Input is read only as it is needed, so a pasted game is taken in order. */
export class Dialogue {
  /** Sees each line first, whatever is being asked, and gives true if the line was meant for it. */
  aside: ((text: string) => boolean) | undefined;
  private readonly lines: AsyncGenerator<FileLine, void>;
  /** The line that has been asked for and not yet taken. */
  private coming: Promise<FileLine | undefined> | undefined;
  /** Whether a signal has said that it is time to go. */
  wasSignalled = false;
  private ended = false;
  private stop = (): void => undefined;
  /** Settles at that signal. */
  private readonly stopped = new Promise<"quit">((resolve) => {
    this.stop = () => resolve("quit");
  });

  /** When `brief`, no grid is printed unless it is asked for. */
  private constructor(
    private readonly host: Streams,
    readonly brief: boolean,
  ) {
    this.lines = readLines(host);
  }

  /** Lets go of the input afterwards, or an open pipe would keep the process alive. */
  static async hold(
    host: Streams,
    brief: boolean,
    talk: (dialogue: Dialogue) => Promise<void>,
  ): Promise<void> {
    const dialogue = new Dialogue(host, brief);
    // A signal ends the input, so the game says goodbye and tries the log once more.
    const endInput = (): void => {
      host.stdin.destroy();
      dialogue.wasSignalled = true;
      dialogue.stop();
    };
    for (const signal of ENDING_SIGNALS) process.on(signal, endInput);
    try {
      await talk(dialogue);
    } finally {
      for (const signal of ENDING_SIGNALS) process.off(signal, endInput);
      if (dialogue.coming) host.stdin.destroy();
      await dialogue.lines.return();
    }
  }

  /** The person has left, so every later question gets no answer. */
  end(): void {
    this.ended = true;
  }

  say(...lines: string[]): void {
    print(this.host.stdout, lines);
  }

  warn(line: string): void {
    print(this.host.stderr, [line]);
  }

  /** Waits for any line. False if the person has left. */
  async pause(prompt: string): Promise<boolean> {
    this.say(prompt);
    const line = await this.peek();
    this.coming = undefined;
    return line !== undefined && commandWordIn(line.text) !== "quit";
  }

  /** The next line that says something, or nothing if the person has left. It is empty if `news` comes first. */
  async ask(prompt: string, news?: Promise<undefined>): Promise<string | undefined> {
    if (this.ended) return undefined;
    if (prompt) this.say(prompt);
    for (;;) {
      const line = await Promise.race([this.peek(), ...(news ? [news.then(() => "" as const)] : [])]);
      if (line === "") return line;
      this.coming = undefined;
      if (line === undefined || commandWordIn(line.text) === "quit") return undefined;
      if (line.overlong || isTooLong(line.text)) this.say(TOO_LONG, prompt);
      else if (line.text.trim() !== "") return line.text.trim();
    }
  }

  /** Waits for news, unless the next line is one of these words. Any other line, and the end of the input, wait their turn. */
  async idle(
    news: Promise<unknown>,
    words: readonly CommandWord[] = ["quit"],
  ): Promise<CommandWord | undefined> {
    const otherwise = Promise.race([this.stopped, news.then(() => undefined)]);
    for (;;) {
      const line = await Promise.race([otherwise, this.peek()]);
      if (typeof line !== "object") return otherwise;
      const word = words.find((each) => each === commandWordIn(line.text));
      if (!word && (line.overlong || line.text.trim() !== "")) return otherwise;
      this.coming = undefined;
      if (word) return word;
    }
  }

  /** Whether the next line is this word. A person at a terminal is asked. A script must have sent it already, since it may send nothing more. */
  async takes(word: string, prompt: string): Promise<boolean> {
    const { isTTY } = this.host.stdin;
    if (isTTY) this.say(prompt);
    const line = await Promise.race([this.peek(), ...(isTTY ? [] : [sleep(TYPED_AHEAD_MS)])]);
    if (line) this.coming = undefined;
    return plainTyping(line?.text ?? "") === word;
  }

  private peek(): Promise<FileLine | undefined> {
    this.coming ??= this.read();
    return this.coming;
  }

  private async read(): Promise<FileLine | undefined> {
    for (;;) {
      const line = (await this.lines.next()).value ?? undefined;
      if (!line || line.overlong || !this.aside?.(line.text.trim())) return line;
    }
  }
}

async function* readLines(host: Streams): AsyncGenerator<FileLine, void> {
  try {
    yield* streamLines(host.stdin, 2 * MAX_TYPED_LENGTH);
  } catch {
    // Input that cannot be read, such as a terminal that was closed, has ended. Half a line is no move.
  }
}

export function print(stream: NodeJS.WritableStream, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.join("\n")}\n`);
}
