import { Box } from "ink";
import type { ReactElement } from "react";
import { playerName } from "../../../src/app/common/messages.ts";
import { excusesEdge, lessonsFrom, mistakesToRetry } from "../../../src/app/review/lessons.ts";
import type { Review } from "../../../src/app/review/review.ts";
import {
  EDGE_CAVEAT,
  explanation,
  fleetText,
  lessonDetail,
  lessonHeading,
  noLessonText,
  opponentText,
  reviewTitle,
} from "../../../src/app/review/review-text.ts";
import { isSolo, sharesScreen } from "../../../src/core/game.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { Gap } from "../../widgets/Gap.tsx";
import { Hotspot } from "../../widgets/Hotspot.tsx";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { PANEL_EDGES, Panel } from "../../widgets/Panel.tsx";
import { LAYOUT_ROWS, ScreenLayout } from "../../widgets/ScreenLayout.tsx";
import { paragraph } from "../../widgets/spans.ts";
import { type Span, TextRows } from "../../widgets/TextRows.tsx";
import { wrap } from "../../widgets/wrap.ts";
import { costChart, raceChart } from "./charts.ts";
import { lessonCards } from "./lesson-cards.tsx";

interface SummaryScreenProps {
  readonly terminalSize: TerminalSize;
  readonly review: Review;
  onLesson(rank: number): void;
}

/** The fewest rows that a chart can be read in. */
const CHART_ROWS = 3;
const RACE_ROWS = 5;

export function SummaryScreen({ terminalSize, review, onLesson }: SummaryScreenProps): ReactElement {
  const { header, game } = review;
  const width = terminalSize.width - 2;
  const grades = review.withholds(review.you) ? undefined : review.gradesOf(review.you);
  const lessons = grades ? lessonsFrom(header, grades) : [];
  const opening = paragraph(explanation(review) ?? "Grading…", width, "strong");
  const verdict = grades && lessons.length === 0 ? paragraph(noLessonText(grades), width, "good") : [];
  const notes = [
    ...(isSolo(game) || review.withholds(review.them)
      ? []
      : paragraph(fleetText(review) ?? "Playing your fleet out…", width)),
    ...paragraph(opponentText(review) ?? "", width),
    ...paragraph(grades && excusesEdge(header) ? EDGE_CAVEAT : "", width, "muted"),
  ];

  // The lessons come first, and the charts take the rows that they leave.
  const airy = terminalSize.height > 30;
  const free =
    terminalSize.height - LAYOUT_ROWS - opening.length - verdict.length - notes.length - (airy ? 2 : 1);
  const cards = lessonCards(review, lessons, { width, height: free - CHART_ROWS - PANEL_EDGES });
  const listed = lessons.map((lesson, rank): Span[][] => [
    [
      ["accent", ` ${rank + 1}  `],
      ["strong", lessonHeading(lesson)],
    ],
    ...wrap(lessonDetail(header.coords, lesson), width - 4).map((line) => [`    ${line}`]),
  ]);
  const lessonRows = cards?.rows ?? listed.flat().length;
  const chartRows = free - lessonRows;
  const raceRows = isSolo(game)
    ? 0
    : lessonRows > RACE_ROWS + PANEL_EDGES && chartRows > 13
      ? RACE_ROWS
      : CHART_ROWS;
  const showsRace =
    raceRows > 0 && chartRows >= raceRows + PANEL_EDGES + (game.outcome ? CHART_ROWS + PANEL_EDGES : 0);
  const costRows = chartRows - PANEL_EDGES - (showsRace ? raceRows + PANEL_EDGES : 0);
  const chart = (title: string, about: string, lines: Span[][]): ReactElement => (
    <Panel
      width={width}
      title={[
        ["strong", title],
        ["muted", ` (${about})`],
      ]}
    >
      <TextRows lines={lines} />
    </Panel>
  );

  const retries = grades ? mistakesToRetry(header, grades).length : 0;
  const keys: KeyHint[] = [
    ...(lessons.length > 0 ? [[lessons.length > 1 ? `1-${lessons.length}` : "1", "see it"] as const] : []),
    ...(retries > 0 ? [["n", "try again"] as const] : []),
    ["p", "practise"],
    ["tab", "shots"],
    ...(sharesScreen(game) ? [["o", "other"] as const] : []),
    ["?", "help"],
    ["esc", "leave"],
  ];
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={terminalSize}
      title="Summary"
      status={[["muted", reviewTitle(review)]]}
      keys={keys}
      fromTop
    >
      <Gap if={airy} />
      <TextRows lines={opening} />
      <Gap if />
      <TextRows lines={verdict} />
      <Box flexDirection={cards ? "row" : "column"} columnGap={1} flexShrink={0}>
        {listed.map((lines, rank) => (
          <Hotspot key={rank} onPointer={({ name }) => name === "click" && onLesson(rank)}>
            {cards?.panels[rank] ?? <TextRows lines={lines} />}
          </Hotspot>
        ))}
      </Box>
      {game.outcome &&
        costRows >= CHART_ROWS &&
        chart(
          "Your shots",
          "what each one cost, by its number",
          costChart(grades?.map(({ cost }) => cost) ?? [], width - 3, costRows),
        )}
      {showsRace &&
        chart(
          "The race",
          "the lead in hits, turn by turn",
          raceChart(
            review.race(review.you),
            review.race(review.them),
            width - 3,
            raceRows,
            playerName(game, review.them, "in a sentence"),
          ),
        )}
      <TextRows lines={notes} />
    </ScreenLayout>
  );
}
