import { type ReactElement, useContext } from "react";
import { FIRST_SHOTS } from "../../src/log/summary.ts";
import { notationOf } from "../../src/notation/notation.ts";
import type { StatsReport } from "../../src/stats/stats-report.ts";
import { counted } from "../../src/text/words.ts";
import { ThemeContext } from "../theme/theme.ts";
import { BoardScreen } from "../widgets/board/BoardScreen.tsx";
import { heatLegend } from "../widgets/board/game-panels.ts";
import { heatTile, type Tile } from "../widgets/board/tiles.ts";
import { muted, strong } from "../widgets/TextRows.tsx";

function tilesFrom(counts: readonly number[]): Tile[] {
  const most = Math.max(...counts);
  return counts.map((count) => heatTile(count, most));
}

export function HabitsScreen({ report }: { readonly report: StatsReport }): ReactElement {
  const theme = useContext(ThemeContext);
  const notation = notationOf(report.rules, "numbers");
  return (
    <BoardScreen
      notation={notation}
      boards={[
        { title: [strong("Where you hide")], tiles: tilesFrom(report.hiding.counts) },
        {
          title: [strong(`Where your first ${FIRST_SHOTS} shots go`)],
          tiles: tilesFrom(report.firstShots.counts),
        },
      ]}
      text={() => [
        ["How often: ", ...heatLegend(theme)],
        [muted(`From ${counted(report.hiding.games, "game")} against the computer.`)],
      ]}
      title="Your habits"
      keys={{ tab: "records", esc: "back" }}
    />
  );
}
