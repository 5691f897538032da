import { accept, type Result, refuse } from "../rules/result.ts";
import { causeOf } from "../store/files.ts";
import { printable, quoted } from "../text/printable.ts";
import { counted } from "../text/words.ts";
import { type ProcessGroup, startProcessGroup } from "./process-group.ts";

/** The first answer also has to wait for the bot to start. */
const ANSWER_MS = { first: 60_000, later: 10_000 };
const MAX_ANSWER_LENGTH = 1000;
/** How long a bot has to tidy up after its input ends. */
const STOP_MS = 1000;
/** A bot's exit and the end of its output come in either order. This is the wait for the other one. */
const EXIT_MS = 250;
const SHELL_STATUSES: Readonly<Record<number, string>> = {
  126: " The shell could not run the command.",
  127: " The shell could not find the command.",
};
const FLUSHING =
  "End each answer with a newline and flush it, as print(row, col, flush=True) does in Python.";

/** A line of output, or what the bot did instead, in words that read on from "the bot". */
type Answer = Result<string, string>;

/** A running bot, which owes one line for each line that it is sent. */
export class BotProcess {
  private readonly group: ProcessGroup;
  private readonly exited: Promise<void>;
  private deadline: NodeJS.Timeout | undefined;
  private waiting: ((answer: Answer) => void) | undefined;
  private unfinishedLine = "";
  private fault: string | undefined;

  constructor(
    command: string,
    private readonly answerMs = ANSWER_MS,
  ) {
    this.group = startProcessGroup(command);
    const { shell } = this.group;
    const reportExit = (): void => this.fail(this.exitText());
    const reportExitSoon = (): void => void setTimeout(reportExit, EXIT_MS).unref();
    this.exited = new Promise((resolve) => shell.on("exit", () => resolve()).on("error", () => resolve()));
    shell.on("error", (error) => this.fail(`could not be started: ${printable(causeOf(error))}.`));
    shell.on("exit", reportExitSoon).on("close", reportExit);
    shell.stdout.setEncoding("utf8").on("end", reportExitSoon);
    shell.stdout.on("data", (text: string) => this.hear(text));
    // A bot that no longer reads has exited or will time out, and either says more than a broken pipe.
    shell.stdin.on("error", () => {});
  }

  ask(line: string): Promise<Answer> {
    if (this.fault !== undefined) return Promise.resolve(refuse(this.fault));
    return new Promise((resolve) => {
      this.waiting = resolve;
      const ms = this.deadline ? this.answerMs.later : this.answerMs.first;
      clearTimeout(this.deadline);
      this.deadline = setTimeout(() => this.timeOut(ms), ms);
      this.group.shell.stdin.write(`${line}\n`);
    });
  }

  /** Ends its input, gives it a moment to exit, and kills whatever is left. */
  async stop(): Promise<void> {
    const { shell } = this.group;
    this.fail("was stopped.");
    clearTimeout(this.deadline);
    shell.stdin.end();
    const patience = setTimeout(() => this.group.kill(), STOP_MS);
    await this.exited;
    clearTimeout(patience);
    this.group.kill();
    shell.stdin.destroy();
    shell.stdout.destroy();
  }

  private hear(text: string): void {
    if (this.fault !== undefined) return;
    const heard = this.unfinishedLine + text;
    const end = heard.indexOf("\n");
    const line = (end < 0 ? heard : heard.slice(0, end)).replace(/\r$/, "");
    this.unfinishedLine = end < 0 ? heard : "";
    if (line.length > MAX_ANSWER_LENGTH) {
      this.fail(`wrote a line of more than ${MAX_ANSWER_LENGTH} characters: ${quoted(line)}.`);
    } else if (end >= 0 && (end < heard.length - 1 || !this.waiting)) {
      this.fail(
        `wrote more than one line for a move, such as ${quoted(line)}. Print anything else to stderr.`,
      );
    } else if (end >= 0) this.answer(accept(line));
  }

  private timeOut(ms: number): void {
    const { waiting } = this;
    const written = this.unfinishedLine === "" ? "" : ` It wrote only ${quoted(this.unfinishedLine)}.`;
    const fault = `gave no answer in ${counted(ms / 1000, "second")}.${written} ${FLUSHING}`;
    // After Ctrl-Z the timer runs before an answer that came in time is read.
    setImmediate(() => waiting && waiting === this.waiting && this.fail(fault));
  }

  private exitText(): string {
    const { exitCode, signalCode } = this.group.shell;
    if (signalCode !== null) return `was ended by ${signalCode}.`;
    if (exitCode === null) return "closed its output.";
    const hint = exitCode === 0 ? " It must go on until its input ends." : (SHELL_STATUSES[exitCode] ?? "");
    return `exited with status ${exitCode}.${hint}`;
  }

  private fail(fault: string): void {
    this.fault ??= fault;
    this.answer(refuse(this.fault));
  }

  private answer(answer: Answer): void {
    this.waiting?.(answer);
    this.waiting = undefined;
  }
}
