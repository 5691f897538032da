import { existsSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { causeOf } from "../store/files.ts";
import { print } from "../terminal/dialogue.ts";
import { DONE, FAILED, Failure, WRONG_USAGE } from "../text/failure.ts";
import { printable } from "../text/printable.ts";
import { describeArena } from "./arena.ts";
import { check } from "./check.ts";
import {
  asciiOption,
  gameOption,
  type LogFlags,
  logOption,
  type RuleFlags,
  type VerifyFlags,
  withRuleOptions,
} from "./flags.ts";
import { describeGames } from "./games.ts";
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

/** Runs one command line, and gives its exit status. */
export async function run(host: Host, args: readonly string[]): Promise<number> {
  const program = describe(host);
  try {
    await program.parseAsync(withCommand(program, args), { from: "user" });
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
function withCommand(program: Command, args: readonly string[]): string[] {
  const [first] = args;
  if (first === undefined) return ["play"];
  const commands = program.commands.map((command) => command.name());
  if (["-h", "--help", "help", "-V", "--version", ...commands].includes(first)) return [...args];
  if (/^-./.test(first)) return ["play", ...args];
  return first === "-" || /[./\\]/.test(first) || existsSync(first) ? ["check", ...args] : [...args];
}

function describe(host: Host): Command {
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

  describeGames(host, program);

  program
    .command("review")
    .description("how a game went, and what to learn from it")
    .addOption(gameOption("the newest finished"))
    .addOption(new Option("--plain", "print a report").conflicts("json"))
    .addOption(asciiOption())
    .option("--json", "print data")
    .addOption(logOption())
    .action((flags: LogFlags) => review(host, flags));

  program
    .command("verify")
    .description("prove from the log that the other side played fair")
    .addOption(gameOption("all"))
    .option("--strict", "fail unless every game is verified in full")
    .option("--json", "print data")
    .addOption(logOption())
    .action((flags: VerifyFlags) => verify(host, flags));

  const records = program
    .command("stats")
    .description("your record, the ladder and your grade")
    .option("--json", "print data");
  withRuleOptions(records)
    .addOption(logOption())
    .action((flags: LogFlags & RuleFlags) => stats(host, flags));

  program
    .command("convert")
    .description("turn a log that mixes encodings into UTF-8, and keep the original")
    .addOption(logOption())
    .action((flags: LogFlags) => convert(host, flags));

  describeArena(host, program.command("arena"));

  program
    .command("check")
    .description("check a classic save file")
    .argument("<save>", "the save file, or - for standard input")
    .argument("[output]", "where to write the report (default: standard output)")
    .action((save: string, output: string | undefined) => check(host, save, output));

  return program;
}
