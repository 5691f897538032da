import { boardWith, fire } from "../../src/rules/board.ts";
import { ownBoardView } from "../../src/rules/game-view.ts";
import { chunked, itemAt } from "../../src/rules/list.ts";
import { unwrap } from "../../src/rules/result.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import type { Ship } from "../../src/rules/ship.ts";
import type { TerminalSize } from "../../src/terminal/painter.ts";
import type { Theme } from "../theme/theme.ts";
import { bigLetters, doubled } from "../widgets/big-letters.ts";
import { seaLines } from "../widgets/board/grid-lines.ts";
import { type Tile, tilesOf } from "../widgets/board/tiles.ts";
import { accent, type Span } from "../widgets/TextRows.tsx";

/** What the large banner needs, with the menu under it. */
const LARGE: TerminalSize = { width: 104, height: 36 };
const CELL = { width: 7, height: 3 };

/** The name over a strip of the game's own sea, as large as the terminal allows. */
export function banner(theme: Theme, terminal: TerminalSize): { width: number; lines: Span[][] } {
  const large = terminal.width >= LARGE.width && terminal.height >= LARGE.height;
  const letters = bigLetters("BATTLESHIP");
  const name = large ? doubled(letters) : theme.ascii ? ["", "B A T T L E S H I P", ""] : letters;
  const tiles = large
    ? sea(2, 14, [
        [0, 1],
        [1, 9],
        [1, 4],
        [0, 10],
        [1, 0],
      ])
    : sea(1, 11, [undefined, [0, 0], [0, 5], undefined, [0, 9]]);
  const width = itemAt(tiles, 0).length * CELL.width;
  return {
    width,
    lines: [
      ...name.map((line): Span[] => [" ".repeat(Math.floor((width - line.length) / 2)), accent(line)]),
      ...(large ? [[]] : []),
      ...(terminal.height < 24 ? [] : seaLines(theme, tiles, CELL).map((line) => [line])),
    ],
  };
}

/** The standard ships, from the longest, at these places. The Battleship is on fire. */
function sea(
  rows: number,
  cols: number,
  places: readonly (readonly [number, number] | undefined)[],
): Tile[][] {
  const rules = {
    ...STANDARD_RULES,
    rows,
    cols,
    ships: STANDARD_RULES.ships.filter((_, index) => places[index]),
  };
  const fleet = places
    .filter((place) => place !== undefined)
    .map(
      ([row, col], index): Ship => ({ row, col, length: itemAt(rules.ships, index).length, direction: "H" }),
    );
  const board = unwrap(
    fire(
      rules,
      boardWith(fleet),
      fleet.filter(({ length }) => length === 4),
    ),
  );
  return chunked(
    tilesOf(rules, ownBoardView(rules, board)).map((tile) => ({ ...tile, mark: "" })),
    cols,
  );
}
