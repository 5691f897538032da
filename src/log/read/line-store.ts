import { itemAt } from "../../core/list.ts";

export interface GameLine {
  readonly number: number;
  /** Without the id. */
  readonly text: string;
}

/** Numbers each different text. Most of a log's lines recur from game to game. */
export class StringPool {
  private readonly texts: string[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(text: string): number {
    const index = this.indexes.get(text) ?? this.texts.push(text) - 1;
    this.indexes.set(text, index);
    return index;
  }

  textAt(index: number): string {
    return itemAt(this.texts, index);
  }
}

/** A game's lines. Packed, they take eight bytes each, so a log of unfinished games still fits in memory. */
export class LineStore {
  private loose: GameLine[] = [];
  /** Each line's number, then its index in the pool. */
  private packed: Uint32Array | undefined;

  constructor(private readonly pool: StringPool) {}

  get all(): readonly GameLine[] {
    const { packed, pool } = this;
    if (!packed) return this.loose;
    return Array.from({ length: packed.length / 2 }, (_, index) => ({
      number: itemAt(packed, 2 * index),
      text: pool.textAt(itemAt(packed, 2 * index + 1)),
    }));
  }

  /** The lines, to be changed in place. */
  unpack(): GameLine[] {
    if (this.packed) this.loose = [...this.all];
    this.packed = undefined;
    return this.loose;
  }

  pack(): void {
    this.packed ??= new Uint32Array(
      this.loose.flatMap(({ number, text }) => [number, this.pool.indexOf(text)]),
    );
    this.loose = [];
  }
}
