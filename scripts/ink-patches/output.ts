import type StockOutput from "stock:output";
import { styledWidth } from "../../src/terminal/styled-row.ts";

type Write = Parameters<StockOutput["write"]>;

interface Piece {
  readonly x: number;
  readonly text: string;
}

/**
 * Ink's `Output` takes every character of every frame apart and puts it together again. Where nothing
 * overlaps or is clipped, a row is just its pieces in order. Any other frame goes to Ink's own.
 */
export default class Output {
  private readonly calls: ((stock: StockOutput) => void)[] = [];
  private readonly rows: Piece[][];
  private clipped = false;

  constructor(private readonly size: { readonly width: number; readonly height: number }) {
    this.rows = Array.from({ length: size.height }, () => []);
  }

  write(...[x, y, text, options]: Write): void {
    this.calls.push((stock) => stock.write(x, y, text, options));
    this.clipped ||= y < 0;
    for (const [index, line] of text.split("\n").entries()) {
      const transformed = options.transformers.reduce((before, transform) => transform(before, index), line);
      this.rows[y + index]?.push({ x, text: transformed });
    }
  }

  clip(edges: object): void {
    this.clipped = true;
    this.calls.push((stock) => stock.clip(edges));
  }

  unclip(): void {
    this.calls.push((stock) => stock.unclip());
  }

  get(): { output: string; height: number } {
    const rows = this.rows.map((pieces) => joined(pieces, this.size.width));
    if (!this.clipped && !rows.includes(undefined)) return { output: rows.join("\n"), height: rows.length };
    const stock: StockOutput = new (require("stock:output").default)(this.size);
    for (const call of this.calls) call(stock);
    return stock.get();
  }
}

/** Nothing if the pieces overlap, or one starts outside the frame. */
function joined(pieces: Piece[], width: number): string | undefined {
  let row = "";
  let column = 0;
  for (const { x, text } of pieces.sort((a, b) => a.x - b.x)) {
    const columns = styledWidth(text);
    if (columns === 0) continue;
    if (x < column || x > width) return undefined;
    row += " ".repeat(x - column) + text;
    column = x + columns;
  }
  return row.trimEnd();
}
