import { FIRST_SHOTS, summariseLog } from "../../app/history/log-summary.ts";
import { playerStats } from "../../app/history/player-stats.ts";
import { statsTable, statsText } from "../../app/history/stats-text.ts";
import { noGamesText } from "../../app/log-file.ts";
import { passedOver, percent } from "../../app/messages.ts";
import { range } from "../../core/list.ts";
import { notationOf } from "../../core/notation.ts";
import { STANDARD_RULES } from "../../core/rules.ts";
import { tableLines } from "../../text/table.ts";
import { type LogFlags, logFrom } from "../flags.ts";
import { type Host, print, printJson, withFile } from "../host.ts";
import { textGrid } from "../plain/grids.ts";

export function stats(host: Host, flags: LogFlags): void {
  const log = logFrom(host, flags);
  const { games, unreadable, skipped, hiding, firstShots } = withFile("read", log.path, () =>
    summariseLog(log.path),
  );
  const records = playerStats(games);
  print(host.stderr, passedOver({ unreadable, skipped }));
  if (flags.json) {
    const maps = { hiding: asRows(hiding), firstShots: asRows(firstShots) };
    printJson(host, { ...records, ...maps, unreadableGames: unreadable.length, skippedLines: skipped });
    return;
  }
  if (games.length === 0) {
    print(host.stdout, [noGamesText(log)]);
    return;
  }
  const map = (title: string, counts: readonly number[]): string[] => {
    const shares = counts.map((count) => (count > 0 ? percent(count / records.games) : "-"));
    return records.games > 0 ? [title, ...textGrid(notationOf(STANDARD_RULES, "numbers"), shares), ""] : [];
  };
  // The records come last, where a short terminal still shows them.
  print(host.stdout, [
    ...map("Where you hide: the share of games with a ship of yours there", hiding),
    ...map(
      `Where you fire first: the share of games with one of your first ${FIRST_SHOTS} shots there`,
      firstShots,
    ),
    ...tableLines(statsTable(records)),
    "",
    ...tableLines(statsText(records), 2),
  ]);
}

function asRows(counts: readonly number[]): number[][] {
  const { rows, cols } = STANDARD_RULES;
  return range(rows).map((row) => counts.slice(row * cols, (row + 1) * cols));
}
