import { clamp, range } from "../../src/rules/list.ts";
import { GRADE_WIDTH, LATEST_GRADES } from "../../src/stats/stats-text.ts";
import { EIGHTHS } from "../widgets/chance.ts";
import { LABEL_WIDTH } from "../widgets/spans.ts";
import { accent, muted, type Span } from "../widgets/TextRows.tsx";

/** The bars always run from the same floor, so that small differences between games look small. */
const CHART = { floor: 40, rows: 2 };

export function gradeChart(grades: readonly number[], figures: string): Span[][] {
  const shares = grades.map((grade) => (grade - CHART.floor) / (100 - CHART.floor));
  return [
    ...barRows(shares, CHART.rows).map((bars, row): Span[] => [
      accent((row === 0 ? LATEST_GRADES : "").padEnd(LABEL_WIDTH)),
      accent(bars.map((bar) => bar.repeat(GRADE_WIDTH - 1).padStart(GRADE_WIDTH)).join(" ")),
    ]),
    [" ".repeat(LABEL_WIDTH), figures, muted("  newest last")],
  ];
}

/** Upright bars, row by row from the top, with one character for each. A share of 1 fills every row. */
function barRows(shares: readonly number[], rows: number): string[][] {
  return range(rows).map((row) =>
    shares.map((share) =>
      EIGHTHS.charAt(clamp(Math.max(1, Math.round(8 * rows * share)) - 8 * (rows - 1 - row), 0, 8)),
    ),
  );
}
