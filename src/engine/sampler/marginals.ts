import { itemAt } from "../../rules/list.ts";
import type { LayoutSampler, Layouts } from "./layout-sampler.ts";
import type { SamplingPlan } from "./sampling-plan.ts";

/**
 * For each option of a sampler, the chance that a ship lies there. A ship that a layout has not placed
 * is spread over the placements that cover no hit, as if the other ships were not in its way.
 */
export function marginals({ candidates, options, plan }: LayoutSampler, layouts: Layouts): number[] {
  const placed = new Float64Array(options.length);
  const unplaced = new Float64Array(candidates.groups.length);
  const total = weigh(plan, layouts, placed, unplaced);
  // On a very cramped board a sample can die out. The rough shares are then all there is.
  if (total === 0) return options.map(({ group, share }) => share * itemAt(candidates.groups, group).ships);
  return options.map(({ group, hits, share }, index) => {
    const spread = hits.length > 0 ? 0 : share / (plan.unhitShares[group] as number);
    return ((placed[index] as number) + (unplaced[group] as number) * spread) / total;
  });
}

/** Adds each layout's weight to the options it takes and the groups it leaves, and returns the total. */
function weigh(
  { ships, unhitShares }: SamplingPlan,
  { size, placements, waiting, weights }: Layouts,
  placed: Float64Array,
  unplaced: Float64Array,
): number {
  let total = 0;
  for (let layout = 0; layout < size; layout++) {
    const toPlace = waiting[layout] as number;
    let weight = weights[layout] as number;
    for (let ship = 0; toPlace >> ship; ship++) {
      if (toPlace & (1 << ship)) weight *= unhitShares[ships[ship] as number] as number;
    }
    total += weight;
    for (let ship = 0; ship < ships.length; ship++) {
      if (toPlace & (1 << ship)) (unplaced[ships[ship] as number] as number) += weight;
      else (placed[placements[layout * ships.length + ship] as number] as number) += weight;
    }
  }
  return total;
}
