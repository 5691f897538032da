import type { ReactElement } from "react";
import { useContext } from "react";
import { LOG_SAVED, logWarning, playerName, winnerText } from "../../../src/app/common/messages.ts";
import { resultSentence } from "../../../src/app/play/exit-summary.ts";
import type { MatchView } from "../../../src/app/play/match-view.ts";
import { type SeriesScore, seriesText } from "../../../src/app/play/series.ts";
import { type SoloScore, shareLines } from "../../../src/app/review/share-text.ts";
import type { Milestones } from "../../../src/app/stats/milestones.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { type Game, isSolo, PLAYERS, type Player, sharesScreen, targetsIn } from "../../../src/core/game.ts";
import { itemAt, range } from "../../../src/core/list.ts";
import { hitRate, hitsToMisses, statsOf } from "../../../src/core/stats.ts";
import { fit, widthOf } from "../../../src/terminal/glyphs.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { printable } from "../../../src/text/printable.ts";
import { tableLines } from "../../../src/text/table.ts";
import { counted } from "../../../src/text/words.ts";
import type { Tone } from "../../theme/theme.ts";
import { type Theme, ThemeContext } from "../../theme/theme.ts";
import { bigLetters } from "../../widgets/big-letters.ts";
import { BoardScreen, type ShownBoard } from "../../widgets/board/BoardScreen.tsx";
import { boardEdges, turnList } from "../../widgets/board/game-panels.ts";
import { type Flash, underFire } from "../../widgets/board/tiles.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { LABEL_WIDTH, labelled, matchStatus, paragraph } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";

/** Takes the place of the line about the log. */
export type Footer = readonly [Tone, string];

interface EndScreenProps {
  readonly terminalSize: TerminalSize;
  readonly match: MatchView;
  readonly footer: Footer | undefined;
  /** Each of these is missing until it has been worked out. The coach has a paragraph for each person. */
  readonly coachSays: readonly string[];
  readonly score?: SoloScore | undefined;
  readonly milestones?: Milestones | undefined;
  readonly rating?: string | undefined;
  readonly nemesisSays?: readonly string[];
  readonly series: SeriesScore;
  readonly keys: readonly KeyHint[];
  readonly focus: Cell;
  readonly flashes: readonly Flash[];
}

const FIGURE_ROWS = 1 + PLAYERS.length;
const COACH_ROWS = 2;

/** Where a board that scrolls starts. */
export function lastShotIn({ volleys }: Game): Cell {
  return volleys.at(-1)?.shots.at(-1)?.cell ?? { row: 0, col: 0 };
}

export function EndScreen(props: EndScreenProps): ReactElement {
  const { terminalSize, match, series, footer, keys, focus, flashes } = props;
  const theme = useContext(ThemeContext);
  const { game, notation, header, logFailure } = match;
  const boardOf = (owner: Player): ShownBoard => {
    const { board, tiles } = underFire(game, owner, flashes);
    return { tiles, follows: [focus], ...boardEdges(game, owner, board) };
  };

  const saved: Span = logFailure ? ["warning", logWarning(match.logPath, logFailure)] : ["muted", LOG_SAVED];
  const seed: Span[] = "seed" in header ? [["muted", "  Seed "], printable(header.seed)] : [];
  // The rows for what is still on its way are kept free, so that nothing jumps when it comes.
  const text = (width: number, spareRows: number): Span[][] => {
    const rows = FIGURE_ROWS + COACH_ROWS + spareRows;
    const lines = isSolo(game) ? soloLines(theme, props, width) : versusLines(props, width, rows);
    return [
      ...range(isSolo(game) ? Math.max(rows, lines.length) : rows).map((row) => lines[row] ?? []),
      ...(footer && !logFailure ? paragraph(footer[1], width, footer[0]) : [[saved, ...seed]]),
    ];
  };
  const betweenPeople = game.names !== undefined;
  const score =
    series.Player1 + series.Player2 > (betweenPeople ? 0 : 1)
      ? seriesText(game, series)
      : (props.rating ?? "");

  return (
    <BoardScreen
      terminalSize={terminalSize}
      notation={notation}
      boards={targetsIn(game).map(boardOf)}
      scrollKeys={["↑↓", "scroll"]}
      text={text}
      headline={(width, rows) => headline(theme, props, width, rows)}
      title="Game over"
      status={
        betweenPeople
          ? [["strong", score]]
          : [["muted", score && `${score}   `], ...matchStatus(header, game)]
      }
      keys={keys}
      side={isSolo(game) ? turnList(game, notation.coords) : undefined}
    />
  );
}

