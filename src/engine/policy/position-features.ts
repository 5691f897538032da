import { type Candidates, isWounded } from "../../rules/candidates.ts";
import type { Placement } from "../../rules/placements.ts";
import type { Random } from "../../rules/random.ts";
import type { Knowledge } from "../../rules/view.ts";
import { LayoutSampler } from "../sampler/layout-sampler.ts";
import type { Prior } from "../sampler/mean-field.ts";
import { onCheapestParity } from "../search/parity.ts";
import { coverRanks } from "../search/vertex-cover.ts";
import { type CellWorths, cellWorths } from "./cell-worths.ts";

/** How many ways of explaining the hits are followed at once. */
const WIDTH = 1_000;
const DESTROYER = 2;
const CRUISER = 3;

/** The parts of a game that have weights of their own. It is a chase while any ship is wounded. */
export const PHASES = [
  "search",
  "searchForDestroyer",
  "searchAfterDestroyer",
  "chase",
  "chaseAfterDestroyer",
] as const;
export type Phase = (typeof PHASES)[number];

/** What is worked out once for a whole position, before its cells are compared. Every list is by cell. */
export interface PositionFeatures extends CellWorths {
  readonly phase: Phase;
  readonly chasing: boolean;
  readonly known: readonly Knowledge[];
  /** While the Destroyer is afloat, the ranks of `coverRanks`. */
  readonly covers: Uint8Array | undefined;
  /** The cheapest lattices for a ship of three cells, while one is afloat. */
  readonly parity: Uint8Array | undefined;
  /** The same for the shortest ship afloat, once that is longer. */
  readonly longParity: Uint8Array | undefined;
}

export function positionFeatures(candidates: Candidates, prior: Prior, random: Random): PositionFeatures {
  const { rules, known, groups } = candidates;
  const sampler = new LayoutSampler(candidates, prior);
  const { search, chase, worth } = cellWorths(sampler, sampler.explainHits(WIDTH, random));
  const unhit = (length: number): Placement[] | undefined =>
    groups
      .find((group) => group.length === length)
      ?.placements.filter((placement) => !isWounded(candidates, placement));
  const parityFor = (length: number): Uint8Array | undefined => {
    const placements = unhit(length);
    return placements && onCheapestParity(rules, length, placements);
  };
  const shortest = Math.min(...groups.map(({ length }) => length));
  const destroyers = unhit(DESTROYER);
  return {
    phase: phaseOf(candidates, shortest),
    chasing: candidates.hits.length > 0,
    known,
    search,
    chase,
    worth,
    covers: destroyers && coverRanks(known.length, destroyers),
    parity: parityFor(CRUISER),
    longParity: shortest > CRUISER ? parityFor(shortest) : undefined,
  };
}

function phaseOf({ hits, groups }: Candidates, shortest: number): Phase {
  if (shortest > DESTROYER) return hits.length > 0 ? "chaseAfterDestroyer" : "searchAfterDestroyer";
  if (hits.length > 0) return "chase";
  return groups.length === 1 ? "searchForDestroyer" : "search";
}
