import { noGamesText } from "../../app/common/log-file.ts";
import { skippedText } from "../../app/common/messages.ts";
import { noSuchGameText } from "../../app/games/find-game.ts";
import { type Finding, type Verdict, type VerifyCounts, verifyLog } from "../../app/verify/verify.ts";
import { counted } from "../../text/words.ts";
import { logFrom, type VerifyFlags } from "../flags.ts";
import { Failure, type Host, print, printJson, withFile } from "../host.ts";
import { Progress } from "../progress.ts";

const LABEL_WIDTH = "unchecked".length;

export function verify(host: Host, flags: VerifyFlags): void {
  const log = logFrom(host, flags);
  const progress = new Progress(host);
  const counts: VerifyCounts = { skipped: 0, games: 0 };
  const byStatus = new Map<Verdict["status"], number>();
  const faults: string[] = [];
  const data: { game: number; id: string; status: string; findings: readonly Finding[] }[] = [];
  const onProgress = (game: number, move?: number): void =>
    progress.show(`Verifying game ${game}${move ? `, move ${move}` : ""}`);
  withFile("read", log.path, () => {
    for (const verdict of verifyLog(log, flags.game, counts, onProgress)) {
      const { number, id, status, findings } = verdict;
      byStatus.set(status, (byStatus.get(status) ?? 0) + 1);
      if (flags.json) data.push({ game: number, id, status, findings });
      else {
        progress.clear();
        print(host.stdout, verdictLines(verdict));
      }
      const lenient = status === "partly verified" && !flags.strict;
      const fault = findings.find(({ kind }) => kind === (status === "FAILED" ? "failed" : "unchecked"));
      if (fault && !lenient) faults.push(`Game ${number}, ${fault.text}`);
    }
  });
  progress.clear();
  if (flags.json)
    printJson(
      host,
      data.sort((a, b) => a.game - b.game),
    );
  if (counts.skipped > 0) print(host.stderr, [skippedText(counts.skipped)]);
  if (byStatus.size === 0)
    throw new Failure(
      flags.game && counts.games > 0 ? noSuchGameText(log, flags.game, counts.games) : noGamesText(log),
    );
  const totals = [...byStatus].map(([status, count]) => `${counted(count, "game")} ${status}`);
  if (!flags.json) print(host.stdout, [`${totals.join(", ")}.`]);
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}

function verdictLines({ title, status, findings }: Verdict): string[] {
  return [
    `${title}: ${status}`,
    ...findings.map(({ kind, text }) => `  ${kind.padEnd(LABEL_WIDTH)} ${text}`),
    "",
  ];
}
