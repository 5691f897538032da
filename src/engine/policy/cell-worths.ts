import { itemAt } from "../../rules/list.ts";
import { allPlacements } from "../../rules/placements.ts";
import type { LayoutSampler, Layouts } from "../sampler/layout-sampler.ts";
import { uncrowdedMarginals } from "./crowding.ts";

/** Puts finding a new ship on one scale with hitting a wounded one. */
const FIND_TO_CHASE_SCALE = 2.9;
/** A hit on a wounded ship of this length counts as 1, and on a shorter one for more. */
const USUAL_LENGTH = 3.4;
/** A shot at a wounded ship also searches for others. This weighs the search against the chase. */
const POLICY_SEARCH_WEIGHT = 8;
/** A cell needs this share of the best chance at the wounded ship, so that the chase is never dropped. */
const POLICY_CHASE_FLOOR = 0.2;

/** For each cell, what a shot there is worth, as a share of the most that any is. */
export interface CellWorths {
  /** For finding a ship that is not yet hit. */
  readonly search: Float64Array;
  /** For hitting a wounded ship again. */
  readonly chase: Float64Array;
  /** For both together. */
  readonly worth: Float64Array;
}

export function cellWorths(sampler: LayoutSampler, explained: Layouts): CellWorths {
  const { candidates, options } = sampler;
  const { rules, known, groups } = candidates;
  const unhit = groups.map(() => 0);
  for (const { group, hits } of options) if (hits.length === 0) (unhit[group] as number)++;
  // Short ships are the hard ones to find, and one with few places left will soon be found anyway.
  const finding = groups.map(
    ({ length }, group) =>
      (FIND_TO_CHASE_SCALE / length) *
      Math.sqrt(Math.sqrt(itemAt(unhit, group) / allPlacements(rules, length).length)),
  );
  const search = new Float64Array(known.length);
  const chase = new Float64Array(known.length);
  const chances = uncrowdedMarginals(sampler, explained);
  options.forEach(({ placement: { cells }, group, hits }, index) => {
    const wounded = hits.length > 0;
    const each = wounded ? Math.sqrt(USUAL_LENGTH / cells.length) : (finding[group] as number);
    const byCell = wounded ? chase : search;
    for (const cell of cells) (byCell[cell] as number) += (chances[index] as number) * each;
  });
  for (const cell of candidates.hits) chase[cell] = 0;
  const floor = POLICY_CHASE_FLOOR * mostOf(chase);
  const worth = chase.map((own, cell) =>
    own < floor ? 0 : own + POLICY_SEARCH_WEIGHT * (search[cell] as number),
  );
  return { search: toShares(search), chase: toShares(chase), worth: toShares(worth) };
}

function toShares(values: Float64Array): Float64Array {
  const most = mostOf(values);
  if (most > 0) for (let cell = 0; cell < values.length; cell++) (values[cell] as number) /= most;
  return values;
}

function mostOf(values: Float64Array): number {
  let most = 0;
  for (const value of values) if (value > most) most = value;
  return most;
}
