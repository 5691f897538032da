const WORD_BITS = 32;

/**
 * A set of numbers that says in a few steps whether any lies in a range, however wide. Each level
 * has one bit for each word of the level below. Without it, a file of long overlapping ships would
 * take time in proportion to their number times their length.
 */
export class RangeSet {
  private readonly levels: Uint32Array[] = [];

  constructor(bound: number) {
    let words = bound;
    do {
      words = Math.ceil(words / WORD_BITS);
      this.levels.push(new Uint32Array(words));
    } while (words > 1);
  }

  add(value: number): void {
    let bit = value;
    for (const level of this.levels) {
      const word = bit >>> 5;
      level[word] = (level[word] ?? 0) | (1 << bit);
      bit = word;
    }
  }

  /** Both ends are included. */
  hasAnyIn(low: number, high: number): boolean {
    let [from, to] = [low, high];
    for (const level of this.levels) {
      if (from > to) break;
      const [first, last] = [from >>> 5, to >>> 5];
      const [fromOn, upTo] = [-1 << from, -1 >>> (31 - (to & 31))];
      if (first === last) return ((level[first] ?? 0) & fromOn & upTo) !== 0;
      if ((level[first] ?? 0) & fromOn || (level[last] ?? 0) & upTo) return true;
      [from, to] = [first + 1, last - 1];
    }
    return false;
  }
}
