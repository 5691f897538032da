import type { ReactElement } from "react";
import { percent, playerName } from "../../../src/app/messages.ts";
import { meritOf } from "../../../src/app/review/grading.ts";
import { HOTTEST } from "../../../src/app/review/heat-map.ts";
import type { Review } from "../../../src/app/review/review.ts";
import { chanceText, luckText, resultText } from "../../../src/app/review/review-text.ts";
import { boardView } from "../../../src/core/board-view.ts";
import { type Cell, cellIndex, sameCell } from "../../../src/core/cell.ts";
import { opponentOf, PLAYERS, type Player } from "../../../src/core/game.ts";
import { itemAt, range } from "../../../src/core/list.ts";
import type { Move } from "../../../src/core/moves.ts";
import { formatCell, notationOf } from "../../../src/core/notation.ts";
import type { Pointer } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { BoardPair, type ShownBoard } from "../../widgets/BoardPair.tsx";
import { Gap } from "../../widgets/Gap.tsx";
import { geometryOf, scrolls } from "../../widgets/geometry.ts";
import { Hotspot } from "../../widgets/Hotspot.tsx";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { LABEL_WIDTH, label, matchStatus } from "../../widgets/spans.ts";
import { type Span, TextRow, TextRows } from "../../widgets/TextRows.tsx";
import { CURSOR, heated, LATEST, restyled, tilesOf } from "../../widgets/tiles.ts";

interface MoveScreenProps {
  readonly terminalSize: TerminalSize;
  readonly review: Review;
  readonly step: Move;
  readonly showsHeat: boolean;
  /** Where a board that scrolls has been moved to, if away from the shot. */
  readonly panned: Cell | undefined;
  onSeek(move: number): void;
}

/** The title, a panel's edges, five lines of text and the keys. */
const OTHER_ROWS = 9;
const TRACK = TEXT_WIDTH - LABEL_WIDTH;

export function MoveScreen({
  terminalSize,
  review,
  step,
  showsHeat,
  panned,
  onSeek,
}: MoveScreenProps): ReactElement {
  const { header, game, steps } = review;
  const notation = notationOf(game.rules, header.coords);
  const geometry = geometryOf(notation, terminalSize, OTHER_ROWS);
  const grade = review.gradeAt(step);
  const heat = showsHeat ? review.heatAt(step) : undefined;
  const { cell } = step.shot;

  const boardOf = (owner: Player): ShownBoard => {
    const over = game.outcome !== undefined;
    const board = boardView(review.after(step), owner, over);
    const follows = panned ? [panned] : [];
    if (owner !== opponentOf(step.player)) return { board, tiles: tilesOf(board), follows };
    // The map is of what the shooter knew, so only this one shot's result is laid over it.
    const known = heat ? heated(tilesOf(boardView(review.before(step), owner, over)), heat) : tilesOf(board);
    const { mark, tone } = itemAt(tilesOf(board), cellIndex(notation, cell));
    const likeliest = grade && !sameCell(grade.likeliest.cell, cell) ? [grade.likeliest.cell] : [];
    const tiles = restyled(
      notation,
      restyled(notation, known, likeliest, { ...CURSOR, tone: "preview", bracketTone: "preview" }),
      [cell],
      { ...LATEST, mark, tone, bracketTone: tone },
    );
    return { board, tiles, active: true, cursor: cell, follows: panned ? follows : [...likeliest, cell] };
  };

  const last = Math.max(1, steps.length - 1);
  const played = Math.round(((step.number - 1) * (TRACK - 1)) / last);
  const track: Span[] = [
    label("Game"),
    ["accent", `${"━".repeat(played)}●`],
    ["edge", "─".repeat(TRACK - 1 - played)],
  ];
  const onPointer = ({ name, x }: Pointer): void => {
    if (name === "click") onSeek(Math.round(((x - LABEL_WIDTH) * last) / (TRACK - 1)));
  };
  const shot = `${formatCell(header.coords, cell)}: ${resultText(game, step)}`;
  const verdict: Span = grade
    ? [grade.hopeless ? "bad" : "strong", chanceText(header.coords, grade)]
    : ["muted", "grading…"];
  const scale = range(HOTTEST + 1).map((warmth): Span => [warmth, String(warmth)]);
  const legend: Span[] = [
    label("Heat"),
    ...scale,
    ["muted", " none to most   ( ) shot   [ ] likeliest   "],
    ["ship", "c"],
    ["muted", " a ship"],
  ];
  const keys: KeyHint[] = [
    ["←", "back"],
    ["→", "next"],
    ["tab", "summary"],
    scrolls(notation, geometry) ? ["hjkl", "scroll"] : ["1-3", "costliest"],
    ["?", "help"],
    ["esc", "leave"],
    ["q", "quit"],
  ];

  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={geometry.needs}
      title={`Review: move ${step.number} of ${steps.length}`}
      status={matchStatus(header, game)}
      keys={keys}
    >
      <BoardPair notation={notation} geometry={geometry} boardOf={boardOf} />
      <TextRows
        lines={[
          [label(playerName(step.player)), "fired at ", step.shot.hit ? ["bad", shot] : shot],
          [label("Chance"), verdict],
          meritSpans(review),
        ]}
      />
      <Gap terminalSize={terminalSize} from={geometry.needs.height - 1} />
      <TextRow spans={showsHeat ? legend : []} />
      <Hotspot onPointer={onPointer}>
        <TextRow spans={track} />
      </Hotspot>
    </ScreenLayout>
  );
}

function meritSpans({ progress, grades }: Review): Span[] {
  if (progress < 1) return [label("Overall"), ["muted", `grading… ${percent(progress)}`]];
  const merits = PLAYERS.map((player) => {
    const { skill, luck } = meritOf(grades, player);
    return `${playerName(player).toLowerCase()}: skill ${percent(skill)}, luck ${luckText(luck)}`;
  });
  return [label("Overall"), merits.join("    ")];
}
