import { styledWidth } from "../../src/terminal/styled-row.ts";

interface Piece {
  readonly x: number;
  readonly text: string;
}

/**
 * Stands in for Ink's `Output`, which takes every character of every frame apart and puts it together
 * again. Our screens never overlap, clip or transform, so each row is just its pieces in order.
 */
export default class Output {
  private readonly rows: Piece[][];

  constructor({ height }: { readonly height: number }) {
    this.rows = Array.from({ length: height }, () => []);
  }

  write(x: number, y: number, text: string): void {
    for (const [row, line] of text.split("\n").entries()) this.rows[y + row]?.push({ x, text: line });
  }

  get(): { output: string; height: number } {
    return { output: this.rows.map(joined).join("\n"), height: this.rows.length };
  }
}

function joined(pieces: Piece[]): string {
  let row = "";
  let column = 0;
  for (const { x, text } of pieces.sort((a, b) => a.x - b.x)) {
    if (x < column) continue;
    row += " ".repeat(x - column) + text;
    column = x + styledWidth(text);
  }
  return row;
}
