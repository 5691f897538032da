import { type ReactElement, useContext } from "react";
import { marksLegend } from "../../src/modes/solo/sharing.ts";
import type { Ending } from "../../src/play/flow.ts";
import type { MatchView } from "../../src/play/match.ts";
import { closenessOf } from "../../src/review/course.ts";
import { LOG_SAVED, playerName, resultSentence, winnerText } from "../../src/review/game-text.ts";
import type { Review } from "../../src/review/review.ts";
import { gradesText, gradeText, studyingText } from "../../src/review/review-text.ts";
import type { Cell } from "../../src/rules/cell.ts";
import { isSolo, PLAYERS, type Player, sharesScreen, targetsIn } from "../../src/rules/game.ts";
import type { GameView } from "../../src/rules/game-view.ts";
import { itemAt, range } from "../../src/rules/list.ts";
import { hitsToMisses, statsOf } from "../../src/rules/moves.ts";
import { fit, widthOf } from "../../src/terminal/glyphs.ts";
import { printable } from "../../src/text/printable.ts";
import { tableLines } from "../../src/text/table.ts";
import { listed } from "../../src/text/words.ts";
import { type Theme, ThemeContext } from "../theme/theme.ts";
import { bigLetters } from "../widgets/big-letters.ts";
import { BoardScreen, type ShownBoard } from "../widgets/board/BoardScreen.tsx";
import { boardEdges, turnList } from "../widgets/board/game-panels.ts";
import { type Flash, underFire } from "../widgets/board/tiles.ts";
import { courseChart } from "../widgets/chance.ts";
import type { KeyHints } from "../widgets/KeyBar.tsx";
import { TEXT_WIDTH } from "../widgets/ScreenLayout.tsx";
import { FINDING_TONES, LABEL_WIDTH, matchStatus, paragraph } from "../widgets/spans.ts";
import { accent, good, muted, type Span, spansWidth, strong, warning } from "../widgets/TextRows.tsx";

interface EndScreenProps {
  readonly match: MatchView;
  /** Its parts, and those of the ending, are missing until they have been worked out. */
  readonly review: Review;
  readonly ending: Ending;
  /** Takes the place of the line about the log. */
  readonly note: string;
  readonly keys: KeyHints;
  /** The cell that a board which scrolls keeps in sight. */
  readonly focus: Cell;
  readonly flashes: readonly Flash[];
}

/** The grade, the statistics with their headings, and a line of news. */
const TEXT_ROWS = 5;
const FIGURES_WIDTH = 44;

export function EndScreen(props: EndScreenProps): ReactElement {
  const { match, review, ending, note, keys, focus, flashes } = props;
  const theme = useContext(ThemeContext);
  const { game, notation, logWarning } = match;
  const { seed } = review.header;
  const boardOf = (owner: Player): ShownBoard => {
    const { board, tiles } = underFire(game, owner, flashes);
    return { tiles, follows: [focus], ...boardEdges(game, owner, board) };
  };
  const saved: Span[] = [muted(LOG_SAVED + (seed === undefined ? "" : `  Seed ${printable(seed)}`))];
  // The rows for what is still on its way are kept free, so that nothing jumps when it comes.
  const text = (width: number, spareRows: number): Span[][] => {
    const rows = TEXT_ROWS + spareRows;
    const lines = isSolo(game)
      ? soloLines(props, theme, width, spareRows)
      : twoSidedLines(props, width, rows);
    return [
      ...range(Math.max(rows, lines.length)).map((row) => lines[row] ?? []),
      logWarning || note ? [warning(logWarning ?? note)] : saved,
    ];
  };
  return (
    <BoardScreen
      notation={notation}
      boards={targetsIn(game).map(boardOf)}
      scrollKeys={{ "↑↓": "scroll" }}
      text={text}
      headline={(width, rows) => headline(theme, props, width, rows)}
      title="Game over"
      status={game.names && ending.series ? [strong(ending.series)] : matchStatus(match, game, ending.series)}
      keys={keys}
      side={isSolo(game) ? turnList(game, notation.coords) : undefined}
    />
  );
}

