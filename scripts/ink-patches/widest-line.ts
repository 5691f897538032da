import { styledWidth } from "../../src/terminal/styled-row.ts";

/** Stands in for the package, which loads Unicode's tables for any text that is not ASCII. */
export default function widestLine(text: string): number {
  return Math.max(...text.split("\n").map(styledWidth));
}
