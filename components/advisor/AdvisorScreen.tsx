import { type ReactElement, useContext } from "react";
import { chanceText } from "../../src/engine/odds/heat-map.ts";
import {
  allSunkText,
  certainShips,
  fireAtText,
  mendText,
  unnamedText,
} from "../../src/modes/advisor/advice.ts";
import type { AdvisedGame } from "../../src/modes/advisor/advised-game.ts";
import type { Answer, AnsweredBoard } from "../../src/modes/advisor/answers.ts";
import { cellName } from "../../src/notation/notation.ts";
import { houseRulesLabel } from "../../src/notation/rules-text.ts";
import { cellIndex } from "../../src/rules/cell.ts";
import { foundBoardView } from "../../src/rules/game-view.ts";
import { counted, listed } from "../../src/text/words.ts";
import type { Aim } from "../input/aim.ts";
import { ThemeContext } from "../theme/theme.ts";
import type { CellHandler } from "../widgets/board/BoardPanel.tsx";
import { BoardScreen, type SidePanel } from "../widgets/board/BoardScreen.tsx";
import { fleetLines } from "../widgets/board/fleet-lines.ts";
import { heatLegend } from "../widgets/board/game-panels.ts";
import { AIM, FIRED, heated, restyled, tilesOf } from "../widgets/board/tiles.ts";
import { label, typedSpans, wrap } from "../widgets/spans.ts";
import { accent, muted, type Span, strong, warning } from "../widgets/TextRows.tsx";

interface AdvisorScreenProps {
  readonly game: AdvisedGame;
  readonly aim: Aim;
  /** How many shots the person has a turn. */
  readonly count: number;
  readonly mends: readonly Answer[];
  readonly notice: Span | undefined;
  readonly onCell: CellHandler;
}

const FLEET_WIDTH = 24;

export function AdvisorScreen({ game, aim, count, mends, notice, onCell }: AdvisorScreenProps): ReactElement {
  const theme = useContext(ThemeContext);
  const { notation, labels, heat, due } = game;
  const { view, allSunk } = game.board;
  const board = foundBoardView(view);
  const inSalvos = game.fullSalvo > 1;
  const sea = tilesOf(notation, board);
  const dueCells = due.map(({ cell }) => cell);
  const advised =
    heat && !allSunk ? restyled(notation, heated(notation, sea, heat, dueCells), [aim.cell], AIM) : sea;
  const tiles = mends.reduce(
    (marked, { cell }, index) => restyled(notation, marked, [cell], { ...FIRED, mark: String(index + 1) }),
    advised,
  );
  const [best] = due;
  const advice = inSalvos
    ? `Fire at ${listed(dueCells.map((cell) => cellName(labels, cell)))}.`
    : best && fireAtText(labels, best);
  const at = cellIndex(notation, aim.cell);
  const chance =
    heat &&
    (heat.chances[at] === undefined
      ? "marked already; x wipes it"
      : chanceText(heat, at)?.concat(" chance of a hit"));
  const aiming: Span[][] = [
    [
      label("Advice"),
      strong(best && advice ? advice : "…"),
      muted(inSalvos ? `  ${counted(count, "shot")} a turn` : "  Or move the aim, to mark any cell."),
    ],
    [
      label("Aim"),
      ...(aim.typed ? typedSpans(aim.typed) : [strong(cellName(labels, aim.cell))]),
      muted(`  ${chance ?? ""}   `),
      ...heatLegend(theme),
    ],
  ];
  const mending: Span[][] = [
    [warning("If that answer is true, an earlier one may be wrong.")],
    ["Press its number to mend it, or any other key to leave it."],
  ];
  const [first = [], second = []] = allSunk
    ? [[["victory", ` ${allSunkText(view)} `] as const]]
    : mends.length > 0
      ? mending
      : aiming;
  const side: SidePanel =
    mends.length > 0
      ? {
          title: "It would fit if",
          lines: () => [
            [],
            ...mends.map((mend, index) => [accent(` ${index + 1}  `), mendText(labels, game.answers, mend)]),
          ],
        }
      : { title: "Their fleet", lines: (rows) => [[], ...fleetWithDoubts(game.board, rows - 1)] };
  const answering = {
    m: "miss",
    h: "hit",
    s: "sunk",
    u: "undo",
    "+": count < game.fullSalvo && "more shots",
    "-": count > 1 && "fewer shots",
  };
  const keys = { ...(allSunk ? { u: "undo" } : answering), "?": "help", esc: "menu" };
  return (
    <BoardScreen
      notation={notation}
      boards={[
        {
          tiles,
          cursor: allSunk ? undefined : aim.cell,
          follows: [aim.cell],
          onCell,
          title: [accent("Their board")],
          caption: [counted(view.shots.length, "shot")],
        },
      ]}
      side={side}
      title="Advisor"
      status={[muted(houseRulesLabel(view.rules) || "standard rules")]}
      keys={keys}
      text={() => [first, second, [notice ?? ""]]}
    />
  );
}

function fleetWithDoubts(board: AnsweredBoard, rows: number): Span[][] {
  const ships = certainShips(board);
  const doubt = unnamedText(board);
  const note = doubt ? wrap(doubt, FLEET_WIDTH - 1).map((line) => [warning(` ${line}`)]) : [];
  const fleet = ships.length > 0 ? fleetLines(ships, FLEET_WIDTH, Math.max(1, rows - note.length)) : [];
  return [...fleet, ...note].slice(0, rows);
}
