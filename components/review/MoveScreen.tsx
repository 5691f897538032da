import { type ReactElement, useContext } from "react";
import type { HeatMap } from "../../src/engine/odds/heat-map.ts";
import { descriptionOf } from "../../src/log/logged-mode.ts";
import { formatCell, notationOf } from "../../src/notation/notation.ts";
import { playerName } from "../../src/review/game-text.ts";
import { mistakesIn } from "../../src/review/lessons.ts";
import type { Review } from "../../src/review/review.ts";
import {
  deedText,
  habitFor,
  MISTAKE_NAMES,
  parText,
  shotResultText,
  UNFINISHED_REVIEW,
} from "../../src/review/review-text.ts";
import { type Cell, cellIndex } from "../../src/rules/cell.ts";
import { type Game, opponentOf } from "../../src/rules/game.ts";
import { type BoardView, boardView } from "../../src/rules/game-view.ts";
import { clamp, itemAt, lastOf } from "../../src/rules/list.ts";
import type { Move } from "../../src/rules/moves.ts";
import { ThemeContext } from "../theme/theme.ts";
import { BoardScreen, type Line } from "../widgets/board/BoardScreen.tsx";
import { boardEdges, moveSpans } from "../widgets/board/game-panels.ts";
import { BEST, CHOSEN, FIRED, heated, restyled, tilesOf } from "../widgets/board/tiles.ts";
import { LABEL_WIDTH, label, matchStatus, paragraph } from "../widgets/spans.ts";
import { accent, bad, good, muted, type Span, spansWidth, strong } from "../widgets/TextRows.tsx";
import { answerLegend } from "./PuzzleScreen.tsx";

interface MoveScreenProps {
  readonly review: Review;
  readonly move: Move;
  readonly heat: HeatMap | undefined;
  /** Where a board that scrolls has been moved to, if away from the shot. */
  readonly panned: Cell | undefined;
  onSeek(index: number): void;
}

export function MoveScreen({ review, move, heat, panned, onSeek }: MoveScreenProps): ReactElement {
  const { header, game, moves } = review;
  const { coords } = header;
  const notation = notationOf(game.rules, coords);
  const judgement = review.judgementAt(move);
  const [mistake] = mistakesIn(review, judgement ? [judgement] : []);
  const { cell } = move.shot;

  const theme = useContext(ThemeContext);
  const owner = opponentOf(move.player);
  const boardAt = (state: Game): BoardView => boardView(state, owner, review.you, game.outcome !== undefined);
  const board = boardAt(review.after(move));
  const after = tilesOf(notation, board);
  const best = mistake ? [mistake.best] : [];
  const alongside = judgement?.alongside ?? [];
  // The map is of what the shooter knew, so only this one shot's result is laid over it.
  const known = heat
    ? heated(notation, tilesOf(notation, boardAt(review.before(move))), heat, best)
    : restyled(notation, after, best, BEST);
  const index = cellIndex(notation, cell);

  const tiles = restyled(notation, known, alongside, CHOSEN).with(index, {
    ...itemAt(after, index),
    ...FIRED,
  });
  const follows = panned ? [panned] : [...best, cell];

  const shot = `${formatCell(coords, cell)}: ${shotResultText(game, move.shot)}`;
  const lucky = mistake && move.shot.hit ? " This hit was lucky." : "";
  const isYours = move.player === review.you;
  const why =
    mistake?.reason && isYours ? `${habitFor(mistake.reason)}. ${deedText(mistake.reason)}${lucky}` : "";
  const verdict: Span = mistake
    ? bad("A mistake.")
    : good(judgement && !judgement.reason ? "A good shot." : "");
  const text = (width: number): Line[] => {
    const [first = [], second = []] = why
      ? paragraph(why, width)
      : paragraph(
          review.withholds(move.player) ? UNFINISHED_REVIEW : (parText(review) ?? ""),
          width,
          "muted",
        );
    return [
      [label(playerName(game, move.player)), "fired at ", move.shot.hit ? strong(shot) : shot, ". ", verdict],
      first,
      second,
      [
        ...answerLegend(theme, { answer: heat || mistake ? { best, heat } : undefined, alongside }),
        muted(heat ? "  underlined: ship" : ""),
      ],
      trackLine(move.number - 1, moves.length, width, onSeek),
    ];
  };
  const canTry = move.player === review.you && !review.withholds(review.you);
  const keys = {
    "←→": "step",
    "↑↓": "yours",
    t: canTry && "try again",
    n: "mistakes",
    tab: "summary",
    "?": "help",
    esc: "back",
  };

  return (
    <BoardScreen
      notation={notation}
      boards={[{ tiles, cursor: cell, follows, ...boardEdges(game, owner, board, true) }]}
      scrollKeys={{ hjkl: "scroll" }}
      text={text}
      title={`Review: turn ${move.turn} of ${lastOf(moves).turn}`}
      status={matchStatus(descriptionOf(review), game)}
      keys={keys}
      side={{ title: "Turns", grows: true, lines: (rows, width) => moveLines(review, move, rows, width) }}
    />
  );
}

/** A bar that shows how far the game has come. A click on it goes there. */
function trackLine(index: number, moves: number, width: number, onSeek: (index: number) => void): Line {
  const [length, last] = [width - LABEL_WIDTH - 1, Math.max(1, moves - 1)];
  const played = Math.round((index * length) / last);
  return {
    spans: [label("Game"), accent(`${"═".repeat(played)}●`), ["edge", "─".repeat(length - played)]],
    onPointer: ({ name, x }) => name === "click" && onSeek(Math.round(((x - LABEL_WIDTH) * last) / length)),
  };
}

/** The moves around this one, with each mistake named. */
function moveLines(review: Review, current: Move, rows: number, width: number): Span[][] {
  const { game, header, moves } = review;
  const first = clamp(current.number - Math.ceil(rows / 2), 0, Math.max(0, moves.length - rows));
  const mistakes = mistakesIn(review, review.judgementsOf(review.you) ?? []);
  return moves.slice(first, first + rows).map((move) => {
    const line: Span[] = [accent(move === current ? "►" : " "), ...moveSpans(game, header.coords, move)];
    const kind = mistakes.find(({ number }) => number === move.number)?.reason?.kind;
    const name = kind ? `  ${MISTAKE_NAMES[kind]}` : "";
    return [...line, bad(spansWidth(line) + name.length <= width ? name : "  mistake")];
  });
}
