import type { Candidates } from "../../rules/candidates.ts";
import { itemAt } from "../../rules/list.ts";
import type { Prior } from "../sampler/mean-field.ts";

// Sweeps the cells in reading order, and at each one either starts a ship or passes it by. Part-built layouts that block
// the same cells ahead can be finished in the same ways, so they are merged into one state (the transfer-matrix method).
// A few thousand states can then stand for billions of layouts.

/** One placement, as the sweep needs it. */
export interface Block {
  /** Its place among all the candidates' placements. */
  readonly index: number;
  readonly group: number;
  readonly weight: number;
  /** A bit for each cell that it keeps other ships out of. */
  readonly cells: Int32Array;
  /** A bit for each ship that could take it. */
  readonly ships: number;
}

/** One cell of the sweep. */
export interface SweepStep {
  /** The placements that start on it. */
  readonly blocks: readonly Block[];
  /** The ways from the states before it to those after it, three numbers each: from, to, and which block, if any. */
  readonly links: Int32Array;
  readonly statesAfter: number;
}

export const NO_BLOCK = -1;

/** There is one state before the first step, and one after the last. Nothing if that takes more than `budget` links, or no fleet fits. */
export function sweep(candidates: Candidates, prior: Prior, budget: number): SweepStep[] | undefined {
  const { words, bitOf, byFirstCell } = blocksOf(candidates, prior);
  const cells: SweptCell[] = [];
  const ahead = new Int32Array(words);
  let placeable = 0;
  for (const [cell, blocks] of [...byFirstCell.entries()].reverse()) {
    const isHit = candidates.known[cell] === "hit";
    if (blocks.length > 0 || isHit)
      cells.unshift({ bit: bitOf(cell), isHit, blocks, ahead: ahead.slice(), placeable });
    if (isHit) setBit(ahead, bitOf(cell));
    for (const block of blocks) {
      placeable |= block.ships;
      for (let word = 0; word < words; word++) (ahead[word] as number) |= block.cells[word] as number;
    }
  }

  let [before, after] = [new States(words + 1), new States(words + 1)];
  before.add(new Int32Array(words + 1), placeable);
  const steps: SweepStep[] = [];
  let work = 0;
  for (const cell of cells) {
    const links = advance(before, after, cell, candidates.rules.touching);
    work += links.length / 3;
    // The states swell early in the sweep, so one wide step shows that the whole will not fit.
    if (work > budget || links.length / 3 > budget / 16 || after.size === 0) return undefined;
    steps.push({ blocks: cell.blocks, links, statesAfter: after.size });
    [before, after] = [after, before];
  }
  return steps;
}

interface SweptCell {
  readonly bit: number;
  readonly isHit: boolean;
  readonly blocks: readonly Block[];
  /** The cells that later steps still look at, and the ships that they can still place. */
  readonly ahead: Int32Array;
  readonly placeable: number;
}

/**
 * Where ships may touch they could block the cells ahead in countless ways, but for there being so few of them. So there
 * the states are kept apart `byShips` as well, with the waiting ships as the last word of the key.
 */
function advance(
  before: States,
  after: States,
  { bit, isHit, blocks, ahead, placeable }: SweptCell,
  byShips: boolean,
): Int32Array {
  const { keys, waiting, words } = before;
  const next = new Int32Array(words);
  let links = new Int32Array(6 * before.size + 3 * (blocks.length + 1));
  let linked = 0;
  after.clear(before.size);
  for (let from = 0, base = 0; from < before.size; from++, base += words) {
    if (linked + 3 * (blocks.length + 1) > links.length) links = doubled(links);
    const isTaken = ((keys[base + (bit >> 5)] as number) & (1 << bit)) !== 0;
    const choices = isTaken ? 0 : blocks.length;
    for (let choice = isHit && !isTaken ? 0 : NO_BLOCK; choice < choices; choice++) {
      const block = choice === NO_BLOCK ? undefined : (blocks[choice] as Block);
      const ships = block ? (waiting[from] as number) & block.ships : 0;
      if (block && ships === 0) continue;
      // `ships & -ships` is the lowest bit: the first of the like ships that wait.
      const left = (waiting[from] as number) ^ (ships & -ships);
      let clash = byShips ? left & ~placeable : 0;
      for (let word = bit >> 5; word < ahead.length; word++) {
        const taken = keys[base + word] as number;
        const added = block ? (block.cells[word] as number) : 0;
        clash |= taken & added;
        next[word] = (taken | added) & (ahead[word] as number);
      }
      if (clash !== 0) continue;
      if (byShips) next[ahead.length] = left;
      links[linked++] = from;
      links[linked++] = after.add(next, left);
      links[linked++] = choice;
    }
  }
  return links.slice(0, linked);
}

