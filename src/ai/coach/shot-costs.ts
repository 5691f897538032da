import { candidatesOf } from "../../core/candidates.ts";
import { cellCount } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import { mayFit } from "../../core/position-fault.ts";
import { type Rules, STANDARD_RULES } from "../../core/rules.ts";
import { isCrowded } from "../frozen/search/crowded.ts";
import { type Position, waterAfter } from "./position.ts";

// What a shot costs, in shots: how much longer the game can be expected to take than after the best one.
// docs/coach.md gives the measure, and `npm run bench -- coach` holds it to what players really need.

/** While a ship is wounded, the best searching shot is worth this share of the best shot at that ship. */
const COACH_SEARCH_SHARE = 0.8;
/** In a salvo, the worth left in a wounded ship's placement for each shot already aimed at it. */
const COACH_SALVO_DISCOUNT = 0.5;
const ROUNDING = 1e-9;

export interface CellCosts {
  /** By `cellIndex`, from 0 for a best cell to 1 for a wasted shot. A cell already fired at costs 1. */
  readonly costs: Float64Array;
  readonly best: number;
}

/** `chosen` holds the cells that the same salvo already fires at. */
export function cellCosts(position: Position, chosen: readonly number[]): CellCosts {
  const { known } = position.candidates;
  const crowded = isCrowded(position.view.rules);
  // Short ships are the hard ones to find. In a crowd, finding a long one narrows the others down as well.
  const search = searchWorth(
    position,
    chosen,
    crowded ? (length) => 1 / Math.sqrt(length) : (length) => 1 / length,
  );
  const chase = new Float64Array(known.length);
  const hitChance = new Float64Array(known.length);
  for (const {
    placement: { cells },
    chance,
  } of position.wounded) {
    let worth = chance;
    for (const cell of chosen) if (cells.includes(cell)) worth *= COACH_SALVO_DISCOUNT;
    for (const cell of cells) {
      (chase[cell] as number) += worth;
      (hitChance[cell] as number) += chance;
    }
  }
  const open: number[] = [];
  let [bestSearch, bestChase] = [0, 0];
  for (let cell = 0; cell < known.length; cell++) {
    if ((known[cell] !== "unknown" && known[cell] !== "clear") || chosen.includes(cell)) continue;
    open.push(cell);
    bestSearch = Math.max(bestSearch, search[cell] as number);
    bestChase = Math.max(bestChase, chase[cell] as number);
  }
  const costs = new Float64Array(known.length).fill(1);
  let [best, bestWorth] = [itemAt(open, 0), -1];
  for (const cell of open) {
    // A salvo can have more shots than there are cells worth one. The spare ones cost nothing.
    const searching = bestSearch > 0 ? (search[cell] as number) / bestSearch : Number(bestChase === 0);
    const chasing = bestChase > 0 ? (chase[cell] as number) / bestChase : 0;
    const waste = bestChase > 0 ? (1 - chasing) * (1 - COACH_SEARCH_SHARE * searching) : 1 - searching;
    // These powers fit what real games lose: small gaps cost little, and less where most water gets searched anyway.
    const cost = waste * waste * (crowded ? Math.sqrt(waste) : 1);
    // A certain hit has to be fired some time.
    costs[cell] = waste < ROUNDING || (hitChance[cell] as number) > 1 - ROUNDING ? 0 : cost;
    if (costs[cell] === 0 && chasing + searching > bestWorth + ROUNDING)
      [best, bestWorth] = [cell, chasing + searching];
  }
  const favourite = chosen.length === 0 ? position.favourite : undefined;
  if (favourite === undefined) return { costs, best };
  // The favourite looks further ahead than this measure, so what the measure holds against it is no cost.
  const allowance = costs[favourite] as number;
  return {
    costs: costs
      .map((cost) => (cost === 1 ? cost : Math.max(0, cost - allowance)))
      .fill(0, favourite, favourite + 1),
    best: favourite,
  };
}

/** A shot that is sure to hit costs nothing, and one that is sure to miss a whole shot. A search proves either. */
export function provenCost({ view }: Position, cell: number, cost: number): number {
  if (!isWorthProving(view.rules)) return cost;
  const all = candidatesOf(view);
  if (cost > 0) {
    const groups = all.groups.map((group) => ({
      ...group,
      placements: group.placements.filter(({ cells }) => !cells.includes(cell)),
    }));
    if (!mayFit({ ...all, groups })) return 0;
  }
  return cost < 1 && !mayFit({ ...all, hits: [cell, ...all.hits] }) ? 1 : cost;
}

/** On a large board with room to spare, the search takes long and all but never finds more than the counts do. */
function isWorthProving(rules: Rules): boolean {
  return cellCount(rules) <= 2 * cellCount(STANDARD_RULES);
}

/** Each cell's chance of a hit, roughly. */
export function hitChances(position: Position): Float64Array {
  const chances = searchWorth(position, [], () => 1);
  for (const { placement, chance } of position.wounded)
    for (const cell of placement.cells) (chances[cell] as number) += chance;
  return chances;
}

function searchWorth(
  position: Position,
  chosen: readonly number[],
  worthOf: (length: number) => number,
): Float64Array {
  const { candidates, unhit } = position;
  const worths = new Float64Array(candidates.known.length);
  if ("listed" in unhit) {
    for (const {
      placement: { cells },
      chance,
    } of unhit.listed)
      if (!chosen.some((cell) => cells.includes(cell)))
        for (const cell of cells) (worths[cell] as number) += chance * worthOf(cells.length);
    return worths;
  }
  const water = waterAfter(position, chosen);
  for (const [group, { length }] of candidates.groups.entries()) {
    const worth = itemAt(unhit.each, group) * worthOf(length);
    const crossing = water.crossing(length);
    for (let cell = 0; cell < worths.length; cell++)
      (worths[cell] as number) += worth * (crossing[cell] as number);
  }
  return worths;
}
