import { truncateStyled } from "../../src/terminal/styled-row.ts";

/** Stands in for Ink's, whose cache keeps every text it has ever seen. Our screens only truncate. */
export default function wrapText(text: string, width: number): string {
  return truncateStyled(text, Math.floor(width));
}
