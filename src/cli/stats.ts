import { noGamesText, passedOver, percent } from "../app/messages.ts";
import { recordsOf, recordsTable, recordsText } from "../app/records.ts";
import { FIRST_SHOTS, surveyLog } from "../app/survey.ts";
import { range } from "../core/list.ts";
import { notationOf } from "../core/notation.ts";
import { STANDARD_RULES } from "../core/rules.ts";
import { tableLines } from "../text/table.ts";
import type { LogFlags } from "./flags.ts";
import { gridLines } from "./grids.ts";
import { type Host, print, printJson, withFile } from "./host.ts";

export function stats(host: Host, { log, json }: LogFlags): void {
  const { games, unreadable, skipped, hiding, firstShots } = withFile("read", log, () => surveyLog(log));
  const records = recordsOf(games);
  print(host.stderr, passedOver({ unreadable, skipped }));
  if (json) {
    const maps = { hiding: asRows(hiding), firstShots: asRows(firstShots) };
    printJson(host, { ...records, ...maps, unreadableGames: unreadable.length, skippedLines: skipped });
    return;
  }
  print(host.stdout, games.length === 0 ? [noGamesText(log)] : tableLines(recordsTable(records)));
  if (records.games === 0) return;
  const map = (counts: readonly number[]): string[] =>
    gridLines(
      notationOf(STANDARD_RULES, "numbers"),
      counts.map((count) => (count > 0 ? percent(count / records.games) : "-")),
    );
  print(host.stdout, [
    "",
    ...tableLines(recordsText(records), 2),
    "",
    "Where you hide: the share of games with one of your ships on the cell",
    ...map(hiding),
    "",
    `Where you fire first: the share of games with one of your first ${FIRST_SHOTS} shots on the cell`,
    ...map(firstShots),
  ]);
}

function asRows(counts: readonly number[]): number[][] {
  const { rows, cols } = STANDARD_RULES;
  return range(rows).map((row) => counts.slice(row * cols, (row + 1) * cols));
}
