import { styledWidth } from "../../src/terminal/styled-row.ts";

/** Ink's own, less its cache, which keeps every text that it has ever seen. */
export default function measureText(text: string): { width: number; height: number } {
  const lines = text === "" ? [] : text.split("\n");
  return { width: Math.max(0, ...lines.map(styledWidth)), height: lines.length };
}
