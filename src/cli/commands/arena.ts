import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Level } from "../../ai/levels.ts";
import { LEVELS } from "../../ai/levels.ts";
import { type ArenaResult, pairedDifference } from "../../app/arena/batch.ts";
import type { BotRun } from "../../app/arena/bot-runner.ts";
import { parseFleetFile } from "../../app/arena/fleet-file.ts";
import { coachingLines, differenceLines, reportLines } from "../../app/arena/report.ts";
import { type ArenaGames, playLevel } from "../../app/arena/runner.ts";
import { freshSeed } from "../../app/common/fresh-names.ts";
import { WorkerPool } from "../../app/workers/pool.ts";
import { type Rules, STANDARD_RULES } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import { fileChunks } from "../../text/files.ts";
import { splitLines } from "../../text/lines.ts";
import { printable } from "../../text/printable.ts";
import {
  levelOption,
  type RuleFlags,
  rulesFrom,
  seedOption,
  wholeNumber,
  withRuleOptions,
} from "../flags.ts";
import { Failure, type Host, print, printJson, withFile } from "../host.ts";
import { Progress } from "../progress.ts";

interface ArenaFlags extends RuleFlags {
  readonly level?: Level;
  readonly bot?: string;
  readonly games?: number;
  readonly fleets?: string;
  readonly seed?: string;
  readonly json?: boolean;
}

const DEFAULT_ARENA_GAMES = 1000;
const MAX_ARENA_GAMES = 1_000_000;
const MAX_FLEET_LINE_BYTES = 16 * 1024;

export function describeArena(host: Host, command: Command): void {
  const measuring = command
    .description("measure how many shots each level, or your own bot, needs")
    .addOption(levelOption("the level to measure (default: all)"))
    .option("--bot <command>", "measure a program of your own too, as docs/bots.md describes", botCommand)
    .option(
      "--games <n>",
      `how many uniform fleets (default: ${DEFAULT_ARENA_GAMES})`,
      wholeNumber(MAX_ARENA_GAMES),
    )
    .addOption(new Option("--fleets <file>", "play the fleets in a file, one a line").conflicts("games"))
    .addOption(seedOption())
    .option("--json", "print data");
  withRuleOptions(measuring).action((flags: ArenaFlags) => arena(host, flags));
}

function botCommand(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError('Give a command, such as "python3 bot.py".');
  return text;
}

async function arena(host: Host, flags: ArenaFlags): Promise<void> {
  const rules = rulesFrom(flags) ?? STANDARD_RULES;
  const fleets = flags.fleets === undefined ? undefined : readFleets(flags.fleets, rules);
  const count = fleets?.length ?? flags.games ?? DEFAULT_ARENA_GAMES;
  const seed = flags.seed ?? freshSeed();
  const progress = new Progress(host, 0);
  const pool = new WorkerPool(host.program, availableParallelism());
  const results: ArenaResult[] = [];
  let interrupted = false;
  // The listener stays, because npm passes on a second Ctrl-C that must not cut the report short.
  const stopped = new Promise<void>((resolve) => {
    process.on("SIGINT", () => {
      interrupted = true;
      resolve();
    });
  });
  const games = { rules, seed, count, fleets };
  let bot: BotRun | undefined;
  try {
    // The bot goes first, so that a fault in it shows at once.
    if (flags.bot !== undefined) bot = await runBot(flags.bot, games, progress, stopped);
    for (const level of flags.level ? [flags.level] : LEVELS) {
      if (interrupted) break;
      const onProgress = (played: number): void => progress.showBar(level, played, count);
      onProgress(0);
      const result = await playLevel(pool, { level, ...games }, onProgress, stopped);
      if (result.games > 0) results.push(result);
    }
  } finally {
    pool.close();
    progress.clear();
  }
  if (interrupted) print(host.stderr, ["Stopped early: the results cover the games played so far."]);
  printResults(host, flags, games, results, bot);
}

async function runBot(
  command: string,
  games: ArenaGames,
  progress: Progress,
  stopped: Promise<void>,
): Promise<BotRun | undefined> {
  // Loaded only now, so that no other command pays for starting child processes.
  const { playBot } = await import("../../app/arena/bot-runner.ts");
  const run = await playBot(
    command,
    games,
    (played) => progress.showBar("bot", played, games.count),
    stopped,
  );
  if (!run.ok) throw new Failure(run.fault);
  return run.value.result.games > 0 ? run.value : undefined;
}

function printResults(
  host: Host,
  { json }: ArenaFlags,
  { rules, seed }: ArenaGames,
  levels: readonly ArenaResult[],
  bot: BotRun | undefined,
): void {
  const differences = bot ? levels.map((level) => pairedDifference(bot.result.shots, level)) : [];
  const results = bot ? [...levels, { ...bot.result, differences, coaching: bot.coaching }] : levels;
  if (json)
    printJson(
      host,
      results.map((result) => ({ ...result, seed })),
    );
  else if (results.length > 0)
    print(host.stdout, [
      ...reportLines(results, rules, seed),
      ...differenceLines(differences),
      ...(bot ? coachingLines(bot.coaching) : []),
    ]);
}

function readFleets(path: string, rules: Rules): Fleet[] {
  const lines = splitLines(fileChunks(path), MAX_FLEET_LINE_BYTES);
  const fleets = withFile("read", path, () => parseFleetFile(rules, lines, MAX_ARENA_GAMES));
  if (!fleets.ok) throw new Failure(printable(`${path}, ${fleets.fault}`));
  return fleets.value;
}
