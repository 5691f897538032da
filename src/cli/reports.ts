import { inlineRunner } from "../engine/task-runner.ts";
import { GameSorter } from "../log/sorter.ts";
import { FIRST_SHOTS } from "../log/summary.ts";
import { verifyLog } from "../modes/modes.ts";
import { labelsOf, notationOf } from "../notation/notation.ts";
import { houseRulesLabel } from "../notation/rules-text.ts";
import { textGrid } from "../plain/grids.ts";
import { noGamesText, noSuchGameText } from "../play/find-game.ts";
import { Coach } from "../review/coach.ts";
import type { Finding, Verdict } from "../review/verify.ts";
import { chunked } from "../rules/list.ts";
import { STANDARD_RULES } from "../rules/rules.ts";
import { type CellCounts, type StatsReport, statsReport } from "../stats/stats-report.ts";
import { FEWEST_FOR_HABITS, isEmpty, ladderTable, recordText, statsFacts } from "../stats/stats-text.ts";
import { withFile } from "../store/files.ts";
import { print } from "../terminal/dialogue.ts";
import { Failure } from "../text/failure.ts";
import { printable } from "../text/printable.ts";
import { tableLines } from "../text/table.ts";
import { counted, percent } from "../text/words.ts";
import { type Flags, logFrom, rulesFrom } from "./flags.ts";
import { readIndex } from "./front-end.ts";
import { type Host, printJson } from "./host.ts";
import { Progress } from "./progress.ts";

// The commands that report on a whole log, or mend one.

export async function stats(host: Host, flags: Flags): Promise<void> {
  const log = logFrom(host, flags);
  const rules = rulesFrom(flags) ?? STANDARD_RULES;
  const index = await readIndex(host, log);
  const report = await statsReport(
    { log, tasks: inlineRunner, coach: new Coach(inlineRunner), now: host.now },
    index,
    rules,
  );
  print(host.stderr, log.passedOver(index));
  if (flags.json) printJson(host, statsData(report));
  else print(host.stdout, isEmpty(report) ? [noGamesText(log, index)] : statsLines(report));
}

function statsData({
  rules,
  index,
  computer,
  solo,
  people,
  practice,
  daily,
  form,
  hiding,
  firstShots,
}: StatsReport): object {
  return {
    rating: form?.rating ?? null,
    grade: form?.grade ?? null,
    ...computer,
    solo,
    people,
    practice,
    daily,
    hiding: chunked(hiding.counts, rules.cols),
    firstShots: chunked(firstShots.counts, rules.cols),
    unreadableGames: index.unreadable.length,
    skippedLines: index.tally.skipped,
  };
}

function statsLines(report: StatsReport): string[] {
  const label = houseRulesLabel(report.rules);
  const map = (title: string, { counts, games }: CellCounts): string[] => {
    const shares = counts.map((count) => (count > 0 ? percent(count / games) : "-"));
    return games >= FEWEST_FOR_HABITS
      ? ["", title, ...textGrid(labelsOf(notationOf(report.rules, "numbers")), shares)]
      : [];
  };
  return [
    recordText(report) + (label && ` Rules: ${label}.`),
    "",
    ...tableLines(ladderTable(report), 2),
    "",
    ...tableLines(statsFacts(report), 2),
    ...map("Where you hide: the share of games with a ship of yours there", report.hiding),
    ...map(
      `Where you fire first: the share of games with one of your first ${FIRST_SHOTS} shots there`,
      report.firstShots,
    ),
  ];
}

export async function verify(host: Host, flags: Flags): Promise<void> {
  const log = logFrom(host, flags);
  if (log.place.away) throw new Failure(log.place.away);
  const progress = new Progress(host);
  const sorter = new GameSorter(log.modes);
  const byStatus = new Map<Verdict["status"], number>();
  const faults: string[] = [];
  const data: { game: number; id: string; status: string; findings: readonly Finding[] }[] = [];
  let games = 0;
  const onProgress = (game: number, move?: number): void => {
    games = Math.max(games, game);
    progress.show(`Verifying game ${game}${move ? `, move ${move}` : ""}`);
  };
  withFile("read", log.path, () => {
    for (const { number, id, title, status, findings } of verifyLog(log, flags.game, sorter, onProgress)) {
      byStatus.set(status, (byStatus.get(status) ?? 0) + 1);
      progress.clear();
      if (flags.json) data.push({ game: number, id, status, findings });
      else
        print(host.stdout, [
          `${title}: ${status}`,
          ...findings.map(({ kind, text }) => `  ${kind.padEnd("unchecked".length)} ${text}`),
          "",
        ]);
      const fault = findings.find(({ kind }) => kind === (status === "FAILED" ? "failed" : "unchecked"));
      if (fault && (status !== "partly verified" || flags.strict))
        faults.push(`Game ${number}, ${fault.text}`);
    }
  });
  progress.clear();
  if (flags.json)
    printJson(
      host,
      data.sort((a, b) => a.game - b.game),
    );
  print(host.stderr, log.passedOver({ unreadable: [], tally: sorter.tally }));
  if (byStatus.size === 0)
    throw new Failure(
      flags.game && games > 0
        ? noSuchGameText(log, flags.game, games)
        : noGamesText(log, { games: [], memos: [...sorter.tally.memos.values()] }),
    );
  if (!flags.json)
    print(host.stdout, [
      `${[...byStatus].map(([status, count]) => `${counted(count, "game")} ${status}`).join(", ")}.`,
    ]);
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}

export async function convert(host: Host, flags: Flags): Promise<void> {
  const { path } = logFrom(host, flags);
  const { convertLog } = await import("../store/convert.ts");
  const original = withFile("convert", path, () => convertLog(path));
  print(host.stdout, [
    printable(
      original ? `${path} is now UTF-8. The original is kept as ${original}.` : `${path} is UTF-8 already.`,
    ),
  ]);
}
