import { Box } from "ink";
import { type ReactElement, useRef } from "react";
import { localTime, skippedText } from "../../../src/app/common/messages.ts";
import type { GameSummary } from "../../../src/app/stats/game-summary.ts";
import type { LogSummary } from "../../../src/app/stats/log-summary.ts";
import { isSolo } from "../../../src/core/game.ts";
import { clamp, range } from "../../../src/core/list.ts";
import { KIND_TABLE } from "../../../src/log/kinds.ts";
import { fit } from "../../../src/terminal/glyphs.ts";
import type { Pointer } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { counted } from "../../../src/text/words.ts";
import { Hotspot } from "../../widgets/Hotspot.tsx";
import { PANEL_EDGES, Panel } from "../../widgets/Panel.tsx";
import { LAYOUT_ROWS, ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { type Span, TextRow, TextRows } from "../../widgets/TextRows.tsx";
import { wrap } from "../../widgets/wrap.ts";

export type ListedGame = GameSummary | LogSummary["unreadable"][number];

interface PastGamesScreenProps {
  readonly terminalSize: TerminalSize;
  /** Newest first. */
  readonly games: readonly ListedGame[];
  readonly shotsLost: ReadonlyMap<number, number | undefined>;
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
  level: string,
  result: string,
  shots: string,
  lost: string,
  tags: string,
): string {
  return `${number.padStart(5)}  ${started.padEnd(18)}${level.padEnd(10)}${result.padEnd(10)}${shots.padStart(5)}${lost.padStart(12)}  ${tags}`;
}

function describe(game: ListedGame, shotsLost: number | undefined): string {
  if ("line" in game)
    return `${String(game.number).padStart(5)}  ${game.kind === "newer" ? "newer format" : "damaged"}, line ${game.line}`;
  return columns(
    String(game.number),
    localTime(game.started),
    game.level,
    !isSolo(KIND_TABLE[game.kind]) || game.result === "unfinished"
      ? game.result
      : game.result === "won"
        ? "sunk"
        : "given up",
    String(game.shots),
    shotsLost === undefined ? "" : String(Math.round(shotsLost)),
    [game.daily?.late && `of ${game.daily.date}`, game.tags].filter(Boolean).join(", "),
  );
}

export function PastGamesScreen({
  terminalSize,
  games,
  shotsLost,
  skipped,
  selected,
  notice,
  emptyText,
  onPoint,
}: PastGamesScreenProps): ReactElement {
  // All but the headings and the notice.
  const rows = clamp(games.length, 16, terminalSize.height - LAYOUT_ROWS - PANEL_EDGES - 2);
  const top = useRef(0);
  top.current = clamp(top.current, selected - rows + 1, selected);
  const lines = range(rows).map((row): Span[] => {
    const game = games[top.current + row];
    if (!game) return games.length === 0 ? wrap(emptyText, WIDTH).slice(row, row + 1) : [];
    const text = describe(game, shotsLost.get(game.number));
    if (top.current + row === selected) return [["badge", fit(`►${text}`, WIDTH)]];
    return ["line" in game ? ["warning", ` ${text}`] : ` ${text}`];
  });
  const onPointer = ({ name, y }: Pointer): void => {
    if (top.current + y < games.length) onPoint(top.current + y, name === "click");
  };
  const keys = [
    ["↑↓", "choose"],
    ["enter", "review"],
    ["r", "resume"],
    ["v", "verify fair play"],
    ["esc", "back"],
  ] as const;
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={{ width: 0, height: rows + LAYOUT_ROWS + PANEL_EDGES + 2 }}
      title="Past games"
      keys={keys}
    >
      <Panel
        width={TEXT_WIDTH}
        title={[["strong", counted(games.length, "game")]]}
        footnote={skipped > 0 ? [["warning", skippedText(skipped)]] : []}
      >
        <Box flexDirection="column" paddingX={1}>
          <TextRow
            spans={[
              ["muted", ` ${columns("Game", "Started", "Level", "Result", "Shots", "Shots lost", "")}`],
            ]}
          />
          <Hotspot onPointer={onPointer}>
            <TextRows lines={lines} />
          </Hotspot>
        </Box>
      </Panel>
      <TextRow
        spans={
          notice.length > 0
            ? notice
            : [["muted", "Shots lost are your choices' doing. The rest is the fleet, and luck."]]
        }
      />
    </ScreenLayout>
  );
}
