import widestLine from "./widest-line.ts";

/** Stands in for Ink's, whose cache keeps every text it has ever seen. */
export default function measureText(text: string): { width: number; height: number } {
  return { width: widestLine(text), height: text === "" ? 0 : text.split("\n").length };
}
