import { localDate } from "../../app/common/dates.ts";
import { noGamesText } from "../../app/common/log-file.ts";
import { houseRulesLabel, passedOver, percent } from "../../app/common/messages.ts";
import { FIRST_SHOTS } from "../../app/stats/log-summary.ts";
import type { Rating } from "../../app/stats/rating.ts";
import { type StatsReport, statsReport } from "../../app/stats/stats-report.ts";
import {
  changeText,
  courseChart,
  hasGamesAgainstComputer,
  isEmpty,
  mistakesTable,
  ratingScale,
  ratingText,
  statsFacts,
  statsTable,
  workOnText,
} from "../../app/stats/stats-text.ts";
import { chunked } from "../../core/list.ts";
import { notationOf } from "../../core/notation.ts";
import { STANDARD_RULES } from "../../core/rules.ts";
import { tableLines } from "../../text/table.ts";
import { type LogFlags, logFrom, type RuleFlags, rulesFrom } from "../flags.ts";
import { type Host, print, printJson, withFile } from "../host.ts";
import { textGrid } from "../plain/grids.ts";

const COURSE_BARS = "_.-~^";

export function stats(host: Host, flags: LogFlags & RuleFlags): void {
  const log = logFrom(host, flags);
  const rules = rulesFrom(flags) ?? STANDARD_RULES;
  const report = withFile("read", log.path, () => statsReport(log.path, rules, localDate(host.now())));
  print(host.stderr, passedOver(report.summary));
  if (flags.json) printJson(host, statsData(report));
  else if (isEmpty(report)) print(host.stdout, [noGamesText(log)]);
  else {
    const lines = statsReportLines(report);
    // On a short terminal the rating has scrolled out of sight by the end.
    const scrolls = host.isTerminal("stdout") && lines.length >= host.stdout.rows;
    print(host.stdout, scrolls ? [...lines, "", ratingText(report.rating)] : lines);
  }
}

function statsData({ summary, versus, solo, people, practice, daily, rating }: StatsReport): object {
  const { cols } = summary.rules;
  return {
    rating: rating?.shots ?? null,
    ...versus,
    solo,
    people,
    practice,
    daily,
    hiding: chunked(summary.hiding, cols),
    firstShots: chunked(summary.firstShots, cols),
    unreadableGames: summary.unreadable.length,
    skippedLines: summary.skipped,
  };
}

function statsReportLines(report: StatsReport): string[] {
  const { summary, versus, rating } = report;
  const label = houseRulesLabel(summary.rules);
  const map = (title: string, counts: readonly number[], games: number): string[] => {
    const shares = counts.map((count) => (count > 0 ? percent(count / games) : "-"));
    return games > 0 ? ["", title, ...textGrid(notationOf(summary.rules, "numbers"), shares)] : [];
  };
  return [
    ratingText(rating) + (label && ` Rules: ${label}.`),
    ...(rating ? [changeText(rating), ...tableLines(ratingFacts(rating), 2)] : []),
    ...(rating?.mistakes.length ? ["", ...tableLines(mistakesTable(rating))] : []),
    "",
    ...(hasGamesAgainstComputer(report) ? [...tableLines(statsTable(versus)), ""] : []),
    ...tableLines(statsFacts(report), 2),
    ...map("Where you hide: the share of games with a ship of yours there", summary.hiding, versus.games),
    ...map(
      `Where you fire first: the share of games with one of your first ${FIRST_SHOTS} shots there`,
      summary.openings.counts,
      summary.openings.games,
    ),
  ];
}

function ratingFacts(rating: Rating): string[][] {
  const course = courseChart(rating, COURSE_BARS);
  const mistake = workOnText(rating);
  return [
    [
      "Scale",
      ratingScale(rating)
        .map(({ name, shots }) => `${name === "you" ? "YOU" : name} ${Math.round(shots)}`)
        .join(", "),
    ],
    ...(course ? [["Course", `${course}  game by game; taller is better`]] : []),
    ...(mistake ? [["Work on", mistake]] : []),
  ];
}
