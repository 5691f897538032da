import type { Census } from "../../src/app/census.ts";
import { noGamesText, passedOver } from "../../src/app/messages.ts";
import { recordsOf, recordsTable, recordsText } from "../../src/app/records.ts";
import { tableLines } from "../../src/text/table.ts";
import type { Span } from "../widgets/Line.tsx";
import { wrap } from "../widgets/wrap.ts";
import { PAGE_WIDTH } from "./Page.tsx";

const BARS = "▁▂▃▄▅▆▇█";
const NAME_WIDTH = 14;
const WINS_CHARTED = 30;

export function recordsLines(census: Census, logPath: string): Span[][] {
  const records = recordsOf(census.games);
  const warnings = passedOver(census)
    .flatMap((text) => wrap(text, PAGE_WIDTH))
    .map((line): Span[] => [["warning", line]]);
  if (census.games.length === 0)
    return [...wrap(noGamesText(logPath), PAGE_WIDTH).map((line) => [line]), ...warnings];
  const table = tableLines(recordsTable(records)).map((line, row): Span[] => [
    row === 0 ? ["muted", line] : line,
  ]);
  const facts = recordsText(records).map(([name, text]): Span[] => [
    ["accent", name.padEnd(NAME_WIDTH)],
    text,
  ]);
  return [...table, [], ...facts, ...winsChart(census), ...warnings];
}

function winsChart({ games }: Census): Span[][] {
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
