import { cellsIntact } from "../../rules/candidates.ts";
import { itemAt } from "../../rules/list.ts";
import type { LayoutSampler, Layouts } from "../sampler/layout-sampler.ts";

/** Weights become whole numbers up to this, so that adding and taking them away leaves no rounding error. */
const HEAVIEST = 1 << 14;
const PLAIN_HIT = -1;
const NO_CELL = -1;

/**
 * Policy rollout. It plays a position out against every layout left at once. Each shot splits the layouts by what it would
 * announce, and each part goes on with its own likeliest cell. Every game needs the same number of
 * hits, so the misses are all that tells two first shots apart.
 */
export class Endgame {
  /** Array reads so far, roughly. Budgets count these, not time, so that play is the same on any machine. */
  work = 0;
  private readonly cellCount: number;
  private readonly ships: number;
  private readonly namesHits: boolean;
  /** How many cells each layout still has to be hit in. */
  private readonly intact: number;
  private readonly placementCells: readonly (readonly number[])[];
  private readonly placements: Uint16Array;
  private readonly weights: Int32Array;
  private readonly totalWeight: number;
  /** For each layout, its cells not yet hit. */
  private readonly targets: Uint16Array;
  /** For each cell and each layout, 1 more than the ship that lies there, or 0. */
  private readonly holders: Uint8Array;
  /** The layouts, sorted in place so that each part in play is one stretch. */
  private readonly order: Uint16Array;
  private readonly fired: Uint8Array;
  /** One row for each hit deep: the weight on each cell, and the list of cells with any. */
  private readonly heat: Int32Array;
  private readonly warm: Uint16Array;
  private bonus: Float64Array = new Float64Array();

  constructor({ candidates, options, plan }: LayoutSampler, { size, placements, weights }: Layouts) {
    this.cellCount = candidates.known.length;
    this.ships = plan.ships.length;
    this.namesHits = candidates.rules.announce === "hits";
    this.intact = cellsIntact(candidates);
    this.placementCells = options.map(({ placement }) =>
      placement.cells.filter((cell) => candidates.known[cell] !== "hit"),
    );
    this.placements = placements;
    const heaviest = weights.reduce((most, weight) => Math.max(most, weight));
    this.weights = Int32Array.from(weights.subarray(0, size), (weight) =>
      Math.max(1, Math.round((weight / heaviest) * HEAVIEST)),
    );
    this.totalWeight = this.weights.reduce((total, weight) => total + weight);
    this.targets = new Uint16Array(size * this.intact);
    this.holders = new Uint8Array(this.cellCount * size);
    this.order = new Uint16Array(size);
    this.fired = new Uint8Array(this.cellCount);
    this.heat = new Int32Array((this.intact + 1) * this.cellCount);
    this.warm = new Uint16Array((this.intact + 1) * this.cellCount);
    let next = 0;
    for (let layout = 0; layout < size; layout++) {
      this.order[layout] = layout;
      for (let ship = 0; ship < this.ships; ship++) {
        for (const cell of itemAt(this.placementCells, placements[layout * this.ships + ship] as number)) {
          this.targets[next++] = cell;
          this.holders[cell * size + layout] = ship + 1;
        }
      }
    }
  }

  /** The misses to expect from always firing where chance times `bonus` is highest, but first at `first`. */
  misses(bonus: Float64Array, first = NO_CELL): number {
    this.bonus = bonus;
    const misses = this.playOut(0, this.order.length, 0, first);
    this.fired.fill(0);
    return misses / this.totalWeight;
  }

