import { NO_STYLE, parseRow, type Style, type StyledRow, sameStyle, styleChange } from "./styled-row.ts";

export interface Offset {
  readonly x: number;
  readonly y: number;
}

const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";
/** Not `ESC[2J`, which some terminals answer by pushing the screen into the scrollback. */
const ERASE_SCREEN = "\x1b[H\x1b[J";
/** Writing over this many unchanged columns is cheaper than moving the cursor past them. */
const SHORT_GAP = 3;

/** Turns each frame into the bytes that change the last one into it. */
export class Painter {
  private lines: readonly string[] = [];
  private offset: Offset | undefined;
  private style = NO_STYLE;

  /** `base` is how the whole screen is coloured where a frame says nothing. */
  constructor(private readonly base = NO_STYLE) {}

  /** The terminal no longer shows the last frame. */
  forget(): void {
    this.offset = undefined;
  }

  paint(frame: string, offset: Offset, size: { readonly width: number; readonly height: number }): string {
    const moved = offset.x !== this.offset?.x || offset.y !== this.offset.y;
    const before = moved ? [] : this.lines;
    const lines = frame.split("\n");
    let output = moved ? ERASE_SCREEN : "";
    // Spaces, because not every terminal erases in the colour that is set.
    for (let row = 0; moved && this.base.background && row < size.height; row++)
      output += `${this.restyle(this.base)}\x1b[${row + 1}H${" ".repeat(size.width)}`;
    for (let row = 0; row < Math.max(lines.length, before.length); row++) {
      const [old = "", line = ""] = [before[row], lines[row]];
      if (old !== line)
        output += this.paintRow(parseRow(old, this.base), parseRow(line, this.base), {
          x: offset.x,
          y: offset.y + row,
        });
    }
    this.lines = lines;
    this.offset = offset;
    return output && BEGIN_FRAME + output + this.restyle(NO_STYLE) + END_FRAME;
  }

  private paintRow(old: StyledRow, next: StyledRow, origin: Offset): string {
    const { base } = this;
    let output = "";
    let cursor = Number.NEGATIVE_INFINITY;
    for (let column = 0; column < Math.max(old.glyphs.length, next.glyphs.length); column++) {
      const same =
        (old.glyphs[column] ?? " ") === (next.glyphs[column] ?? " ") &&
        sameStyle(old.styles[column] ?? base, next.styles[column] ?? base);
      if (same || column < cursor) continue;
      if (column - cursor > SHORT_GAP) {
        output += `\x1b[${origin.y + 1};${origin.x + column + 1}H`;
        cursor = column;
      }
      for (; cursor <= column || next.glyphs[cursor] === ""; cursor++) {
        const style = next.styles[cursor] ?? base;
        if (style !== this.style) output += this.restyle(style);
        output += next.glyphs[cursor] ?? " ";
      }
    }
    return output;
  }

  private restyle(style: Style): string {
    const change = styleChange(this.style, style);
    this.style = style;
    return change;
  }
}
