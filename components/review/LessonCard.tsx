import { Box } from "ink";
import { type ReactElement, useContext } from "react";
import type { Notation } from "../../src/notation/notation.ts";
import type { HidingLesson } from "../../src/review/hiding.ts";
import { lessonText } from "../../src/review/lesson-text.ts";
import type { Lesson, ShotLesson } from "../../src/review/lessons.ts";
import type { Review } from "../../src/review/review.ts";
import { boardWith } from "../../src/rules/board.ts";
import { ownBoardView } from "../../src/rules/game-view.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { type Theme, ThemeContext } from "../theme/theme.ts";
import { BoardPanel, type BoardPanelProps } from "../widgets/board/BoardPanel.tsx";
import { heatLegend } from "../widgets/board/game-panels.ts";
import { heated, tilesOf } from "../widgets/board/tiles.ts";
import { paragraph } from "../widgets/spans.ts";
import { accent, good, muted, type Span, strong, TextRows } from "../widgets/TextRows.tsx";
import { answerLegend, puzzleTiles } from "./PuzzleScreen.tsx";

/** A lesson is asked until the person has solved it, or has been shown its answer. */
export type LessonState = "asked" | "shown" | "solved";

/** The rows that a lesson's words take under its board. */
export const WORDS_ROWS = 7;

interface LessonCardProps extends Pick<BoardPanelProps, "notation" | "geometry"> {
  readonly review: Review;
  readonly lesson: Lesson;
  readonly state: LessonState;
  /** Its place among the lessons, such as "1 of 3". */
  readonly place: string;
  /** How many of the lessons that are out of sight, or this one, have been solved. */
  readonly solved: number;
  readonly isChosen: boolean;
  /** Whether the words stand under the board, and not beside it. */
  readonly isTall: boolean;
  readonly wordsWidth: number;
  onClick(): void;
}

interface Picture extends Pick<BoardPanelProps, "tiles" | "follows"> {
  readonly title: string;
  readonly legend: Span[];
}

export function LessonCard(props: LessonCardProps): ReactElement {
  const { review, lesson, state, place, solved, isChosen, isTall, wordsWidth, notation, geometry, onClick } =
    props;
  const theme = useContext(ThemeContext);
  const { rules } = review.game;
  const { title, deed, cost, question, answer } = lessonText(rules, lesson);
  const isAnswered = state !== "asked";
  const told = isAnswered ? answer : undefined;
  const { legend, ...picture } =
    lesson.about === "shooting"
      ? shotPicture(theme, notation, review, lesson, isAnswered)
      : hidingPicture(theme, rules, lesson, told?.map);
  const paragraphs: Span[][][] = [
    [[[isChosen ? "warning" : "muted", place && `${place}  `], strong(title)]],
    paragraph(told?.text ?? deed, wordsWidth),
    paragraph(cost, wordsWidth, "muted"),
    [[state === "solved" ? good("Solved.") : accent(isChosen && !isAnswered ? question : "")]],
    [isChosen ? legend : []],
  ];
  const airy = paragraphs.flatMap((lines) => [[], ...lines]);
  const rows = isTall ? WORDS_ROWS : geometry.gridRows + 2;
  const lines = [airy, airy.slice(1)].find(({ length }) => !isTall && length <= rows) ?? paragraphs.flat();
  return (
    <Box flexDirection={isTall ? "column" : "row"} columnGap={3} flexShrink={0}>
      <BoardPanel
        {...{ notation, geometry, ...picture }}
        title={[[isChosen ? "accent" : "muted", picture.title]]}
        caption={solved > 0 ? [good(`${solved} solved`)] : []}
        onCell={(_, pointer) => pointer === "click" && onClick()}
      />
      <Box width={wordsWidth + (isTall ? 4 : 0)} paddingLeft={isTall ? 2 : 0}>
        <TextRows lines={lines.slice(0, rows)} />
      </Box>
    </Box>
  );
}

function shotPicture(
  theme: Theme,
  notation: Notation,
  review: Review,
  { worst }: ShotLesson,
  isAnswered: boolean,
): Picture {
  const answer = isAnswered ? { best: [worst.best], heat: undefined } : undefined;
  const puzzle = {
    notation,
    view: review.viewAt(worst),
    alongside: worst.alongside,
    fired: worst.cell,
    answer,
  };
  return {
    title: `Turn ${worst.turn}, as you saw it`,
    tiles: puzzleTiles(puzzle),
    follows: [...(answer?.best ?? []), worst.cell],
    legend: answerLegend(theme, puzzle),
  };
}

/** The map is the answer, so it is drawn only once it has a title. */
function hidingPicture(
  theme: Theme,
  rules: Rules,
  { kind, fleet, map, cells }: HidingLesson,
  mapTitle: string | undefined,
): Picture {
  const ships = tilesOf(rules, ownBoardView(rules, boardWith(fleet)));
  if (!mapTitle)
    return { title: kind === "search" ? "Where it hid" : "Where you hid", tiles: ships, legend: [] };
  return {
    title: mapTitle,
    tiles: heated(rules, ships, { chances: map, rough: true }, cells),
    follows: cells,
    legend: [
      ...heatLegend(theme),
      muted(cells.length > 0 ? `  ${theme.rich ? "X" : "{ }"} ${kind === "search" ? "last" : "hide"}` : ""),
    ],
  };
}
