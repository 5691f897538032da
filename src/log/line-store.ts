export interface GameLine {
  readonly number: number;
  /** Without the id. */
  readonly text: string;
}

/** A game's lines. Packed, they take a quarter of the memory, which matters in a log of unfinished games. */
export class LineStore {
  private loose: GameLine[] = [];
  private packed: { readonly text: string; readonly numbers: Uint32Array } | undefined;

  get all(): readonly GameLine[] {
    if (!this.packed) return this.loose;
    const { text, numbers } = this.packed;
    return text.split("\n").map((line, index) => ({ number: numbers[index] ?? 0, text: line }));
  }

  /** The lines, to be changed in place. */
  unpack(): GameLine[] {
    if (this.packed) this.loose = [...this.all];
    this.packed = undefined;
    return this.loose;
  }

  pack(): void {
    if (this.packed) return;
    this.packed = {
      text: this.loose.map((line) => line.text).join("\n"),
      numbers: Uint32Array.from(this.loose, (line) => line.number),
    };
    this.loose = [];
  }
}
