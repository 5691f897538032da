import type { ReactElement } from "react";
import { range } from "../../src/core/list.ts";
import { type Span, TextRows } from "./TextRows.tsx";

interface RaceChartProps {
  /** Each player's hits after each of their turns. */
  readonly person: readonly number[];
  readonly computer: readonly number[];
  readonly goal: number;
  readonly width: number;
  readonly height: number;
}

export const RACERS = { person: ["accent", "●"], computer: ["warning", "○"], both: ["strong", "◆"] } as const;

const AXIS_WIDTH = 5;

/** Hits over turns. Each player has a glyph of their own, so the lines can be told apart without colour. */
export function RaceChart({ person, computer, goal, width, height }: RaceChartProps): ReactElement {
  const turns = Math.max(1, person.length, computer.length);
  const columns = width - AXIS_WIDTH;
  const top = height - 1;
  const levelAt = (race: readonly number[], column: number): number => {
    const turn = Math.round((column * turns) / (columns - 1));
    const hits = race[turn - 1] ?? (turn === 0 ? 0 : (race.at(-1) ?? 0));
    // Only the winner reaches the top line.
    return hits === goal ? top : Math.min(top - 1, Math.round((hits * top) / goal));
  };
  const rows = range(height).map((row): Span[] => {
    const level = top - row;
    const tick = level === top ? String(goal) : level === 0 ? "0" : "";
    const points = range(columns).map((column): Span => {
      const [mine, theirs] = [person, computer].map((race) => levelAt(race, column) === level);
      if (mine) return theirs ? RACERS.both : RACERS.person;
      return theirs ? RACERS.computer : " ";
    });
    return [["muted", `${tick.padStart(AXIS_WIDTH - 2)} ${tick ? "┤" : "│"}`], ...points];
  });
  const axis = `${" ".repeat(AXIS_WIDTH - 1)}└${` turn ${turns}`.padStart(columns, "─")}`;
  return <TextRows lines={[...rows, [["muted", axis]]]} />;
}
