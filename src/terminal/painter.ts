import { parseRow, type StyledRow, styleSequence } from "./styled-row.ts";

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

  /** The terminal no longer shows the last frame. */
  forget(): void {
    this.offset = undefined;
  }

  paint(frame: string, offset: Offset): string {
    const moved = offset.x !== this.offset?.x || offset.y !== this.offset.y;
    const before = moved ? [] : this.lines;
    const lines = frame.split("\n");
    let output = moved ? ERASE_SCREEN : "";
    for (let row = 0; row < Math.max(lines.length, before.length); row++) {
      const [old = "", line = ""] = [before[row], lines[row]];
      if (old !== line) output += paintRow(parseRow(old), parseRow(line), { x: offset.x, y: offset.y + row });
    }
    this.lines = lines;
    this.offset = offset;
    return output && BEGIN_FRAME + output + END_FRAME;
  }
}

function paintRow(old: StyledRow, next: StyledRow, origin: Offset): string {
  const glyphAt = (row: StyledRow, column: number): string => row.glyphs[column] ?? " ";
  const styleAt = (row: StyledRow, column: number): string => row.styles[column] ?? "";
  let output = "";
  let style = "";
  let cursor = Number.NEGATIVE_INFINITY;
  for (let column = 0; column < Math.max(old.glyphs.length, next.glyphs.length); column++) {
    const same =
      glyphAt(old, column) === glyphAt(next, column) && styleAt(old, column) === styleAt(next, column);
    if (same || column < cursor) continue;
    if (column - cursor > SHORT_GAP) {
      output += `\x1b[${origin.y + 1};${origin.x + column + 1}H`;
      cursor = column;
    }
    for (; cursor <= column || glyphAt(next, cursor) === ""; cursor++) {
      if (styleAt(next, cursor) !== style) output += styleSequence(styleAt(next, cursor));
      style = styleAt(next, cursor);
      output += glyphAt(next, cursor);
    }
  }
  return style ? output + styleSequence("") : output;
}
