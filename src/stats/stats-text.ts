import { comparedWithLevel } from "../engine/coach/level-like.ts";
import { LEVELS } from "../engine/levels/levels.ts";
import { APART } from "../log/summary.ts";
import { ladderOf, nextToBeat, seriesScore } from "../modes/computer/ladder.ts";
import { WORTH_LEARNING } from "../review/lessons.ts";
import { FEWEST_FOR_A_RATING, RATED_GAMES } from "../review/rating.ts";
import { habitFor } from "../review/review-text.ts";
import { present } from "../rules/list.ts";
import { counted, listed } from "../text/words.ts";
import type { Form, StatsReport } from "./stats-report.ts";

// The stats in words, for the screen and for the command alike. A figure appears once there are games enough for it to mean something.

/** With fewer games, a map of habits would show only chance. */
export const FEWEST_FOR_HABITS = 10;

/** The label of the row of grades, oldest first, over which the screen draws a chart. */
export const LATEST_GRADES = "Latest";
export const GRADE_WIDTH = 3;

const APART_NAMES: Readonly<Record<(typeof APART)[number], string>> = {
  cheat: "with the cheat",
  assisted: "with hints",
  otherRules: "under other rules",
};

export function isEmpty({ index, practice }: StatsReport): boolean {
  return index.games.every(({ mode }) => mode.countsIn === "nowhere") && practice.rounds === 0;
}

export function recordText({ computer: { won, lost, streaks } }: StatsReport): string {
  if (won + lost === 0) return "You have yet to finish a game against the computer that counts here.";
  const run =
    Math.abs(streaks.current) > 1
      ? ` You have ${streaks.current > 0 ? "won" : "lost"} the last ${Math.abs(streaks.current)}.`
      : "";
  return `Against the computer you have won ${won} and lost ${lost}.${run}`;
}

/** A row for each level, under a row of headings. */
export function ladderTable({ index, rules, computer }: StatsReport): string[][] {
  const ladder = ladderOf(index.games, rules);
  const rows = LEVELS.map((level) => {
    const { won = 0, lost = 0, bestWin } = computer.levels[level] ?? {};
    const { beaten, series } = ladder[level];
    const standing = [beaten ? "beaten" : level === nextToBeat(ladder) && "next to beat", seriesScore(series)]
      .filter(Boolean)
      .join(", ");
    return [
      level,
      standing,
      ...(won + lost > 0 ? [won, lost].map(String) : ["", ""]),
      bestWin ? counted(bestWin, "shot") : "",
    ];
  });
  const table = [["The ladder", "", "Won", "Lost", "Quickest win"], ...rows];
  return computer.bestWin ? table : table.map((row) => row.slice(0, -1));
}

/** The rest, each a label and a sentence. */
export function statsFacts({
  computer,
  solo,
  people,
  practice,
  daily,
  form,
  nemesis,
}: StatsReport): [label: string, text: string][] {
  const apart = APART.flatMap((cause) =>
    computer.apart[cause]?.games ? [`${computer.apart[cause].games} ${APART_NAMES[cause]}`] : [],
  );
  const best = solo.best === null ? "" : `, the quickest in ${counted(solo.best, "shot")}`;
  return present<[string, string]>([
    ...(form?.margin === undefined ? [] : formFacts(form, form.margin)),
    nemesis.games >= FEWEST_FOR_A_RATING && ["Nemesis", heldText(nemesis)],
    solo.games > 0 && ["Solo", `${counted(solo.won, "fleet")} sunk${best}.`],
    daily.played > 0 && [
      "Daily",
      `${counted(daily.played, "day")} played. Your streak is ${daily.streak}, and your longest ${daily.longestStreak}.`,
    ],
    people.games > 0 && ["Friends", `${counted(people.games, "game")}, ${people.won} won as Player1.`],
    practice.rounds > 0 && [
      "Practice",
      `${practice.solved} of ${practice.positions} solved, in ${counted(practice.rounds, "round")}.`,
    ],
    apart.length > 0 && ["Other", `Games that are not counted above: ${listed(apart)}.`],
  ]);
}

function heldText({ games, hiding, searchCost }: StatsReport["nemesis"]): string {
  const habits = present([
    hiding && `in your last ${hiding.games === 1 ? "game" : `${hiding.games} games`} you ${hiding.deed}`,
    searchCost > 0 && "you search in much the same order every time",
  ]);
  return habits.length > 0
    ? `It has noticed that ${habits.join(", and that ")}.`
    : `It has found no clear habit in your last ${games} games.`;
}

function formFacts(
  { games, grade, grades, like, rating, before, worst, levels }: Form,
  margin: number,
): ([string, string] | false)[] {
  const trend =
    before === undefined
      ? ""
      : ` You have ${rating < before ? "improved" : "slipped"}: the ${RATED_GAMES} games before gave ${Math.round(before)}.`;
  const likeness = like ? `: you shoot ${comparedWithLevel(like, rating, levels)} ${like}` : "";
  const scale = Object.entries(levels).map(([level, shots]) => `${level} ${Math.round(shots)}`);
  return [
    ["Grade", `${Math.round(grade)} out of 100, over your last ${games} games${likeness}.`],
    [LATEST_GRADES, grades.map((each) => String(each).padStart(GRADE_WIDTH)).join(" ")],
    worst !== undefined && worst.cost >= WORTH_LEARNING && ["Work on", `${habitFor(worst)}.`],
    [
      "Rating",
      `You sink a fleet in about ${Math.round(rating)} shots, give or take ${Math.ceil(margin)}.${trend} The levels need: ${scale.join(", ")}.`,
    ],
  ];
}
