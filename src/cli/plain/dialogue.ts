import { isTooLong, TOO_LONG } from "../../app/common/input-errors.ts";
import { MAX_TYPED_LENGTH } from "../../app/common/settings.ts";
import { commandWordIn } from "../../app/play/commands.ts";
import { type FileLine, streamLines } from "../../text/lines.ts";
import { type Host, print } from "../host.ts";

const MAX_BYTES_A_CHARACTER = 4;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Lines out and lines in. Input is read only as it is needed, so a pasted game is taken in order. */
export class Dialogue {
  private readonly lines: AsyncGenerator<FileLine, void>;

  /** When `brief`, no grid is printed unless it is asked for. */
  private constructor(
    private readonly host: Host,
    readonly brief: boolean,
  ) {
    this.lines = readLines(host);
  }

  /** Lets go of the input afterwards, or an open pipe would keep the process alive. */
  static async hold(host: Host, brief: boolean, talk: (dialogue: Dialogue) => Promise<void>): Promise<void> {
    const dialogue = new Dialogue(host, brief);
    // A signal ends the input, so the game says goodbye and tries the log once more.
    const endInput = (): void => void host.stdin.destroy();
    for (const signal of ENDING_SIGNALS) process.on(signal, endInput);
    try {
      await talk(dialogue);
    } finally {
      for (const signal of ENDING_SIGNALS) process.off(signal, endInput);
      await dialogue.lines.return();
    }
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
    const { value: line } = await this.lines.next();
    return line !== undefined && commandWordIn(line.text) !== "quit";
  }

  /** The next line that says something, or nothing if the person has left. */
  async ask(prompt: string): Promise<string | undefined> {
    this.say(prompt);
    for (;;) {
      const { value: line } = await this.lines.next();
      if (line === undefined || commandWordIn(line.text) === "quit") return undefined;
      if (line.overlong || isTooLong(line.text)) this.say(TOO_LONG, prompt);
      else if (line.text.trim() !== "") return line.text.trim();
    }
  }
}

async function* readLines(host: Host): AsyncGenerator<FileLine, void> {
  try {
    yield* streamLines(host.stdin, MAX_TYPED_LENGTH * MAX_BYTES_A_CHARACTER);
  } catch {
    // Input that cannot be read, such as a terminal that was closed, has ended. Half a line is no move.
  }
}
