import { itemAt } from "../../core/list.ts";
import type { LayoutSampler, Layouts } from "../probability/layout-sampler.ts";
import { marginals } from "../probability/marginals.ts";

/** Below 1, because a ship that is in the way in several cells is still only one ship. */
const PER_CELL = 0.8;

/**
 * `marginals` spreads each unhit ship as if the others were not in its way. While no ship is wounded, this
 * moves its chance away from the cells where the others are likely to be: one mean-field correction.
 */
export function uncrowdedMarginals(sampler: LayoutSampler, explained: Layouts): number[] {
  const { candidates, options } = sampler;
  const { groups, hits, known } = candidates;
  const chances = marginals(sampler, explained);
  if (hits.length > 0) return chances;

  const taken = new Float64Array(known.length);
  const takenByGroup = groups.map(() => new Float64Array(known.length));
  options.forEach(({ placement, group }, index) => {
    const own = takenByGroup[group] as Float64Array;
    for (const cell of placement.cells) {
      (taken[cell] as number) += chances[index] as number;
      (own[cell] as number) += chances[index] as number;
    }
  });
  const totals = new Float64Array(groups.length);
  const weights = options.map(({ placement, group }, index) => {
    const own = takenByGroup[group] as Float64Array;
    const { ships } = itemAt(groups, group);
    let inTheWay = 0;
    for (const cell of placement.cells) inTheWay += (taken[cell] as number) - (own[cell] as number) / ships;
    const weight = (chances[index] as number) / (1 + PER_CELL * inTheWay);
    (totals[group] as number) += weight / ships;
    return weight;
  });
  return options.map(({ group }, index) => (weights[index] as number) / (totals[group] as number));
}
