import { clamp, range } from "../../src/rules/list.ts";
import { widthOf } from "../../src/terminal/glyphs.ts";
import { percent } from "../../src/text/words.ts";
import type { Theme } from "../theme/theme.ts";
import { accent, muted, type Span } from "./TextRows.tsx";

// Who is winning, drawn in two colours: yours, and the other side's.

export const EIGHTHS = " ▁▂▃▄▅▆▇█";

/** One line, split where the first player's chance ends. With no chance yet, an empty track holds its place. */
export function chanceBar(
  { palette }: Theme,
  [own, other]: readonly [string, string],
  chance: number | undefined,
  width: number,
): Span[] {
  const length = width - widthOf(own + other) - 2 * " >99% ".length;
  if (chance === undefined) return [muted(own), ["edge", `      ${"─".repeat(length)}      `], muted(other)];
  const ours = clamp(Math.round(chance * length), 1, length - 1);
  // The two figures are rounded together, so that they add up.
  const rest = /^\d/.test(percent(chance)) ? 1 - Math.round(100 * chance) / 100 : 1 - chance;
  return [
    accent(`${own} ${percent(chance).padStart(4)} ${"█".repeat(ours)}`),
    ["them", `${(palette === "none" ? "─" : "█").repeat(length - ours)} ${percent(rest).padEnd(4)} ${other}`],
  ];
}

/** The column of a chart in which a point of the course falls. */
export function columnOf(point: number, points: number, width: number): number {
  return Math.round((point * (width - 1)) / Math.max(1, points - 1));
}

/** A game's course. It rises from the middle while you were winning, and hangs below it while they were. `rows` is even. */
export function courseChart(course: readonly number[], width: number, rows: number): Span[][] {
  const half = rows / 2;
  const heights = range(width).map((column) => {
    const at = (column * (course.length - 1)) / (width - 1);
    const chance =
      (course[Math.floor(at)] ?? 0.5) * (1 - (at % 1)) + (course[Math.ceil(at)] ?? 0.5) * (at % 1);
    return Math.round((2 * chance - 1) * half * 8);
  });
  return range(rows).map((row) =>
    heights.map((height): Span => {
      const filled = clamp(row < half ? height - 8 * (half - 1 - row) : -height - 8 * (row - half), 0, 8);
      // The line of an even chance shows wherever no lead covers it.
      if (filled === 0) return row === half - 1 ? muted("▁") : " ";
      if (row < half) return accent(EIGHTHS.charAt(filled));
      // No characters fill a cell from the top in eighths, so the part that is left empty is drawn, in reverse.
      return ["themReversed", EIGHTHS.charAt(8 - filled)];
    }),
  );
}
