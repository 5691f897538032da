import { type ReactElement, useContext } from "react";
import { allSunkText, fireAtText } from "../../../src/app/advisor/advice.ts";
import { houseRulesLabel, percent } from "../../../src/app/common/messages.ts";
import type { CellChance, HeatMap } from "../../../src/app/review/heat-map.ts";
import { shipsAfloat } from "../../../src/core/board.ts";
import { foundBoardView } from "../../../src/core/board-view.ts";
import { type Cell, cellIndex } from "../../../src/core/cell.ts";
import { formatCell, type Notation } from "../../../src/core/notation.ts";
import type { View } from "../../../src/core/view.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { counted, listed } from "../../../src/text/words.ts";
import { ThemeContext } from "../../theme/theme.ts";
import type { CellHandler } from "../../widgets/board/BoardPanel.tsx";
import { BoardScreen } from "../../widgets/board/BoardScreen.tsx";
import { fleetLines } from "../../widgets/board/fleet-lines.ts";
import { heatLegend } from "../../widgets/board/game-panels.ts";
import { AIM, heated, restyled, tilesOf } from "../../widgets/board/tiles.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { label, typedSpans } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";

interface AdvisorScreenProps {
  readonly terminalSize: TerminalSize;
  readonly notation: Notation;
  readonly view: View;
  readonly heat: HeatMap | undefined;
  /** The advised shots that have no answer yet. */
  readonly due: readonly CellChance[];
  readonly salvo: number | undefined;
  readonly cursor: Cell;
  readonly typed: string;
  readonly notice: Span | undefined;
  readonly onCell: CellHandler;
}

const ANSWER_KEYS: readonly KeyHint[] = [
  ["m", "miss"],
  ["h", "hit"],
  ["s", "sunk"],
  ["u", "undo"],
];

export function AdvisorScreen(props: AdvisorScreenProps): ReactElement {
  const { terminalSize, notation, view, heat, due, salvo, cursor, typed, notice, onCell } = props;
  const theme = useContext(ThemeContext);
  const { coords } = notation;
  const board = foundBoardView(view);
  const over = shipsAfloat(view.rules, view) === 0;
  const sea = tilesOf(notation, board);
  const tiles = heat
    ? restyled(
        notation,
        heated(
          notation,
          sea,
          heat,
          due.map(({ cell }) => cell),
        ),
        [cursor],
        AIM,
      )
    : sea;
  const chance = heat?.chances[cellIndex(notation, cursor)];
  const [best] = due;
  const advice = salvo
    ? `Fire at ${listed(due.map(({ cell }) => formatCell(coords, cell)))}.`
    : best && fireAtText(coords, best);
  const lines: Span[][] = over
    ? [[["victory", ` ${allSunkText(view)} `]], [], []]
    : [
        [
          label("Advice"),
          ["strong", best ? (advice ?? "") : "…"],
          ["muted", salvo ? `  ${counted(salvo, "shot")} a turn` : "  Or move the aim, to mark any cell."],
        ],
        [
          label("Aim"),
          ...(typed ? typedSpans(typed) : [["strong", formatCell(coords, cursor)] as const]),
          [
            "muted",
            chance === undefined
              ? `  ${heat ? "marked already; x wipes it" : "…"}   `
              : `  ${percent(chance)} chance of a hit   `,
          ],
          ...heatLegend(theme),
        ],
        [notice ?? ""],
      ];
  return (
    <BoardScreen
      terminalSize={terminalSize}
      notation={notation}
      boards={[
        {
          tiles,
          cursor: over ? undefined : cursor,
          follows: [cursor],
          onCell,
          title: [["accent", "Their board"]],
          caption: [counted(view.shots.length, "shot")],
        },
      ]}
      side={{ title: "Their fleet", lines: (rows) => [[], ...fleetLines(board.ships, 24, rows - 1)] }}
      title="Advisor"
      status={[["muted", houseRulesLabel(view.rules) || "standard rules"]]}
      keys={[
        ...(over ? [] : ANSWER_KEYS),
        ...(salvo && !over
          ? ([
              ["+", "more shots"],
              ["-", "fewer"],
            ] as const)
          : []),
        ["?", "help"],
        ["esc", "menu"],
      ]}
      text={() => lines}
    />
  );
}
