import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import type { Level } from "../../ai/levels.ts";
import type { ArenaResult } from "../../app/arena/batch.ts";
import { parseFleetFile } from "../../app/arena/fleet-file.ts";
import { playLevel } from "../../app/arena/runner.ts";
import { houseRulesLabel } from "../../app/messages.ts";
import { freshSeed } from "../../app/play/fresh-names.ts";
import { LEVELS } from "../../app/settings.ts";
import { WorkerPool } from "../../app/workers/pool.ts";
import { range } from "../../core/list.ts";
import { type Rules, STANDARD_RULES } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import { fileChunks } from "../../text/files.ts";
import { splitLines } from "../../text/lines.ts";
import { printable } from "../../text/printable.ts";
import { tableLines } from "../../text/table.ts";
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
  readonly games?: number;
  readonly fleets?: string;
  readonly seed?: string;
  readonly json?: boolean;
}

const DEFAULT_ARENA_GAMES = 1000;
const MAX_ARENA_GAMES = 1_000_000;
const MAX_FLEET_LINE_BYTES = 16 * 1024;
const HISTOGRAM_ROWS = 14;
const BAR_LENGTH = 40;

export function describeArena(host: Host, command: Command): void {
  const measuring = command
    .description("measure how many shots each level needs")
    .addOption(levelOption("the level to measure (default: all)"))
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
  try {
    for (const level of flags.level ? [flags.level] : LEVELS) {
      const onProgress = (played: number): void => progress.showBar(level, played, count);
      onProgress(0);
      const result = await playLevel(pool, { level, rules, seed, count, fleets }, onProgress, stopped);
      if (result.games > 0) results.push(result);
      if (interrupted) break;
    }
  } finally {
    pool.close();
    progress.clear();
  }
  if (interrupted) print(host.stderr, ["Stopped early: the results cover the games played so far."]);
  if (flags.json)
    printJson(
      host,
      results.map((result) => ({ ...result, seed })),
    );
  else if (results.length > 0) print(host.stdout, reportLines(results, rules, seed));
}

function readFleets(path: string, rules: Rules): Fleet[] {
  const lines = splitLines(fileChunks(path), MAX_FLEET_LINE_BYTES);
  const fleets = withFile("read", path, () => parseFleetFile(rules, lines, MAX_ARENA_GAMES));
  if (!fleets.ok) throw new Failure(printable(`${path}, ${fleets.fault}`));
  return fleets.value;
}

function reportLines(results: readonly ArenaResult[], rules: Rules, seed: string): string[] {
  const rows = results.map(({ level, games, mean, standardError, median, msPerMove }) => [
    level,
    String(games),
    mean.toFixed(2),
    standardError.toFixed(2),
    String(median),
    msPerMove.mean.toFixed(2),
    msPerMove.p99.toFixed(2),
  ]);
  return [
    ...results.flatMap(histogramLines),
    `Shots to sink a fleet, ${houseRulesLabel(rules) || "standard rules"}, seed ${printable(seed)}`,
    ...tableLines([
      ["Level", "Games", "Mean", "Standard error", "Median", "ms a move", "99th percentile"],
      ...rows,
    ]),
  ];
}

function histogramLines({ level, shots }: ArenaResult): string[] {
  const fewest = shots.reduce((a, b) => Math.min(a, b));
  const spread = shots.reduce((a, b) => Math.max(a, b)) - fewest + 1;
  const width = Math.ceil(spread / HISTOGRAM_ROWS);
  const bins = range(Math.ceil(spread / width)).map((bin) => {
    const from = fewest + bin * width;
    const games = shots.filter((count) => count >= from && count < from + width).length;
    return { label: width === 1 ? `${from}` : `${from}-${from + width - 1}`, games };
  });
  const tallest = Math.max(...bins.map((bin) => bin.games));
  const labels = tableLines(
    [["shots", "games"], ...bins.map(({ label, games }) => [label, String(games)])],
    0,
  );
  const bars = ["", ...bins.map(({ games }) => "#".repeat(Math.ceil((BAR_LENGTH * games) / tallest)))];
  return [level, ...labels.map((label, index) => `  ${label}  ${bars[index]}`.trimEnd()), ""];
}
