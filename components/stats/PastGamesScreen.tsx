import { Box } from "ink";
import { type ReactElement, useContext, useRef } from "react";
import { descriptionOf } from "../../src/log/logged-mode.ts";
import type { UnreadableGame } from "../../src/log/record.ts";
import { type GameSummary, isFinished } from "../../src/log/summary.ts";
import { localTime } from "../../src/notation/dates.ts";
import { tagsOf } from "../../src/review/game-text.ts";
import { isSolo, sharesScreen } from "../../src/rules/game.ts";
import { clamp, range } from "../../src/rules/list.ts";
import { fit } from "../../src/terminal/glyphs.ts";
import type { Pointer } from "../../src/terminal/keys.ts";
import { counted } from "../../src/text/words.ts";
import { Hotspot } from "../widgets/Hotspot.tsx";
import { PANEL_EDGES, Panel } from "../widgets/Panel.tsx";
import { LAYOUT_ROWS, ScreenLayout, SizeContext, TEXT_WIDTH } from "../widgets/ScreenLayout.tsx";
import { wrap } from "../widgets/spans.ts";
import { muted, type Span, strong, TextRow, TextRows, warning } from "../widgets/TextRows.tsx";

export type ListedGame = GameSummary | UnreadableGame;

interface PastGamesScreenProps {
  /** Newest first. */
  readonly games: readonly ListedGame[];
  readonly grades: ReadonlyMap<number, number | undefined>;
  readonly skipped: number;
  readonly selected: number;
  readonly notice: readonly Span[];
  /** What to say in place of an empty list. */
  readonly emptyText: string;
  onPoint(index: number, clicked: boolean): void;
}

const WIDTH = TEXT_WIDTH - 4;

function columns(
  number: string,
  started: string,
  opponent: string,
  result: string,
  grade: string,
  tags: string,
): string {
  return `${number.padStart(5)}  ${started.padEnd(18)}${fit(opponent, 16)} ${fit(result, 13)}${grade.padStart(5)}  ${tags}`;
}

function describe(game: ListedGame, grade: number | undefined): string {
  if ("line" in game)
    return `${String(game.number).padStart(5)}  ${game.kind === "newer" ? "newer format" : "damaged"}, line ${game.line}`;
  const tags = [game.tag, tagsOf(game, game.assisted)].filter(Boolean).join(", ");
  const { title } = descriptionOf(game);
  return columns(
    String(game.number),
    localTime(game.header.started),
    title,
    resultIn(game),
    grade === undefined ? "" : String(Math.round(grade)),
    tags,
  );
}

function resultIn(game: GameSummary): string {
  const { mode, header, result, shots } = game;
  if (!isFinished(game)) return result;
  if (isSolo(mode)) return result === "won" ? `sunk in ${shots}` : "given up";
  if (sharesScreen(mode) && header.names)
    return `${fit(header.names[result === "won" ? "Player1" : "Player2"], 9).trimEnd()} won`;
  return game.countsNowhere ? "no score" : result;
}

export function PastGamesScreen({
  games,
  grades,
  skipped,
  selected,
  notice,
  emptyText,
  onPoint,
}: PastGamesScreenProps): ReactElement {
  const terminalSize = useContext(SizeContext);
  // All but the headings and the notice.
  const rows = clamp(games.length, 16, terminalSize.height - LAYOUT_ROWS - PANEL_EDGES - 2);
  const top = useRef(0);
  top.current = clamp(top.current, selected - rows + 1, selected);
  const lines = range(rows).map((row): Span[] => {
    const game = games[top.current + row];
    if (!game) return games.length === 0 ? wrap(emptyText, WIDTH).slice(row, row + 1) : [];
    const text = describe(game, grades.get(game.number));
    if (top.current + row === selected) return [["badge", fit(`►${text}`, WIDTH)]];
    return ["line" in game ? warning(` ${text}`) : ` ${text}`];
  });
  const onPointer = ({ name, y }: Pointer): void => {
    if (top.current + y < games.length) onPoint(top.current + y, name === "click");
  };
  const keys = { "↑↓": "choose", enter: "review", r: "resume", v: "verify fair play", esc: "back" };
  return (
    <ScreenLayout
      needs={{ width: 0, height: rows + LAYOUT_ROWS + PANEL_EDGES + 2 }}
      title="Past games"
      keys={keys}
    >
      <Panel
        width={TEXT_WIDTH}
        title={[strong(counted(games.length, "game"))]}
        footnote={skipped > 0 ? [warning(`Skipped ${counted(skipped, "line")}`)] : []}
      >
        <Box flexDirection="column" paddingX={1}>
          <TextRow spans={[muted(` ${columns("Game", "Started", "Against", "Result", "Grade", "")}`)]} />
          <Hotspot onPointer={onPointer}>
            <TextRows lines={lines} />
          </Hotspot>
        </Box>
      </Panel>
      <TextRow spans={notice} />
    </ScreenLayout>
  );
}
