import { type LogFile, noGamesText } from "../../../src/app/common/log-file.ts";
import { passedOver } from "../../../src/app/common/messages.ts";
import type { Estimate, Rating } from "../../../src/app/stats/rating.ts";
import type { StatsReport } from "../../../src/app/stats/stats-report.ts";
import {
  changeText,
  hasGamesAgainstComputer,
  isEmpty,
  mistakesTable,
  ratingScale,
  ratingText,
  statsFacts,
  statsTable,
  workOnText,
} from "../../../src/app/stats/stats-text.ts";
import { itemAt, lastOf, range } from "../../../src/core/list.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { tableLines } from "../../../src/text/table.ts";
import { toColumns } from "../../widgets/bar-chart.ts";
import { labelled, paragraph } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { spansWidth } from "../../widgets/TextRows.tsx";

const NAME_WIDTH = 14;
const AXIS_WIDTH = 10;
const FEWEST_CHART_ROWS = 4;
/** In shots, so that a steady player's chart looks steady. */
const NARROWEST_SPAN = 10;

/** The rating over the records. Its chart takes the rows that are left. */
export function statsLines(report: StatsReport, log: LogFile, { width, height }: TerminalSize): Span[][] {
  const { summary, versus, rating } = report;
  const warnings = passedOver(summary).flatMap((text) => paragraph(text, width, "warning"));
  if (isEmpty(report)) return [...paragraph(noGamesText(log), width), ...warnings];
  const gap = height > 24 ? [[]] : [];
  const table = hasGamesAgainstComputer(report) ? tableLines(statsTable(versus)) : [];
  const facts = statsFacts(report).map(([name, text]) => fact(name, text));
  const headed = (lines: readonly string[]): Span[][] =>
    lines.map((line, row) => [row === 0 ? ["muted", line] : line]);
  const workOn = rating && workOnText(rating);
  const above: Span[][] = [
    ...gap,
    [["strong", ratingText(rating)]],
    ...(rating ? [[changeText(rating)], ...gap, ...scaleLines(rating, width)] : []),
    [],
  ];
  const advice: Span[][] = workOn ? [...labelled("accent", "Work on", workOn, width), []] : [];
  const mistakes = headed(rating ? tableLines(mistakesTable(rating)) : []);
  const records = sideBySide(headed(table), facts, mistakes.length > 0 ? 0 : width);
  const below = [...advice, ...sideBySide(mistakes, records, width), ...warnings];
  const chartRows = Math.max(FEWEST_CHART_ROWS, height - above.length - below.length - 3 - gap.length);
  return [
    ...above,
    ...(rating && rating.course.length > 1 ? courseLines(rating, width, chartRows) : []),
    ...below,
  ];
}

function fact(name: string, ...spans: Span[]): Span[] {
  return [["accent", name.padEnd(NAME_WIDTH)], ...spans];
}

/** One over the other, if they do not fit. */
function sideBySide(left: readonly Span[][], right: readonly Span[][], width: number): Span[][] {
  const column = Math.max(0, ...left.map(spansWidth)) + 6;
  if (left.length === 0 || column + Math.max(0, ...right.map(spansWidth)) > width)
    return [...left, ...(left.length > 0 ? [[]] : []), ...right];
  return range(Math.max(left.length, right.length)).map((row) => [
    ...(left[row] ?? []),
    " ".repeat(column - spansWidth(left[row] ?? [])),
    ...(right[row] ?? []),
  ]);
}

/** The rating after each game, as a line inside its margin. Fewer shots are drawn higher. */
function courseLines({ course }: Rating, width: number, rows: number): Span[][] {
  // The first margins are too wide to scale the chart by.
  const { margin } = lastOf(course);
  const ratings = course.map(({ shots }) => shots);
  const best = Math.floor(Math.min(...ratings) - margin);
  const span = Math.max(NARROWEST_SPAN, Math.ceil(Math.max(...ratings) + margin) - best);
  const depthOf = (shots: number): number => Math.round(((shots - best) / span) * (2 * rows - 1));
  const depths = toColumns(range(course.length), width - AXIS_WIDTH, lastOf).map((game) =>
    itemAt(course, game),
  );
  const mark = ({ shots, margin: own }: Estimate, row: number): Span => {
    const line = "▀▄"[depthOf(shots) - 2 * row];
    const inMargin = 2 * row + 1 >= depthOf(shots - own) && 2 * row <= depthOf(shots + own);
    return line ? ["accent", line] : ["edge", inMargin ? "·" : " "];
  };
  const axis = (row: number): string =>
    row === 0 ? `${best} shots` : row === rows - 1 ? `${best + span} shots` : "";
  return [
    ...range(rows).map((row): Span[] => [
      ["muted", axis(row).padEnd(AXIS_WIDTH)],
      ...depths.map((estimate) => mark(estimate, row)),
    ]),
    [" ".repeat(AXIS_WIDTH), ["edge", "─".repeat(depths.length)]],
    [
      " ".repeat(AXIS_WIDTH),
      ["muted", `Your rating and its margin after each of your last ${course.length} games`],
    ],
    [],
  ];
}

/** The levels and the person on one line, the fewest shots at the left. */
function scaleLines(rating: Rating, width: number): Span[][] {
  const length = width - "easy".length;
  const marks = ratingScale(rating);
  const [fewest, most] = [itemAt(marks, 0).shots, lastOf(marks).shots];
  const columnOf = (shots: number): number =>
    Math.round(((shots - fewest) / Math.max(1, most - fewest)) * (length - 1));
  const levels = marks.filter(({ name }) => name !== "you");
  const line = range(length)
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
