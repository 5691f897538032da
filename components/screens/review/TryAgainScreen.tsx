import type { ReactElement } from "react";
import { HABITS } from "../../../src/app/review/reason-text.ts";
import { shotsText } from "../../../src/app/review/review-text.ts";
import type { GradedMove } from "../../../src/app/review/shots-lost.ts";
import type { BoardView } from "../../../src/core/board-view.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { formatCell, type Notation } from "../../../src/core/notation.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import type { CellHandler } from "../../widgets/board/BoardPanel.tsx";
import { BoardScreen } from "../../widgets/board/BoardScreen.tsx";
import { fleetLines } from "../../widgets/board/fleet-lines.ts";
import { AIM, CHOSEN, LATEST, restyled, tilesOf } from "../../widgets/board/tiles.ts";
import { LABEL_WIDTH, label, typedSpans } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";

interface TryAgainScreenProps {
  readonly terminalSize: TerminalSize;
  readonly notation: Notation;
  /** As the person saw it before the shot. */
  readonly board: BoardView;
  readonly played: GradedMove;
  readonly place: string | undefined;
  readonly cursor: Cell;
  readonly typed: string;
  readonly tried: GradedMove | undefined;
  readonly refusal: string | undefined;
  readonly nextKey: string;
  readonly onCell: CellHandler;
}

export function TryAgainScreen(props: TryAgainScreenProps): ReactElement {
  const { terminalSize, notation, board, played, place, cursor, typed, nextKey, onCell } = props;
  const withSalvo = restyled(notation, tilesOf(notation, board), played.alongside, CHOSEN);
  const tiles = restyled(notation, restyled(notation, withSalvo, [played.cell], LATEST), [cursor], AIM);
  const target: Span[] = typed ? typedSpans(typed) : [["strong", formatCell(notation.coords, cursor, " ")]];
  const title: Span[] = [
    ["accent", "The board"],
    ["muted", " (as you saw it)"],
  ];
  return (
    <BoardScreen
      terminalSize={terminalSize}
      notation={notation}
      boards={[{ tiles, title, cursor, follows: [cursor], onCell }]}
      side={{ title: "The fleet then", lines: (rows) => [[], ...fleetLines(board.ships, 30, rows - 1)] }}
      text={() => [
        [
          label("You"),
          `fired at ${formatCell(notation.coords, played.cell)}, which cost ${shotsText(played.cost)}. `,
          ["muted", promptText(props)],
        ],
        [["accent", "Target".padEnd(LABEL_WIDTH)], ...target],
        verdictSpans(props),
      ]}
      title={`Try again: turn ${played.turn}`}
      status={[["muted", place ?? ""]]}
      keys={[
        ["arrows", "aim"],
        ["enter", "try"],
        ["esc", "see the answer"],
        [nextKey, "next mistake"],
      ]}
    />
  );
}

function promptText({ played, tried }: TryAgainScreenProps): string {
  if (played.cost === 0) return "No cell was better.";
  return tried && !tried.reason && tried.cost < played.cost
    ? "You found a better one."
    : "Find a better cell.";
}

function verdictSpans({ notation, played, tried, refusal }: TryAgainScreenProps): Span[] {
  if (!tried) return [["bad", refusal ?? ""]];
  const costs = `${formatCell(notation.coords, tried.cell)} costs ${tried.cost === 0 ? "nothing" : shotsText(tried.cost)}`;
  if (tried.reason)
    return [
      label("Coach"),
      [tried.cost < played.cost ? "warning" : "bad", costs],
      `. ${HABITS[tried.reason.kind]}`,
    ];
  return [label("Coach"), ["good", costs], tried.cost === 0 ? ": no cell is better." : ": a good shot."];
}
