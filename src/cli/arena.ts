import { availableParallelism } from "node:os";
import { InvalidArgumentError } from "commander";
import { type ArenaResult, pairedDifference } from "../arena/batch.ts";
import type { BotRun } from "../arena/bot-runner.ts";
import { parseFleetFile } from "../arena/fleet-file.ts";
import { reportLines } from "../arena/report.ts";
import { type ArenaGames, playLevel } from "../arena/runner.ts";
import { LEVELS } from "../engine/levels/levels.ts";
import { freshSeed } from "../play/fresh-names.ts";
import { type Rules, STANDARD_RULES } from "../rules/rules.ts";
import type { Fleet } from "../rules/ship.ts";
import { print } from "../terminal/dialogue.ts";
import { Failure } from "../text/failure.ts";
import { streamLines } from "../text/lines.ts";
import { printable } from "../text/printable.ts";
import {
  type Flags,
  levelOption,
  OPTIONS,
  option,
  type ProgramCommand,
  RULE_OPTIONS,
  rulesFrom,
  wholeNumber,
} from "./flags.ts";
import { type Host, inputName, printJson, withInput } from "./host.ts";
import { WorkerPool } from "./pool.ts";
import { Progress } from "./progress.ts";

const DEFAULT_ARENA_GAMES = 1000;
const MAX_ARENA_GAMES = 1_000_000;
const MAX_FLEET_LINE_BYTES = 64 * 1024;

export const ARENA: ProgramCommand = {
  name: "arena",
  about: "measure how many shots each level, or your own bot, needs",
  options: [
    levelOption("the level to measure (default: all)"),
    option(
      "--bot <command>",
      "measure a program of your own too; give it again to compare several",
    ).argParser(botCommand),
    option(
      "--games <n>",
      `how many uniform fleets (default: ${DEFAULT_ARENA_GAMES})`,
      wholeNumber({ to: MAX_ARENA_GAMES }),
    ),
    option("--fleets <file>", "play the fleets in a file, one a line; - is standard input").conflicts(
      "games",
    ),
    OPTIONS.seed,
    OPTIONS.json,
    ...RULE_OPTIONS,
  ],
  run: arena,
};

function botCommand(text: string, earlier: readonly string[] = []): string[] {
  if (text.trim() === "") throw new InvalidArgumentError('Give a command, such as "python3 bot.py".');
  return [...new Set([...earlier, text])];
}

async function arena(host: Host, flags: Flags): Promise<void> {
  const rules = rulesFrom(flags) ?? STANDARD_RULES;
  const fleets = flags.fleets === undefined ? undefined : await readFleets(host, flags.fleets, rules);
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
  const bots: BotRun[] = [];
  try {
    // The bots go first, so that a fault in one shows at once.
    for (const command of flags.bot ?? []) {
      // Loaded only now, so that no other command pays for starting child processes.
      const { playBot } = await import("../arena/bot-runner.ts");
      if (!interrupted)
        bots.push(await playBot(command, games, (played) => progress.showBar("bot", played, count), stopped));
    }
    // After a fault, the levels play only the games that there is a bot to compare them on.
    const due = bots.length > 0 ? Math.max(...bots.map(({ result }) => result.games)) : count;
    for (const level of flags.level ? [flags.level] : LEVELS) {
      if (interrupted) break;
      const onProgress = (played: number): void => progress.showBar(level, played, count);
      onProgress(0);
      const result = await playLevel(pool, { level, ...games, count: due }, onProgress, stopped);
      if (result.games > 0) results.push(result);
    }
  } finally {
    pool.close();
    progress.clear();
  }
  if (interrupted) print(host.stderr, ["Stopped early: the results cover the games played so far."]);
  printResults(
    host,
    flags,
    games,
    results,
    bots.filter(({ result }) => result.games > 0),
  );
  const faults = bots.flatMap(({ result, fault }) =>
    fault ? [bots.length > 1 ? `${printable(result.command ?? "")}: ${fault}` : fault] : [],
  );
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}

function printResults(
  host: Host,
  { json }: Flags,
  { rules, seed }: ArenaGames,
  levels: readonly ArenaResult[],
  runs: readonly BotRun[],
): void {
  const all = [...levels, ...runs.map(({ result }) => result)];
  const bots = runs.map(({ result, coaching }) => {
    const differences = all
      .filter((other) => other !== result)
      .map((other) => pairedDifference(result.shots, other));
    return { ...result, differences, coaching };
  });
  if (json)
    printJson(
      host,
      [...levels, ...bots].map((result) => ({ ...result, seed })),
    );
  else if (all.length > 0) print(host.stdout, reportLines(levels, bots, rules, seed));
}

async function readFleets(host: Host, path: string, rules: Rules): Promise<Fleet[]> {
  const fleets = await withInput(host, path, (input) =>
    parseFleetFile(rules, streamLines(input, MAX_FLEET_LINE_BYTES), MAX_ARENA_GAMES),
  );
  if (!fleets.ok) throw new Failure(`${inputName(path)}, ${printable(fleets.fault)}`);
  return fleets.value;
}
