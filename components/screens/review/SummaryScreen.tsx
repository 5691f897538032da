import type { ReactElement } from "react";
import { hidesNearEdge, lessonsFrom, mistakesIn } from "../../../src/app/review/lessons.ts";
import type { Review } from "../../../src/app/review/review.ts";
import {
  computerText,
  EDGE_CAVEAT,
  explanation,
  fleetText,
  lessonDetail,
  lessonHeading,
  noLessonText,
  reviewTitle,
} from "../../../src/app/review/review-text.ts";
import { isSolo } from "../../../src/core/game.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { Gap } from "../../widgets/Gap.tsx";
import { Hotspot } from "../../widgets/Hotspot.tsx";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { PANEL_EDGES, Panel } from "../../widgets/Panel.tsx";
import { ScreenLayout } from "../../widgets/ScreenLayout.tsx";
import { paragraph } from "../../widgets/spans.ts";
import { type Span, TextRows } from "../../widgets/TextRows.tsx";
import { wrap } from "../../widgets/wrap.ts";
import { costChart, raceChart } from "./charts.ts";

interface SummaryScreenProps {
  readonly terminalSize: TerminalSize;
  readonly review: Review;
  onLesson(rank: number): void;
}

const LARGEST: TerminalSize = { width: 124, height: 42 };
/** The rows of a chart: the fewest that it can be read in, and the most that it can use. */
const CHART_ROWS = { fewest: 3, most: 9 };

export function SummaryScreen({ terminalSize, review, onLesson }: SummaryScreenProps): ReactElement {
  const { header, game } = review;
  const width = Math.min(terminalSize.width, LARGEST.width) - 2;
  const grades = review.withholds(review.you) ? undefined : review.gradesOf(review.you);
  const lessons = (grades ? lessonsFrom(header, grades) : []).map((lesson, rank): Span[][] => [
    [
      ["accent", ` ${rank + 1}  `],
      ["strong", lessonHeading(lesson)],
    ],
    ...wrap(lessonDetail(header.coords, lesson), width - 4).map((line) => [`    ${line}`]),
  ]);
  const opening = paragraph(explanation(review) ?? "Grading…", width, "strong");
  const verdict = grades && lessons.length === 0 ? paragraph(noLessonText(grades), width, "good") : [];
  const notes = [
    ...(isSolo(game) ? [] : paragraph(fleetText(review) ?? "Playing your fleet out…", width)),
    ...paragraph(computerText(review) ?? "", width),
    ...paragraph(grades && hidesNearEdge(header) ? EDGE_CAVEAT : "", width, "muted"),
  ];

  // The charts take the rows that the words leave.
  const free =
    Math.min(terminalSize.height, LARGEST.height) -
    2 -
    opening.length -
    verdict.length -
    lessons.flat().length -
    notes.length;
  const airy = free >= CHART_ROWS.fewest + PANEL_EDGES + 3;
  const chartRows = free - (airy ? 3 : 0);
  const charts = [
    !isSolo(game) && {
      title: "The race",
      about: " (the lead in hits, turn by turn)",
      draw: (rows: number) => raceChart(review.race(review.you), review.race(review.them), width - 3, rows),
    },
    game.outcome && {
      title: "Your shots",
      about: " (what each one cost)",
      draw: (rows: number) => costChart(grades?.map(({ cost }) => cost) ?? [], width - 3, rows),
    },
  ]
    .filter((chart) => typeof chart === "object")
    .slice(
      0,
      Math.max(
        chartRows >= CHART_ROWS.fewest + PANEL_EDGES ? 1 : 0,
        Math.floor(chartRows / (CHART_ROWS.fewest + 2 + PANEL_EDGES)),
      ),
    );
  const rowsEach = Math.min(CHART_ROWS.most, Math.floor(chartRows / charts.length) - PANEL_EDGES);

  const keys: KeyHint[] = [
    ...(lessons.length > 0 ? [[lessons.length > 1 ? `1-${lessons.length}` : "1", "see it"] as const] : []),
    ...(grades && mistakesIn(header, grades).length > 0 ? [["n", "try your mistakes again"] as const] : []),
    ["tab", "every shot"],
    ["?", "help"],
    ["esc", "leave"],
  ];
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={LARGEST}
      title="Summary"
      status={[["muted", reviewTitle(review)]]}
      keys={keys}
      fromTop
    >
      <Gap if={airy} />
      <TextRows lines={opening} />
      <Gap if={airy} />
      <TextRows lines={verdict} />
      {lessons.map((lines, rank) => (
        <Hotspot key={rank} onPointer={({ name }) => name === "click" && onLesson(rank)}>
          <TextRows lines={lines} />
        </Hotspot>
      ))}
      <Gap if={airy} />
      {charts.map(({ title, about, draw }) => (
        <Panel
          key={title}
          width={width}
          title={[
            ["strong", title],
            ["muted", about],
          ]}
        >
          <TextRows lines={draw(rowsEach)} />
        </Panel>
      ))}
      <TextRows lines={notes} />
    </ScreenLayout>
  );
}
