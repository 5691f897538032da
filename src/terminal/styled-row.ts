import { columnsOf, widthOf } from "./glyphs.ts";

/** One row of a frame, column by column. A style is the SGR parameters that give it from scratch. */
export interface StyledRow {
  readonly glyphs: string[];
  readonly styles: string[];
}

const ESC = "\x1b";
const INTRODUCER = `${ESC}[`;
const SGR = new RegExp(String.raw`(${ESC}\[[\d;]*m)`, "g");

/** Which aspect of a style an SGR parameter sets, and whether it only turns that aspect off. */
function aspectOf(code: number): { aspect: string; off: boolean } {
  if ((code >= 30 && code <= 39) || (code >= 90 && code <= 97)) return { aspect: "colour", off: code === 39 };
  if ((code >= 40 && code <= 49) || code >= 100) return { aspect: "background", off: code === 49 };
  if (code === 1 || code === 2 || code === 22) return { aspect: "weight", off: code === 22 };
  return { aspect: String(code % 20), off: code > 20 };
}

/** Reads text whose only escapes are SGR sequences of one setting each, as chalk writes them. */
export function parseRow(text: string): StyledRow {
  const row: StyledRow = { glyphs: [], styles: [] };
  const settings = new Map<string, string>();
  for (const [index, piece] of text.split(INTRODUCER).entries()) {
    const end = index === 0 ? -1 : piece.indexOf("m");
    if (end >= 0) {
      const parameters = piece.slice(0, end);
      const code = Number.parseInt(parameters, 10) || 0;
      const { aspect, off } = aspectOf(code);
      if (code === 0) settings.clear();
      else if (off) settings.delete(aspect);
      else settings.set(aspect, parameters);
    }
    if (end + 1 === piece.length) continue;
    const style = [...settings.values()].sort().join(";");
    for (const glyph of columnsOf(piece.slice(end + 1))) {
      row.glyphs.push(glyph);
      row.styles.push(style);
    }
  }
  return row;
}

export function styleSequence(style: string): string {
  return `${INTRODUCER}${style ? `0;${style}` : "0"}m`;
}

export function withoutStyles(text: string): string {
  return text.replace(SGR, "");
}

export function styledWidth(text: string): number {
  return widthOf(withoutStyles(text));
}
