import type { ReactElement } from "react";
import { playerName } from "../../../src/app/common/messages.ts";
import { shotResult } from "../../../src/core/board.ts";
import { type Game, isSolo } from "../../../src/core/game.ts";
import { movesOf } from "../../../src/core/moves.ts";
import { type Coords, formatCell } from "../../../src/core/notation.ts";
import { Panel } from "../Panel.tsx";
import { type Span, TextRows } from "../TextRows.tsx";
import { SIDE_PANEL_WIDTH } from "./geometry.ts";

export const MOVE_LIST_WIDTH = 28;

interface MoveListProps {
  readonly game: Pick<Game, "seats" | "volleys">;
  readonly coords: Coords;
  readonly rows: number;
}

/** The latest shots by turn. It stands beside a solo board, and beside two where the terminal has room. */
export function MoveList({ game, coords, rows }: MoveListProps): ReactElement {
  const lines = movesOf(game)
    .slice(-rows)
    .map(({ turn, player, shot }): Span[] => [
      ["muted", `${String(turn).padStart(4)} `],
      `${isSolo(game) ? " " : playerName(game, player).padEnd(9)}${formatCell(coords, shot.cell).padEnd(6)}`,
      [shot.hit ? (game.seats[player] === "person" ? "good" : "bad") : "muted", shotResult(shot)],
    ]);
  return (
    <Panel width={isSolo(game) ? SIDE_PANEL_WIDTH : MOVE_LIST_WIDTH} title={[["strong", "Turns"]]}>
      <TextRows lines={lines} />
    </Panel>
  );
}