/** Ships that may not touch pack like blocks one cell longer and one wider, on a board one cell longer and one wider. */
function blocksOf(
  { rules, known, groups }: Candidates,
  prior: Prior,
): { words: number; bitOf(cell: number): number; byFirstCell: Block[][] } {
  const gap = rules.touching ? 0 : 1;
  const width = rules.cols + gap;
  const words = Math.ceil(((rules.rows + gap) * width) / 32);
  const bitOf = (cell: number): number => cell + gap * Math.floor(cell / rules.cols);
  const byFirstCell = known.map((): Block[] => []);
  let [index, shipsBefore] = [0, 0];
  for (const [group, { ships, placements }] of groups.entries()) {
    for (const placement of placements) {
      const cells = new Int32Array(words);
      for (const cell of placement.cells)
        for (const offset of [0, gap, gap * width, gap * width + gap]) setBit(cells, bitOf(cell) + offset);
      const block = {
        index: index++,
        group,
        cells,
        ships: ((1 << ships) - 1) << shipsBefore,
        weight: prior(placement),
      };
      itemAt(byFirstCell, itemAt(placement.cells, 0)).push(block);
    }
    shipsBefore += ships;
  }
  return { words, bitOf, byFirstCell };
}

/** A hash table with open addressing, keyed by the blocked cells. A `Map` would need a string for each state. */
class States {
  size = 0;
  keys: Int32Array;
  /** For each state, a bit for each ship that is not yet placed in at least one of its layouts. */
  waiting: Int32Array = new Int32Array(64);
  /** One more than the index of the state that hashes there, or 0. */
  private slots = new Int32Array(128);

  constructor(readonly words: number) {
    this.keys = new Int32Array(64 * words);
  }

  clear(expected: number): void {
    this.size = 0;
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * expected)));
  }

  /** Gives the state's index. */
  add(key: Int32Array, waiting: number): number {
    const slot = this.slotOf(key, 0);
    let state = (this.slots[slot] as number) - 1;
    if (state >= 0) (this.waiting[state] as number) |= waiting;
    else {
      state = this.size++;
      for (let word = 0; word < key.length; word++)
        this.keys[state * key.length + word] = key[word] as number;
      this.waiting[state] = waiting;
      this.slots[slot] = state + 1;
      if (this.size === this.waiting.length)
        [this.keys, this.waiting] = [doubled(this.keys), doubled(this.waiting)];
      if (4 * this.size > 3 * this.slots.length) this.rehash();
    }
    return state;
  }

  /** The slot of the key that starts at `at`, or the empty slot where it belongs. */
  private slotOf(key: Int32Array, at: number): number {
    const { keys, slots, words } = this;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ (key[at + word] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const base = ((slots[slot] as number) - 1) * words;
      if (base < 0) return slot;
      let word = 0;
      while (word < words && keys[base + word] === key[at + word]) word++;
      if (word === words) return slot;
    }
  }

  private rehash(): void {
    this.slots = new Int32Array(2 * this.slots.length);
    for (let state = 0; state < this.size; state++)
      this.slots[this.slotOf(this.keys, state * this.words)] = state + 1;
  }
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

export function setBit(words: Int32Array, bit: number): void {
  (words[bit >> 5] as number) |= 1 << bit;
}
