import type { ReactElement } from "react";
import { useContext } from "react";
import { playerName } from "../../../src/app/common/messages.ts";
import type { HeatMap } from "../../../src/app/review/heat-map.ts";
import { mistakesIn } from "../../../src/app/review/lessons.ts";
import { reasonCells } from "../../../src/app/review/reason-cells.ts";
import { HABITS, MISTAKE_NAMES } from "../../../src/app/review/reason-text.ts";
import type { Review } from "../../../src/app/review/review.ts";
import {
  costText,
  mistakeText,
  resultText,
  shotsText,
  UNFINISHED_REVIEW,
} from "../../../src/app/review/review-text.ts";
import type { GradedMove } from "../../../src/app/review/shots-lost.ts";
import { type BoardView, boardView } from "../../../src/core/board-view.ts";
import { type Cell, cellIndex, sameCell } from "../../../src/core/cell.ts";
import { type Game, opponentOf } from "../../../src/core/game.ts";
import { clamp, itemAt, lastOf } from "../../../src/core/list.ts";
import type { Move } from "../../../src/core/moves.ts";
import { type Coords, formatCell, notationOf } from "../../../src/core/notation.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { ThemeContext } from "../../theme/theme.ts";
import { BoardScreen, type Line } from "../../widgets/board/BoardScreen.tsx";
import { boardEdges, heatLegend, moveSpans, reasonLegend } from "../../widgets/board/game-panels.ts";
import { BEST, FIRED, heated, REASON, restyled, tilesOf } from "../../widgets/board/tiles.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { LABEL_WIDTH, label, labelled, matchStatus } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { spansWidth } from "../../widgets/TextRows.tsx";

interface MoveScreenProps {
  readonly terminalSize: TerminalSize;
  readonly review: Review;
  readonly move: Move;
  readonly heat: HeatMap | undefined;
  /** Where a board that scrolls has been moved to, if away from the shot. */
  readonly panned: Cell | undefined;
  onSeek(index: number): void;
}

const REASON_ROWS = 3;

export function MoveScreen({
  terminalSize,
  review,
  move,
  heat,
  panned,
  onSeek,
}: MoveScreenProps): ReactElement {
  const { header, game, moves } = review;
  const { coords } = header;
  const notation = notationOf(game.rules, coords);
  const grade = review.showsGradeOf(move.player) ? review.gradeAt(move) : undefined;
  const { cell } = move.shot;

  const theme = useContext(ThemeContext);
  const owner = opponentOf(move.player);
  const boardAt = (state: Game): BoardView => boardView(state, owner, review.you, game.outcome !== undefined);
  const board = boardAt(review.after(move));
  const after = tilesOf(notation, board);
  const best = grade && !sameCell(grade.best, cell) ? [grade.best] : [];
  // The map is of what the shooter knew, so only this one shot's result is laid over it.
  const known = heat
    ? heated(notation, tilesOf(notation, boardAt(review.before(move))), heat, best)
    : restyled(notation, after, best, BEST);
  const index = cellIndex(notation, cell);
  const shown = grade && reasonCells(review.viewAt(move), grade);
  const tiles = restyled(notation, known, shown?.cells ?? [], REASON).with(index, {
    ...itemAt(after, index),
    ...FIRED,
  });
  const follows = panned ? [panned] : [...best, cell];

  const shot = `${formatCell(coords, cell)}: ${resultText(game, move)}`;
  const why = grade?.reason
    ? `${HABITS[grade.reason.kind]} ${mistakeText(coords, grade)}`
    : review.withholds(move.player)
      ? UNFINISHED_REVIEW
      : "";
  const text = (width: number): Line[] => [
    [
      label(playerName(game, move.player)),
      "fired at ",
      move.shot.hit ? ["strong", shot] : shot,
      ". ",
      ...costSpans(coords, grade),
    ],
    ...[...(why ? labelled("muted", "Why", why, width) : []), [], [], []].slice(0, REASON_ROWS),
    heat
      ? [
          ...heatLegend(theme),
          ["muted", `  ( ) fired  ${theme.rich ? "X" : "{ }"} the best`],
          ...(shown ? reasonLegend(shown) : [["muted", "  underlined: ship"] as const]),
        ]
      : reasonLegend(shown),
    trackLine(move.number - 1, moves.length, width, onSeek),
  ];
  const canTry = move.player === review.you && !review.withholds(review.you);
  const keys: KeyHint[] = [
    ["←→", "step"],
    ["↑↓", "yours"],
    ...(canTry ? [["t", "try again"] as const] : []),
    ["n", "mistakes"],
    ["tab", "summary"],
    ["?", "help"],
    ["esc", "leave"],
  ];

  return (
    <BoardScreen
      terminalSize={terminalSize}
      notation={notation}
      boards={[{ tiles, cursor: cell, follows, ...boardEdges(game, owner, board, true) }]}
      scrollKeys={["hjkl", "scroll"]}
      text={text}
      title={`Review: turn ${move.turn} of ${lastOf(moves).turn}`}
      status={matchStatus(header, game)}
      keys={keys}
      side={{
        title: "Turns",
        caption: "cost in shots",
        grows: true,
        lines: (rows, width) => costLines(review, move, rows, width),
      }}
    />
  );
}

/** The moves around this one, each with what it cost. */
function costLines(review: Review, current: Move, rows: number, width: number): Span[][] {
  const { game, header, moves } = review;
  const first = clamp(current.number - Math.ceil(rows / 2), 0, Math.max(0, moves.length - rows));
  return moves.slice(first, first + rows).map((move) => {
    const grade = review.showsGradeOf(move.player) ? review.gradeIfKnown(move) : undefined;
    const cost: Span = [
      grade?.reason ? "bad" : "muted",
      grade ? (grade.cost === 0 ? "0" : costText(grade.cost)).padStart(6) : "",
    ];
    const line: Span[] = [
      ["accent", move === current ? "►" : " "],
      ...moveSpans(game, header.coords, move),
      cost,
    ];
    const name =
      grade?.reason && mistakesIn(header, [grade]).length > 0 ? `  ${MISTAKE_NAMES[grade.reason.kind]}` : "";
    return spansWidth(line) + name.length <= width ? [...line, name] : line;
  });
}

/** A bar that shows how far the game has come. A click on it goes there. */
function trackLine(index: number, moves: number, width: number, onSeek: (index: number) => void): Line {
  const [length, last] = [width - LABEL_WIDTH - 1, Math.max(1, moves - 1)];
  const played = Math.round((index * length) / last);
  return {
    spans: [label("Game"), ["accent", `${"═".repeat(played)}●`], ["edge", "─".repeat(length - played)]],
    onPointer: ({ name, x }) => name === "click" && onSeek(Math.round(((x - LABEL_WIDTH) * last) / length)),
  };
}

function costSpans(coords: Coords, grade: GradedMove | undefined): Span[] {
  if (!grade) return [];
  if (grade.cost === 0) return [["good", "No cell was better."]];
  return [
    [grade.reason ? "bad" : "good", `It cost ${shotsText(grade.cost)}`],
    `; the best was ${formatCell(coords, grade.best)}.`,
  ];
}
