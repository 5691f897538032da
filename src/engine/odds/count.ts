import { type Candidates, placementCount } from "../../rules/candidates.ts";
import { itemAt } from "../../rules/list.ts";
import type { Prior } from "../sampler/mean-field.ts";

// Counts every layout by dynamic programming over the cells in reading order (the transfer-matrix method).
// Part-built layouts that block the same cells ahead, and have the same ships left, can be finished in the
// same ways. So they are merged into one state, and a few thousand states can stand for billions of layouts.

/** One placement, as the sweep needs it. */
interface Block {
  /** Its place among all the candidates' placements. */
  readonly index: number;
  /** A bit for each cell that it keeps other ships out of. */
  readonly cells: Int32Array;
  readonly area: number;
  /** A bit for each ship that could take it. */
  readonly ships: number;
  readonly weight: number;
}

/** One cell of the sweep. */
interface Stage {
  readonly bit: number;
  readonly isHit: boolean;
  /** The placements that start on it. */
  readonly blocks: readonly Block[];
  /** The cells that later stages still look at, and the ships that they can still place. */
  readonly ahead: Int32Array;
  readonly placeable: number;
}

/** The ways from the states before one cell to the states after it, three numbers each: from, to, and by which block. */
interface Step {
  readonly blocks: readonly Block[];
  readonly links: Int32Array;
  /** For each state before the cell, the weight of the part-built layouts that lead to it. */
  readonly reached: Float64Array;
}

const NO_BLOCK = -1;

/** For each placement, the chance that a ship lies there. Nothing if that takes more than `budget` links, or no fleet fits. */
export function countLayouts(candidates: Candidates, prior: Prior, budget: number): Float64Array | undefined {
  const steps = sweep(candidates, prior, budget);
  if (!steps) return undefined;
  // The forward-backward algorithm: a link's share is the weight that reaches it times the weight that finishes from it.
  const chances = new Float64Array(placementCount(candidates));
  let finishing = Float64Array.of(1);
  for (const { blocks, links, reached } of steps.reverse()) {
    const before = new Float64Array(reached.length);
    for (let at = 0; at < links.length; at += 3) {
      const from = links[at] as number;
      const block = links[at + 2] === NO_BLOCK ? undefined : blocks[links[at + 2] as number];
      const weight = (finishing[links[at + 1] as number] as number) * (block ? block.weight : 1);
      (before[from] as number) += weight;
      if (block) (chances[block.index] as number) += (reached[from] as number) * weight;
    }
    finishing = before;
  }
  return chances.map((weight) => weight / (finishing[0] as number));
}

function sweep(candidates: Candidates, prior: Prior, budget: number): Step[] | undefined {
  const { words, bitOf, byFirstCell, start } = blocksOf(candidates, prior);
  const stages: Stage[] = [];
  const ahead = new Int32Array(words);
  let placeable = 0;
  for (const [cell, blocks] of [...byFirstCell.entries()].reverse()) {
    const isHit = candidates.known[cell] === "hit";
    if (blocks.length > 0 || isHit)
      stages.unshift({ bit: bitOf(cell), isHit, blocks, ahead: ahead.slice(), placeable });
    if (isHit) setBit(ahead, bitOf(cell));
    for (const { cells, ships } of blocks) {
      for (let word = 0; word < words; word++) (ahead[word] as number) |= cells[word] as number;
      placeable |= ships;
    }
  }
  let [before, after] = [new States(start.length), new States(start.length)];
  before.add(start, 1);
  const steps: Step[] = [];
  let work = 0;
  for (const stage of stages) {
    const links = advance(before, after, stage);
    work += links.length / 3;
    // The states swell early in the sweep, so one wide stage shows that the whole will not fit.
    if (work > budget || links.length / 3 > budget / 16 || after.size === 0) return undefined;
    steps.push({ blocks: stage.blocks, links, reached: before.weights.slice(0, before.size) });
    [before, after] = [after, before];
  }
  return steps;
}

/** Each state either starts a ship on the stage's cell or passes it by. States that cannot be finished are dropped. */
function advance(before: States, after: States, { bit, isHit, blocks, ahead, placeable }: Stage): Int32Array {
  const { keys, weights, keyLength } = before;
  const words = ahead.length;
  const next = new Int32Array(keyLength);
  let links = new Int32Array(6 * before.size + 3 * (blocks.length + 1));
  let linked = 0;
  after.clear(before.size);
  for (let from = 0, base = 0; from < before.size; from++, base += keyLength) {
    if (linked + 3 * (blocks.length + 1) > links.length)
      links = copiedInto(links, new Int32Array(2 * links.length));
    const isTaken = ((keys[base + (bit >> 5)] as number) & (1 << bit)) !== 0;
    const choices = isTaken ? 0 : blocks.length;
    for (let choice = isHit && !isTaken ? 0 : NO_BLOCK; choice < choices; choice++) {
      const block = choice === NO_BLOCK ? undefined : (blocks[choice] as Block);
      let waiting = keys[base + words] as number;
      if (block) {
        const ships = waiting & block.ships;
        if (ships === 0) continue;
        // Like ships are placed in order, so that no layout is counted twice.
        waiting ^= ships & -ships;
      }
      let clash = waiting & ~placeable;
      let room = 0;
      for (let word = bit >> 5; word < words && clash === 0; word++) {
        const taken = keys[base + word] as number;
        const added = block ? (block.cells[word] as number) : 0;
        clash = taken & added;
        next[word] = (taken | added) & (ahead[word] as number);
        room += countBits((ahead[word] as number) & ~(taken | added));
      }
      const areaLeft = (keys[base + words + 1] as number) - (block ? block.area : 0);
      if (clash !== 0 || areaLeft > room) continue;
      next[words] = waiting;
      next[words + 1] = areaLeft;
      links[linked++] = from;
      links[linked++] = after.add(next, (weights[from] as number) * (block ? block.weight : 1));
      links[linked++] = choice;
    }
  }
  return links.slice(0, linked);
}

