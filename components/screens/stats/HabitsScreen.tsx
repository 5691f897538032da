import { Box } from "ink";
import type { ReactElement } from "react";
import { FIRST_SHOTS, type LogSummary } from "../../../src/app/history/log-summary.ts";
import { warmth } from "../../../src/app/review/heat-map.ts";
import { notationOf } from "../../../src/core/notation.ts";
import { STANDARD_RULES } from "../../../src/core/rules.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { BoardPanel } from "../../widgets/BoardPanel.tsx";
import { geometryOf, PANEL_GAP } from "../../widgets/geometry.ts";
import { ScreenLayout } from "../../widgets/ScreenLayout.tsx";
import { TextRows } from "../../widgets/TextRows.tsx";
import type { Tile } from "../../widgets/tiles.ts";

/** The title, a panel's edges, three lines of text and the keys. */
const OTHER_ROWS = 7;

function tilesFrom(counts: readonly number[]): Tile[] {
  const most = Math.max(...counts);
  return counts.map((count) => warmth(count, most)).map((tone) => ({ tone, mark: String(tone) }));
}

export function HabitsScreen({
  terminalSize,
  summary,
}: {
  readonly terminalSize: TerminalSize;
  readonly summary: LogSummary;
}): ReactElement {
  const notation = notationOf(STANDARD_RULES, "numbers");
  const grid = { notation, geometry: geometryOf(notation, terminalSize, OTHER_ROWS) };
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      title="Your habits"
      keys={[
        ["tab", "records"],
        ["esc", "back"],
      ]}
    >
      <Box columnGap={PANEL_GAP} flexShrink={0}>
        <BoardPanel {...grid} title={[["strong", "Where you hide"]]} tiles={tilesFrom(summary.hiding)} />
        <BoardPanel
          {...grid}
          title={[["strong", `Where your first ${FIRST_SHOTS} shots go`]]}
          tiles={tilesFrom(summary.firstShots)}
        />
      </Box>
      <TextRows
        lines={[
          [],
          [
            summary.hiding.some(Boolean)
              ? "0 is never, and 9 your favourite cells."
              : "No game counts here yet.",
          ],
          [["muted", "Games with hints, cheating or other rules are left out."]],
        ]}
      />
    </ScreenLayout>
  );
}
