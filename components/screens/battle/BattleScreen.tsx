import type { ReactElement } from "react";
import { useContext } from "react";
import { exampleCell } from "../../../src/app/common/input-errors.ts";
import { logWarning, percent, playerName } from "../../../src/app/common/messages.ts";
import type { Hint } from "../../../src/app/play/hint.ts";
import type { MatchView } from "../../../src/app/play/match-view.ts";
import { type Cell, cellIndex } from "../../../src/core/cell.ts";
import { isSolo, opponentOf, PLAYERS, type Player, sharesScreen, targetsIn } from "../../../src/core/game.ts";
import { latestTurn, turnNumber } from "../../../src/core/moves.ts";
import { formatCell, formatCells } from "../../../src/core/notation.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { type Theme, ThemeContext } from "../../theme/theme.ts";
import type { CellHandler } from "../../widgets/board/BoardPanel.tsx";
import { BoardScreen, type ShownBoard } from "../../widgets/board/BoardScreen.tsx";
import { boardEdges, heatLegend, turnList } from "../../widgets/board/game-panels.ts";
import { AIM, CHOSEN, type Flash, heated, restyled, underFire } from "../../widgets/board/tiles.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { LABEL_WIDTH, label, matchStatus, paragraph, turnSpans, typedSpans } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";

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
  readonly hint: Hint | undefined;
  readonly flashes: readonly Flash[];
  /** Whether `q` is free to be a hotkey. */
  readonly quitsOnQ: boolean;
  readonly onCell: CellHandler;
}

const AIM_WIDTH = "25 25_".length;

export function BattleScreen(props: BattleScreenProps): ReactElement {
  const { terminalSize, match, computerAims, cursor, aiming, notice, hint, flashes, quitsOnQ, onCell } =
    props;
  const theme = useContext(ThemeContext);
  const { game, notation, header, logFailure, linkTrouble } = match;

  const boardOf = (owner: Player): ShownBoard => {
    const { board, tiles, latest } = underFire(game, owner, flashes);
    const panel = {
      ships: board.ships,
      ...boardEdges(game, owner, board, owner !== (game.names ? game.toMove : game.viewer)),
    };
    if (owner === game.viewer) {
      const follows = computerAims.length > 0 ? computerAims : aiming ? [cursor] : latest;
      return {
        tiles: restyled(notation, tiles, computerAims, { brackets: "[]", frame: "flame" }),
        follows,
        ...panel,
      };
    }
    const planned = restyled(
      notation,
      hint ? heated(notation, tiles, hint.heat, [hint.advice.best]) : tiles,
      [...match.chosen, ...game.aimed],
      CHOSEN,
    );
    const aimed = restyled(notation, planned, [cursor], AIM);
    return { tiles: aimed, follows: [cursor], cursor, onCell, ...panel };
  };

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
    <BoardScreen
      terminalSize={terminalSize}
      notation={notation}
      boards={targetsIn(game).map(boardOf)}
      side={turnList(game, notation.coords)}
      title={`Turn ${turnNumber(game)}`}
      status={[logFailure ? ["warning", "NOT SAVED  "] : "", ...matchStatus(header, game)]}
      keys={keys}
      text={(width) => [
        ...PLAYERS.map((player) => playerSpans(props, player)),
        [...whoseShot(match), ...targetSpans(theme, props)],
        ...(linkTrouble ? paragraph(linkTrouble, width, "warning") : [[notice ?? warning]]),
      ]}
    />
  );
}

function playerSpans({ match: { game, notation }, computerAims }: BattleScreenProps, player: Player): Span[] {
  const seat = game.seats[player];
  if (seat === "nobody") return [];
  if (seat === "level" && computerAims.length > 0)
    return [
      label(playerName(game, player)),
      ["warning", `aims at ${formatCells(notation.coords, computerAims)}…`],
    ];
  if (player === game.toMove && game.aimed.length > 0)
    return [
      label(playerName(game, player)),
      ["warning", `fired at ${formatCells(notation.coords, game.aimed)}. No answer yet…`],
    ];
  const since = (latestTurn(game, player)[0]?.firstNumber ?? 1) - 1;
  const hinted = game.names && game.hints.some((hint) => hint.player === player && hint.after >= since);
  return [...turnSpans(game, notation.coords, player), ["warning", hinted ? "  Took a hint." : ""]];
}

/** Between people, where it is not always the viewer's. */
function whoseShot({ game }: MatchView): Span[] {
  if (!game.names) return [];
  const theirs = `${playerName(game, game.toMove)}'s shot`;
  if (game.seats[game.toMove] === "remote") return [["warning", ` ${theirs} `], "  "];
  if (game.aimed.length > 0) return [];
  return [["badge", ` ${sharesScreen(game) ? theirs : "Your shot"} `], "  "];
}

function targetSpans(theme: Theme, { match, cursor, typed, hint }: BattleScreenProps): Span[] {
  const { game, notation, chosen } = match;
  if (match.status === "remote" && !typed) return [["muted", "You can move your aim while you wait."]];
  const size = game.toMove === opponentOf(game.viewer) ? 1 : game.volleySize;
  const chance = hint?.heat.chances[cellIndex(notation, cursor)];
  const asides = [
    size > 1 && `shot ${chosen.length + 1} of ${size} in this salvo`,
    !isSolo(game) &&
      game.volleys.at(-1)?.player === game.toMove &&
      game.toMove === game.viewer &&
      "a hit, so fire again",
    chosen.length > 0 && !hint && "bksp takes one back",
    chance !== undefined && `${percent(chance)} chance of a hit here`,
  ].filter(Boolean);
  const aside = asides.join(", ") || (typed ? "" : `or type a cell, such as ${exampleCell(notation)}`);
  const target: Span[] = typed
    ? [...typedSpans(typed), " ".repeat(Math.max(0, AIM_WIDTH - typed.length - 1))]
    : [["strong", formatCell(notation.coords, cursor, " ").padEnd(AIM_WIDTH)]];
  return [
    ["accent", "Target ".padEnd(game.names ? 0 : LABEL_WIDTH)],
    ...target,
    ["muted", `  ${aside}`],
    ...(hint && size === 1 && !game.names ? ["   ", ...heatLegend(theme)] : []),
  ];
}
