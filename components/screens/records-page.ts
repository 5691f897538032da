import { noGamesText, passedOver } from "../../src/app/messages.ts";
import { recordsOf, recordsTable, recordsText } from "../../src/app/records.ts";
import type { Survey } from "../../src/app/survey.ts";
import { tableLines } from "../../src/text/table.ts";
import type { Span } from "../widgets/Line.tsx";
import { wrap } from "../widgets/wrap.ts";
import { PAGE_WIDTH } from "./Page.tsx";

const BARS = "▁▂▃▄▅▆▇█";
const NAME_WIDTH = 14;
const WINS_CHARTED = 30;

export function recordsLines(survey: Survey, logPath: string): Span[][] {
  const records = recordsOf(survey.games);
  const warnings = passedOver(survey)
    .flatMap((text) => wrap(text, PAGE_WIDTH))
    .map((line): Span[] => [["warning", line]]);
  if (survey.games.length === 0)
    return [...wrap(noGamesText(logPath), PAGE_WIDTH).map((line) => [line]), ...warnings];
  const table = tableLines(recordsTable(records)).map((line, row): Span[] => [
    row === 0 ? ["muted", line] : line,
  ]);
  const facts = recordsText(records).map(([name, text]): Span[] => [
    ["accent", name.padEnd(NAME_WIDTH)],
    text,
  ]);
  return [...table, [], ...facts, ...winsChart(survey), ...warnings];
}

function winsChart({ games }: Survey): Span[][] {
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
