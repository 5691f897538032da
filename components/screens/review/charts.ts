import { range } from "../../../src/core/list.ts";
import { fit } from "../../../src/terminal/glyphs.ts";
import { hangingBars, risingBars, ruler, toColumns } from "../../widgets/bar-chart.ts";
import type { Span } from "../../widgets/TextRows.tsx";

const AXIS_WIDTH = 13;

/** Who was ahead in hits after each turn: a bar up for the person, down for the opponent, and none for a tie. */
export function raceChart(
  person: readonly number[],
  opponent: readonly number[],
  width: number,
  rows: number,
  name = "computer",
): Span[][] {
  const hitsAfter = (race: readonly number[], turn: number): number => race[turn] ?? race.at(-1) ?? 0;
  const turns = Math.max(person.length, opponent.length);
  const byTurn = range(turns).map((turn) => hitsAfter(person, turn) - hitsAfter(opponent, turn));
  // A column for several turns shows the last that was no tie.
  const leads = toColumns(byTurn, width - AXIS_WIDTH, (several) => several.findLast(Boolean) ?? 0);
  const [ahead, behind] = [Math.max(0, ...byTurn), Math.max(0, ...byTurn.map((lead) => -lead))];
  const largest = Math.max(1, ahead, behind);
  const half = Math.floor((rows - 1) / 2);
  // Each side's largest lead is named where its bar ends.
  const rowsFor = (lead: number): number => Math.ceil((lead / largest) * half);
  const axis = (text: string): Span => ["muted", `${text.padStart(AXIS_WIDTH - 1)} `];
  return [
    ...risingBars(leads, largest, half).map((bars, row): Span[] => [
      axis(half - row === rowsFor(ahead) ? `you +${ahead}` : ""),
      ["accent", bars],
    ]),
    [axis("tied"), ["edge", "─".repeat(leads.length)]],
    ...hangingBars(
      leads.map((lead) => -lead),
      largest,
      half,
    ).map((bars, row): Span[] => [
      axis(row + 1 === rowsFor(behind) ? `${fit(name, 8).trimEnd()} +${behind}` : ""),
      ["warning", bars],
    ]),
  ];
}

/** What each of the person's shots cost. A column for several shots shows the worst. */
export function costChart(costs: readonly number[], width: number, rows: number): Span[][] {
  // A cost too small to be a mistake would still take half a row.
  const columns = toColumns(
    costs.map((cost) => (cost < 0.05 ? 0 : cost)),
    width - AXIS_WIDTH,
    (several) => Math.max(...several),
  );
  const axis = (text: string): Span => ["muted", `${text.padStart(AXIS_WIDTH - 1)} `];
  return [
    ...risingBars(columns, 1, rows - 1).map((bars, row): Span[] => [
      axis(row === 0 ? "a whole shot" : ""),
      ["bad", bars],
    ]),
    [axis("nothing"), ["muted", ruler(costs.length, columns.length)]],
  ];
}
