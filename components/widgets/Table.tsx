import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { boardTitle, playerName } from "../../src/app/messages.ts";
import type { Cell } from "../../src/core/cell.ts";
import { PLAYERS, type Player } from "../../src/core/game.ts";
import type { Notation } from "../../src/core/notation.ts";
import { hitsToWin } from "../../src/core/rules.ts";
import type { Side } from "../../src/core/side.ts";
import { Board, type CellHandler } from "./Board.tsx";
import { fleetLines } from "./fleet-lines.ts";
import { type Geometry, PANEL_GAP } from "./geometry.ts";
import type { Tile } from "./tiles.ts";

export interface Seat {
  readonly side: Side;
  readonly tiles: readonly Tile[];
  readonly follows: readonly Cell[];
  /** The board being fired at. */
  readonly active?: boolean;
  readonly cursor?: Cell;
  readonly onCell?: CellHandler;
}

interface TableProps {
  readonly notation: Notation;
  readonly geometry: Geometry;
  /** Whether each fleet's state is shown under its board, and with a blank row between or not. */
  readonly fleets?: "close" | "spaced";
  /** Goes beside the boards. */
  readonly children?: ReactNode;
  seatOf(owner: Player): Seat;
}

/** Both players' boards, side by side. */
export function Table({ notation, geometry, fleets, seatOf, children }: TableProps): ReactElement {
  return (
    <Box columnGap={PANEL_GAP} flexShrink={0}>
      {PLAYERS.map((owner) => {
        const { side, active, ...seat } = seatOf(owner);
        return (
          <Board
            key={owner}
            notation={notation}
            geometry={geometry}
            title={[
              [active ? "accent" : "strong", boardTitle(owner)],
              ["muted", ` (${playerName(owner).toLowerCase()})`],
            ]}
            caption={[`hits ${side.hitsTaken} of ${hitsToWin(side)}`]}
            below={
              fleets
                ? [...(fleets === "spaced" ? [[]] : []), ...fleetLines(side.ships, geometry.panelWidth - 2)]
                : []
            }
            {...seat}
          />
        );
      })}
      {children}
    </Box>
  );
}
