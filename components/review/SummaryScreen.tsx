import { Box } from "ink";
import { type ReactElement, useContext } from "react";
import { descriptionOf } from "../../src/log/logged-mode.ts";
import { notationOf } from "../../src/notation/notation.ts";
import { playerName, resultSentence } from "../../src/review/game-text.ts";
import type { Lesson } from "../../src/review/lessons.ts";
import type { Review } from "../../src/review/review.ts";
import { gradeText, noLessonText, studyingText } from "../../src/review/review-text.ts";
import { turningPointText } from "../../src/review/turning-point.ts";
import { type Player, sharesScreen } from "../../src/rules/game.ts";
import { range } from "../../src/rules/list.ts";
import { fit } from "../../src/terminal/glyphs.ts";
import { panelGeometry, scrolls } from "../widgets/board/geometry.ts";
import { columnOf, courseChart } from "../widgets/chance.ts";
import { PANEL_EDGES } from "../widgets/Panel.tsx";
import { LAYOUT_ROWS, ScreenLayout, SizeContext, SMALLEST } from "../widgets/ScreenLayout.tsx";
import { paragraph } from "../widgets/spans.ts";
import { accent, Gap, muted, type Span, strong, TextRows, warning } from "../widgets/TextRows.tsx";
import { LessonCard, type LessonState, WORDS_ROWS } from "./LessonCard.tsx";

interface SummaryScreenProps {
  readonly review: Review;
  /** Nothing while they are still being worked out. */
  readonly lessons: readonly Lesson[] | undefined;
  /** The lesson in hand, from 0. */
  readonly chosen: number;
  stateOf(lesson: Lesson): LessonState;
  onLesson(rank: number): void;
}

const AXIS_WIDTH = 6;
/** The explanation, the grade and the turning point. */
const STORY_ROWS = 3;
const NARROWEST_CARD = 38;

/** What a review opens on: what decided the game, the grade, the game's course, and a lesson that asks before it tells. */
export function SummaryScreen({
  review,
  lessons,
  chosen,
  stateOf,
  onLesson,
}: SummaryScreenProps): ReactElement {
  const { width: columns, height } = useContext(SizeContext);
  const { game, header, course = [] } = review;
  const notation = notationOf(game.rules, header.coords);
  const width = Math.min(columns, 150) - 2;
  const count = lessons?.length ?? 0;
  const airy = height > 23;
  const chartRows = height >= 34 ? 6 : height > SMALLEST.height ? 4 : 2;
  const chart = course.length > 2 ? chartLines(review, lessons ?? [], chosen, width, chartRows) : [];
  const room = height - LAYOUT_ROWS - STORY_ROWS - chart.length - PANEL_EDGES - Number(airy);
  // A large window shows every lesson side by side, and a small one the lesson in hand with its words beside it.
  const cardWidth = Math.floor((width + 1) / Math.max(1, count)) - 1;
  const tall = panelGeometry(notation, cardWidth, room - WORDS_ROWS);
  const showsAll = count > 1 && cardWidth >= NARROWEST_CARD && !scrolls(notation, tall);
  const geometry = showsAll
    ? tall
    : panelGeometry(notation, width - NARROWEST_CARD - 2, room, NARROWEST_CARD);
  const card = (lesson: Lesson, rank: number): ReactElement => (
    <LessonCard
      key={rank}
      {...{ review, lesson, notation, geometry }}
      state={stateOf(lesson)}
      place={count > 1 ? `${rank + 1} of ${count}` : ""}
      solved={showsAll ? 0 : (lessons ?? []).filter((each) => stateOf(each) === "solved").length}
      isChosen={rank === chosen}
      isTall={showsAll}
      wordsWidth={showsAll ? cardWidth - 4 : Math.min(50, width - geometry.panelWidth - 3)}
      onClick={() => onLesson(rank)}
    />
  );
  const inHand = lessons?.[chosen];
  const keys = {
    enter: inHand && inHand.kind !== "search" && "try it",
    space: inHand && stateOf(inHand) === "asked" && "show me",
    "←→": count > 1 && "lessons",
    tab: "every turn",
    ...(sharesScreen(game) ? { o: "other" } : { "?": "help" }),
    esc: "back",
  };
  const waiting = review.awaitsHiding("whole") ? [[muted(studyingText(review))]] : [];
  return (
    <ScreenLayout
      needs={{ width: width + 2, height }}
      title="Review"
      status={[muted(resultSentence(game, descriptionOf(review).title))]}
      keys={keys}
      fromTop
    >
      <Gap if={airy} />
      <TextRows lines={storyLines(review, width)} />
      <TextRows lines={chart} />
      <Box columnGap={1} flexShrink={0}>
        {lessons?.flatMap((lesson, rank) => (showsAll || rank === chosen ? [card(lesson, rank)] : []))}
      </Box>
      <TextRows lines={!lessons ? waiting : count === 0 ? paragraph(noLessonText(review), width) : []} />
    </ScreenLayout>
  );
}

/** The explanation's row is kept free while it is on its way, so that nothing jumps when it comes. */
function storyLines(review: Review, width: number): Span[][] {
  const { game, you, explanation = "", course = [] } = review;
  const isJudged = review.judgementsOf(you) !== undefined || review.withholds(you);
  const lines: Span[][] = [
    ...(explanation || (review.awaitsHiding("ending") && game.outcome?.by === "sinking")
      ? [[warning(explanation)]]
      : []),
    [strong(isJudged ? (gradeText(review, you) ?? "") : "Grading…")],
    ...paragraph(turningPointText(game, you, course) ?? "", width),
  ];
  return range(STORY_ROWS).map((row) => lines[row] ?? []);
}

/** The course, over a row that says where each lesson falls in it. */
function chartLines(
  { game, you, them, course = [] }: Review,
  lessons: readonly Lesson[],
  chosen: number,
  width: number,
  rows: number,
): Span[][] {
  const length = width - AXIS_WIDTH;
  const cut = (player: Player): string =>
    fit(game.roles[player] === "level" ? "them" : playerName(game, player, "in a sentence"), AXIS_WIDTH - 1);
  // Names that start alike, as Player1 and Player2 do, would be cut to the same text.
  const name = (player: Player): string =>
    cut(you) === cut(them) ? fit(player.replace("Player", "P"), AXIS_WIDTH - 1) : cut(player);
  const marks = range(length).map((): Span => " ");
  for (const [rank, lesson] of lessons.entries()) {
    // A fleet is hidden before the first shot.
    const column =
      lesson.about === "shooting" ? columnOf(lesson.worst.volley, course.length, length) : 2 * rank;
    marks[Math.max(column, marks.indexOf(" ", column))] = [
      rank === chosen ? "aim" : "warning",
      String(rank + 1),
    ];
  }
  const axis = (row: number): Span =>
    row === 0 ? accent(name(you)) : row === rows - 1 ? ["them", name(them)] : " ".repeat(AXIS_WIDTH - 1);
  return [
    ...courseChart(course, length, rows).map((line, row) => [axis(row), " ", ...line]),
    [" ".repeat(AXIS_WIDTH), ...marks],
  ];
}
