import { houseRulesLabel } from "../notation/rules-text.ts";
import { MISTAKE_NAMES } from "../review/review-text.ts";
import { range } from "../rules/list.ts";
import type { Rules } from "../rules/rules.ts";
import { printable } from "../text/printable.ts";
import { tableLines } from "../text/table.ts";
import { counted } from "../text/words.ts";
import type { ArenaResult, PairedDifference } from "./batch.ts";
import type { BotCoaching } from "./bot-runner.ts";

const HISTOGRAM_ROWS = 14;
const BAR_LENGTH = 40;

/** A bot, beside each other entrant. */
export interface BotResult extends ArenaResult {
  readonly differences: readonly PairedDifference[];
  readonly coaching: BotCoaching;
}

type NameOf = (entrant: Pick<ArenaResult, "level" | "command">) => string;

/** The comparison comes first. Several bots are numbered, in the order given. */
export function reportLines(
  levels: readonly ArenaResult[],
  bots: readonly BotResult[],
  rules: Rules,
  seed: string,
): string[] {
  const nameOf: NameOf = ({ level, command }) =>
    level === "bot" && bots.length > 1
      ? `bot ${bots.findIndex((bot) => bot.command === command) + 1}`
      : level;
  const results = [...levels, ...bots];
  return [
    ...(bots.length > 1 ? [...bots.map((bot) => `${nameOf(bot)}: ${printable(bot.command ?? "")}`), ""] : []),
    ...differenceLines(bots, nameOf),
    ...results.flatMap((result) => histogramLines(nameOf(result), result.shots)),
    `Shots to sink a fleet, ${houseRulesLabel(rules) || "standard rules"}, seed ${printable(seed)}`,
    ...meanLines(results, nameOf),
    ...bots.flatMap((bot) => coachingLines(nameOf(bot), bot.coaching)),
  ];
}

function meanLines(results: readonly ArenaResult[], nameOf: NameOf): string[] {
  const rows = results.map(({ games, mean, standardError, median, msPerMove, ...entrant }) => [
    nameOf(entrant),
    String(games),
    mean.toFixed(2),
    standardError.toFixed(2),
    String(median),
    msPerMove.mean.toFixed(2),
    msPerMove.p99.toFixed(2),
  ]);
  return tableLines([
    ["Level", "Games", "Mean", "Standard error", "Median", "ms a move", "99th percentile"],
    ...rows,
  ]);
}

function differenceLines(bots: readonly BotResult[], nameOf: NameOf): string[] {
  const rows = bots.flatMap((bot, index) =>
    bot.differences
      // Two bots are compared once.
      .filter(({ command }) => !bots.slice(0, index).some((earlier) => earlier.command === command))
      .map(({ games, mean, standardError, ...other }) => [
        nameOf(bot),
        nameOf(other),
        games < 2 || Math.abs(mean) <= 2 * standardError
          ? "too close to tell"
          : mean < 0
            ? "ahead"
            : "behind",
        String(games),
        `${mean > 0 ? "+" : ""}${mean.toFixed(2)}`,
        standardError.toFixed(2),
      ]),
  );
  if (rows.length === 0) return [];
  return [
    "A bot's shots less the other's, on the same fleets",
    ...tableLines([["Bot", "Against", "It is", "Games", "Difference", "Standard error"], ...rows], 3),
    "",
  ];
}

function coachingLines(name: string, { games, shotsLost, commonest }: BotCoaching): string[] {
  const lost = `In the first ${counted(games, "game")} of ${name === "bot" ? "the bot" : name}, the coach counts ${shotsLost.toFixed(1)} shots lost a game.`;
  if (!commonest) return ["", lost, "It finds no mistake."];
  const { reason, shots, cost } = commonest;
  const figures = `${shots.toFixed(1)} times a game, costing ${cost.toFixed(1)} shots`;
  return ["", lost, `The most frequent reason is ${MISTAKE_NAMES[reason]}: ${figures}.`];
}

function histogramLines(name: string, shots: readonly number[]): string[] {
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
  return [name, ...labels.map((label, index) => `  ${label}  ${bars[index]}`.trimEnd()), ""];
}
