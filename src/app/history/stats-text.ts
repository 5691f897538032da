import { counted } from "../../text/words.ts";
import { APART } from "./log-summary.ts";
import type { PlayerStats, Score } from "./player-stats.ts";

const APART_NAMES: Readonly<Record<(typeof APART)[number], string>> = {
  cheat: "with cheat",
  assisted: "with hints",
  otherRules: "other rules",
};

/** The records as rows of a table, headings first. Games kept apart follow the total. */
export function statsTable(stats: PlayerStats): string[][] {
  const row = (name: string, score: Score, best?: number | null, mean?: number | null): string[] =>
    [name, score.games, score.won, score.lost, score.unfinished, best ?? "-", mean?.toFixed(1) ?? "-"].map(
      String,
    );
  const apart = APART.flatMap((category) => {
    const score = stats.apart[category];
    return score?.games ? [row(`${APART_NAMES[category]} (kept apart)`, score)] : [];
  });
  return [
    ["Level", "Games", "Won", "Lost", "Unfinished", "Best win", "Mean win"],
    ...Object.entries(stats.levels).map(([level, record]) =>
      row(level, record, record.bestWin, record.meanShotsToWin),
    ),
    row("all", stats, stats.bestWin?.shots, stats.meanShotsToWin),
    ...apart,
  ];
}

/** The rest of the records, each a label and a sentence. */
export function statsText({ streaks, bestWin, meanShotsToWin, trend }: PlayerStats): [string, string][] {
  const run =
    streaks.current < 0 ? counted(-streaks.current, "loss", "losses") : counted(streaks.current, "win");
  const longest = `${counted(streaks.longestWinning, "win")}, ${counted(streaks.longestLosing, "loss", "losses")}`;
  const lines: [string, string][] = [["Streak", `${run}; longest ${longest}`]];
  if (!bestWin || meanShotsToWin === null) return [...lines, ["Best win", "none yet"]];
  lines.push([
    "Best win",
    `${counted(bestWin.shots, "shot")}, against ${bestWin.level} in game ${bestWin.game}`,
  ]);
  lines.push(["Shots to win", `${meanShotsToWin.toFixed(1)} on average`]);
  if (trend) {
    const change =
      trend.latest === trend.before ? "steady" : trend.latest < trend.before ? "improving" : "slipping";
    const span = trend.wins === 1 ? "win" : `${trend.wins} wins`;
    lines.push([
      "Trend",
      `${change}: ${trend.latest.toFixed(1)} in your last ${span}, ${trend.before.toFixed(1)} before`,
    ]);
  }
  return lines;
}
