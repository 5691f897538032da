import type { ReactElement } from "react";
import { chanceText, luckText, resultText } from "../../src/app/coaching.ts";
import { meritOf } from "../../src/app/grading.ts";
import { HOTTEST } from "../../src/app/heat.ts";
import { percent, playerName } from "../../src/app/messages.ts";
import type { Review } from "../../src/app/review.ts";
import { type Cell, cellIndex, sameCell } from "../../src/core/cell.ts";
import { PLAYERS, type Player, rival } from "../../src/core/game.ts";
import type { Step } from "../../src/core/history.ts";
import { itemAt, range } from "../../src/core/list.ts";
import { formatCell, notationOf } from "../../src/core/notation.ts";
import { sideOf } from "../../src/core/side.ts";
import type { Pointer } from "../../src/terminal/keys.ts";
import type { Extent } from "../../src/terminal/terminal.ts";
import { Frame, TEXT_WIDTH } from "../widgets/Frame.tsx";
import { Gap } from "../widgets/Gap.tsx";
import { geometryOf, scrolls } from "../widgets/geometry.ts";
import { Hotspot } from "../widgets/Hotspot.tsx";
import type { KeyHint } from "../widgets/KeyBar.tsx";
import { Line, Lines, type Span } from "../widgets/Line.tsx";
import { LABEL_WIDTH, label, matchStatus } from "../widgets/spans.ts";
import { type Seat, Table } from "../widgets/Table.tsx";
import { CURSOR, heated, LATEST, restyled, tilesOf } from "../widgets/tiles.ts";

interface ReviewMoveProps {
  readonly room: Extent;
  readonly review: Review;
  readonly step: Step;
  readonly showsHeat: boolean;
  /** Where a board that scrolls has been moved to, if away from the shot. */
  readonly panned: Cell | undefined;
  onSeek(move: number): void;
}

/** The title, a panel's edges, five lines of text and the keys. */
const OTHER_ROWS = 9;
const TRACK = TEXT_WIDTH - LABEL_WIDTH;

export function ReviewMove({ room, review, step, showsHeat, panned, onSeek }: ReviewMoveProps): ReactElement {
  const { opening, game, steps } = review;
  const notation = notationOf(game.rules, opening.coords);
  const geometry = geometryOf(notation, room, OTHER_ROWS);
  const grade = review.gradeAt(step);
  const heat = showsHeat ? review.heatAt(step) : undefined;
  const { cell } = step.shot;

  const seatOf = (owner: Player): Seat => {
    const over = game.outcome !== undefined;
    const side = sideOf(review.after(step), owner, over);
    const follows = panned ? [panned] : [];
    if (owner !== rival(step.player)) return { side, tiles: tilesOf(side), follows };
    // The map is of what the shooter knew, so only this one shot's result is laid over it.
    const known = heat ? heated(tilesOf(sideOf(review.before(step), owner, over)), heat) : tilesOf(side);
    const { mark, tone } = itemAt(tilesOf(side), cellIndex(notation, cell));
    const likeliest = grade && !sameCell(grade.likeliest.cell, cell) ? [grade.likeliest.cell] : [];
    const tiles = restyled(
      notation,
      restyled(notation, known, likeliest, { ...CURSOR, tone: "preview", rim: "preview" }),
      [cell],
      { ...LATEST, mark, tone, rim: tone },
    );
    return { side, tiles, active: true, cursor: cell, follows: panned ? follows : [...likeliest, cell] };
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
  const shot = `${formatCell(opening.coords, cell)}: ${resultText(game, step)}`;
  const verdict: Span = grade
    ? [grade.hopeless ? "bad" : "strong", chanceText(opening.coords, grade)]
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
    <Frame
      room={room}
      needs={geometry.needs}
      title={`Review: move ${step.number} of ${steps.length}`}
      status={matchStatus(opening, game)}
      keys={keys}
    >
      <Table notation={notation} geometry={geometry} seatOf={seatOf} />
      <Lines
        lines={[
          [label(playerName(step.player)), "fired at ", step.shot.hit ? ["bad", shot] : shot],
          [label("Chance"), verdict],
          meritSpans(review),
        ]}
      />
      <Gap room={room} from={geometry.needs.height - 1} />
      <Line spans={showsHeat ? legend : []} />
      <Hotspot onPointer={onPointer}>
        <Line spans={track} />
      </Hotspot>
    </Frame>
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
