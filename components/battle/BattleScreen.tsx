import { type ReactElement, useContext } from "react";
import type { Hint } from "../../src/engine/coach/judgement.ts";
import { chanceText } from "../../src/engine/odds/heat-map.ts";
import { exampleCell } from "../../src/notation/input-errors.ts";
import { formatCell, formatCells } from "../../src/notation/notation.ts";
import { forecastText } from "../../src/play/board-text.ts";
import type { MatchView } from "../../src/play/match.ts";
import { playerName } from "../../src/review/game-text.ts";
import { type Cell, cellIndex } from "../../src/rules/cell.ts";
import { isSolo, opponentOf, PLAYERS, type Player, sharesScreen, targetsIn } from "../../src/rules/game.ts";
import { hintedInLatestTurn, turnNumber } from "../../src/rules/moves.ts";
import { fit, widthOf } from "../../src/terminal/glyphs.ts";
import { percent } from "../../src/text/words.ts";
import { startsNoCell } from "../input/keys.ts";
import { type Theme, ThemeContext } from "../theme/theme.ts";
import type { CellHandler } from "../widgets/board/BoardPanel.tsx";
import { BoardScreen, type ShownBoard } from "../widgets/board/BoardScreen.tsx";
import { boardEdges, heatLegend, turnList } from "../widgets/board/game-panels.ts";
import { AIM, CHOSEN, type Flash, heated, restyled, underFire } from "../widgets/board/tiles.ts";
import { chanceBar } from "../widgets/chance.ts";
import { SizeContext, SMALLEST } from "../widgets/ScreenLayout.tsx";
import {
  isOurs,
  LABEL_WIDTH,
  label,
  matchStatus,
  paragraph,
  turnSpans,
  typedSpans,
} from "../widgets/spans.ts";
import { accent, muted, type Span, strong, warning } from "../widgets/TextRows.tsx";
import type { ShownMatch } from "./playback.ts";

interface BattleScreenProps {
  readonly match: ShownMatch;
  readonly showsForecast: boolean;
  /** How a series stands. */
  readonly stakes: string | undefined;
  /** Where the computer is about to fire. */
  readonly computerAims: readonly Cell[];
  readonly cursor: Cell;
  /** Whether the cursor has moved since the computer fired, so that both boards should scroll with it. */
  readonly aiming: boolean;
  readonly typed: string;
  readonly notice: Span | undefined;
  readonly hint: Hint | undefined;
  readonly flashes: readonly Flash[];
  readonly onCell: CellHandler;
}

const AIM_WIDTH = "25 25_".length;

export function BattleScreen(props: BattleScreenProps): ReactElement {
  const terminalSize = useContext(SizeContext);
  const { match, computerAims, cursor, aiming, notice, hint, flashes, onCell } = props;
  const theme = useContext(ThemeContext);
  const { game, notation, logWarning, trouble, forecast, moment } = match;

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

  const keys = {
    arrows: "aim",
    enter: match.chosen.length + 1 < game.volleySize ? "mark" : "fire",
    "!": "hint",
    "?": "help",
    esc: "menu",
    [startsNoCell(notation, "q") ? "q" : "ctrl-c"]: "quit",
  };
  const news: Span = moment ? [isOurs(game, moment.player) ? "victory" : "ember", ` ${moment.text} `] : "";
  // In the lowest terminal there is no row for the bar, and the title has the chance.
  const hasRow = terminalSize.height > SMALLEST.height;
  const headline = (width: number, rows: number): Span[][] => {
    const line = forecastSpans(theme, match, width);
    return rows > 1 ? [[], line, []] : [line];
  };
  return (
    <BoardScreen
      notation={notation}
      boards={targetsIn(game).map(boardOf)}
      side={turnList(game, notation.coords)}
      title={`Turn ${turnNumber(game)}${!hasRow && forecast?.chance !== undefined ? `, ${percent(forecast.chance)} to win` : ""}`}
      headline={props.showsForecast && hasRow ? headline : undefined}
      status={[logWarning ? warning("NOT SAVED  ") : "", ...matchStatus(match, game, props.stakes)]}
      keys={keys}
      text={(width) => [
        ...PLAYERS.map((player) => playerSpans(props, player)),
        [...whoseShot(match), ...targetSpans(theme, props)],
        ...wrapped(trouble ? warning(trouble) : (notice ?? (logWarning ? warning(logWarning) : news)), width),
      ]}
    />
  );
}

