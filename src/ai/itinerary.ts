import { itemAt, range, sum } from "../core/list.ts";
import { type Berth, spotOf } from "./berths.ts";
import type { Chart } from "./chart.ts";
import type { Option } from "./mean-field.ts";

/** Options of one squadron that explain the same hits, and so are about equally likely. */
interface Branch {
  readonly squadron: number;
  /** Indexes into the list of options. */
  readonly options: number[];
  /** The sum of their shares. */
  share: number;
}

/** One way on from a part-built layout: a ship takes one of some options. */
export interface Move {
  readonly ship: number;
  readonly options: readonly number[];
  /** How many ships of that length could as well have been the one. */
  readonly twins: number;
  /** A guess at the weight of all the layouts that follow from one option. */
  readonly promise: number;
}

export interface Fork {
  /** Undefined if the step does not concern these ships. */
  readonly moves: readonly Move[] | undefined;
  /** The promise of all the moves together, and the promise of a layout that skips the step. */
  readonly promise: number;
  readonly promiseIfSkipped: number;
  readonly children: number;
}

/** One decision on the way to a layout: which ship explains a hit, or where an unhit ship lies. */
export interface Step {
  /** A layout that already covers this cell skips the step. */
  readonly hit: Berth | undefined;
  /** `waiting` has a bit for each ship not yet placed. */
  forkFor(waiting: number): Fork;
}

export interface Itinerary {
  /** For each ship afloat, its squadron. */
  readonly ships: readonly number[];
  /** For each squadron, the share of its options that cover no hit. */
  readonly unhitShares: readonly number[];
  readonly hitSteps: readonly Step[];
  readonly unhitSteps: readonly Step[];
}

/** The steps that explain the hits in order, then those that place the other ships. No layout is met twice. */
export function itineraryOf(chart: Chart, options: readonly Option[]): Itinerary {
  const ships = chart.squadrons.flatMap((squadron, index) => range(squadron.ships).map(() => index));
  const { unhit, byFirstHit } = sortIntoBranches(chart, options);
  const unhitShares = unhit.map(({ share }) => share);

  const hitSteps = chart.hits.map((cell, index) => {
    const later = byFirstHit.slice(index + 1).flat();
    const shareLeft = unhitShares.map(
      (share, squadron) =>
        share + sum(later.map((branch) => (branch.squadron === squadron ? branch.share : 0))),
    );
    return stepOf(spotOf(chart.rules, cell), (waiting) => {
      const choices = itemAt(byFirstHit, index).flatMap((branch) => {
        const twins = waiting.filter((ship) => ships[ship] === branch.squadron);
        return twins.slice(0, 1).map((ship) => ({ branch, ship, twins: twins.length }));
      });
      return forkOf(choices, waiting, (ship) => itemAt(shareLeft, itemAt(ships, ship)));
    });
  });
  const unhitSteps = ships.map((squadron, ship) =>
    stepOf(undefined, (waiting) => {
      const choices = waiting.includes(ship)
        ? [{ branch: itemAt(unhit, squadron), ship, twins: 1 }]
        : undefined;
      return forkOf(choices, waiting, (other) => itemAt(unhitShares, itemAt(ships, other)));
    }),
  );
  return { ships, unhitShares, hitSteps, unhitSteps };
}

function sortIntoBranches(
  chart: Chart,
  options: readonly Option[],
): { unhit: Branch[]; byFirstHit: Branch[][] } {
  const unhit = chart.squadrons.map((_, squadron): Branch => ({ squadron, options: [], share: 0 }));
  const byFirstHit = chart.hits.map(() => new Map<number, Branch>());
  const branchOf = ({ squadron, hits }: Option): Branch => {
    if (hits.length === 0) return itemAt(unhit, squadron);
    const branches = itemAt(byFirstHit, itemAt(hits, 0));
    const key = itemAt(hits, hits.length - 1) * unhit.length + squadron;
    const branch = branches.get(key) ?? { squadron, options: [], share: 0 };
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

/** Thousands of layouts wait for the same few sets of ships, so each fork is worked out once. */
function stepOf(hit: Berth | undefined, workOut: (waiting: readonly number[]) => Fork): Step {
  const forks = new Map<number, Fork>();
  const forkFor = (waiting: number): Fork => {
    const known = forks.get(waiting);
    if (known) return known;
    const fork = workOut(range(32 - Math.clz32(waiting)).filter((ship) => waiting & (1 << ship)));
    forks.set(waiting, fork);
    return fork;
  };
  return { hit, forkFor };
}

function forkOf(
  choices: readonly { branch: Branch; ship: number; twins: number }[] | undefined,
  waiting: readonly number[],
  shareLeft: (ship: number) => number,
): Fork {
  const outlookWithout = (placed: number): number =>
    waiting.reduce((product, ship) => (ship === placed ? product : product * shareLeft(ship)), 1);
  const promiseIfSkipped = outlookWithout(-1);
  const moves = choices
    ?.map(({ branch: { options, share }, ship, twins }) => {
      return { ship, options, twins, promise: (twins * share * outlookWithout(ship)) / options.length };
    })
    .filter(({ promise }) => promise > 0);
  return {
    moves,
    promise: sum(moves?.map(({ options, promise }) => options.length * promise) ?? []),
    promiseIfSkipped,
    children: sum(moves?.map(({ options }) => options.length) ?? []),
  };
}