/** The result, and how close it was. A win is written large where there is room. */
function headline(
  { ascii }: Theme,
  { match: { game, title }, review, ending }: EndScreenProps,
  width: number,
  rows: number,
): Span[][] {
  const winner = game.outcome?.winner;
  const won = winner !== undefined && (winner === game.viewer || sharesScreen(game));
  const result = winner ? resultText(game, winner, won) : "";
  const closeness =
    ending.score ??
    (review.course ? closenessOf(review.game, review.you, review.course, review.forecast) : []);
  if (won && rows > 1 && !ascii) {
    const [first = "", second = ""] = [resultSentence(game, title), ...closeness].slice(-2);
    const beside: Span[] = [["victory", ` ${result} `], strong(first), second];
    const margin = " ".repeat(Math.max(0, Math.floor((width - TEXT_WIDTH) / 2) - 6));
    return bigLetters("VICTORY").map((line, row) => [margin, warning(line), "   ", itemAt(beside, row)]);
  }
  const words = [result, closeness.join(" ") || resultSentence(game, title)].filter(Boolean).join("  ");
  const band: Span[] = [
    [
      won ? "victory" : "defeat",
      fit(" ".repeat(Math.max(0, Math.floor((width - widthOf(words)) / 2))) + words, width),
    ],
  ];
  return rows > 1 ? [[], band, []] : [band];
}

function resultText(game: GameView, winner: Player, won: boolean): string {
  if (isSolo(game)) return won ? "Fleet sunk!" : "";
  if (!game.names) return winnerText(winner);
  return won && !sharesScreen(game) ? "You Win!" : winnerText(playerName(game, winner));
}

/** The grades and the statistics at the left, the game's course at the right, and the explanation and the news under them. */
function twoSidedLines(
  { match: { game }, review, ending }: EndScreenProps,
  width: number,
  rows: number,
): Span[][] {
  const figures = PLAYERS.map((player) => {
    const stats = statsOf(game, player);
    return [
      fit(playerName(game, player), LABEL_WIDTH - 2),
      stats.hits,
      stats.misses,
      stats.shots,
      hitsToMisses(stats),
    ].map(String);
  });
  const [headings = "", ...table] = tableLines([["", "hits", "misses", "shots", "hits/misses"], ...figures]);
  const named = gradesText(review);
  const grades =
    widthOf(named) < FIGURES_WIDTH
      ? named
      : `Grades: ${listed(PLAYERS.map((player) => String(review.gradeOf(player) ?? "none")))}.`;
  const { finding, news = "" } = ending;
  const isComing = review.awaitsHiding("ending") && game.outcome?.by === "sinking";
  const below = [
    ...(isComing ? [[muted(studyingText(review))]] : paragraph(review.explanation ?? "", width, "warning")),
    ...paragraph(news, width, "good"),
    ...(finding ? paragraph(finding.text, width, FINDING_TONES[finding.kind]) : []),
  ];
  const chartRows = rows - below.length >= TEXT_ROWS && rows > TEXT_ROWS ? 4 : 2;
  const left: Span[][] = [
    [strong(fit(grades, FIGURES_WIDTH - 1))],
    ...(chartRows > 2 ? [[]] : []),
    [muted(headings)],
    ...table.map((line) => [line]),
  ];
  const { course = [] } = review;
  const whose = sharesScreen(game) ? `${playerName(game, review.you)}'s` : "Your";
  const right: Span[][] =
    course.length > 2
      ? [[muted(`${whose} chance of winning`)], ...courseChart(course, width - FIGURES_WIDTH, chartRows)]
      : [];
  const beside = left.map((line, row) => [
    ...line,
    " ".repeat(Math.max(0, FIGURES_WIDTH - spansWidth(line))),
    ...(right[row] ?? []),
  ]);
  return [...beside, ...(beside.length + below.length < rows ? [[]] : []), ...below].slice(
    0,
    Math.max(rows, beside.length + 2),
  );
}

function soloLines(
  { review, ending: { share, news = "" } }: EndScreenProps,
  { ascii }: Theme,
  width: number,
  spareRows: number,
): Span[][] {
  const legend = muted(`   ${marksLegend(ascii ? "ascii" : "unicode")}`);
  const lines = (share ?? []).map((line, row): Span[] => [
    accent((row === 0 ? "To share" : "").padEnd(LABEL_WIDTH)),
    line,
  ]);
  // The legend stands beside the marks, which come last but for the command, or else as near above them as it fits.
  lines
    .slice(0, -1)
    .findLast((line) => spansWidth([...line, legend]) <= width)
    ?.push(legend);
  const grade = strong(gradeText(review, review.you) ?? "");
  return [
    ...(spareRows > 0 ? [[grade], [good(news)]] : [[grade, good(`  ${news}`)]]),
    ...(share ? lines : [[muted("Working out par…")]]),
  ];
}