/**
 * Ships that may not touch pack like blocks one cell longer and one wider, on a board one cell longer and one wider.
 * A state is `words` words of blocked cells, a bit for each ship not yet placed, and the area that those ships need.
 */
function blocksOf(
  { rules, known, groups }: Candidates,
  prior: Prior,
): { words: number; bitOf(cell: number): number; byFirstCell: Block[][]; start: Int32Array } {
  const gap = rules.touching ? 0 : 1;
  const width = rules.cols + gap;
  const words = Math.ceil(((rules.rows + gap) * width) / 32);
  const bitOf = (cell: number): number => cell + gap * Math.floor(cell / rules.cols);
  const byFirstCell = known.map((): Block[] => []);
  let [index, shipCount, totalArea] = [0, 0, 0];
  for (const { length, ships, placements } of groups) {
    const area = (length + gap) * (1 + gap);
    for (const placement of placements) {
      const cells = new Int32Array(words);
      for (const cell of placement.cells)
        for (const offset of [0, gap, gap * width, gap * width + gap]) setBit(cells, bitOf(cell) + offset);
      const block = {
        index: index++,
        cells,
        area,
        ships: ((1 << ships) - 1) << shipCount,
        weight: prior(placement),
      };
      itemAt(byFirstCell, itemAt(placement.cells, 0)).push(block);
    }
    shipCount += ships;
    totalArea += ships * area;
  }
  return {
    words,
    bitOf,
    byFirstCell,
    start: Int32Array.of(...new Int32Array(words), (1 << shipCount) - 1, totalArea),
  };
}

/** A hash table with open addressing. A `Map` would need a string for each state. */
class States {
  size = 0;
  keys: Int32Array;
  weights = new Float64Array(64);
  /** One more than the index of the state that hashes there, or 0. */
  private slots = new Int32Array(128);

  constructor(readonly keyLength: number) {
    this.keys = new Int32Array(64 * keyLength);
  }

  clear(expected: number): void {
    this.size = 0;
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * expected)));
  }

  /** Adds weight to a state, and gives its index. */
  add(key: Int32Array, weight: number): number {
    const slot = this.slotOf(key, 0);
    let state = (this.slots[slot] as number) - 1;
    if (state >= 0) (this.weights[state] as number) += weight;
    else {
      state = this.size++;
      for (let word = 0; word < key.length; word++)
        this.keys[state * key.length + word] = key[word] as number;
      this.weights[state] = weight;
      this.slots[slot] = state + 1;
      if (this.size === this.weights.length || 4 * this.size > 3 * this.slots.length) this.grow();
    }
    return state;
  }

  /** The slot of the key that starts at `at`, or the empty slot where it belongs. */
  private slotOf(key: Int32Array, at: number): number {
    const { keys, slots, keyLength } = this;
    let hash = 0;
    for (let word = 0; word < keyLength; word++) {
      hash = Math.imul(hash ^ (key[at + word] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const base = ((slots[slot] as number) - 1) * keyLength;
      if (base < 0) return slot;
      let word = 0;
      while (word < keyLength && keys[base + word] === key[at + word]) word++;
      if (word === keyLength) return slot;
    }
  }

  private grow(): void {
    if (this.size === this.weights.length) {
      this.keys = copiedInto(this.keys, new Int32Array(2 * this.keys.length));
      this.weights = copiedInto(this.weights, new Float64Array(2 * this.size));
    }
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * this.size)));
    for (let state = 0; state < this.size; state++)
      this.slots[this.slotOf(this.keys, state * this.keyLength)] = state + 1;
  }
}

function copiedInto<Numbers extends Int32Array | Float64Array>(
  numbers: ArrayLike<number>,
  larger: Numbers,
): Numbers {
  larger.set(numbers);
  return larger;
}

export function setBit(words: Int32Array, bit: number): void {
  (words[bit >> 5] as number) |= 1 << bit;
}

/** The number of ones in a word, by adding neighbouring groups of bits. */
function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
