import { type ReactElement, useContext } from "react";
import type { HeatMap } from "../../src/engine/odds/heat-map.ts";
import { exampleCell } from "../../src/notation/input-errors.ts";
import { formatCell, type Notation } from "../../src/notation/notation.ts";
import type { Cell } from "../../src/rules/cell.ts";
import { foundBoardView } from "../../src/rules/game-view.ts";
import type { View } from "../../src/rules/view.ts";
import type { Aim } from "../input/aim.ts";
import { type Theme, ThemeContext } from "../theme/theme.ts";
import type { CellHandler } from "../widgets/board/BoardPanel.tsx";
import { BoardScreen } from "../widgets/board/BoardScreen.tsx";
import { fleetLines } from "../widgets/board/fleet-lines.ts";
import { heatLegend } from "../widgets/board/game-panels.ts";
import { AIM, BEST, CHOSEN, FIRED, heated, restyled, type Tile, tilesOf } from "../widgets/board/tiles.ts";
import type { ScreenLayoutProps } from "../widgets/ScreenLayout.tsx";
import { LABEL_WIDTH, paragraph, typedSpans } from "../widgets/spans.ts";
import { accent, muted, type Span, strong } from "../widgets/TextRows.tsx";

/** A position in which the person is asked for the best shot: in practice, or as a second try in a review. */
export interface Puzzle {
  readonly notation: Notation;
  readonly view: View;
  /** The other shots of the same salvo. */
  readonly alongside: readonly Cell[];
  /** The cell that is being spoken of. */
  readonly fired?: Cell | undefined;
  /** Given once the answer may be shown. */
  readonly answer?: { readonly best: readonly Cell[]; readonly heat: HeatMap | undefined } | undefined;
}

export function puzzleTiles({ notation, view, alongside, fired, answer }: Puzzle): Tile[] {
  const sea = tilesOf(notation, foundBoardView(view));
  const shown = answer?.heat
    ? heated(notation, sea, answer.heat, answer.best)
    : restyled(notation, sea, answer?.best ?? [], BEST);
  return restyled(notation, restyled(notation, shown, alongside, CHOSEN), fired ? [fired] : [], FIRED);
}

export function answerLegend(
  theme: Theme,
  { answer, alongside }: Pick<Puzzle, "answer" | "alongside">,
): Span[] {
  const marks = [
    "( ) fired at",
    answer && `${theme.rich ? "X" : "{ }"} ${answer.best.length > 1 ? "good" : "best"}`,
    alongside.length > 0 && "<+> same salvo",
  ];
  return [...(answer?.heat ? [...heatLegend(theme), "  "] : []), muted(marks.filter(Boolean).join("  "))];
}

interface PuzzleScreenProps extends Pick<ScreenLayoutProps, "title" | "status" | "keys"> {
  readonly puzzle: Puzzle;
  readonly aim: Aim;
  readonly question: Span[];
  readonly verdict: Span | undefined;
  onClick(): void;
}

export function PuzzleScreen({
  puzzle,
  aim,
  question,
  verdict,
  onClick,
  ...layout
}: PuzzleScreenProps): ReactElement {
  const theme = useContext(ThemeContext);
  const { notation, view, answer, fired } = puzzle;
  const tiles = answer ? puzzleTiles(puzzle) : restyled(notation, puzzleTiles(puzzle), [aim.cell], AIM);
  const target: Span[] = aim.typed
    ? typedSpans(aim.typed)
    : [
        strong(formatCell(notation.coords, aim.cell, " ")),
        muted(`   or type row and column, such as ${exampleCell(notation)}`),
      ];
  const text = (width: number): Span[][] => {
    const [first = [], second = []] =
      typeof verdict === "object" ? paragraph(verdict[1], width, verdict[0]) : [];
    const legend = fired || puzzle.alongside.length > 0 ? answerLegend(theme, puzzle) : [];
    return [
      question,
      answer ? legend : [accent("Target".padEnd(LABEL_WIDTH)), ...target],
      first,
      second.length > 0 || answer ? second : legend,
    ];
  };
  const onCell: CellHandler = (cell, pointer) => aim.point(cell, pointer) && onClick();
  return (
    <BoardScreen
      {...layout}
      notation={notation}
      boards={[{ tiles, title: [accent("The hidden fleet")], cursor: aim.cell, follows: [aim.cell], onCell }]}
      side={{
        title: "The fleet",
        lines: (rows) => [[], ...fleetLines(foundBoardView(view).ships, 30, rows - 1)],
      }}
      text={text}
    />
  );
}
