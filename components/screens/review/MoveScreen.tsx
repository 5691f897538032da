import type { ReactElement } from "react";
import { playerName } from "../../../src/app/messages.ts";
import type { HeatMap } from "../../../src/app/review/heat-map.ts";
import type { GradedMove, Review } from "../../../src/app/review/review.ts";
import { costText, mistakeText, resultText, UNFINISHED_REVIEW } from "../../../src/app/review/review-text.ts";
import { boardView } from "../../../src/core/board-view.ts";
import { type Cell, cellIndex, sameCell } from "../../../src/core/cell.ts";
import { opponentOf, PERSON, type Player, targetsIn } from "../../../src/core/game.ts";
import { itemAt, lastOf } from "../../../src/core/list.ts";
import type { Move } from "../../../src/core/moves.ts";
import { type Coords, formatCell, notationOf } from "../../../src/core/notation.ts";
import type { Pointer } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { HEAT_SCALE } from "../../theme/surfaces.ts";
import { BoardPair, type ShownBoard } from "../../widgets/board/BoardPair.tsx";
import { geometryOf, scrolls } from "../../widgets/board/geometry.ts";
import { BEST, heated, LATEST, restyled, tilesOf } from "../../widgets/board/tiles.ts";
import { Gap } from "../../widgets/Gap.tsx";
import { Hotspot } from "../../widgets/Hotspot.tsx";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { MoveList } from "../../widgets/MoveList.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { LABEL_WIDTH, label, labelled, matchStatus } from "../../widgets/spans.ts";
import { type Span, TextRow, TextRows } from "../../widgets/TextRows.tsx";

interface MoveScreenProps {
  readonly terminalSize: TerminalSize;
  readonly review: Review;
  readonly move: Move;
  readonly heat: HeatMap | undefined;
  /** Where a board that scrolls has been moved to, if away from the shot. */
  readonly panned: Cell | undefined;
  onSeek(index: number): void;
}

/** The title, a panel's edges, five lines of text and the keys. */
const OTHER_ROWS = 9;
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
  const geometry = geometryOf(notation, terminalSize, OTHER_ROWS, targetsIn(game).length);
  const width = Math.max(TEXT_WIDTH, geometry.needs.width - 2);
  const grade = review.showsGradeOf(move.player) ? review.gradeAt(move) : undefined;
  const { cell } = move.shot;

  const boardOf = (owner: Player): ShownBoard => {
    const over = game.outcome !== undefined;
    const board = boardView(review.after(move), owner, over);
    const after = tilesOf(notation, board);
    const follows = panned ? [panned] : [];
    if (owner !== opponentOf(move.player)) return { board, tiles: after, follows };
    // The map is of what the shooter knew, so only this one shot's result is laid over it.
    const known = heat ? heated(tilesOf(notation, boardView(review.before(move), owner, over)), heat) : after;
    const best = grade && !sameCell(grade.best, cell) ? [grade.best] : [];
    const index = cellIndex(notation, cell);
    const fired = {
      ...itemAt(after, index),

      ...LATEST,
      frame: "aim" as const,
    };
    const tiles = restyled(notation, known, best, BEST).with(index, fired);
    return { board, tiles, active: true, cursor: cell, follows: panned ? follows : [...best, cell] };
  };

  const trackWidth = width - LABEL_WIDTH;
  const last = Math.max(1, moves.length - 1);
  const played = Math.round(((move.number - 1) * (trackWidth - 1)) / last);
  const track: Span[] = [
    label("Game"),
    ["accent", `${"━".repeat(played)}●`],
    ["edge", "─".repeat(trackWidth - 1 - played)],
  ];
  const onPointer = ({ name, x }: Pointer): void => {
    if (name === "click") onSeek(Math.round(((x - LABEL_WIDTH) * last) / (trackWidth - 1)));
  };
  const shot = `${formatCell(coords, cell)}: ${resultText(game, move)}`;
  const why = grade ? mistakeText(coords, grade) : review.withholds(move.player) ? UNFINISHED_REVIEW : "";
  const reason = [...(why ? labelled("muted", "Why", why, width) : []), [], []].slice(0, REASON_ROWS);
  const scale = HEAT_SCALE.map((surface, level): Span => [surface, String(level)]);
  const legend: Span[] = [
    label("Chance"),
    ...scale,
    [
      "muted",
      ` none to most   ( ) shot   [ ] best   ships are ${geometry.cell.height > 1 ? "outlined" : "underlined"}`,
    ],
  ];
  const canTry = move.player === PERSON && !review.withholds(PERSON);
  const keys: KeyHint[] = [
    ["←→", "step"],
    scrolls(notation, geometry) ? ["hjkl", "scroll"] : ["↑↓", "yours"],
    ...(canTry ? [["t", "try again"] as const] : []),
    ["n", "mistakes"],
    ["tab", "summary"],
    ["?", "help"],
    ["esc", "leave"],
  ];

  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={geometry.needs}
      title={`Review: turn ${move.turn} of ${lastOf(moves).turn}`}
      status={matchStatus(header, game)}
      keys={keys}
    >
      <BoardPair
        game={game}
        notation={notation}
        geometry={geometry}
        boardOf={boardOf}
        beside={(rows) => game.solo && <MoveList game={review.after(move)} coords={coords} rows={rows} />}
      />
      <TextRows
        lines={[
          [
            label(playerName(move.player)),
            "fired at ",
            move.shot.hit ? ["strong", shot] : shot,
            ". ",
            ...costSpans(coords, grade),
          ],
          ...reason,
        ]}
      />
      <Gap if={geometry.spareRows > 0} />
      <TextRow spans={heat ? legend : []} />
      <Hotspot onPointer={onPointer}>
        <TextRow spans={track} />
      </Hotspot>
    </ScreenLayout>
  );
}

function costSpans(coords: Coords, grade: GradedMove | undefined): Span[] {
  if (!grade) return [];
  if (grade.cost === 0) return [["good", "Cost 0"], ": no cell was better."];
  return [
    [grade.reason ? "bad" : "good", `Cost ${costText(grade.cost)}`],
    `; the best was ${formatCell(coords, grade.best)}.`,
  ];
}
