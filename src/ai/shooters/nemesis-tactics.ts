import { cellAt, cellIndex, onBoard } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import { uncrowdedMarginals } from "../balance/crowding.ts";
import type { Candidates } from "../candidates.ts";
import { allPlacements } from "../placements.ts";
import type { LayoutSampler, Layouts } from "../probability/layout-sampler.ts";
import type { Tactics } from "./expert.ts";

// Leaning to the edge costs shots against a random fleet. These tactics win some of them back.

/** Against the chase, beside `expert`'s own weighing of the two. */
const FINDING = 2.9;
/** A wounded ship of this length counts as it does for `expert`, and a shorter one for more. */
const USUAL_LENGTH = 3.4;
/** For a placement that one more hit would sink. */
const SINKING = 1.55;

/** What a miss at this distance does to a cell's worth. Shots that touch only at their corners make the tightest search. */
const BY_MISS = [
  { down: 0, across: 1, factor: 0.85 },
  { down: 1, across: 0, factor: 0.85 },
  { down: 1, across: 1, factor: 1.035 },
  { down: 1, across: -1, factor: 1.035 },
  { down: 0, across: 2, factor: 0.965 },
  { down: 2, across: 0, factor: 0.965 },
].flatMap(({ down, across, factor }) =>
  [1, -1].map((way) => ({ down: way * down, across: way * across, factor })),
);

export const NEMESIS_TACTICS: Tactics = {
  worths,
  // For a ship of two cells, the smallest covers say all that a lattice would.
  parity: {
    onParity: (length) => (length === 2 ? 1 : 1.2),
    inCover: [1, 1.55, 1.55],
    byDegree: [0.9, 0.9, 1, 1.3, 1.3],
  },
  scoring: { earlyNoise: 0.3, spacing },
};

function worths(sampler: LayoutSampler, explained: Layouts): number[] {
  const { candidates, options } = sampler;
  const unhit = candidates.groups.map(() => 0);
  for (const { group, hits } of options) if (hits.length === 0) (unhit[group] as number)++;
  // A ship with few places left will soon be found anyway.
  const finding = candidates.groups.map(
    ({ length }, group) =>
      FINDING * Math.sqrt(Math.sqrt(itemAt(unhit, group) / allPlacements(candidates.rules, length).length)),
  );
  return uncrowdedMarginals(sampler, explained).map((chance, index) => {
    const { placement, group, hits } = itemAt(options, index);
    if (hits.length === 0) return chance * itemAt(finding, group);
    const { length } = placement.ship;
    return chance * Math.sqrt(USUAL_LENGTH / length) * (hits.length === length - 1 ? SINKING : 1);
  });
}

function spacing({ rules, known }: Candidates, cell: number): number {
  const { row, col } = cellAt(rules, cell);
  let product = 1;
  for (const { down, across, factor } of BY_MISS) {
    const other = { row: row + down, col: col + across };
    if (onBoard(rules, other) && known[cellIndex(rules, other)] === "miss") product *= factor;
  }
  return product;
}
