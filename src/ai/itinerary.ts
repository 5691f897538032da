import { itemAt, range } from "../core/list.ts";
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

/** The ships that a layout has yet to place. */
interface Backlog {
  readonly bySquadron: readonly (readonly number[])[];
  /** The product of the shares left to them. */
  readonly outlook: number;
  /** For each squadron, the same with one of its ships left out. */
  readonly outlookWithout: readonly number[];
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
export class Step {
  /** A layout that already covers this cell skips the step. */
  readonly hit: Berth | undefined;
  private readonly workOut: (waiting: number) => Fork;
  private readonly forks = new Map<number, Fork>();
  private latestWaiting = -1;
  private latest: Fork | undefined;

  constructor(hit: Berth | undefined, workOut: (waiting: number) => Fork) {
    this.hit = hit;
    this.workOut = workOut;
  }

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

  // Backwards, since a step's promise rests on the options that later steps still have to offer.
  const hitSteps: Step[] = [];
  const later = [...unhitShares];
  for (const index of range(chart.hits.length).reverse()) {
    const branches = itemAt(byFirstHit, index);
    const shareLeft = [...later];
    const hit = spotOf(chart.rules, itemAt(chart.hits, index));
    hitSteps.unshift(new Step(hit, (waiting) => hitFork(branches, backlogOf(ships, waiting, shareLeft))));
    for (const { squadron, share } of branches) later[squadron] = itemAt(later, squadron) + share;
  }
  const unhitSteps = ships.map(
    (squadron, ship) =>
      new Step(undefined, (waiting) => {
        const backlog = backlogOf(ships, waiting, unhitShares);
        if (!(waiting & (1 << ship))) return forkOf(undefined, backlog);
        return forkOf([moveOf(itemAt(unhit, squadron), ship, 1, backlog)], backlog);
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

function backlogOf(ships: readonly number[], waiting: number, shareLeft: readonly number[]): Backlog {
  const bySquadron = shareLeft.map((): number[] => []);
  const outlookWithout = shareLeft.map(() => 1);
  let outlook = 1;
  ships.forEach((squadron, ship) => {
    if (!(waiting & (1 << ship))) return;
    const share = shareLeft[squadron] as number;
    const isFirst = (bySquadron[squadron] as number[]).push(ship) === 1;
    outlook *= share;
    for (let other = 0; other < shareLeft.length; other++) {
      if (other !== squadron || !isFirst) (outlookWithout[other] as number) *= share;
    }
  });
  return { bySquadron, outlook, outlookWithout };
}

/** Ships of one length are alike, so the first one waiting stands for them all. */
function hitFork(branches: readonly Branch[], backlog: Backlog): Fork {
  const moves: Move[] = [];
  for (const branch of branches) {
    const twins = backlog.bySquadron[branch.squadron] as readonly number[];
    if (twins.length > 0) moves.push(moveOf(branch, twins[0] as number, twins.length, backlog));
  }
  return forkOf(moves, backlog);
}

function moveOf({ squadron, options, share }: Branch, ship: number, twins: number, backlog: Backlog): Move {
  const promise = (twins * share * (backlog.outlookWithout[squadron] as number)) / options.length;
  return { ship, options, twins, promise };
}

function forkOf(offered: readonly Move[] | undefined, { outlook }: Backlog): Fork {
  const moves = offered?.filter(({ promise }) => promise > 0);
  let promise = 0;
  let children = 0;
  for (const move of moves ?? []) {
    promise += move.options.length * move.promise;
    children += move.options.length;
  }
  return { moves, promise, promiseIfSkipped: outlook, children };
}
