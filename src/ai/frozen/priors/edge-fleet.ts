import { type Random, weightedDraw } from "../../../core/frozen/random.ts";
import { randomFleet } from "../../../core/frozen/random-fleet.ts";
import { itemAt, range } from "../../../core/list.ts";
import { adjoin, type Placement } from "../../../core/placements.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Fleet } from "../../../core/ship.ts";
import { moveEachShip } from "../move-ships.ts";
import { edgeWeight } from "./edge-weight.ts";

// Gibbs sampling: each ship in turn is drawn again by weight, with the others left where they are.

const SWEEPS = 3;
/** Enough to cost `expert` 45 shots, and too little for a shooter that expects the rim to gain. */
const LEAN = 1.2;
/** For the shortest ship. Few placements cross the water beside a wreck, so it is searched late. */
const AGAINST_ANOTHER = 14;

/** A fleet that is slow to find both for a shooter that favours the middle and for one that favours the edge. */
export function edgeFleet(rules: Rules, random: Random): Fleet {
  return range(SWEEPS).reduce(
    (fleet) => moveEachShip(rules, fleet, (offered, others) => edgeDraw(rules, offered, others, random)()),
    randomFleet(rules, random),
  );
}

/** Each call of the result draws one of the placements offered to a ship. */
export function edgeDraw(
  rules: Rules,
  offered: readonly Placement[],
  others: readonly Placement[],
  random: Random,
): () => Placement {
  const { length } = itemAt(offered, 0).ship;
  const isShortest = others.every(({ ship }) => ship.length >= length);
  const leaning = edgeWeight(rules, LEAN);
  const weights = offered.map((placement) => {
    const sheltered = isShortest && others.some((other) => shareSide(placement, other));
    return leaning(placement) * (sheltered ? AGAINST_ANOTHER : 1);
  });
  const draw = weightedDraw(random, weights);
  return () => itemAt(offered, draw());
}

/** Whether two ships touch at a side, and not only at a corner. */
function shareSide(a: Placement, b: Placement): boolean {
  return adjoin(a, b) && ((a.rows & b.rows) !== 0 || (a.cols & b.cols) !== 0);
}
