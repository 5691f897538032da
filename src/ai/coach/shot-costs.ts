import { itemAt, range } from "../../core/list.ts";
import { stream } from "../../core/random.ts";
import type { View } from "../../core/view.ts";
import { type Candidates, candidatesOf } from "../candidates.ts";
import { LayoutSampler } from "../probability/layout-sampler.ts";
import { marginals } from "../probability/marginals.ts";
import { UNIFORM, type WeightedPlacement } from "../probability/mean-field.ts";

// What a shot costs, in shots: how much longer the game can be expected to take than after the best one.
// docs/review.md gives the measure, and `npm run bench:coach` holds it to what players really need.

/** How many ways of explaining the hits are followed. Large fleets get fewer, to stay in budget. */
const WIDTH = 500;
const BUDGET = 40_000;
/** While a ship is wounded, the best searching shot is worth this share of the best shot at that ship. */
const SEARCH_WHILE_CHASING = 0.8;
/** In a salvo, the worth left in a wounded ship's placement for each shot already aimed at it. */
const ALREADY_AIMED_AT = 0.5;
const ROUNDING = 1e-9;

export interface CellCosts {
  /** By `cellIndex`, from 0 for a best cell to 1 for a wasted shot. A cell already fired at costs 1. */
  readonly costs: Float64Array;
  readonly best: number;
}

/** One position, with the chance of every placement in it. All fleets are taken to be equally likely. */
export class Position {
  readonly candidates: Candidates;
  readonly placements: readonly WeightedPlacement[];
  /** For each of `placements`, the chance that a ship lies there. */
  readonly chances: readonly number[];

  constructor(view: View) {
    this.candidates = candidatesOf(view);
    const sampler = new LayoutSampler(this.candidates, UNIFORM);
    const explained = sampler.explainHits(Math.min(WIDTH, sampler.widthWithin(BUDGET)), stream("", "coach"));
    this.placements = sampler.options;
    this.chances = marginals(sampler, explained);
  }

  /** `chosen` holds the cells that the same salvo already fires at. */
  costsAfter(chosen: readonly number[]): CellCosts {
    const { known } = this.candidates;
    const [search, chase, chance] = [0, 1, 2].map(() => new Float64Array(known.length)) as [
      Float64Array,
      Float64Array,
      Float64Array,
    ];
    this.placements.forEach(({ placement: { cells }, hits }, index) => {
      const wounded = hits.length > 0;
      const likelihood = this.chances[index] as number;
      // Short ships are the hard ones to find, so finding one is worth more.
      let worth = likelihood / (wounded ? 1 : cells.length);
      for (const cell of chosen) if (cells.includes(cell)) worth *= wounded ? ALREADY_AIMED_AT : 0;
      const worths = wounded ? chase : search;
      for (const cell of cells) {
        (worths[cell] as number) += worth;
        if (wounded) (chance[cell] as number) += likelihood;
      }
    });
    const open = range(known.length).filter(
      (cell) => (known[cell] === "unknown" || known[cell] === "clear") && !chosen.includes(cell),
    );
    const [bestSearch, bestChase] = [search, chase].map((worths) =>
      open.reduce((most, cell) => Math.max(most, worths[cell] as number), 0),
    ) as [number, number];
    // A salvo can have more shots than there are cells worth one. The spare ones cost nothing.
    const costs = new Float64Array(known.length).fill(1);
    let best = itemAt(open, 0);
    let bestWorth = -1;
    for (const cell of open) {
      const searching = bestSearch > 0 ? (search[cell] as number) / bestSearch : Number(bestChase === 0);
      const chasing = bestChase > 0 ? (chase[cell] as number) / bestChase : 0;
      const waste = bestChase > 0 ? (1 - chasing) * (1 - SEARCH_WHILE_CHASING * searching) : 1 - searching;
      // A certain hit has to be fired some time. The square fits what real games lose: small gaps cost little.
      costs[cell] = waste < ROUNDING || (chance[cell] as number) > 1 - ROUNDING ? 0 : waste * waste;
      const worth = costs[cell] === 0 ? chasing + searching : -1;
      if (worth > bestWorth + ROUNDING) [best, bestWorth] = [cell, worth];
    }
    return { costs, best };
  }
}