  /** Follows the misses in a loop, and each hit by recursion. Returns the misses, weighted. */
  private playOut(start: number, stop: number, depth: number, first: number): number {
    const { heat, warm, fired } = this;
    const row = depth * this.cellCount;
    const warmEnd = this.warmUp(start, stop, row);
    let weight = 0;
    for (let at = start; at < stop; at++) weight += this.weights[this.order[at] as number] as number;
    let misses = 0;
    for (let end = stop, cell = first; end - start > 1; cell = NO_CELL) {
      if (cell === NO_CELL) cell = this.hottest(row, warmEnd);
      if (cell === NO_CELL) break;
      fired[cell] = 1;
      weight -= heat[row + cell] as number;
      misses += weight;
      const firstHit = this.setHitsAside(start, end, cell, row);
      misses += this.followHits(firstHit, end, depth + 1, cell);
      end = firstHit;
    }
    for (let at = row; at < warmEnd; at++) {
      const cell = warm[at] as number;
      heat[row + cell] = 0;
      fired[cell] = 0;
    }
    return misses;
  }

  /** Adds up the heat of the cells not yet fired at, and returns the end of their list. */
  private warmUp(start: number, stop: number, row: number): number {
    const { heat, warm, fired, targets, intact } = this;
    let warmEnd = row;
    for (let at = start; at < stop; at++) {
      const layout = this.order[at] as number;
      const weight = this.weights[layout] as number;
      for (let target = layout * intact, last = target + intact; target < last; target++) {
        const cell = targets[target] as number;
        if (fired[cell]) continue;
        if (heat[row + cell] === 0) warm[warmEnd++] = cell;
        (heat[row + cell] as number) += weight;
      }
    }
    this.work += 2 * (stop - start) * intact;
    return warmEnd;
  }

  private hottest(row: number, warmEnd: number): number {
    const { heat, warm, bonus } = this;
    let best = NO_CELL;
    let top = 0;
    for (let at = row; at < warmEnd; at++) {
      const cell = warm[at] as number;
      const score = (heat[row + cell] as number) * (bonus[cell] as number);
      if (score > top || (score === top && cell < best)) {
        top = score;
        best = cell;
      }
    }
    this.work += warmEnd - row;
    return best;
  }

  /** Moves the layouts that a shot would hit to the end, takes their heat away, and returns where they start. */
  private setHitsAside(start: number, stop: number, cell: number, row: number): number {
    const { heat, order, holders, targets, intact } = this;
    const column = cell * order.length;
    let end = stop;
    for (let at = stop - 1; at >= start; at--) {
      const layout = order[at] as number;
      if (holders[column + layout] === 0) continue;
      order[at] = order[--end] as number;
      order[end] = layout;
      const weight = this.weights[layout] as number;
      for (let target = layout * intact, last = target + intact; target < last; target++) {
        const place = row + (targets[target] as number);
        if (heat[place] !== 0) (heat[place] as number) -= weight;
      }
    }
    this.work += stop - start;
    return end;
  }

  /** Splits layouts that were all hit by which wreck, if any, the hit reveals, and plays each part out. */
  private followHits(start: number, stop: number, depth: number, cell: number): number {
    const { order } = this;
    let misses = 0;
    for (let from = start; stop - from > 1; ) {
      const wreck = this.wreckRevealed(order[from] as number, cell);
      let to = from + 1;
      for (let at = to; at < stop; at++) {
        const layout = order[at] as number;
        if (this.wreckRevealed(layout, cell) !== wreck) continue;
        order[at] = order[to] as number;
        order[to++] = layout;
      }
      this.work += 2 * (stop - from);
      if (to - from > 1) misses += this.playOut(from, to, depth, NO_CELL);
      from = to;
    }
    return misses;
  }

  /** The placement of the ship that a hit on `cell` has sunk, if it has. */
  private wreckRevealed(layout: number, cell: number): number {
    const ship = (this.holders[cell * this.order.length + layout] as number) - 1;
    const placement = this.placements[layout * this.ships + ship] as number;
    const cells = this.placementCells[placement] as readonly number[];
    for (let at = 0; at < cells.length; at++)
      if (!this.fired[cells[at] as number]) return this.namesHits ? PLAIN_HIT - ship : PLAIN_HIT;
    return placement;
  }
}
