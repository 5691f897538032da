import type { ReactElement, ReactNode } from "react";
import { boardTitle, playerName } from "../../../src/app/common/messages.ts";
import type { BoardView } from "../../../src/core/board-view.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { type Game, isSolo, type Player, targetsIn } from "../../../src/core/game.ts";
import type { Notation } from "../../../src/core/notation.ts";
import { hitsToWin } from "../../../src/core/rules.ts";
import { BoardPanel, type CellHandler } from "./BoardPanel.tsx";
import { FLEET_ROWS, fleetLines } from "./fleet-lines.ts";
import type { Geometry } from "./geometry.ts";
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
  readonly game: Pick<Game, "seats">;
  readonly notation: Notation;
  readonly geometry: Geometry;
  /** Whether each fleet's state is shown under its board. */
  readonly showsFleets?: boolean;
  /** Goes beside the boards, and is given their height inside the edges. */
  beside(rows: number): ReactNode;
  boardOf(owner: Player): ShownBoard;
}

/** Both players' boards, side by side. A solo game has only the one. */
export function BoardPair({
  game,
  notation,
  geometry,
  showsFleets,
  beside,
  boardOf,
}: BoardPairProps): ReactElement {
  const spare = Math.max(0, geometry.spareRows);
  const boards = targetsIn(game).map((owner) => {
    const shown = boardOf(owner);
    const fleet = showsFleets
      ? fleetLines(shown.board.ships, geometry.panelWidth - 2, FLEET_ROWS + spare)
      : [];
    return {
      owner,
      below: showsFleets && fleet.length < FLEET_ROWS + spare ? [[], ...fleet] : fleet,
      ...shown,
    };
  });
  return (
    <>
      {boards.map(({ owner, board, active, ...shown }) => (
        <BoardPanel
          key={owner}
          notation={notation}
          geometry={geometry}
          title={[
            [active ? "accent" : "strong", boardTitle(owner)],
            ["muted", isSolo(game) ? "" : ` (${playerName(game, owner).toLowerCase()})`],
          ]}
          caption={[`hits ${board.hitsTaken} of ${hitsToWin(board)}`]}
          {...shown}
        />
      ))}
      {beside(geometry.gridRows + Math.max(...boards.map(({ below }) => below.length)))}
    </>
  );
}
