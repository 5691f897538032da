import { isSimple, widthOf } from "./glyphs.ts";
import {
  NO_STYLE,
  parseRow,
  type Style,
  type StyledRow,
  sameStyle,
  styleChange,
  styledRuns,
  withoutStyles,
} from "./styled-row.ts";

export interface TerminalSize {
  readonly width: number;
  readonly height: number;
}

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

  paint(frame: string, offset: Offset, size: TerminalSize): string {
    const lines = frame.split("\n");
    const moved = offset.x !== this.offset?.x || offset.y !== this.offset.y;
    const output = moved
      ? this.paintAfresh(lines, offset, size)
      : this.paintChanges(lines, offset, size.width);
    this.lines = lines;
    this.offset = offset;
    return output && BEGIN_FRAME + output + this.restyle(NO_STYLE) + END_FRAME;
  }

  private paintAfresh(lines: readonly string[], offset: Offset, { width, height }: TerminalSize): string {
    let output = ERASE_SCREEN;
    for (let row = 0; row < height; row++) {
      const line = lines[row - offset.y] ?? "";
      const bare = withoutStyles(line);
      // Spaces, because not every terminal erases in the colour that is set.
      const margin = this.base.background ? " ".repeat(Math.max(0, width - offset.x - widthOf(bare))) : "";
      output += `\x1b[${row + 1}H`;
      for (const { text, style } of styledRuns(" ".repeat(offset.x) + line + margin, this.base))
        output += this.restyle(text.trim() ? style : this.forBlanks(style)) + text;
      if (!isSimple(bare)) output += this.paintWholeRow(line, { x: offset.x, y: row }, width);
    }
    return output;
  }

  private paintChanges(lines: readonly string[], offset: Offset, width: number): string {
    let output = "";
    for (let row = 0; row < Math.max(lines.length, this.lines.length); row++) {
      const [old = "", line = ""] = [this.lines[row], lines[row]];
      const origin = { x: offset.x, y: offset.y + row };
      if (old === line) continue;
      output += isSimple(withoutStyles(old + line))
        ? this.paintRow(parseRow(old, this.base), parseRow(line, this.base), origin)
        : this.paintWholeRow(line, origin, width);
    }
    return output;
  }

  /**
   * Terminals disagree on how wide some characters are, such as an emoji or Thai with its marks. So a row that holds
   * any is wiped and written whole, and after each such character the cursor is put where it belongs.
   */
  private paintWholeRow(line: string, { x, y }: Offset, width: number): string {
    const { glyphs, styles } = parseRow(line, this.base);
    let output = `\x1b[${y + 1}H${this.restyle(this.base)}${" ".repeat(width)}`;
    for (const [column, glyph] of glyphs.entries()) {
      const previous = glyphs[column - 1];
      if (glyph && (!previous || !isSimple(previous))) output += `\x1b[${y + 1};${x + column + 1}H`;
      output += this.restyle(styles[column] ?? this.base) + glyph;
    }
    return output;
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

  /** The colour of plain spaces cannot be seen, so no bytes go on changing it. */
  private forBlanks(style: Style): Style {
    const { colour, effects } = this.style;
    return effects || style.effects ? style : { colour, background: style.background, effects };
  }

  private restyle(style: Style): string {
    const change = styleChange(this.style, style);
    this.style = style;
    return change;
  }
}
