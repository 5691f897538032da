const ESC = "\x1b";
/** A control character that is neither a newline nor the start of a colour code. */
const OTHER_CONTROL = new RegExp(String.raw`(?!\n|${ESC}\[[\d;]*m)\p{Cc}`, "u");

/** Ink's own takes every coloured text apart. Where colours are the only codes, it gives the text back as it was. */
export default function sanitizeAnsi(text: string): string {
  return OTHER_CONTROL.test(text) ? require("stock:sanitize-ansi").default(text) : text;
}
