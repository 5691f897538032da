import { existsSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { MAX_CHEAT } from "../../ai/frozen/shooters/cheat.ts";
import { causeOf } from "../../text/files.ts";
import { printable, quoted } from "../../text/printable.ts";
import {
  asciiOption,
  coordsOption,
  gameOption,
  type LogFlags,
  levelOption,
  logOption,
  type PlayFlags,
  placementOption,
  type RuleFlags,
  type SoloFlags,
  seedOption,
  type VerifyFlags,
  wholeNumber,
  withFrontEndOptions,
  withRuleOptions,
} from "../flags.ts";
import { DONE, FAILED, Failure, type Host, print, WRONG_USAGE } from "../host.ts";
import { type AdviseFlags, advise } from "./advise.ts";
import { describeArena } from "./arena.ts";
import { check } from "./check.ts";
import { describePeople } from "./people.ts";
import { play, resume } from "./play.ts";
import { practice } from "./practice.ts";
import { review } from "./review.ts";
import { challenge, daily, solo } from "./solo.ts";
import { stats } from "./stats.ts";
import { verify } from "./verify.ts";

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

  const playing = program
    .command("play")
    .description("play the computer")
    .addOption(levelOption("the opponent (default: medium)"))
    .option("--cheat <1..10>", "the computer peeks at your ships on N shots in 10", wholeNumber(MAX_CHEAT))
    .addOption(placementOption())
    .addOption(seedOption())
    .addOption(coordsOption());
  withFrontEndOptions(withRuleOptions(playing))
    .allowExcessArguments()
    .action((flags: PlayFlags) => {
      const [stray] = playing.args;
      if (stray === undefined) return play(host, flags);
      throw new Failure(`${quoted(stray)} is no flag of play. A command goes before its flags.`, WRONG_USAGE);
    });

  const today = program
    .command("daily")
    .description("sink today's fleet, the same for everyone")
    .option("--date <YYYY-MM-DD>", "a past day's, outside your streak")
    .addOption(coordsOption());
  withFrontEndOptions(today).action((flags: SoloFlags) => daily(host, flags));

  const alone = program
    .command("solo")
    .description("sink one fleet, with nobody firing back")
    .argument("[code...]", "a friend's challenge code")
    .addOption(seedOption())
    .addOption(coordsOption());
  withFrontEndOptions(withRuleOptions(alone)).action((code: string[], flags: SoloFlags) =>
    solo(host, code, flags),
  );

  const hiding = program
    .command("challenge")
    .description("hide a fleet, and get a code for a friend to play")
    .addOption(placementOption())
    .addOption(seedOption())
    .addOption(coordsOption());
  withFrontEndOptions(withRuleOptions(hiding)).action((flags: SoloFlags) => challenge(host, flags));

  describePeople(host, program);

  const practising = program
    .command("practice")
    .description("ten positions, from your own mistakes")
    .addOption(seedOption())
    .addOption(coordsOption());
  withFrontEndOptions(withRuleOptions(practising)).action((flags: SoloFlags) => practice(host, flags));

  const advising = program
    .command("advise")
    .description("the best shot in a game that you play elsewhere")
    .option("--board <file>", "advise on the one position in a file; - is standard input")
    .option("--json", "with --board, print data")
    .addOption(coordsOption());
  withFrontEndOptions(withRuleOptions(advising)).action((flags: AdviseFlags) => advise(host, flags));

  const resuming = program
    .command("resume")
    .description("go on with an unfinished game")
    .addOption(gameOption("the newest unfinished"));
  withFrontEndOptions(resuming).action((flags: LogFlags) => resume(host, flags));

  program
    .command("review")
    .description("what your choices cost in a game, and why")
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
    .description("your rating, records and habits")
    .option("--json", "print data");
  withRuleOptions(records)
    .addOption(logOption())
    .action((flags: LogFlags & RuleFlags) => stats(host, flags));

  describeArena(host, program.command("arena"));

  program
    .command("check")
    .description("check a classic save file")
    .argument("<save>", "the save file, or - for standard input")
    .argument("[output]", "where to write the report (default: standard output)")
    .action((save: string, output: string | undefined) => check(host, save, output));

  return program;
}
