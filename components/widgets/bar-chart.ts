import { clamp, range } from "../../src/core/list.ts";

/** Stretches or thins values to fill a number of columns. Where a column has several, `merge` makes one of them. */
export function toColumns(
  values: readonly number[],
  columns: number,
  merge: (values: readonly number[]) => number,
): number[] {
  if (values.length === 0) return [];
  const edge = (column: number): number => Math.floor((column * values.length) / columns);
  return range(columns).map((column) =>
    merge(values.slice(edge(column), Math.max(edge(column) + 1, edge(column + 1)))),
  );
}

/** A baseline for `count` values, numbered at round steps. Each number starts under its own bar. */
export function ruler(count: number, columns: number): string {
  const step = [5, 10, 20, 50].find((size) => (size * columns) / count >= 8) ?? 100;
  const marks = range(Math.floor(count / step)).map((index) => (index + 1) * step);
  return marks.reduce((line, mark) => {
    const [at, text] = [Math.ceil(((mark - 1) * columns) / count), String(mark)];
    return at + text.length > columns ? line : line.slice(0, at) + text + line.slice(at + text.length);
  }, "─".repeat(columns));
}

/** Bars that rise from the bottom row, top row first. Anything above zero shows. */
export function risingBars(values: readonly number[], largest: number, rows: number): string[] {
  return hangingBars(values, largest, rows)
    .map((row) => row.replaceAll("▀", "▄"))
    .reverse();
}

/** Bars that hang from the top row. */
export function hangingBars(values: readonly number[], largest: number, rows: number): string[] {
  const heights = values.map((value) => Math.ceil((Math.max(0, value) / largest) * rows * 2));
  return range(rows).map((row) => heights.map((height) => " ▀█"[clamp(height - 2 * row, 0, 2)]).join(""));
}
