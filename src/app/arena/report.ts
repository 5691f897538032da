import { range } from "../../core/list.ts";
import type { Rules } from "../../core/rules.ts";
import { printable } from "../../text/printable.ts";
import { tableLines } from "../../text/table.ts";
import { counted } from "../../text/words.ts";
import { houseRulesLabel } from "../common/messages.ts";
import { MISTAKE_NAMES } from "../review/reason-text.ts";
import type { ArenaResult, PairedDifference } from "./batch.ts";
import type { BotCoaching } from "./bot-coaching.ts";

const HISTOGRAM_ROWS = 14;
const BAR_LENGTH = 40;

export function reportLines(results: readonly ArenaResult[], rules: Rules, seed: string): string[] {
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

export function differenceLines(differences: readonly PairedDifference[]): string[] {
  if (differences.length === 0) return [];
  const rows = differences.map(({ level, games, mean, standardError }) => [
    level,
    String(games),
    `${mean > 0 ? "+" : ""}${mean.toFixed(2)}`,
    standardError.toFixed(2),
  ]);
  return [
    "",
    "The bot's shots less each level's, on the same fleets. Below 0, the bot is ahead.",
    ...tableLines([["Level", "Games", "Difference", "Standard error"], ...rows]),
  ];
}

export function coachingLines({ games, shotsLost, commonest }: BotCoaching): string[] {
  const lost = `In its first ${counted(games, "game")}, the coach counts ${shotsLost.toFixed(1)} shots lost a game.`;
  if (!commonest) return ["", lost, "It finds no mistake."];
  const { reason, shots, cost } = commonest;
  const figures = `${shots.toFixed(1)} times a game, costing ${cost.toFixed(1)} shots`;
  return ["", lost, `The most frequent reason is ${MISTAKE_NAMES[reason]}: ${figures}.`];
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
