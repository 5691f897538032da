import type { ReactElement } from "react";
import { playerName } from "../../src/app/messages.ts";
import { shotResult } from "../../src/core/board.ts";
import { PERSON } from "../../src/core/game.ts";
import type { GameView } from "../../src/core/game-view.ts";
import { movesOf } from "../../src/core/moves.ts";
import { type Coords, formatCell } from "../../src/core/notation.ts";
import { Panel } from "./Panel.tsx";
import { type Span, TextRows } from "./TextRows.tsx";

export const MOVE_LIST_WIDTH = 28;

interface MoveListProps {
  readonly game: GameView;
  readonly coords: Coords;
  readonly rows: number;
}

/** The latest moves, for a terminal with room to spare. */
export function MoveList({ game, coords, rows }: MoveListProps): ReactElement {
  const lines = movesOf(game)
    .slice(-rows)
    .map(({ number, player, shot }): Span[] => [
      ["muted", `${String(number).padStart(4)} `],
      `${playerName(player).padEnd(9)}${formatCell(coords, shot.cell).padEnd(6)}`,
      [shot.hit ? (player === PERSON ? "good" : "bad") : "muted", shotResult(shot)],
    ]);
  return (
    <Panel width={MOVE_LIST_WIDTH} title={[["strong", "Moves"]]}>
      <TextRows lines={lines} />
    </Panel>
  );
}
