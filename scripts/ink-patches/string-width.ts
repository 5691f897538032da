import { isSimple } from "../../src/terminal/glyphs.ts";
import { withoutStyles } from "../../src/terminal/styled-row.ts";

/** The package loads Unicode's tables, which take longer than the first frame. Most text does not need them. */
export default function stringWidth(text: string, options?: object): number {
  const bare = withoutStyles(text);
  return !options && isSimple(bare) ? bare.length : require("stock:string-width").default(text, options);
}
