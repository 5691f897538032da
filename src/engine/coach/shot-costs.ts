import { itemAt, range } from "../../rules/list.ts";
import { isOpen } from "../../rules/view.ts";
import { isCrowded } from "../search/crowded.ts";
import type { LikelyPlacement, Position } from "./position.ts";

// What a shot costs, in shots: how much longer the game can be expected to take than after the best one.
// docs/reference/coach.md gives the measure, and `npm run bench -- coach` holds it to what players really need.

/** While a ship is wounded, the best searching shot is worth this share of the best shot at that ship. */
const COACH_SEARCH_SHARE = 0.8;
/** In a salvo, the worth left in a wounded ship's placement for each shot already aimed at it. */
const COACH_SALVO_DISCOUNT = 0.5;
/** A smaller cost could be no more than the noise in sampled odds. */
const NEGLIGIBLE = 0.004;

export interface CellCosts {
  /** By `cellIndex`, from 0 for a best cell to 1 for a wasted shot. A cell already fired at costs 1. */
  readonly costs: Float64Array;
  readonly best: number;
}

/** `chosen` holds the cells that the same salvo already fires at. */
export function cellCosts(position: Position, chosen: readonly number[]): CellCosts {
  const { candidates, odds } = position;
  const crowded = isCrowded(candidates.rules);
  const open = range(candidates.known.length).filter(
    (cell) => isOpen(candidates.known[cell]) && !chosen.includes(cell),
  );
  const sharesOf = (
    likely: readonly LikelyPlacement[],
    worthOf: (cells: readonly number[]) => number,
  ): Float64Array | undefined => {
    const worths = new Float64Array(candidates.known.length);
    for (const { placement, chance } of likely) {
      const worth = chance * worthOf(placement.cells);
      for (const cell of placement.cells) (worths[cell] as number) += worth;
    }
    const most = Math.max(...open.map((cell) => worths[cell] as number));
    return most > 0 ? worths.map((worth) => worth / most) : undefined;
  };
  const aimedAt = (cells: readonly number[]): number => chosen.filter((cell) => cells.includes(cell)).length;
  // Short ships are the hard ones to find. In a crowd, finding a long one narrows the others down as well.
  const search = sharesOf(position.unhit, (cells) =>
    aimedAt(cells) > 0 ? 0 : cells.length ** (crowded ? -0.5 : -1),
  );
  const chase = sharesOf(position.wounded, (cells) => COACH_SALVO_DISCOUNT ** aimedAt(cells));
  const costs = new Float64Array(candidates.known.length).fill(1);
  let [best, bestWorth] = [itemAt(open, 0), -1];
  for (const cell of open) {
    // A salvo can have more shots than there are cells worth one. The spare ones cost nothing.
    const searching = search ? (search[cell] as number) : Number(!chase);
    const chasing = chase ? (chase[cell] as number) : 0;
    const waste = chase ? (1 - chasing) * (1 - COACH_SEARCH_SHARE * searching) : 1 - searching;
    // These powers fit what real games lose: small gaps cost little, and less where most water gets searched anyway.
    const cost = waste ** (crowded ? 2.5 : 2);
    // A certain hit has to be fired some time.
    costs[cell] = cost < NEGLIGIBLE || odds.chances[cell] === 1 ? 0 : cost;
    const worth = chasing + searching + 2 * Number(odds.chances[cell] === 1);
    if (costs[cell] === 0 && worth > bestWorth + 1e-9) [best, bestWorth] = [cell, worth];
  }
  const favourite = chosen.length === 0 ? position.favourite : undefined;
  // `nemesis` takes each ship apart from the others, so it can favour a cell that no whole fleet covers.
  if (favourite === undefined || costs[favourite] === 1) return { costs, best };
  // The favourite looks further ahead than this measure, so what the measure holds against it is no cost.
  const allowance = costs[favourite] as number;
  return {
    costs: costs.map((cost) => (cost === 1 ? cost : Math.max(0, cost - allowance))),
    best: odds.chances[best] === 1 ? best : favourite,
  };
}
