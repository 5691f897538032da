import { type Coords, formatCell } from "../../../src/notation/notation.ts";
import { boardTitle, OWN_BOARD, playerName } from "../../../src/review/game-text.ts";
import { shotResult } from "../../../src/rules/board.ts";
import { type Game, isSolo, opponentOf, type Player } from "../../../src/rules/game.ts";
import type { BoardView } from "../../../src/rules/game-view.ts";
import { type Move, movesOf } from "../../../src/rules/moves.ts";
import { hitsToWin } from "../../../src/rules/rules.ts";
import { fit } from "../../../src/terminal/glyphs.ts";
import { capitalised, counted } from "../../../src/text/words.ts";
import { HEAT_SCALE } from "../../theme/surfaces.ts";
import type { Theme } from "../../theme/theme.ts";
import { isOurs } from "../spans.ts";
import { muted, type Span } from "../TextRows.tsx";
import type { ShownBoard, SidePanel } from "./BoardScreen.tsx";

const NAME_SHOWN = 14;

/** The edges of one player's board in a game. It is `active` while it is fired at. */
export function boardEdges(
  game: Pick<Game, "roles" | "names">,
  owner: Player,
  board: BoardView,
  active = false,
): Pick<ShownBoard, "title" | "caption"> {
  const [title, whose = ""] = boardHeading(game, owner);
  const afloat = board.ships.filter(({ sunk }) => !sunk).length;
  return {
    title: [
      [!active ? "strong" : game.roles[opponentOf(owner)] === "person" ? "accent" : "them", title],
      muted(whose),
    ],
    caption:
      afloat === 0
        ? ["all sunk"]
        : [`${counted(afloat, "ship")} left`, `, ${board.hitsTaken} of ${hitsToWin(board)} hit`],
  };
}

function boardHeading(game: Pick<Game, "roles" | "names">, owner: Player): [title: string, whose?: string] {
  if (isSolo(game)) return ["The hidden fleet"];
  const name = fit(playerName(game, owner, "in a sentence"), NAME_SHOWN).trimEnd();
  if (!game.names) return [boardTitle(owner), ` (${name})`];
  // In a live game each person is Player1 on their own machine, so only their names tell the boards apart.
  return [name === "you" ? OWN_BOARD : boardTitle(capitalised(name))];
}

export function heatLegend({ rich }: Theme): Span[] {
  return [
    muted("unlikely "),
    ...HEAT_SCALE.map((surface, level): Span => [surface, rich ? " " : String(level)]),
    muted(" likely"),
  ];
}

export function moveSpans(
  game: Pick<Game, "roles" | "names">,
  coords: Coords,
  { turn, player, shot }: Move,
): Span[] {
  return [
    muted(`${String(turn).padStart(4)} `),
    `${isSolo(game) ? " " : `${fit(playerName(game, player), 8)} `}${formatCell(coords, shot.cell).padEnd(6)}`,
    [shot.hit ? (isOurs(game, player) ? "accent" : "them") : "muted", shotResult(shot).padEnd(4)],
  ];
}

/** The latest shots by turn. */
export function turnList(game: Pick<Game, "roles" | "names" | "volleys">, coords: Coords): SidePanel {
  return {
    title: "Turns",
    lines: (rows) =>
      movesOf(game)
        .slice(-rows)
        .map((move) => moveSpans(game, coords, move)),
  };
}
