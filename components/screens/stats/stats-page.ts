import { type LogFile, noGamesText } from "../../../src/app/common/log-file.ts";
import { passedOver } from "../../../src/app/common/messages.ts";
import type { Rating } from "../../../src/app/stats/rating.ts";
import type { StatsReport } from "../../../src/app/stats/stats-report.ts";
import {
  courseChart,
  hasGamesAgainstComputer,
  mistakeFact,
  ratingScale,
  ratingText,
  statsFacts,
  statsTable,
} from "../../../src/app/stats/stats-text.ts";
import { itemAt, lastOf, range } from "../../../src/core/list.ts";
import { tableLines } from "../../../src/text/table.ts";
import { paragraph } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { PAGE_WIDTH } from "../page/PageScreen.tsx";

const NAME_WIDTH = 14;
const SCALE_WIDTH = PAGE_WIDTH - 8;

export function statsLines(report: StatsReport, log: LogFile): Span[][] {
  const { summary, versus, rating } = report;
  const warnings = passedOver(summary).flatMap((text) => paragraph(text, PAGE_WIDTH, "warning"));
  if (summary.games.length === 0) return [...paragraph(noGamesText(log), PAGE_WIDTH), ...warnings];
  const table = tableLines(statsTable(versus)).map((line, row): Span[] => [
    row === 0 ? ["muted", line] : line,
  ]);
  return [
    [["strong", ratingText(rating)]],
    ...(rating ? ratingLines(rating) : []),
    [],
    ...(hasGamesAgainstComputer(report) ? [...table, []] : []),
    ...statsFacts(report).map(([name, text]) => fact(name, text)),
    ...warnings,
  ];
}

function fact(name: string, ...spans: Span[]): Span[] {
  return [["accent", name.padEnd(NAME_WIDTH)], ...spans];
}

function ratingLines(rating: Rating): Span[][] {
  const course = courseChart(rating, "▁▂▃▄▅▆▇█");
  const mistake = mistakeFact(rating);
  return [
    ...scaleLines(rating),
    ...(course ? [fact("Course", ["wave", course.chart], ["muted", ` ${course.caption}`])] : []),
    ...(mistake ? [fact("Work on", mistake)] : []),
  ];
}

/** The levels and the person on one line, the fewest shots at the left. */
function scaleLines(rating: Rating): Span[][] {
  const marks = ratingScale(rating);
  const [fewest, most] = [itemAt(marks, 0).shots, lastOf(marks).shots];
  const columnOf = (shots: number): number =>
    Math.round(((shots - fewest) / Math.max(1, most - fewest)) * (SCALE_WIDTH - 1));
  const levels = marks.filter(({ name }) => name !== "you");
  const line = range(SCALE_WIDTH)
    .map((column) => (levels.some(({ shots }) => columnOf(shots) === column) ? "┬" : "─"))
    .join("");
  const you = columnOf(rating.shots);
  // Each name starts under its tick, or as soon after as the one before it allows.
  const rows = [
    ({ name }: { name: string }): string => name,
    ({ shots }: { shots: number }): string => String(Math.round(shots)),
  ].map((text) =>
    levels.reduce(
      (row, level) => `${row.padEnd(columnOf(level.shots))}${text(level).padEnd(level.name.length)} `,
      "",
    ),
  );
  return [
    [
      ["edge", line.slice(0, you)],
      ["aim", "you"],
      ["edge", line.slice(you + "you".length)],
    ],
    ...rows.map((row): Span[] => [["muted", row.trimEnd()]]),
  ];
}
