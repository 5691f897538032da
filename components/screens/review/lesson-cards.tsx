import type { ReactElement } from "react";
import type { Lesson } from "../../../src/app/review/lessons.ts";
import { reasonCells } from "../../../src/app/review/reason-cells.ts";
import type { Review } from "../../../src/app/review/review.ts";
import { lessonDetail, lessonHeading } from "../../../src/app/review/review-text.ts";
import { boardView } from "../../../src/core/board-view.ts";
import { itemAt, range } from "../../../src/core/list.ts";
import { formatCell, notationOf } from "../../../src/core/notation.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { BoardPanel } from "../../widgets/board/BoardPanel.tsx";
import { reasonLegend } from "../../widgets/board/game-panels.ts";
import { panelGeometry, SIDE_PANEL_WIDTH, scrolls } from "../../widgets/board/geometry.ts";
import { BEST, FIRED, REASON, restyled, tilesOf } from "../../widgets/board/tiles.ts";
import { PANEL_EDGES } from "../../widgets/Panel.tsx";
import { paragraph } from "../../widgets/spans.ts";

/** The lessons side by side, each with the board as it stood at its worst shot. Nothing if there is no room for that. */
export function lessonCards(
  review: Review,
  lessons: readonly Lesson[],
  room: TerminalSize,
): { rows: number; panels: ReactElement[] } | undefined {
  const notation = notationOf(review.game.rules, review.header.coords);
  const width = Math.floor((room.width + 1) / lessons.length) - 1;
  if (lessons.length === 0 || width < SIDE_PANEL_WIDTH) return undefined;
  const texts = lessons.map((lesson) =>
    [
      ...paragraph(lessonHeading(lesson), width - 4, "strong"),
      ...paragraph(lessonDetail(notation.coords, lesson), width - 4),
    ].map((line) => [" ", ...line]),
  );
  const textRows = Math.max(...texts.map(({ length }) => length));
  const geometry = panelGeometry(notation, width, room.height - PANEL_EDGES - textRows);
  if (scrolls(notation, geometry)) return undefined;
  const panels = lessons.map(({ worst }, rank) => {
    const seen = tilesOf(notation, boardView(review.before(worst), review.them, review.you));
    const shown = reasonCells(review.viewAt(worst), worst);
    const marked = restyled(
      notation,
      restyled(notation, seen, shown?.cells ?? [], REASON),
      [worst.best],
      BEST,
    );
    const tiles = restyled(notation, marked, [worst.cell], FIRED);
    const below = range(textRows).map((row) => itemAt(texts, rank)[row] ?? []);
    return (
      <BoardPanel
        key={rank}
        notation={notation}
        geometry={geometry}
        tiles={tiles}
        title={[["accent", `${rank + 1}`], ["muted", `  turn ${worst.turn}`], ...reasonLegend(shown)]}
        caption={[
          [
            "muted",
            `you fired at ${formatCell(notation.coords, worst.cell)}; best ${formatCell(notation.coords, worst.best)}`,
          ],
        ]}
        below={below}
      />
    );
  });
  return { rows: geometry.gridRows + textRows + PANEL_EDGES, panels };
}
