import { boardTitle, OWN_BOARD, playerName } from "../../../src/app/common/messages.ts";
import type { ReasonCells } from "../../../src/app/review/reason-cells.ts";
import { shotResult } from "../../../src/core/board.ts";
import type { BoardView } from "../../../src/core/board-view.ts";
import { type Game, isSolo, type Player } from "../../../src/core/game.ts";
import { type Move, movesOf } from "../../../src/core/moves.ts";
import { type Coords, formatCell } from "../../../src/core/notation.ts";
import { hitsToWin } from "../../../src/core/rules.ts";
import { fit } from "../../../src/terminal/glyphs.ts";
import { capitalised } from "../../../src/text/words.ts";
import { HEAT_SCALE } from "../../theme/surfaces.ts";
import type { Theme } from "../../theme/theme.ts";
import { isOurs } from "../spans.ts";
import type { Span } from "../TextRows.tsx";
import type { ShownBoard, SidePanel } from "./BoardScreen.tsx";

const NAME_SHOWN = 14;

/** The edges of one player's board in a game. It is `active` while it is fired at. */
export function boardEdges(
  game: Pick<Game, "seats" | "names">,
  owner: Player,
  board: BoardView,
  active = false,
): Pick<ShownBoard, "title" | "caption"> {
  const [title, whose = ""] = boardHeading(game, owner);
  return {
    title: [
      [active ? "accent" : "strong", title],
      ["muted", whose],
    ],
    caption: [`hits ${board.hitsTaken} of ${hitsToWin(board)}`],
  };
}

function boardHeading(game: Pick<Game, "seats" | "names">, owner: Player): [title: string, whose?: string] {
  if (isSolo(game)) return ["The hidden fleet"];
  const name = fit(playerName(game, owner, "in a sentence"), NAME_SHOWN).trimEnd();
  if (!game.names) return [boardTitle(owner), ` (${name})`];
  // Between people each is Player1 on their own machine, so there only the names tell the boards apart.
  return [name === "you" ? OWN_BOARD : boardTitle(capitalised(name))];
}

export function heatLegend({ rich }: Theme): Span[] {
  return [
    ["muted", "none "],
    ...HEAT_SCALE.map((surface, level): Span => [surface, rich ? " " : String(level)]),
    ["muted", " most"],
  ];
}

export function reasonLegend(shown: ReasonCells | undefined): Span[] {
  return shown ? ["  ", ["reason", "::"], ["muted", ` ${shown.name}`]] : [];
}

export function moveSpans(
  game: Pick<Game, "seats" | "names">,
  coords: Coords,
  { turn, player, shot }: Move,
): Span[] {
  return [
    ["muted", `${String(turn).padStart(4)} `],
    `${isSolo(game) ? " " : `${fit(playerName(game, player), 8)} `}${formatCell(coords, shot.cell).padEnd(6)}`,
    [shot.hit ? (isOurs(game, player) ? "good" : "bad") : "muted", shotResult(shot).padEnd(4)],
  ];
}

/** The latest shots by turn. */
export function turnList(game: Pick<Game, "seats" | "names" | "volleys">, coords: Coords): SidePanel {
  return {
    title: "Turns",
    lines: (rows) =>
      movesOf(game)
        .slice(-rows)
        .map((move) => moveSpans(game, coords, move)),
  };
}