/** One row, or more if a long name or path needs them. */
function wrapped(span: Span, width: number): Span[][] {
  const [tone, text] = typeof span === "string" ? [undefined, span] : span;
  return widthOf(text) > width ? paragraph(text, width, tone) : [[span]];
}

function forecastSpans(theme: Theme, { game, forecast, title }: ShownMatch, width: number): Span[] {
  if (isSolo(game)) return [accent(forecast ? forecastText(game, forecast) : "")];
  const short = (name: string): string => fit(name, 12).trimEnd();
  const names = [
    short(playerName(game, "Player1")),
    short(game.names ? playerName(game, "Player2") : title),
  ] as const;
  return chanceBar(theme, names, forecast?.chance, width);
}

function playerSpans({ match: { game, notation }, computerAims }: BattleScreenProps, player: Player): Span[] {
  const role = game.roles[player];
  if (role === "nobody") return [];
  const name = label(playerName(game, player));
  if (role === "level" && computerAims.length > 0)
    return [name, warning(`aims at ${formatCells(notation.coords, computerAims)}…`)];
  if (player === game.toMove && game.aimed.length > 0)
    return [name, warning(`fired at ${formatCells(notation.coords, game.aimed)}. No answer yet…`)];
  const hinted = game.names && hintedInLatestTurn(game, player);
  return [...turnSpans(game, notation.coords, player), warning(hinted ? "  Took a hint." : "")];
}

/** Between people, where it is not always the viewer's. */
function whoseShot({ game }: MatchView): Span[] {
  if (!game.names) return [];
  const theirs = `${fit(playerName(game, game.toMove), 14).trimEnd()}'s shot`;
  if (game.roles[game.toMove] === "remote") return [warning(` ${theirs} `), "  "];
  if (game.aimed.length > 0) return [];
  return [["badge", ` ${sharesScreen(game) ? theirs : "Your shot"} `], "  "];
}

function targetSpans(theme: Theme, { match, cursor, typed, hint }: BattleScreenProps): Span[] {
  const { game, notation, chosen } = match;
  if (match.status === "remote" && !typed) return [muted("You can move your aim while you wait.")];
  const size = game.toMove === opponentOf(game.viewer) ? 1 : game.volleySize;
  const chance = hint && chanceText(hint.heat, cellIndex(notation, cursor));
  const asides = [
    size > 1 && `shot ${chosen.length + 1} of ${size} in this salvo`,
    !isSolo(game) &&
      game.volleys.at(-1)?.player === game.toMove &&
      game.toMove === game.viewer &&
      "a hit, so fire again",
    chosen.length > 0 && !hint && "bksp takes one back",
    chance !== undefined && `${chance} chance of a hit here`,
  ].filter(Boolean);
  const aside =
    asides.join(", ") || (typed ? "" : `or type row and column, such as ${exampleCell(notation)}`);
  const target: Span[] = typed
    ? [...typedSpans(typed), " ".repeat(Math.max(0, AIM_WIDTH - typed.length - 1))]
    : [strong(formatCell(notation.coords, cursor, " ").padEnd(AIM_WIDTH))];
  return [
    accent("Target ".padEnd(game.names ? 0 : LABEL_WIDTH)),
    ...target,
    muted(`  ${aside}`),
    ...(hint && size === 1 && !game.names ? ["   ", ...heatLegend(theme)] : []),
  ];
}
