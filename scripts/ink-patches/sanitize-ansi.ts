import { isSimple } from "../../src/terminal/glyphs.ts";
import { withoutStyles } from "../../src/terminal/styled-row.ts";

/** Ink reads every character of every text, to drop escape codes other than styles. Most text has no others. */
export default function sanitizeAnsi(text: string): string {
  const isSafe = withoutStyles(text).split("\n").every(isSimple);
  return isSafe ? text : require("stock:sanitize-ansi").default(text);
}
