import { itemAt } from "../../../src/core/list.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import type { Span } from "../../widgets/TextRows.tsx";

const NAME = [
  "█▀▀▄ ▄▀▀▄ ▀▀█▀▀ ▀▀█▀▀ █    █▀▀▀ ▄▀▀▀ █  █ █ █▀▀▄",
  "█▀▀▄ █▄▄█   █     █   █    █▀▀   ▀▀▄ █▀▀█ █ █▄▄▀",
  "█▄▄▀ █  █   █     █   █▄▄▄ █▄▄▄ ▄▄▄▀ █  █ █ █   ",
];
const SHIP = ["          ▄▐▌▖          ", "    ━━▟▙ ▟████▙▄ ▟▙━━   ", " ▀████████████████████▛ "];
const LARGE_SHIP = [
  "                                 ▗▐▖                                    ",
  "                              ▗▄▄▟█▙▖    ▄▄▖   ▄▄▖                      ",
  "                     ━━━━▄▄▖  ▐█████▙▄▄ ▐██▌  ▐██▌   ▗▄▄━━━━            ",
  "          ━━━━▟██▙   ▄▄▄▟███▙▄█████████▄▟███▄▄████▄▄▟███▙▄▖  ▟██▙━━━━   ",
  "▀▜█████████████████████████████████████████████████████████████████████▛",
  "   ▀▜████████████████████████████████████████████████████████████████▛▘ ",
];
/** What the large banner needs, with the menu under it. */
const LARGE: TerminalSize = { width: 104, height: 36 };

/** The name and the ship, as large as the terminal allows, over a line of waves. */
export function banner(terminal: TerminalSize, smallWidth: number): { width: number; lines: Span[][] } {
  const waves = (width: number): Span[] => [["wave", "~".repeat(width)]];
  if (terminal.width < LARGE.width || terminal.height < LARGE.height)
    return {
      width: smallWidth,
      lines: [
        ...NAME.map((line, row): Span[] => [["accent", line], "  ", ["muted", SHIP[row] ?? ""]]),
        waves(smallWidth),
      ],
    };
  // Each half of a character becomes two whole ones.
  const name = NAME.flatMap((line) =>
    ["█▀", "█▄"].map((lit) => [...line].map((char) => (lit.includes(char) ? "██" : "  ")).join("")),
  );
  const width = itemAt(name, 0).length;
  const margin = " ".repeat((width - itemAt(LARGE_SHIP, 0).length) / 2);
  return {
    width,
    lines: [
      ...name.map((line): Span[] => [["accent", line]]),
      ...LARGE_SHIP.map((line): Span[] => [margin, ["muted", line]]),
      waves(width),
    ],
  };
}
