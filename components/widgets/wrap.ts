import { columnsOf, widthOf } from "../../src/terminal/glyphs.ts";

/** Breaks text between words. Screens need the lines themselves, to count, page and indent them. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").flatMap((whole) => piecesOf(whole, width))) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** A word that is longer than a line, such as a path, is broken. */
function piecesOf(word: string, width: number): string[] {
  const columns = columnsOf(word);
  if (columns.length <= width) return [word];
  const end = columns[width] === "" && width > 1 ? width - 1 : width;
  return [columns.slice(0, end).join(""), ...piecesOf(columns.slice(end).join(""), width)];
}
