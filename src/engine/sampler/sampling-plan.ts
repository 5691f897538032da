import type { Candidates } from "../../rules/candidates.ts";
import { itemAt, range } from "../../rules/list.ts";
import { cellPlacement, type Placement } from "../../rules/placements.ts";
import type { WeightedPlacement } from "./mean-field.ts";

// The order in which the layout sampler places ships, and the proposal weights that guide it.

/** Options of one group that explain the same hits, and so are about equally likely. */
interface Branch {
  readonly group: number;
  /** Indexes into the list of options. */
  readonly options: number[];
  /** The sum of their shares. */
  share: number;
}

/** The ships that a layout has yet to place. */
interface Unplaced {
  readonly byGroup: readonly (readonly number[])[];
  /** The product of the shares left to them. */
  readonly shareProduct: number;
  /** For each group, the same with one of its ships left out. */
  readonly shareProductWithout: readonly number[];
}

/** A way to extend a part-built layout: one ship takes any one of these options. */
export interface Extension {
  readonly ship: number;
  readonly options: readonly number[];
  /** How many ships of that length could as well have been the one. */
  readonly twins: number;
  /** A guess at the weight of all the layouts that follow from one option. */
  readonly estimate: number;
}

/** What one step offers to a layout, given the ships that it has yet to place. */
export interface Fork {
  /** Undefined if the step does not concern these ships. */
  readonly extensions: readonly Extension[] | undefined;
  /** The estimate for all the extensions together, and for a layout that skips the step. */
  readonly estimate: number;
  readonly estimateIfSkipped: number;
  readonly children: number;
}

/** One decision on the way to a layout: which ship explains a hit, or where an unhit ship lies. */
export class SamplingStep {
  private readonly forks = new Map<number, Fork>();
  private latestWaiting = -1;
  private latest: Fork | undefined;

  /** A layout that already covers the `hit` skips the step. */
  constructor(
    readonly hit: Placement | undefined,
    private readonly workOut: (waiting: number) => Fork,
  ) {}

  /** `waiting` has a bit for each ship not yet placed. Long runs of layouts wait for the same ones. */
  forkFor(waiting: number): Fork {
    return waiting === this.latestWaiting ? (this.latest as Fork) : this.lookUp(waiting);
  }

  private lookUp(waiting: number): Fork {
    this.latestWaiting = waiting;
    this.latest = this.forks.get(waiting) ?? this.workOut(waiting);
    this.forks.set(waiting, this.latest);
    return this.latest;
  }
}

export interface SamplingPlan {
  /** For each ship afloat, its group. */
  readonly ships: readonly number[];
  /** For each group, the share of its options that cover no hit. */
  readonly unhitShares: readonly number[];
  readonly hitSteps: readonly SamplingStep[];
  readonly unhitSteps: readonly SamplingStep[];
}

/** The steps that explain the hits in order, then those that place the other ships. No layout is met twice. */
export function samplingPlan(candidates: Candidates, options: readonly WeightedPlacement[]): SamplingPlan {
  const ships = candidates.groups.flatMap((group, index) => range(group.ships).map(() => index));
  const { unhit, byFirstHit } = sortIntoBranches(candidates, options);
  const unhitShares = unhit.map(({ share }) => share);

  // Backwards, since a step's estimate rests on the options that later steps still have to offer.
  const hitSteps: SamplingStep[] = [];
  const later = [...unhitShares];
  for (const index of range(candidates.hits.length).reverse()) {
    const branches = itemAt(byFirstHit, index);
    const shareLeft = [...later];
    const hit = cellPlacement(candidates.rules, itemAt(candidates.hits, index));
    hitSteps.unshift(
      new SamplingStep(hit, (waiting) => hitFork(branches, unplacedOf(ships, waiting, shareLeft))),
    );
    for (const { group, share } of branches) later[group] = itemAt(later, group) + share;
  }
  const unhitSteps = ships.map(
    (group, ship) =>
      new SamplingStep(undefined, (waiting) => {
        const unplaced = unplacedOf(ships, waiting, unhitShares);
        if (!(waiting & (1 << ship))) return forkOf(undefined, unplaced);
        return forkOf([extensionOf(itemAt(unhit, group), ship, 1, unplaced)], unplaced);
      }),
  );
  return { ships, unhitShares, hitSteps, unhitSteps };
}

function sortIntoBranches(
  candidates: Candidates,
  options: readonly WeightedPlacement[],
): { unhit: Branch[]; byFirstHit: Branch[][] } {
  const unhit = candidates.groups.map((_, group): Branch => ({ group, options: [], share: 0 }));
  const byFirstHit = candidates.hits.map(() => new Map<number, Branch>());
  const branchOf = ({ group, hits }: WeightedPlacement): Branch => {
    if (hits.length === 0) return itemAt(unhit, group);
    const branches = itemAt(byFirstHit, itemAt(hits, 0));
    const key = itemAt(hits, hits.length - 1) * unhit.length + group;
    const branch = branches.get(key) ?? { group, options: [], share: 0 };
    branches.set(key, branch);
    return branch;
  };
  options.forEach((option, index) => {
    const branch = branchOf(option);
    branch.options.push(index);
    branch.share += option.share;
  });
  return { unhit, byFirstHit: byFirstHit.map((branches) => [...branches.values()]) };
}

function unplacedOf(ships: readonly number[], waiting: number, shareLeft: readonly number[]): Unplaced {
  const byGroup = shareLeft.map((): number[] => []);
  const shareProductWithout = shareLeft.map(() => 1);
  let shareProduct = 1;
  ships.forEach((group, ship) => {
    if (!(waiting & (1 << ship))) return;
    const share = shareLeft[group] as number;
    const isFirst = (byGroup[group] as number[]).push(ship) === 1;
    shareProduct *= share;
    for (let other = 0; other < shareLeft.length; other++) {
      if (other !== group || !isFirst) (shareProductWithout[other] as number) *= share;
    }
  });
  return { byGroup, shareProduct, shareProductWithout };
}

/** Ships of one length are alike, so the first one waiting stands for them all. */
function hitFork(branches: readonly Branch[], unplaced: Unplaced): Fork {
  const extensions: Extension[] = [];
  for (const branch of branches) {
    const twins = unplaced.byGroup[branch.group] as readonly number[];
    if (twins.length > 0) extensions.push(extensionOf(branch, twins[0] as number, twins.length, unplaced));
  }
  return forkOf(extensions, unplaced);
}

function extensionOf(
  { group, options, share }: Branch,
  ship: number,
  twins: number,
  unplaced: Unplaced,
): Extension {
  const estimate = (twins * share * (unplaced.shareProductWithout[group] as number)) / options.length;
  return { ship, options, twins, estimate };
}

function forkOf(offered: readonly Extension[] | undefined, { shareProduct }: Unplaced): Fork {
  const extensions = offered?.filter(({ estimate }) => estimate > 0);
  let estimate = 0;
  let children = 0;
  for (const extension of extensions ?? []) {
    estimate += extension.options.length * extension.estimate;
    children += extension.options.length;
  }
  return { extensions, estimate, estimateIfSkipped: shareProduct, children };
}
