import { itemAt } from "../../rules/list.ts";
import type { LayoutSampler, Layouts } from "../sampler/layout-sampler.ts";
import { marginals } from "../sampler/marginals.ts";

/** Below 1, because a ship that is in the way in several cells is still only one ship. */
const PER_CELL = 0.7;

/**
 * `marginals` spreads each unhit ship as if the others were not in its way. This moves its
 * chance away from the cells where the others are likely to be: one mean-field correction.
 */
export function uncrowdedMarginals(sampler: LayoutSampler, explained: Layouts): number[] {
  const { candidates, options } = sampler;
  const { groups, known } = candidates;
  const chances = marginals(sampler, explained);
  const taken = new Float64Array(known.length);
  const takenByGroup = groups.map(() => new Float64Array(known.length));
  options.forEach(({ placement, group, hits }, index) => {
    const own = takenByGroup[group] as Float64Array;
    for (const cell of placement.cells) {
      (taken[cell] as number) += chances[index] as number;
      if (hits.length === 0) (own[cell] as number) += chances[index] as number;
    }
  });
  const before = new Float64Array(groups.length);
  const after = new Float64Array(groups.length);
  const weights = options.map(({ placement, group, hits }, index) => {
    const chance = chances[index] as number;
    if (hits.length > 0) return chance;
    const own = takenByGroup[group] as Float64Array;
    const { ships } = itemAt(groups, group);
    let inTheWay = 0;
    for (const cell of placement.cells) inTheWay += (taken[cell] as number) - (own[cell] as number) / ships;
    const weight = chance / (1 + PER_CELL * inTheWay);
    (before[group] as number) += chance;
    (after[group] as number) += weight;
    return weight;
  });
  return options.map(({ group, hits }, index) => {
    const weight = weights[index] as number;
    return hits.length > 0 || weight === 0
      ? weight
      : (weight * (before[group] as number)) / (after[group] as number);
  });
}
