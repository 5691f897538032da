/** Controls, line and paragraph separators, marks that reorder text, and halves of surrogate pairs. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out whatever could steer a terminal or start a new line. The escapes are valid JSON. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A typed line, less its margins and the marks of direction that keyboards for Hebrew and Arabic add. */
export function withoutDirection(typed: string): string {
  return typed.replace(/[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]/g, "").trim();
}

/** Someone's text, quoted for a message and cut short if it is long. */
export function quoted(text: string, maxLength = 40): string {
  return `"${printable(text.length > maxLength ? `${text.slice(0, maxLength)}...` : text)}"`;
}

/** A message less what chat programs add to it: invisible marks, wide letters and fancy dashes. */
export function plainMessage(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-");
}
