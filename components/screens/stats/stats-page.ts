import type { LogSummary } from "../../../src/app/history/log-summary.ts";
import { playerStats } from "../../../src/app/history/player-stats.ts";
import { statsTable, statsText } from "../../../src/app/history/stats-text.ts";
import { type LogFile, noGamesText } from "../../../src/app/log-file.ts";
import { passedOver } from "../../../src/app/messages.ts";
import { tableLines } from "../../../src/text/table.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { wrap } from "../../widgets/wrap.ts";
import { PAGE_WIDTH } from "../page/PageScreen.tsx";

const BARS = "▁▂▃▄▅▆▇█";
const NAME_WIDTH = 14;
const WINS_CHARTED = 30;

export function statsLines(summary: LogSummary, log: LogFile): Span[][] {
  const records = playerStats(summary.games);
  const warnings = passedOver(summary)
    .flatMap((text) => wrap(text, PAGE_WIDTH))
    .map((line): Span[] => [["warning", line]]);
  if (summary.games.length === 0)
    return [...wrap(noGamesText(log), PAGE_WIDTH).map((line) => [line]), ...warnings];
  const table = tableLines(statsTable(records)).map((line, row): Span[] => [
    row === 0 ? ["muted", line] : line,
  ]);
  const facts = statsText(records).map(([name, text]): Span[] => [["accent", name.padEnd(NAME_WIDTH)], text]);
  return [...table, [], ...facts, ...winsChart(summary), ...warnings];
}

function winsChart({ games }: LogSummary): Span[][] {
  const wins = games.filter((game) => game.category === "standard" && game.result === "won");
  const shots = wins.slice(-WINS_CHARTED).map((game) => game.shots);
  if (shots.length < 2) return [];
  const [fewest, most] = [Math.min(...shots), Math.max(...shots)];
  const bars = shots.map(
    (count) => BARS[Math.round(((count - fewest) * (BARS.length - 1)) / Math.max(1, most - fewest))],
  );
  return [
    [
      ["accent", "Latest wins".padEnd(NAME_WIDTH)],
      ["wave", bars.join("")],
      ["muted", ` ${fewest} to ${most} shots`],
    ],
  ];
}
