import { cellCount } from "../../core/cell.ts";
import { sum } from "../../core/list.ts";
import { stream } from "../../core/random.ts";
import type { Rules } from "../../core/rules.ts";
import type { View } from "../../core/view.ts";
import { allPlacements, type Placement } from "../placements.ts";
import { type Prior, UNIFORM } from "../probability/mean-field.ts";
import { clearOfWrecks } from "../wrecks.ts";

// Few placements cross a pocket between wrecks and the edge, so a search by the odds leaves it until last
// in every game. A small weight would change nothing, and a large one is costly. So it is a mixed
// strategy: a large weight, in a few games.

const SHARE_OF_GAMES = 0.2;
/** These shots are blurred by the seed and stay in the view, so they can toss a coin for the whole game. */
const TOSSING_SHOTS = 10;
/** A placement is in a pocket once wrecks have made its cells this many times rarer. */
const POCKET = 1.2;
const PER_RARITY = 14;

/** A factor on each placement of the shortest ship. In most games it is 1. */
export function pocketWeight({ rules, shots }: View, wrecks: readonly Placement[], lean: number): Prior {
  // Where ships may not touch, none can shelter beside a wreck.
  if (!rules.touching || wrecks.length === 0 || shots.length < TOSSING_SHOTS) return UNIFORM;
  const opening = shots.slice(0, TOSSING_SHOTS).map(({ cell: { row, col } }) => `${row},${col}`);
  if (stream(opening.join(" "), "pockets")() >= lean * SHARE_OF_GAMES) return UNIFORM;

  const shortest = Math.min(...rules.ships.map(({ length }) => length));
  const before = rarityAmong(rules, allPlacements(rules, shortest));
  const now = rarityAmong(rules, clearOfWrecks(rules, shortest, wrecks));
  return (placement) =>
    placement.ship.length === shortest
      ? 1 + PER_RARITY * Math.max(0, now(placement) / before(placement) - POCKET)
      : 1;
}

/** A placement is rare if few of `placements` cross its cells. */
function rarityAmong(rules: Rules, placements: readonly Placement[]): (placement: Placement) => number {
  const crossing = new Uint8Array(cellCount(rules));
  for (const { cells } of placements) for (const cell of cells) (crossing[cell] as number)++;
  return ({ cells }) => sum(cells.map((cell) => 1 / (crossing[cell] as number)));
}
