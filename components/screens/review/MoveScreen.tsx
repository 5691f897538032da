import type { ReactElement } from "react";
import { playerName } from "../../../src/app/common/messages.ts";
import type { HeatMap } from "../../../src/app/review/heat-map.ts";
import type { GradedMove, Review } from "../../../src/app/review/review.ts";
import { costText, mistakeText, resultText, UNFINISHED_REVIEW } from "../../../src/app/review/review-text.ts";
import { boardView } from "../../../src/core/board-view.ts";
import { type Cell, cellIndex, sameCell } from "../../../src/core/cell.ts";
import { isSolo, opponentOf, type Player, targetsIn } from "../../../src/core/game.ts";
import { itemAt, lastOf } from "../../../src/core/list.ts";
import type { Move } from "../../../src/core/moves.ts";
import { type Coords, formatCell, notationOf } from "../../../src/core/notation.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { HEAT_SCALE } from "../../theme/surfaces.ts";
import { BoardScreen, type Line, type ShownBoard } from "../../widgets/board/BoardScreen.tsx";
import { boardEdges, turnList } from "../../widgets/board/game-panels.ts";
import { BEST, heated, LATEST, restyled, type Tile, tilesOf } from "../../widgets/board/tiles.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { LABEL_WIDTH, label, labelled, matchStatus } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";

interface MoveScreenProps {
  readonly terminalSize: TerminalSize;
  readonly review: Review;
  readonly move: Move;
  readonly heat: HeatMap | undefined;
  /** Where a board that scrolls has been moved to, if away from the shot. */
  readonly panned: Cell | undefined;
  onSeek(index: number): void;
}

const REASON_ROWS = 2;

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

  const boardOf = (owner: Player): ShownBoard => {
    const over = game.outcome !== undefined;
    const board = boardView(review.after(move), owner, review.you, over);
    const after = tilesOf(notation, board);
    const follows = panned ? [panned] : [];
    if (owner !== opponentOf(move.player))
      return { tiles: after, follows, ...boardEdges(game, owner, board) };
    // The map is of what the shooter knew, so only this one shot's result is laid over it.
    const known = heat
      ? heated(tilesOf(notation, boardView(review.before(move), owner, review.you, over)), heat)
      : after;
    const best = grade && !sameCell(grade.best, cell) ? [grade.best] : [];
    const index = cellIndex(notation, cell);
    const fired: Tile = { ...itemAt(after, index), ...LATEST, frame: "aim" };
    const tiles = restyled(notation, known, best, BEST).with(index, fired);
    return {
      tiles,
      cursor: cell,
      follows: panned ? follows : [...best, cell],
      ...boardEdges(game, owner, board, true),
    };
  };

  const shot = `${formatCell(coords, cell)}: ${resultText(game, move)}`;
  const why = grade ? mistakeText(coords, grade) : review.withholds(move.player) ? UNFINISHED_REVIEW : "";
  const scale = HEAT_SCALE.map((surface, level): Span => [surface, String(level)]);
  const text = (width: number): Line[] => [
    [
      label(playerName(game, move.player)),
      "fired at ",
      move.shot.hit ? ["strong", shot] : shot,
      ". ",
      ...costSpans(coords, grade),
    ],
    ...[...(why ? labelled("muted", "Why", why, width) : []), [], []].slice(0, REASON_ROWS),
    heat
      ? [label("Chance"), ...scale, ["muted", " none to most   ( ) shot   [ ] best   ships are outlined"]]
      : [],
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
      boards={targetsIn(game).map(boardOf)}
      scrollKeys={["hjkl", "scroll"]}
      text={text}
      title={`Review: turn ${move.turn} of ${lastOf(moves).turn}`}
      status={matchStatus(header, game)}
      keys={keys}
      side={isSolo(game) && turnList(review.after(move), coords)}
    />
  );
}

/** A bar that shows how far the game has come. A click on it goes there. */
function trackLine(index: number, moves: number, width: number, onSeek: (index: number) => void): Line {
  const [length, last] = [width - LABEL_WIDTH - 1, Math.max(1, moves - 1)];
  const played = Math.round((index * length) / last);
  return {
    spans: [label("Game"), ["accent", `${"━".repeat(played)}●`], ["edge", "─".repeat(length - played)]],
    onPointer: ({ name, x }) => name === "click" && onSeek(Math.round(((x - LABEL_WIDTH) * last) / length)),
  };
}

function costSpans(coords: Coords, grade: GradedMove | undefined): Span[] {
  if (!grade) return [];
  if (grade.cost === 0) return [["good", "Cost 0"], ": no cell was better."];
  return [
    [grade.reason ? "bad" : "good", `Cost ${costText(grade.cost)}`],
    `; the best was ${formatCell(coords, grade.best)}.`,
  ];
}
