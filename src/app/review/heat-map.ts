import type { Odds } from "../../ai/odds/odds.ts";
import { type Cell, cellIndex } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import { openCells, type View } from "../../core/view.ts";

export interface CellChance {
  readonly cell: Cell;
  readonly chance: number;
}

/** Where ships were likely, for one view. */
export interface HeatMap {
  /** By `cellIndex`. A cell already fired at has no chance on offer. */
  readonly chances: readonly (number | undefined)[];
  /** The open cells, likeliest first. */
  readonly ranking: readonly CellChance[];
  readonly exact: boolean;
}

export function heatMapOf(view: View, { chances, exact }: Odds): HeatMap {
  const prospects = openCells(view).map((cell) => ({
    cell,
    chance: itemAt(chances, cellIndex(view.rules, cell)),
  }));
  const onOffer = new Array<number | undefined>(chances.length).fill(undefined);
  for (const { cell, chance } of prospects) onOffer[cellIndex(view.rules, cell)] = chance;
  return { chances: onOffer, ranking: prospects.sort((a, b) => b.chance - a.chance), exact };
}

const HOTTEST = 9;

/** A value from 0 to 9 by its share of the largest. Only nothing at all is 0. */
export function warmth(value: number, largest: number): number {
  return value > 0 ? Math.max(1, Math.round((HOTTEST * value) / largest)) : 0;
}
