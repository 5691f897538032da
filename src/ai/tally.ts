import { itemAt } from "../core/list.ts";
import type { Itinerary } from "./itinerary.ts";
import type { Layouts, Survey } from "./survey.ts";

/**
 * For each option of a survey, the chance that a ship lies there. A ship that a layout has not placed
 * is spread over the berths that cover no hit, as if the other ships were not in its way.
 */
export function berthChances({ chart, options, itinerary }: Survey, layouts: Layouts): number[] {
  const placed = new Float64Array(options.length);
  const unplaced = new Float64Array(chart.squadrons.length);
  const total = weigh(itinerary, layouts, placed, unplaced);
  // On a very cramped board a sample can die out. The rough shares are then all there is.
  if (total === 0)
    return options.map(({ squadron, share }) => share * itemAt(chart.squadrons, squadron).ships);
  return options.map(({ squadron, hits, share }, index) => {
    const spread = hits.length > 0 ? 0 : share / (itinerary.unhitShares[squadron] as number);
    return ((placed[index] as number) + (unplaced[squadron] as number) * spread) / total;
  });
}

/** Adds each layout's weight to the options it takes and the squadrons it leaves, and returns the total. */
function weigh(
  { ships, unhitShares }: Itinerary,
  { size, berths, waiting, weights }: Layouts,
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
      else (placed[berths[layout * ships.length + ship] as number] as number) += weight;
    }
  }
  return total;
}
