import type { ReactElement } from "react";
import { useContext } from "react";
import { FIRST_SHOTS, type LogSummary } from "../../../src/app/stats/log-summary.ts";
import { notationOf } from "../../../src/core/notation.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { ThemeContext } from "../../theme/theme.ts";
import { BoardScreen } from "../../widgets/board/BoardScreen.tsx";
import { heatLegend } from "../../widgets/board/game-panels.ts";
import { heatTile, type Tile } from "../../widgets/board/tiles.ts";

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
  const theme = useContext(ThemeContext);
  const notation = notationOf(summary.rules, "numbers");
  return (
    <BoardScreen
      terminalSize={terminalSize}
      notation={notation}
      boards={[
        { title: [["strong", "Where you hide"]], tiles: tilesFrom(summary.hiding) },
        {
          title: [["strong", `Where your first ${FIRST_SHOTS} shots go`]],
          tiles: tilesFrom(summary.openings.counts),
        },
      ]}
      text={() => [
        summary.openings.games > 0 ? ["How often: ", ...heatLegend(theme)] : ["No game counts here yet."],
        [["muted", "Games with hints, the cheat or another person are left out."]],
      ]}
      title="Your habits"
      keys={[
        ["tab", "records"],
        ["esc", "back"],
      ]}
    />
  );
}
