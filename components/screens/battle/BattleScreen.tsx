import type { ReactElement } from "react";
import { exampleCell } from "../../../src/app/input-errors.ts";
import { logWarning, percent, playerName } from "../../../src/app/messages.ts";
import type { MatchView } from "../../../src/app/play/match.ts";
import type { HeatMap } from "../../../src/app/review/heat-map.ts";
import { type Cell, cellIndex } from "../../../src/core/cell.ts";
import { COMPUTER, PERSON, type Player, targetsIn } from "../../../src/core/game.ts";
import { turnNumber } from "../../../src/core/moves.ts";
import { formatCell } from "../../../src/core/notation.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { BoardPair, type ShownBoard } from "../../widgets/board/BoardPair.tsx";
import type { CellHandler } from "../../widgets/board/BoardPanel.tsx";
import { FLEET_ROWS } from "../../widgets/board/fleet-lines.ts";
import { geometryOf, PANEL_GAP } from "../../widgets/board/geometry.ts";
import { AIM, CHOSEN, type Flash, heated, restyled, underFire } from "../../widgets/board/tiles.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { MOVE_LIST_WIDTH, MoveList } from "../../widgets/MoveList.tsx";
import { ScreenLayout } from "../../widgets/ScreenLayout.tsx";
import { LABEL_WIDTH, label, matchStatus, turnSpans, typedSpans } from "../../widgets/spans.ts";
import { type Span, TextRows } from "../../widgets/TextRows.tsx";

interface BattleScreenProps {
  readonly terminalSize: TerminalSize;
  readonly match: MatchView;
  /** Where the computer is about to fire. */
  readonly computerAims: readonly Cell[];
  readonly cursor: Cell;
  /** Whether the cursor has moved since the computer fired, so that both boards should scroll with it. */
  readonly aiming: boolean;
  readonly typed: string;
  readonly notice: Span | undefined;
  readonly heat: HeatMap | undefined;
  readonly flashes: readonly Flash[];
  /** Whether `q` is free to be a hotkey. */
  readonly quitsOnQ: boolean;
  readonly onCell: CellHandler;
}

/** The title, a panel's edges and fleet, four lines of text and the keys. */
const OTHER_ROWS = 8 + FLEET_ROWS;
const AIM_WIDTH = "25 25_".length;

export function BattleScreen(props: BattleScreenProps): ReactElement {
  const { terminalSize, match, computerAims, cursor, aiming, notice, heat, flashes, quitsOnQ, onCell } =
    props;
  const { game, notation, header, logFailure } = match;
  const geometry = geometryOf(notation, terminalSize, OTHER_ROWS, targetsIn(game).length);

  const boardOf = (owner: Player): ShownBoard => {
    const { board, tiles, latest } = underFire(game, owner, flashes);
    if (owner === PERSON) {
      const follows = computerAims.length > 0 ? computerAims : aiming ? [cursor] : latest;
      return {
        board,
        tiles: restyled(notation, tiles, computerAims, { brackets: "[]", frame: "glow" }),
        follows,
      };
    }
    const planned = restyled(notation, heat ? heated(tiles, heat) : tiles, match.chosen, CHOSEN);
    const aimed = restyled(notation, planned, [cursor], AIM);
    return { board, tiles: aimed, follows: [cursor], cursor, active: true, onCell };
  };

  const widthWithMoves = geometry.needs.width + PANEL_GAP + MOVE_LIST_WIDTH;
  const listsMoves = !game.solo && terminalSize.width >= widthWithMoves;
  const keys: KeyHint[] = [
    ["arrows", "aim"],
    ["enter", match.chosen.length + 1 < game.volleySize ? "mark" : "fire"],
    ["!", "hint"],
    ["?", "help"],
    ["esc", "menu"],
    [quitsOnQ ? "q" : "ctrl-c", "quit"],
  ];
  const warning: Span = ["warning", logFailure ? logWarning(match.logPath, logFailure) : ""];
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={listsMoves ? { ...geometry.needs, width: widthWithMoves } : geometry.needs}
      title={`Turn ${turnNumber(game)}`}
      status={[logFailure ? ["warning", "NOT SAVED  "] : "", ...matchStatus(header, game)]}
      keys={keys}
    >
      <BoardPair
        game={game}
        notation={notation}
        geometry={geometry}
        showsFleets
        boardOf={boardOf}
        beside={(rows) =>
          (listsMoves || game.solo) && <MoveList game={game} coords={notation.coords} rows={rows} />
        }
      />
      <TextRows
        lines={[
          turnSpans(game, notation.coords, PERSON),
          game.solo ? [] : computerSpans(props),
          targetSpans(props),
          [notice ?? warning],
        ]}
      />
    </ScreenLayout>
  );
}

function computerSpans({ match: { game, notation }, computerAims }: BattleScreenProps): Span[] {
  if (computerAims.length === 0) return turnSpans(game, notation.coords, COMPUTER);
  return [
    label(playerName(COMPUTER)),
    ["warning", `aims at ${computerAims.map((cell) => formatCell(notation.coords, cell)).join(" ")}…`],
  ];
}

function targetSpans({ match, cursor, typed, heat }: BattleScreenProps): Span[] {
  const { game, notation, chosen } = match;
  const size = game.toMove === COMPUTER ? 1 : game.volleySize;
  const chance = heat?.chances[cellIndex(notation, cursor)];
  const asides = [
    size > 1 && `shot ${chosen.length + 1} of ${size} in this salvo`,
    !game.solo &&
      game.volleys.at(-1)?.player === game.toMove &&
      game.toMove === PERSON &&
      "a hit, so fire again",
    chosen.length > 0 && !heat && "bksp takes one back",
    chance !== undefined &&
      `${percent(chance)} chance here${size === 1 ? " (on the map, 0 is none and 9 the most)" : ""}`,
  ].filter(Boolean);
  const aside = asides.join(", ") || (typed ? "" : `or type a cell, such as ${exampleCell(notation)}`);
  const target: Span[] = typed
    ? [...typedSpans(typed), " ".repeat(Math.max(0, AIM_WIDTH - typed.length - 1))]
    : [["strong", formatCell(notation.coords, cursor, " ").padEnd(AIM_WIDTH)]];
  return [["accent", "Target".padEnd(LABEL_WIDTH)], ...target, ["muted", `  ${aside}`]];
}
