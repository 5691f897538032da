import { boardTitle, playerName } from "../../../src/app/common/messages.ts";
import { shotResult } from "../../../src/core/board.ts";
import type { BoardView } from "../../../src/core/board-view.ts";
import { type Game, isSolo, type Player, personIn } from "../../../src/core/game.ts";
import { type Move, movesOf } from "../../../src/core/moves.ts";
import { type Coords, formatCell } from "../../../src/core/notation.ts";
import { hitsToWin } from "../../../src/core/rules.ts";
import type { Span } from "../TextRows.tsx";
import type { ShownBoard, SidePanel } from "./BoardScreen.tsx";

/** The edges of one player's board in a game. It is `active` while it is fired at. */
export function boardEdges(
  game: Pick<Game, "seats">,
  owner: Player,
  board: BoardView,
  active = false,
): Pick<ShownBoard, "title" | "caption"> {
  const whose = isSolo(game) ? "" : ` (${playerName(game, owner).toLowerCase()})`;
  return {
    title: [
      [active ? "accent" : "strong", boardTitle(owner)],
      ["muted", whose],
    ],
    caption: [`hits ${board.hitsTaken} of ${hitsToWin(board)}`],
  };
}

/** The latest shots by turn. */
export function turnList(game: Pick<Game, "seats" | "volleys">, coords: Coords): SidePanel {
  const line = ({ turn, player, shot }: Move): Span[] => [
    ["muted", `${String(turn).padStart(4)} `],
    `${isSolo(game) ? " " : playerName(game, player).padEnd(9)}${formatCell(coords, shot.cell).padEnd(6)}`,
    [shot.hit ? (player === personIn(game) ? "good" : "bad") : "muted", shotResult(shot)],
  ];
  return { title: "Turns", lines: (rows) => movesOf(game).slice(-rows).map(line) };
}
