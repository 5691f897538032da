import type { Size } from "../../rules/cell.ts";
import type { Random } from "../../rules/random.ts";
import type { LayoutSampler } from "../sampler/layout-sampler.ts";

/** A shot at a wounded ship also searches for others. This weighs the search against the chase. */
const EXPERT_SEARCH_WEIGHT = 7;
/** A cell needs this share of the best chance at the wounded ship, so that the chase is never dropped. */
const EXPERT_CHASE_FLOOR = 0.4;
/**
 * Where every hit is named, a wounded ship cannot be mixed up with another. So the chase can wait for a shot that
 * also fits the search's pattern. `usualFit` is the fit of an average cell.
 */
const WITH_NAMED_HITS = { floor: 0.05, usualFit: 1.3 };
/** In a salvo, the worth left in a wounded ship's placement for each shot already aimed at it. */
const EXPERT_SALVO_DISCOUNT = 0.5;
/** Random noise on the scores. It fades with each shot, and keeps the first shots from being predictable. */
const EARLY_NOISE = 1.2;

/** What a shot at each cell is worth, given the cells already chosen for the same volley. */
export type ShotScores = (chosen: readonly number[]) => Float64Array;

/** `chances` holds each option's chance, and `bonus` each cell's fit with the search to come. */
export function shotScores(
  { candidates, options }: LayoutSampler,
  chances: readonly number[],
  bonus: Float64Array,
  random: Random,
): ShotScores {
  const blur = EARLY_NOISE / (1 + candidates.known.filter((known) => known !== "unknown").length);
  const blurred = bonus.map((factor) => factor * (1 + blur * random()));
  return (chosen) => {
    const aimedAt = new Uint8Array(bonus.length);
    for (const cell of chosen) aimedAt[cell] = 1;
    const chase = new Float64Array(bonus.length);
    const search = new Float64Array(bonus.length);
    options.forEach(({ placement: { cells }, hits }, index) => {
      const wounded = hits.length > 0;
      // Short ships are the hard ones to find, so finding one is worth more.
      let worth = (chances[index] as number) / (wounded ? 1 : cells.length);
      for (const cell of cells) if (aimedAt[cell]) worth *= wounded ? EXPERT_SALVO_DISCOUNT : 0;
      for (const cell of cells) ((wounded ? chase : search)[cell] as number) += worth;
    });
    if (candidates.hits.length === 0) {
      return search.map(
        (worth, cell) => worth * prominence(candidates.rules, search, cell) * (blurred[cell] as number),
      );
    }
    // The first shot of a volley keeps to the chase. The rest go wherever they are worth most.
    const open = chase.filter((_, cell) => candidates.known[cell] === "unknown");
    const named = candidates.rules.announce === "hits";
    const floor =
      chosen.length === 0 ? (named ? WITH_NAMED_HITS.floor : EXPERT_CHASE_FLOOR) * Math.max(...open) : 0;
    const fit = (cell: number): number => {
      const factor = bonus[cell] as number;
      return (
        (factor * Math.sqrt(factor) * prominence(candidates.rules, search, cell)) / WITH_NAMED_HITS.usualFit
      );
    };
    return chase.map((worth, cell) =>
      worth < floor ? 0 : worth + (search[cell] as number) * EXPERT_SEARCH_WEIGHT * (named ? fit(cell) : 1),
    );
  };
}

/** How far a cell's score stands above its neighbours'. No good shot nearby would test the same placements. */
export function prominence({ cols }: Size, worth: Float64Array, cell: number): number {
  const col = cell % cols;
  let total = 0;
  let count = 0;
  for (const other of [cell - cols, cell + cols, col > 0 ? cell - 1 : -1, col < cols - 1 ? cell + 1 : -1]) {
    if (other < 0 || other >= worth.length || worth[other] === 0) continue;
    total += worth[other] as number;
    count++;
  }
  return count === 0 ? 1 : Math.sqrt(((worth[cell] as number) * count) / total);
}
