import { type Candidates, candidatesOf } from "../../rules/candidates.ts";
import { isOpen, type View } from "../../rules/view.ts";
import { percent } from "../../text/words.ts";
import { type HiddenBy, type Odds, oddsOf } from "./odds.ts";

/** Where ships are likely, as it is shown to a player. */
export interface HeatMap {
  /** By `cellIndex`. A cell already fired at has none. */
  readonly chances: readonly (number | undefined)[];
  /** Whether the chances only rank the cells, and must not be given as percentages. */
  readonly rough: boolean;
}

export function heatMapOf({ known }: Candidates, { chances, basis }: Odds): HeatMap {
  return {
    chances: known.map((cell, index) => (isOpen(cell) ? chances[index] : undefined)),
    rough: basis === "guess",
  };
}

export function heatMapAt(view: View, hiddenBy: HiddenBy): HeatMap {
  const candidates = candidatesOf(view);
  return heatMapOf(candidates, oddsOf(candidates, hiddenBy));
}

export function hottest({ chances }: HeatMap): number {
  return Math.max(...chances.map((chance) => chance ?? 0));
}

/** One cell's chance as a percentage, unless the map is rough or the cell has been fired at. */
export function chanceText({ chances, rough }: HeatMap, cell: number): string | undefined {
  const chance = chances[cell];
  return rough || chance === undefined ? undefined : percent(chance);
}

const HOTTEST = 9;

/** A value from 0 to 9 by its share of the largest. Only nothing at all is 0. */
export function warmth(value: number, largest: number): number {
  return value > 0 ? Math.max(1, Math.round((HOTTEST * value) / largest)) : 0;
}
