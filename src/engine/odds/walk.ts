import { type Candidates, placementCount } from "../../rules/candidates.ts";
import { itemAt, lastOf, range } from "../../rules/list.ts";
import { type Placement, widen } from "../../rules/placements.ts";
import type { Layout } from "../../rules/position-fault.ts";
import { pick, type Random } from "../../rules/random.ts";
import type { Prior } from "../sampler/mean-field.ts";
import { setBit } from "./sweep.ts";

// Markov chain Monte Carlo: a random walk through the layouts that fit, which visits each as often as it is likely.
// A step lifts one ship and puts it down anywhere that it fits (Gibbs sampling). That alone could never change
// which ship a hit belongs to, so between those steps two ships may trade a hit.

/** While any ship is wounded, a trade is tried after this many steps. */
const TRADE_EVERY = 2;

/** Sets of placements are bit sets, in which each group of ships has a stretch of words to itself. */
export class PlacementSets {
  /** By bit. The bits that pad a group's last word have none. */
  readonly placements: (Placement | undefined)[] = [];
  readonly weights: Float64Array;
  /** Where each group's words start, and last where they end. */
  readonly starts = [0];
  readonly words: number;
  /** For each hit, the set of placements that cover it. */
  readonly covering: Int32Array[];
  /** For each placement, those of these sets that it is in. */
  readonly hitsUnder: Int32Array[][];
  private readonly clear: (Int32Array | undefined)[];
  private readonly sharing = new Map<number, Int32Array>();
  readonly all: Int32Array;

  constructor(
    readonly candidates: Candidates,
    prior: Prior,
  ) {
    for (const { placements } of candidates.groups) {
      this.placements.push(...placements, ...range(-placements.length & 31).map(() => undefined));
      this.starts.push(this.placements.length / 32);
    }
    this.words = lastOf(this.starts);
    this.weights = Float64Array.from(this.placements, (placement) => (placement ? prior(placement) : 0));
    this.all = this.setWhere(() => true);
    this.clear = this.placements.map(() => undefined);
    this.covering = candidates.hits.map((hit) => this.setWhere(({ cells }) => cells.includes(hit)));
    this.hitsUnder = this.placements.map((_, bit) => this.covering.filter((set) => hasBit(set, bit)));
  }

  /** The placements that do not clash with this one. */
  clearOf(bit: number): Int32Array {
    const known = this.clear[bit];
    if (known) return known;
    const [rows, cols] = [this.near(bit, "rows"), this.near(bit, "cols")];
    this.clear[bit] = this.all.map((all, word) => all & ~((rows[word] as number) & (cols[word] as number)));
    return this.clear[bit];
  }

  /** The placements that share a row with this one, or a column. Where ships may not touch, the next one counts too. */
  private near(bit: number, lines: "rows" | "cols"): Int32Array {
    const own = itemAt(this.placements, bit)?.[lines] ?? 0;
    const reach = this.candidates.rules.touching ? own : widen(own);
    const key = lines === "rows" ? reach : -reach;
    const set = this.sharing.get(key) ?? this.setWhere((other) => (other[lines] & reach) !== 0);
    this.sharing.set(key, set);
    return set;
  }

  private setWhere(test: (placement: Placement) => boolean): Int32Array {
    const set = new Int32Array(this.words);
    this.placements.forEach((placement, bit) => {
      if (placement && test(placement)) setBit(set, bit);
    });
    return set;
  }
}

interface WalkingShip {
  readonly group: number;
  /** Its group's stretch of words. */
  readonly start: number;
  readonly end: number;
  /** Its placement, and those that are clear of it. */
  bit: number;
  clear: Int32Array;
}

export class Walk {
  private readonly ships: readonly WalkingShip[];
  /** For each placement, the sum of its chances at every look, and for each group the number of looks. */
  private readonly seen: Float64Array;
  private readonly looks: Float64Array;
  /** Working space: what the ships that stay put leave free, and a list of places with their running weights. */
  private readonly free: Int32Array;
  private readonly listed: Int32Array;
  private readonly running: Float64Array;
  private count = 0;
  private turn = 0;

  /** There must be two ships or more. */
  constructor(
    private readonly sets: PlacementSets,
    layout: Layout,
    private readonly random: Random,
  ) {
    const { groups } = sets.candidates;
    this.ships = layout.map(({ first, placement }) => {
      const group = groups.findIndex((other) => other.first === first);
      const [start, end] = [itemAt(sets.starts, group), itemAt(sets.starts, group + 1)];
      const bit = sets.placements.indexOf(placement, 32 * start);
      return { group, start, end, bit, clear: sets.clearOf(bit) };
    });
    this.seen = new Float64Array(sets.placements.length);
    this.looks = new Float64Array(groups.length);
    this.free = new Int32Array(sets.words);
    this.listed = new Int32Array(sets.placements.length);
    this.running = new Float64Array(sets.placements.length);
  }

