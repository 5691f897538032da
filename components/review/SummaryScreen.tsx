import { Box } from "ink";
import { type ReactElement, useContext } from "react";
import { descriptionOf } from "../../src/log/logged-mode.ts";
import { notationOf } from "../../src/notation/notation.ts";
import { playerName, resultSentence } from "../../src/review/game-text.ts";
import type { Lesson } from "../../src/review/lessons.ts";
import type { Review } from "../../src/review/review.ts";
import { deedText, gradeText, habitFor, lessonCostText, noLessonText } from "../../src/review/review-text.ts";
import { turningPointText } from "../../src/review/turning-point.ts";
import { type Player, sharesScreen } from "../../src/rules/game.ts";
import { range } from "../../src/rules/list.ts";
import { fit, widthOf } from "../../src/terminal/glyphs.ts";
import { ThemeContext } from "../theme/theme.ts";
import { BoardPanel } from "../widgets/board/BoardPanel.tsx";
import { panelGeometry, scrolls } from "../widgets/board/geometry.ts";
import { columnOf, courseChart } from "../widgets/chance.ts";
import { PANEL_EDGES } from "../widgets/Panel.tsx";
import { LAYOUT_ROWS, ScreenLayout, SizeContext } from "../widgets/ScreenLayout.tsx";
import { paragraph } from "../widgets/spans.ts";
import { accent, Gap, muted, type Span, strong, TextRows } from "../widgets/TextRows.tsx";
import { answerLegend, type Puzzle, puzzleTiles } from "./PuzzleScreen.tsx";

interface SummaryScreenProps {
  readonly review: Review;
  /** The lesson in hand, from 0, and the lessons whose answers have been asked for. */
  readonly chosen: number;
  readonly shown: ReadonlySet<number>;
  onLesson(rank: number): void;
}

const AXIS_WIDTH = 6;
/** The rows that a lesson's words take under its board. */
const WORDS_ROWS = 7;
const NARROWEST_CARD = 38;

/** What a review opens on: the grade, the game's course and its turning point, and a lesson that asks before it tells. */
export function SummaryScreen({ review, chosen, shown, onLesson }: SummaryScreenProps): ReactElement {
  const terminalSize = useContext(SizeContext);
  const { game, header, you, lessons, course = [] } = review;
  const notation = notationOf(game.rules, header.coords);
  const width = Math.min(terminalSize.width, 150) - 2;
  const isJudged = review.judgementsOf(you) !== undefined || review.withholds(you);
  const grade = isJudged ? (gradeText(review, you)?.concat("  ") ?? "") : "Grading…  ";
  const [story = [], storyEnd = []] = paragraph(
    turningPointText(game, you, course) ?? "",
    width - widthOf(grade),
  );
  const airy = terminalSize.height > 23;
  const chart = course.length > 2 ? chartLines(review, chosen, width, terminalSize.height >= 34 ? 6 : 4) : [];
  const room = terminalSize.height - LAYOUT_ROWS - 2 - chart.length - PANEL_EDGES - Number(airy);
  // A large window shows every lesson side by side, and a small one the lesson in hand with its words beside it.
  const cardWidth = Math.floor((width + 1) / Math.max(1, lessons.length)) - 1;
  const showsAll =
    lessons.length > 1 &&
    cardWidth >= NARROWEST_CARD &&
    !scrolls(notation, panelGeometry(notation, cardWidth, room - WORDS_ROWS));
  const geometry = showsAll
    ? panelGeometry(notation, cardWidth, room - WORDS_ROWS)
    : panelGeometry(notation, width - NARROWEST_CARD - 2, room, NARROWEST_CARD);
  const card = (lesson: Lesson, rank: number): ReactElement => {
    const { worst } = lesson;
    const answer = shown.has(rank) ? { best: [worst.best], heat: undefined } : undefined;
    const puzzle = {
      notation,
      view: review.viewAt(worst),
      alongside: worst.alongside,
      fired: worst.cell,
      answer,
    };
    const wordsWidth = showsAll ? cardWidth - 4 : Math.min(50, width - geometry.panelWidth - 3);
    const words = (
      <LessonWords
        {...{ lesson, puzzle, rank, showsAll }}
        count={lessons.length}
        width={wordsWidth}
        isChosen={rank === chosen}
      />
    );
    return (
      <Box key={rank} flexDirection={showsAll ? "column" : "row"} columnGap={3} flexShrink={0}>
        <BoardPanel
          notation={notation}
          geometry={geometry}
          tiles={puzzleTiles(puzzle)}
          title={[[rank === chosen ? "accent" : "muted", `Turn ${worst.turn}`], muted(", as you saw it")]}
          follows={[...(answer?.best ?? []), worst.cell]}
          onCell={(_, pointer) => pointer === "click" && onLesson(rank)}
        />
        {words}
      </Box>
    );
  };
  const keys = {
    enter: lessons.length > 0 && "try it",
    space: lessons.length > 0 && "show me",
    "←→": lessons.length > 1 && "lessons",
    tab: "every turn",
    ...(sharesScreen(game) ? { o: "other" } : { "?": "help" }),
    esc: "back",
  };
  return (
    <ScreenLayout
      needs={{ width: width + 2, height: terminalSize.height }}
      title="Review"
      status={[muted(resultSentence(game, descriptionOf(review).title))]}
      keys={keys}
      fromTop
    >
      <Gap if={airy} />
      <TextRows
        lines={[
          [strong(grade), ...story],
          [" ".repeat(widthOf(grade)), ...storyEnd],
        ]}
      />
      <TextRows lines={chart} />
      <Box columnGap={1} flexShrink={0}>
        {lessons.flatMap((lesson, rank) => (showsAll || rank === chosen ? [card(lesson, rank)] : []))}
      </Box>
      <TextRows lines={isJudged && lessons.length === 0 ? paragraph(noLessonText(review), width) : []} />
    </ScreenLayout>
  );
}

interface LessonWordsProps {
  readonly lesson: Lesson;
  readonly puzzle: Puzzle;
  readonly rank: number;
  readonly count: number;
  readonly width: number;
  readonly isChosen: boolean;
  readonly showsAll: boolean;
}

function LessonWords({
  lesson,
  puzzle,
  rank,
  count,
  width,
  isChosen,
  showsAll,
}: LessonWordsProps): ReactElement {
  const theme = useContext(ThemeContext);
  const { reason = lesson } = lesson.worst;
  const gap = showsAll ? [] : [[]];
  const lines: Span[][] = [
    ...gap,
    [
      [isChosen ? "warning" : "muted", count > 1 ? `${rank + 1} of ${count}  ` : ""],
      strong(habitFor(reason)),
    ],
    ...gap,
    ...paragraph(deedText(reason), width),
    ...gap,
    ...paragraph(lessonCostText(lesson), width, "muted"),
    ...gap,
    [accent(isChosen && !puzzle.answer ? "Where would you fire now?" : "")],
    ...gap,
    isChosen ? answerLegend(theme, puzzle) : [],
  ];
  return (
    <Box width={width + (showsAll ? 4 : 0)} paddingLeft={showsAll ? 2 : 0}>
      <TextRows lines={showsAll ? lines.slice(0, WORDS_ROWS) : lines} />
    </Box>
  );
}

/** The course, over a row that says where each lesson falls in it. */
function chartLines(
  { game, you, them, lessons, course = [] }: Review,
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
  for (const [rank, { worst }] of lessons.entries()) {
    const column = columnOf(worst.volley, course.length, length);
    marks[marks[column] === " " ? column : column + 1] = [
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
