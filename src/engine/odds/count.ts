import { type Candidates, placementCount } from "../../rules/candidates.ts";
import { clamp, dot, itemAt, lastOf, range } from "../../rules/list.ts";
import type { Prior } from "../sampler/mean-field.ts";
import { NO_BLOCK, type SweepStep, sweep } from "./sweep.ts";

// Counts every layout exactly, by dynamic programming over the states of a sweep. A state holds one weight for each
// remainder, which is a set of ships that are still to be placed.

/** Every remainder, in order of its area, so the empty one is first and the whole fleet last. */
interface Remainders {
  /** For each area, how many remainders take up less. */
  readonly below: readonly number[];
  /** For each group, what each remainder becomes when one of its ships is placed, or -1 if it has none. */
  readonly without: readonly Int32Array[];
  readonly unchanged: Int32Array;
  /** What one ship of each group takes up, and what they all do. */
  readonly shipAreas: readonly number[];
  readonly fleetArea: number;
}

/** The states between two steps. Each keeps weights only for the remainders from `first` up to `end`, which are all that it can have. */
interface Layer {
  readonly first: Int32Array;
  readonly end: Int32Array;
  /** Where in `weights` each state's remainder 0 would be. */
  readonly origin: Int32Array;
  readonly weights: Float64Array;
}

const MOST_REMAINDERS = 10_000;
/** Keeping a weight costs about this share of what finding a link does. */
const WEIGHTS_A_LINK = 8;

/** For each placement, the chance that a ship lies there. Nothing if that takes more than `budget` links, or no fleet fits. */
export function countLayouts(candidates: Candidates, prior: Prior, budget: number): Float64Array | undefined {
  const remainders = remaindersOf(candidates);
  const steps = remainders && sweep(candidates, prior, budget);
  const layers = steps && layersFor(steps, remainders, WEIGHTS_A_LINK * budget);
  if (!layers) return undefined;

  // The forward-backward algorithm: a link's share is the weight that reaches it times the weight that finishes from it.
  itemAt(layers, 0).weights.fill(1);
  for (const [at, step] of steps.entries())
    carryForward(step, remainders, itemAt(layers, at), itemAt(layers, at + 1));
  const [total] = lastOf(layers).weights;
  const chances = new Float64Array(placementCount(candidates));
  let finishing: Layer = { ...lastOf(layers), weights: Float64Array.of(1) };
  for (const [at, step] of [...steps.entries()].reverse())
    finishing = carryBack(step, remainders, itemAt(layers, at), finishing, chances);
  return total ? chances.map((weight) => weight / total) : undefined;
}

function carryForward(
  { blocks, links }: SweepStep,
  { without, unchanged }: Remainders,
  before: Layer,
  after: Layer,
): void {
  const [reached, weights] = [before.weights, after.weights];
  for (let at = 0; at < links.length; at += 3) {
    const from = links[at] as number;
    const to = links[at + 1] as number;
    const block = links[at + 2] === NO_BLOCK ? undefined : blocks[links[at + 2] as number];
    const becomes = block ? (without[block.group] as Int32Array) : unchanged;
    const factor = block ? block.weight : 1;
    const source = before.origin[from] as number;
    const target = after.origin[to] as number;
    const end = before.end[from] as number;
    const limit = after.end[to] as number;
    for (let left = before.first[from] as number; left < end; left++) {
      const next = becomes[left] as number;
      if (next >= 0 && next < limit)
        (weights[target + next] as number) += factor * (reached[source + left] as number);
    }
  }
}

