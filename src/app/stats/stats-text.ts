import { itemAt, lastOf } from "../../core/list.ts";
import { againstLevel } from "../../log/kinds.ts";
import { counted } from "../../text/words.ts";
import { MISTAKE_NAMES } from "../review/reason-text.ts";
import { costText } from "../review/review-text.ts";
import { APART } from "./game-summary.ts";
import type { PlayerStats, Score } from "./player-stats.ts";
import type { Rating } from "./rating.ts";
import type { StatsReport } from "./stats-report.ts";

const APART_NAMES: Readonly<Record<(typeof APART)[number], string>> = {
  cheat: "cheat, any rules",
  assisted: "hints, any rules",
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
    return score?.games ? [row(`${APART_NAMES[category]} (apart)`, score)] : [];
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
function versusFacts({ streaks, bestWin, meanShotsToWin, trend }: PlayerStats): [string, string][] {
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

export function statsFacts({ versus, solo, people, daily }: StatsReport): [string, string][] {
  const facts = versus.games > 0 ? versusFacts(versus) : [];
  const best =
    solo.best === null ? "" : `; best ${counted(solo.best, "shot")}, mean ${solo.meanShots?.toFixed(1)}`;
  if (solo.games > 0) facts.push(["Solo", `${counted(solo.games, "game")}, ${solo.won} sunk${best}`]);
  if (people.games > 0) facts.push(["With people", `${counted(people.games, "game")}, ${people.won} won`]);
  if (daily.played > 0)
    facts.push([
      "Daily",
      `${counted(daily.played, "day")} played; streak ${daily.streak}, longest ${daily.longestStreak}`,
    ]);
  return facts;
}

export function hasGamesAgainstComputer({ summary }: StatsReport): boolean {
  return summary.games.some(againstLevel);
}

export function ratingText(rating: Rating | undefined): string {
  if (!rating) return "No rating yet: play a game to its end, on a new fleet and with no hint.";
  const shots = Math.round(rating.shots);
  const article = /^(?:8|1[18]$)/.test(String(shots)) ? "an" : "a";
  return `You shoot like ${article} ${shots}-shot player, by your last ${rating.games === 1 ? "game" : `${rating.games} games`}.`;
}

/** The levels and the person, best first. */
export function ratingScale({ shots, levels }: Rating): { name: string; shots: number }[] {
  const marks = [...Object.entries(levels), ["you", shots] as const];
  return marks.map(([name, mean]) => ({ name, shots: mean })).sort((a, b) => a.shots - b.shots);
}

export function mistakeFact({ commonestMistake: mistake, games }: Rating): string | undefined {
  if (!mistake) return undefined;
  return `${MISTAKE_NAMES[mistake.kind]}: ${counted(mistake.shots, "time")}, ${costText(mistake.cost / games)} shots a game`;
}

/** The rating's course, in `bars` from the lowest to the highest. A taller bar is a better rating. */
export function courseChart(
  { course }: Rating,
  bars: string,
): { chart: string; caption: string } | undefined {
  if (course.length < 2) return undefined;
  // At least a shot a step, so that a steady player's chart looks steady.
  const worst = Math.max(...course);
  const step = Math.max(1, (worst - Math.min(...course)) / (bars.length - 1));
  const [first, last] = [itemAt(course, 0), lastOf(course)].map(Math.round);
  return {
    chart: course.map((shots) => bars[Math.round((worst - shots) / step)]).join(""),
    caption: `from ${first} to ${last} shots; taller is better`,
  };
}
