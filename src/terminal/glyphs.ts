import stringWidth from "string-width";

/** Latin, punctuation, arrows, box drawing, blocks and a few shapes: each is one character and one column. */
const SIMPLE = /^[ -~\u00a1-\u00ac\u00ae-\u017f\u2010-\u2027\u2190-\u2193\u2500-\u25a0\u25ba\u25cb\u25cf]*$/;

/** Each character that the screens draw with, and then its stand-in. */
const STAND_INS = '▁_▂_▃_▅#▆#▇#─-═=│|┌+┐+└+┘+┬+█#▀"▄_▌|▐|►>●*○o·.….←<→>↑^↓v±~\u00a0 ';

/** For terminals that draw those wide, or not at all. The width stays the same. */
export function inAscii(text: string): string {
  return text.replace(/[^\0-~]/g, (char) =>
    STAND_INS.includes(char) ? STAND_INS.charAt(STAND_INS.indexOf(char) + 1) : char,
  );
}

let segmenter: Intl.Segmenter | undefined;

/**
 * Measuring any text needs Unicode's tables, which take longer to load than the first frame takes to
 * draw. Only a ship's name, a seed or a path ever needs them.
 */
export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

export function widthOf(text: string): number {
  return isSimple(text) ? text.length : stringWidth(text);
}

/** One item for each column. The second column of a wide character is empty. */
export function columnsOf(text: string): string[] {
  if (isSimple(text)) return text.split("");
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].flatMap(({ segment }) => [segment, ""].slice(0, widthOf(segment)));
}

/** Exactly `width` columns: padded with spaces, or cut short with an ellipsis. */
export function fit(text: string, width: number): string {
  const columns = columnsOf(text);
  if (columns.length <= width) return text + " ".repeat(width - columns.length);
  const cutsWideCharacter = columns[width - 1] === "";
  return `${columns.slice(0, width - (cutsWideCharacter ? 2 : 1)).join("")}…${cutsWideCharacter ? " " : ""}`;
}
