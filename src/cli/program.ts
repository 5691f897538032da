import { existsSync } from "node:fs";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { causeOf } from "../store/files.ts";
import { print } from "../terminal/dialogue.ts";
import { DONE, FAILED, Failure, WRONG_USAGE } from "../text/failure.ts";
import { printable } from "../text/printable.ts";
import { ARENA } from "./arena.ts";
import { check } from "./check.ts";
import { gameOption, OPTIONS, option, type ProgramCommand, RULE_OPTIONS } from "./flags.ts";
import { GAME_COMMANDS } from "./games.ts";
import type { Host } from "./host.ts";
import { convert, stats, verify } from "./reports.ts";
import { review } from "./review.ts";

const EXAMPLES = `
Examples:
  battleship                                     play, starting from the menu
  battleship --level expert --placement random   go straight to the battle
  battleship --size 8x8 --fleet 4,3,2 --no-touch house rules
  battleship daily                               today's board, the same for everyone
  battleship host                                play a friend on another machine
  battleship review                              learn from your last game

Each command lists its own flags, as in: battleship play --help`;

const { json, log, ascii } = OPTIONS;

const COMMANDS: readonly ProgramCommand[] = [
  ...GAME_COMMANDS,
  {
    name: "review",
    about: "how a game went, and what to learn from it",
    options: [
      gameOption("the newest finished"),
      option("--plain", "print a report").conflicts("json"),
      ascii,
      json,
      log,
    ],
    run: review,
  },
  {
    name: "verify",
    about: "prove from the log that the other side played fair",
    options: [gameOption("all"), option("--strict", "fail unless every game is verified in full"), json, log],
    run: verify,
  },
  {
    name: "stats",
    about: "your record, the ladder and your grade",
    options: [json, ...RULE_OPTIONS, log],
    run: stats,
  },
  {
    name: "convert",
    about: "turn a log that mixes encodings into UTF-8, and keep the original",
    options: [log],
    run: convert,
  },
  ARENA,
  {
    name: "check",
    about: "check a classic save file",
    words: [
      ["<save>", "the save file, or - for standard input"],
      ["[output]", "where to write the report (default: standard output)"],
    ],
    options: [],
    run: (host, _, [save = "", output]) => check(host, save, output),
  },
];

/** Runs one command line, and gives its exit status. */
export async function run(host: Host, args: readonly string[]): Promise<number> {
  const line = withCommand(args);
  // Describing every command takes time that the first frame cannot spare, so only help and mistakes pay for it.
  const named = COMMANDS.filter(({ name }) => name === line[0]);
  try {
    await describe(host, named.length > 0 ? named : COMMANDS).parseAsync(line, { from: "user" });
    return DONE;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? DONE : WRONG_USAGE;
    print(host.stderr, [error instanceof Failure ? error.message : internalErrorText(host, error)]);
    return error instanceof Failure ? error.status : FAILED;
  }
}

export function internalErrorText(host: Host, error: unknown): string {
  if (host.showsStacks && error instanceof Error && error.stack) return error.stack;
  return printable(`Battleship stopped on an internal error: ${causeOf(error)}`);
}

/** `play` and `check` may be left out. A bare word that names no file is left to be taken for a mistyped command. */
function withCommand(args: readonly string[]): string[] {
  const [first, second] = args;
  if (first === undefined) return ["play"];
  const commands = COMMANDS.map(({ name }) => name);
  // An unknown word gets a message that names it, where `help` would print only the usage.
  if (first === "help" && second !== undefined && second !== "help" && !commands.includes(second))
    return [second];
  if (["-h", "--help", "help", "-V", "--version", ...commands].includes(first)) return [...args];
  if (/^-./.test(first)) return ["play", ...args];
  return first === "-" || /[./\\]/.test(first) || existsSync(first) ? ["check", ...args] : [...args];
}

function describe(host: Host, commands: readonly ProgramCommand[]): Command {
  const program = new Command("battleship")
    .description("Battleship in the terminal. With no command, it plays.")
    .usage("[command] [flags]")
    .version(manifest.version, "-V, --version", "print the version")
    .enablePositionalOptions()
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError("See battleship --help.")
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      outputError: (text, write) => write(`${printable(text.trimEnd().replace("\n(Did", " (Did"))}\n`),
    });
  for (const { name, about, words = [], options, run } of commands) {
    const command = program.command(name).description(about);
    for (const word of words) command.argument(...word);
    for (const each of options) command.addOption(each);
    // `play` has a message of its own for a stray word.
    command.allowExcessArguments(name === "play").action(() => run(host, command.opts(), command.args));
  }
  return program;
}