  /** For each of the candidates' placements, the chance so far that a ship lies there. */
  get chances(): Float64Array {
    const { groups } = this.sets.candidates;
    const chances = new Float64Array(placementCount(this.sets.candidates));
    let index = 0;
    groups.forEach(({ placements, ships }, group) => {
      const [start, scale] = [32 * itemAt(this.sets.starts, group), ships / itemAt(this.looks, group)];
      for (let at = 0; at < placements.length; at++)
        chances[index++] = (this.seen[start + at] as number) * scale;
    });
    return chances;
  }

  /** Drops what was seen while the walk was still near its start (the burn-in). */
  forget(): void {
    this.seen.fill(0);
    this.looks.fill(0);
  }

  advance(steps: number): void {
    const { ships, sets } = this;
    for (let step = 0; step < steps; step++) {
      this.turn = this.turn + 1 === ships.length ? 0 : this.turn + 1;
      this.move(ships[this.turn] as WalkingShip);
      if (sets.covering.length > 0 && step % TRADE_EVERY === 0) this.trade(pick(this.random, sets.covering));
    }
  }

  /**
   * Every place that is open to the ship makes a whole layout. Counting them all, and not only the one that is
   * drawn, takes most of the noise out (Rao-Blackwellisation).
   */
  private move(ship: WalkingShip): void {
    const { seen, listed } = this;
    const { weights, hitsUnder, all } = this.sets;
    this.lift(ship, ship);
    const room = this.list(ship, all, hitsUnder[ship.bit] as Int32Array[]);
    for (let at = 0, scale = 1 / room; at < this.count; at++) {
      const bit = listed[at] as number;
      (seen[bit] as number) += (weights[bit] as number) * scale;
    }
    (this.looks[ship.group] as number)++;
    this.put(ship, this.draw(room));
  }

  /**
   * Another ship is put on the hit, and the ship that was there goes wherever it can. The trade is kept by the
   * room that the two ships have after it, over the room that they had before (Metropolis-Hastings).
   */
  private trade(hit: Int32Array): void {
    const { ships, sets, random } = this;
    const giver = ships.find(({ bit }) => hasBit(hit, bit)) as WalkingShip;
    const taker = pick(random, ships);
    if (taker.group === giver.group) return;
    const hits = (sets.hitsUnder[giver.bit] as Int32Array[]).concat(
      sets.hitsUnder[taker.bit] as Int32Array[],
    );
    const leftBy = (bit: number): Int32Array[] => hits.filter((set) => !hasBit(set, bit));
    this.lift(taker, giver);
    const onHit = this.list(taker, hit, []);
    if (onHit === 0) return;
    const taken = this.draw(onHit);
    this.lift(giver, taker);
    const before = this.list(giver, hit, []) * this.list(taker, giver.clear, leftBy(giver.bit));
    const elsewhere = this.list(giver, sets.clearOf(taken), leftBy(taken));
    if (random() * before >= onHit * elsewhere) return;
    this.put(taker, taken);
    this.put(giver, this.draw(elsewhere));
  }

  private put(ship: WalkingShip, bit: number): void {
    ship.bit = bit;
    ship.clear = this.sets.clearOf(bit);
  }

  /** Finds the ship's placements that are clear of all other ships but one, which is lifted with it. */
  private lift(lifted: WalkingShip, alsoLifted: WalkingShip): void {
    const { free, ships } = this;
    const { start, end } = lifted;
    const { all } = this.sets;
    for (let word = start; word < end; word++) free[word] = all[word] as number;
    for (let index = 0; index < ships.length; index++) {
      const other = ships[index] as WalkingShip;
      if (other === lifted || other === alsoLifted) continue;
      const { clear } = other;
      for (let word = start; word < end; word++) (free[word] as number) &= clear[word] as number;
    }
  }

  /** Lists those of a lifted ship's places that are in a set and cover some hits, and gives their total weight. */
  private list(ship: WalkingShip, within: Int32Array, hits: readonly Int32Array[]): number {
    const { weights } = this.sets;
    const { free, listed, running } = this;
    let count = 0;
    let total = 0;
    for (let word = ship.start; word < ship.end; word++) {
      let bits = (free[word] as number) & (within[word] as number);
      for (let at = 0; at < hits.length; at++) bits &= (hits[at] as Int32Array)[word] as number;
      for (; bits !== 0; bits &= bits - 1) {
        const bit = 32 * word + 31 - Math.clz32(bits & -bits);
        total += weights[bit] as number;
        listed[count] = bit;
        running[count++] = total;
      }
    }
    this.count = count;
    return total;
  }

  /** One of the places just listed, by weight, found by binary search. */
  private draw(total: number): number {
    const drawn = this.random() * total;
    let low = 0;
    for (let high = this.count - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.running[middle] as number) > drawn) high = middle;
      else low = middle + 1;
    }
    return this.listed[low] as number;
  }
}

function hasBit(set: Int32Array, bit: number): boolean {
  return ((set[bit >> 5] as number) & (1 << bit)) !== 0;
}
