import type { Candidates } from "../../rules/candidates.ts";
import { itemAt, sum } from "../../rules/list.ts";
import type { Placement } from "../../rules/placements.ts";

// A mean-field approximation of where the ships lie, found by iterative proportional fitting.

/** How much likelier a placement is than under uniform hiding. It is never 0. */
export type Prior = (placement: Placement) => number;

export const UNIFORM: Prior = () => 1;

/** A placement of one group, with a rough chance that a given ship of the group lies there. */
export interface WeightedPlacement {
  readonly placement: Placement;
  readonly group: number;
  /** The places in `candidates.hits` of the hits that it would explain, in order. */
  readonly hits: readonly number[];
  share: number;
}

const FITTING_ROUNDS = 6;
const NO_HITS: readonly number[] = [];

/**
 * Treats the ships as independent, and scales up the placements through each hit until one ship is
 * expected there. Every whole layout covers every hit once, so all are scaled alike: the product of
 * a layout's shares is still in proportion to its true chance, and now guides a search as well.
 */
export function meanField({ known, hits, groups }: Candidates, prior: Prior): WeightedPlacement[] {
  const options: WeightedPlacement[] = [];
  const through: WeightedPlacement[][] = hits.map(() => []);
  const totals = groups.map(({ placements }, group) => {
    let total = 0;
    for (const placement of placements) {
      let explained = NO_HITS;
      for (const cell of placement.cells)
        if (known[cell] === "hit") explained = [...explained, hits.indexOf(cell)];
      const option = { placement, group, hits: explained, share: prior(placement) };
      for (const hit of explained) itemAt(through, hit).push(option);
      options.push(option);
      total += option.share;
    }
    return total;
  });
  const shipsIn = ({ group, share }: WeightedPlacement): number =>
    (itemAt(groups, group).ships * share) / itemAt(totals, group);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const rivals of through) {
      const expected = sum(rivals.map(shipsIn));
      for (const option of rivals) {
        const share = option.share / expected;
        totals[option.group] = itemAt(totals, option.group) + share - option.share;
        option.share = share;
      }
    }
  }
  for (const option of options) option.share /= totals[option.group] as number;
  return options;
}
