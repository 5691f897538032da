import { Box } from "ink";
import type { ReactElement } from "react";
import { FIRST_SHOTS, type LogSummary } from "../../../src/app/history/log-summary.ts";
import { notationOf } from "../../../src/core/notation.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { BoardPanel } from "../../widgets/board/BoardPanel.tsx";
import { geometryOf, PANEL_GAP } from "../../widgets/board/geometry.ts";
import { heatTile, type Tile } from "../../widgets/board/tiles.ts";
import { ScreenLayout } from "../../widgets/ScreenLayout.tsx";
import { TextRows } from "../../widgets/TextRows.tsx";

/** The title, a panel's edges, three lines of text and the keys. */
const OTHER_ROWS = 7;

function tilesFrom(counts: readonly number[]): Tile[] {
  const most = Math.max(...counts);
  return counts.map((count) => heatTile(count, most));
}

export function HabitsScreen({
  terminalSize,
  summary,
}: {
  readonly terminalSize: TerminalSize;
  readonly summary: LogSummary;
}): ReactElement {
  const notation = notationOf(summary.rules, "numbers");
  const grid = { notation, geometry: geometryOf(notation, terminalSize, OTHER_ROWS, 2) };
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={grid.geometry.needs}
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
          [["muted", "Games against the computer. Those with hints or the cheat are left out."]],
        ]}
      />
    </ScreenLayout>
  );
}
