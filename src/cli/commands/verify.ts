import { noSuchGameText } from "../../app/history/find-game.ts";
import { type Verdict, type VerifyCounts, verifyLog } from "../../app/history/verify.ts";
import { noGamesText, skippedText } from "../../app/messages.ts";
import { counted } from "../../text/words.ts";
import type { LogFlags } from "../flags.ts";
import { Failure, type Host, print, withFile } from "../host.ts";

const LABEL_WIDTH = "unchecked".length;

export function verify(host: Host, { log, game }: LogFlags): void {
  const tally: VerifyCounts = { skipped: 0, games: 0 };
  const counts = new Map<Verdict["status"], number>();
  const faults: string[] = [];
  withFile("read", log, () => {
    for (const { number, title, status, findings } of verifyLog(log, game, tally)) {
      counts.set(status, (counts.get(status) ?? 0) + 1);
      print(host.stdout, [
        `${title}: ${status}`,
        ...findings.map(({ kind, text }) => `  ${kind.padEnd(LABEL_WIDTH)} ${text}`),
        "",
      ]);
      const fault = findings.find(({ kind }) => kind === "failed" || status === "not checked");
      if (fault) faults.push(`Game ${number}, ${fault.text}`);
    }
  });
  if (tally.skipped > 0) print(host.stderr, [skippedText(tally.skipped)]);
  if (counts.size === 0)
    throw new Failure(game && tally.games > 0 ? noSuchGameText(log, game, tally.games) : noGamesText(log));
  print(host.stdout, [
    `${[...counts].map(([status, count]) => `${counted(count, "game")} ${status}`).join(", ")}.`,
  ]);
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}