/** The result and one sentence, across the screen. A win is written large where there is room. */
function headline(
  { ascii }: Theme,
  { match, milestones }: EndScreenProps,
  width: number,
  rows: number,
): Span[][] {
  const { game } = match;
  const { winner = game.toMove } = game.outcome ?? {};
  const won = winner === game.viewer || sharesScreen(game);
  const result = resultText(game, winner, won);
  const streak = milestones?.dailyStreak;
  const news = [milestones?.record, streak && `Streak: ${counted(streak, "day")}.`].filter(Boolean).join(" ");
  const art = won && rows > 1 && !ascii ? bigLetters("VICTORY") : undefined;
  if (art) {
    const beside: Span[] = [
      ["victory", ` ${result} `],
      ["strong", resultSentence(match)],
      ["good", news],
    ];
    const margin = " ".repeat(Math.max(0, Math.floor((width - TEXT_WIDTH) / 2)));
    return art.map((line, row) => [margin, ["warning", line], "   ", itemAt(beside, row)]);
  }
  const words = [result, resultSentence(match), news].filter(Boolean).join("  ");
  const band: Span[] = [
    [
      won ? "victory" : "defeat",
      fit(" ".repeat(Math.max(0, Math.floor((width - widthOf(words)) / 2))) + words, width),
    ],
  ];
  return rows > 1 ? [[], band, []] : [band];
}

function resultText(game: MatchView["game"], winner: Player, won: boolean): string {
  if (isSolo(game)) return won ? "Fleet sunk!" : "";
  if (!game.names) return winnerText(winner);
  return won && !sharesScreen(game) ? "You Win!" : winnerText(playerName(game, winner));
}

function coachLines(coachSays: readonly string[], width: number): Span[][] {
  const share = coachSays.length > 1 ? 1 : undefined;
  const lines = coachSays.flatMap((text) => paragraph(text, width).slice(0, share));
  return lines.length > 0 ? lines : range(COACH_ROWS).map(() => []);
}

function versusLines(
  { match: { game }, coachSays, milestones, nemesisSays = [] }: EndScreenProps,
  width: number,
  room: number,
): Span[][] {
  const rows = PLAYERS.map((player) => {
    const stats = statsOf(game, player);
    return [
      fit(playerName(game, player), LABEL_WIDTH - 2),
      stats.won ? "won" : "lost",
      stats.hits,
      stats.misses,
      stats.shots,
      hitsToMisses(stats),
      hitRate(stats),
    ].map(String);
  });
  const [headings = "", ...figures] = tableLines(
    [["", "", "hits", "misses", "shots", "hits to misses", "hit rate"], ...rows],
    2,
  );
  const next = milestones?.next;
  const table: Span[][] = [[["muted", headings]], ...figures.map((line) => [line])];
  const notes = next
    ? paragraph(`${next.why} Press n to take on ${next.level}.`, width, "good")
    : remarkLines(nemesisSays, width, room - table.length - COACH_ROWS);
  const gap = table.length + COACH_ROWS + notes.length < room ? [[]] : [];
  return [...table, ...gap, ...coachLines(coachSays, width), ...notes];
}

/** As many whole remarks as there is room for. */
function remarkLines(remarks: readonly string[], width: number, room: number): Span[][] {
  if (remarks.length === 0) return [];
  const lines = labelled("warning", "Nemesis", remarks.join(" "), width);
  return lines.length <= room || remarks.length === 1
    ? lines
    : remarkLines(remarks.slice(0, -1), width, room);
}

function soloLines(
  { ascii }: Theme,
  { coachSays, score, milestones }: EndScreenProps,
  width: number,
): Span[][] {
  if (!score) return [...coachLines(coachSays, width), [["muted", "Working out par…"]]];
  const shared = shareLines(score, ascii ? "ascii" : "unicode", milestones?.dailyStreak);
  return [
    ...coachLines(coachSays, width),
    ...shared.map((line, row): Span[] => [
      ["accent", (row === 0 ? "To share" : "").padEnd(LABEL_WIDTH)],
      line,
      ["muted", row === 0 ? "  (c copies it)" : ""],
    ]),
  ];
}