/** Gives the weights that finish from before the step, and adds each block's share to `chances`. */
function carryBack(
  { blocks, links }: SweepStep,
  { without, unchanged }: Remainders,
  before: Layer,
  after: Layer,
  chances: Float64Array,
): Layer {
  const [reached, finishing, weights] = [
    before.weights,
    after.weights,
    new Float64Array(before.weights.length),
  ];
  for (let at = 0; at < links.length; at += 3) {
    const from = links[at] as number;
    const to = links[at + 1] as number;
    const block = links[at + 2] === NO_BLOCK ? undefined : blocks[links[at + 2] as number];
    const becomes = block ? (without[block.group] as Int32Array) : unchanged;
    const factor = block ? block.weight : 1;
    const source = before.origin[from] as number;
    const target = after.origin[to] as number;
    const end = before.end[from] as number;
    const limit = after.end[to] as number;
    let share = 0;
    for (let left = before.first[from] as number; left < end; left++) {
      const next = becomes[left] as number;
      if (next < 0 || next >= limit) continue;
      const weight = factor * (finishing[target + next] as number);
      (weights[source + left] as number) += weight;
      share += (reached[source + left] as number) * weight;
    }
    if (block) (chances[block.index] as number) += share;
  }
  return { ...before, weights };
}

/** A state's remainder is no larger than the room ahead of it, and no smaller than the room behind it leaves over. */
function layersFor(
  steps: readonly SweepStep[],
  { below, shipAreas, fleetArea }: Remainders,
  mostWeights: number,
): Layer[] | undefined {
  // The longest paths through the states, from either end.
  const longest = (
    { blocks, links }: SweepStep,
    known: Int32Array,
    states: number,
    source: 0 | 1,
  ): Int32Array => {
    const areas = new Int32Array(states).fill(-(2 ** 20));
    for (let at = 0; at < links.length; at += 3) {
      const block = links[at + 2] === NO_BLOCK ? undefined : blocks[links[at + 2] as number];
      const area =
        (known[links[at + source] as number] as number) + (block ? (shipAreas[block.group] as number) : 0);
      const state = links[at + 1 - source] as number;
      if (area > (areas[state] as number)) areas[state] = area;
    }
    return areas;
  };
  const [behind, ahead]: [Int32Array[], Int32Array[]] = [[Int32Array.of(0)], [Int32Array.of(0)]];
  for (const step of steps) behind.push(longest(step, lastOf(behind), step.statesAfter, 0));
  for (const [at, step] of [...steps.entries()].reverse())
    ahead.unshift(longest(step, itemAt(ahead, 0), itemAt(behind, at).length, 1));

  const layers: Layer[] = [];
  let kept = 0;
  for (const [at, placed] of behind.entries()) {
    const first = placed.map((area) => below[Math.max(0, fleetArea - area)] as number);
    const end = itemAt(ahead, at).map((area) => below[clamp(area + 1, 0, fleetArea + 1)] as number);
    let size = 0;
    const origin = first.map((start, state) => {
      const here = size - start;
      size += Math.max(0, (end[state] as number) - start);
      return here;
    });
    kept += size;
    if (kept > mostWeights) return undefined;
    layers.push({ first, end, origin, weights: new Float64Array(size) });
  }
  return layers;
}

function remaindersOf({ rules, groups }: Candidates): Remainders | undefined {
  if (groups.reduce((count, { ships }) => count * (ships + 1), 1) > MOST_REMAINDERS) return undefined;
  const shipAreas = groups.map(({ length }) => (rules.touching ? length : length + 1));
  const all = groups
    .reduce<number[][]>(
      (sets, { ships }) => sets.flatMap((set) => range(ships + 1).map((count) => [...set, count])),
      [[]],
    )
    .map((counts) => ({ counts, area: dot(counts, shipAreas) }))
    .sort((a, b) => a.area - b.area);
  const places = new Map(all.map(({ counts }, place) => [counts.join(), place]));
  const fleetArea = lastOf(all).area;
  return {
    below: range(fleetArea + 2).map((limit) => all.filter(({ area }) => area < limit).length),
    without: groups.map((_, group) =>
      Int32Array.from(
        all,
        ({ counts }) => places.get(counts.with(group, itemAt(counts, group) - 1).join()) ?? -1,
      ),
    ),
    unchanged: Int32Array.from(all.keys()),
    shipAreas,
    fleetArea,
  };
}
