import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { boardTitle, playerName } from "../../src/app/messages.ts";
import type { BoardView } from "../../src/core/board-view.ts";
import type { Cell } from "../../src/core/cell.ts";
import { PLAYERS, type Player } from "../../src/core/game.ts";
import type { Notation } from "../../src/core/notation.ts";
import { hitsToWin } from "../../src/core/rules.ts";
import { BoardPanel, type CellHandler } from "./BoardPanel.tsx";
import { fleetLines } from "./fleet-lines.ts";
import { type Geometry, PANEL_GAP } from "./geometry.ts";
import type { Tile } from "./tiles.ts";

export interface ShownBoard {
  readonly board: BoardView;
  readonly tiles: readonly Tile[];
  readonly follows: readonly Cell[];
  /** The board being fired at. */
  readonly active?: boolean;
  readonly cursor?: Cell;
  readonly onCell?: CellHandler;
}

interface BoardPairProps {
  readonly notation: Notation;
  readonly geometry: Geometry;
  /** Whether each fleet's state is shown under its board, and with a blank row between or not. */
  readonly fleets?: "close" | "spaced";
  /** Goes beside the boards. */
  readonly children?: ReactNode;
  boardOf(owner: Player): ShownBoard;
}

/** Both players' boards, side by side. */
export function BoardPair({ notation, geometry, fleets, boardOf, children }: BoardPairProps): ReactElement {
  return (
    <Box columnGap={PANEL_GAP} flexShrink={0}>
      {PLAYERS.map((owner) => {
        const { board, active, ...shown } = boardOf(owner);
        return (
          <BoardPanel
            key={owner}
            notation={notation}
            geometry={geometry}
            title={[
              [active ? "accent" : "strong", boardTitle(owner)],
              ["muted", ` (${playerName(owner).toLowerCase()})`],
            ]}
            caption={[`hits ${board.hitsTaken} of ${hitsToWin(board)}`]}
            below={
              fleets
                ? [...(fleets === "spaced" ? [[]] : []), ...fleetLines(board.ships, geometry.panelWidth - 2)]
                : []
            }
            {...shown}
          />
        );
      })}
      {children}
    </Box>
  );
}
