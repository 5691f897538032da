import { againstLevel } from "../../log/kinds.ts";
import { counted } from "../../text/words.ts";
import { HABITS, MISTAKE_NAMES } from "../review/reason-text.ts";
import { costText, shotsText } from "../review/review-text.ts";
import { APART } from "./game-summary.ts";
import type { PlayerStats, Score } from "./player-stats.ts";
import { RATED_GAMES, type Rating } from "./rating.ts";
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
function versusFacts({ streaks, bestWin, meanShotsToWin }: PlayerStats): [string, string][] {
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
  return lines;
}

export function statsFacts({ versus, solo, people, practice, daily }: StatsReport): [string, string][] {
  const facts = versus.games > 0 ? versusFacts(versus) : [];
  const best =
    solo.best === null ? "" : `; best ${counted(solo.best, "shot")}, mean ${solo.meanShots?.toFixed(1)}`;
  if (solo.games > 0)
    facts.push([
      daily.played > 0 ? "Solo and daily" : "Solo",
      `${counted(solo.games, "game")}, ${solo.won} sunk${best}`,
    ]);
  if (people.games > 0)
    facts.push(["With people", `${counted(people.games, "game")}, ${people.won} won as Player1`]);
  if (daily.played > 0)
    facts.push([
      "Daily",
      `${counted(daily.played, "day")} played; streak ${daily.streak}, longest ${daily.longestStreak}`,
    ]);
  if (practice.rounds > 0)
    facts.push([
      "Practice",
      `${counted(practice.rounds, "round")}, ${practice.solved} of ${practice.positions} solved`,
    ]);
  return facts;
}

export function isEmpty({ summary, practice }: StatsReport): boolean {
  return summary.playedRules.length === 0 && practice.rounds === 0;
}

export function hasGamesAgainstComputer({ summary }: StatsReport): boolean {
  return summary.games.some(againstLevel);
}

export function ratingText(rating: Rating | undefined): string {
  if (!rating) return "No rating yet: play a game to its end, on a new fleet and with no hint.";
  const shots = Math.round(rating.shots);
  const article = /^(?:8|1[18]$)/.test(String(shots)) ? "an" : "a";
  const margin = rating.margin === undefined ? "very roughly" : `give or take ${Math.ceil(rating.margin)}`;
  return `You shoot like ${article} ${shots}-shot player, ${margin}, by your last ${rating.games === 1 ? "game" : `${rating.games} games`}.`;
}

export function shortRatingText({ shots, margin }: Rating): string {
  return `Rating ${margin === undefined ? "about " : ""}${Math.round(shots)}${margin === undefined ? "" : ` ± ${Math.ceil(margin)}`} shots`;
}

export function changeText({ shots, change }: Rating): string {
  if ("gamesLacking" in change)
    return `Too few games to tell a change: that takes ${change.gamesLacking} more.`;
  if (change.before === undefined)
    return `No change from the ${RATED_GAMES} games before, beyond what luck can do.`;
  return `You have ${shots < change.before ? "improved" : "slipped"}: the ${RATED_GAMES} games before gave ${Math.round(change.before)} shots.`;
}

/** The levels and the person, best first. */
export function ratingScale({ shots, levels }: Rating): { name: string; shots: number }[] {
  const marks = [...Object.entries(levels), ["you", shots] as const];
  return marks.map(([name, mean]) => ({ name, shots: mean })).sort((a, b) => a.shots - b.shots);
}

/** The habit that would save most. */
export function workOnText({ mistakes: [worst] }: Rating): string | undefined {
  return worst?.lately
    ? `${MISTAKE_NAMES[worst.kind]}, ${shotsText(worst.lately)} a game. ${HABITS[worst.kind]}`
    : undefined;
}

/** As rows of a table, headings first. */
export function mistakesTable({ mistakes }: Rating): string[][] {
  const rows = mistakes.map(({ kind, lately, before }) => [
    MISTAKE_NAMES[kind],
    costText(lately),
    before === undefined ? "-" : costText(before),
  ]);
  return rows.length > 0 ? [["Shots lost a game, by", "Lately", "Before"], ...rows] : [];
}

/** The rating's course, in `bars` from the lowest to the highest. A taller bar is a better rating. */
export function courseChart({ course, margin = 0 }: Rating, bars: string): string | undefined {
  if (course.length < 2) return undefined;
  const ratings = course.map(({ shots }) => shots);
  // No step is smaller than the margin, so that a steady player's chart looks steady.
  const worst = Math.max(...ratings);
  const step = Math.max(1, margin, (worst - Math.min(...ratings)) / (bars.length - 1));
  return ratings.map((shots) => bars[Math.round((worst - shots) / step)]).join("");
}
