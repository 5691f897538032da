import { type ReactElement, useContext } from "react";
import { exampleCell } from "../../../src/app/common/input-errors.ts";
import { logWarning } from "../../../src/app/common/messages.ts";
import { answerText, type PracticeRound } from "../../../src/app/practice/round.ts";
import type { HeatMap } from "../../../src/app/review/heat-map.ts";
import { reasonCells } from "../../../src/app/review/reason-cells.ts";
import { HABITS } from "../../../src/app/review/reason-text.ts";
import { shotsText } from "../../../src/app/review/review-text.ts";
import { reasonCounts } from "../../../src/app/review/shots-lost.ts";
import { foundBoardView } from "../../../src/core/board-view.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { itemAt, range } from "../../../src/core/list.ts";
import { formatCell } from "../../../src/core/notation.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { ThemeContext } from "../../theme/theme.ts";
import type { CellHandler } from "../../widgets/board/BoardPanel.tsx";
import { BoardScreen } from "../../widgets/board/BoardScreen.tsx";
import { fleetLines } from "../../widgets/board/fleet-lines.ts";
import { heatLegend, reasonLegend } from "../../widgets/board/game-panels.ts";
import { AIM, FIRED, heated, REASON, restyled, tilesOf } from "../../widgets/board/tiles.ts";
import { LABEL_WIDTH, paragraph, typedSpans } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { PAGE_WIDTH, PageScreen } from "../page/PageScreen.tsx";

interface PracticeScreenProps {
  readonly terminalSize: TerminalSize;
  readonly round: PracticeRound;
  readonly index: number;
  readonly heat: HeatMap | undefined;
  readonly cursor: Cell;
  readonly typed: string;
  readonly refusal: string | undefined;
  readonly onCell: CellHandler;
}

const TEXT_ROWS = 4;

export function PracticeScreen({
  terminalSize,
  round,
  index,
  heat,
  cursor,
  typed,
  refusal,
  onCell,
}: PracticeScreenProps): ReactElement {
  const theme = useContext(ThemeContext);
  const { notation, positions } = round;
  const { view, own, right } = itemAt(positions, index);
  const grade = round.grades[index];
  const board = foundBoardView(view);
  const shown = grade && reasonCells(view, grade);
  let tiles = tilesOf(notation, board);
  if (grade && heat) tiles = heated(notation, tiles, heat, grade.reason ? right : [grade.cell, ...right]);
  tiles = restyled(notation, tiles, shown?.cells ?? [], REASON);
  tiles = grade ? restyled(notation, tiles, [grade.cell], FIRED) : restyled(notation, tiles, [cursor], AIM);

  const question = (): Span[][] => [
    [
      ["strong", "Which is the best shot here?"],
      ["muted", own ? "  You went wrong here once. The board is turned." : ""],
    ],
    [
      ["accent", "Target".padEnd(LABEL_WIDTH)],
      ...(typed
        ? typedSpans(typed)
        : ([
            ["strong", formatCell(notation.coords, cursor, " ")],
            ["muted", `   or type a cell, such as ${exampleCell(notation)}`],
          ] as const)),
    ],
    [["bad", refusal ?? ""]],
  ];
  const text = (width: number): Span[][] => {
    if (!grade) return range(TEXT_ROWS).map((row) => question()[row] ?? []);
    const [verdict, why] = answerText(notation.coords, grade);
    const [first = [], second = []] = paragraph(why, width);
    return [
      [[grade.reason ? "bad" : "good", verdict]],
      first,
      second,
      [
        ...heatLegend(theme),
        ["muted", `  ( ) yours  ${theme.rich ? "X" : "{ }"} right`],
        ...reasonLegend(shown),
      ],
    ];
  };
  return (
    <BoardScreen
      terminalSize={terminalSize}
      notation={notation}
      boards={[
        {
          tiles,
          title: [["accent", "The hidden fleet"]],
          cursor: grade?.cell ?? cursor,
          follows: [cursor],
          onCell,
        },
      ]}
      side={{ title: "The fleet", lines: (rows) => [[], ...fleetLines(board.ships, 30, rows - 1)] }}
      text={text}
      title={`Practice: ${index + 1} of ${positions.length}`}
      status={marksOf(round)}
      keys={
        grade
          ? [
              ["enter", "next"],
              ["esc", "menu"],
            ]
          : [
              ["arrows", "aim"],
              ["enter", "choose"],
              ["esc", "menu"],
            ]
      }
    />
  );
}

/** A mark for each position: solved, failed, or still to come. */
function marksOf({ positions, grades }: PracticeRound): Span[] {
  return positions.map((_, index): Span => {
    const grade = grades[index];
    return !grade ? ["muted", " ·"] : grade.reason ? ["bad", " x"] : ["good", " ●"];
  });
}

export function ScoreScreen({
  terminalSize,
  round,
}: Pick<PracticeScreenProps, "terminalSize" | "round">): ReactElement {
  const failed = reasonCounts(round.grades).sort((a, b) => b.cost - a.cost);
  const lines: Span[][] = [
    [["strong", round.scoreText], " ", ...marksOf(round)],
    [],
    ...failed.map(({ kind, cost }): Span[] => [["accent", HABITS[kind]], ` ${shotsText(cost)} lost.`]),
    ...(failed.length > 0 ? [[]] : []),
    [
      [
        "muted",
        failed.length > 0
          ? "What you missed comes back on a later day, until you solve it twice."
          : "Not one mistake.",
      ],
    ],
    ...paragraph(round.logFailure ? logWarning(round.logPath, round.logFailure) : "", PAGE_WIDTH, "warning"),
  ];
  const keys = [
    ["r", "another round"],
    ["s", "stats"],
    ["m", "menu"],
    ["q", "quit"],
  ] as const;
  return (
    <PageScreen
      terminalSize={terminalSize}
      title="Practice"
      heading="The round is over"
      lines={lines}
      keys={keys}
    />
  );
}
