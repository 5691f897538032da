import { logSize } from "../../log/access.ts";
import type { LiveHeader, Meeting } from "../../log/header.ts";
import { isLive } from "../../log/kinds.ts";
import { headerOf, isResumable, parseGame } from "../../log/read/parse-game.ts";
import { readGameLines } from "../../log/read/reader.ts";
import { checkpointOf } from "../../log/write/checkpoint.ts";
import type { FoundGame } from "./find-game.ts";

export interface FoundLiveGame extends FoundGame {
  readonly header: LiveHeader;
}

export function asLive(found: FoundGame): FoundLiveGame | undefined {
  const { header } = found.record;
  return isLive(header) ? { ...found, header } : undefined;
}

/** One side's newest unfinished game on an invite. */
export function findLiveGame(
  logPath: string,
  secret: string,
  side: Meeting["side"],
): FoundLiveGame | undefined {
  const checkpoint = checkpointOf(logPath);
  let newest: FoundLiveGame | undefined;
  for (const grouped of logSize(logPath) > 0 ? readGameLines(logPath, { skipped: 0 }) : []) {
    const header = grouped.closed ? undefined : headerOf(grouped);
    if (!header || !isLive(header) || header.meeting.secret !== secret || header.meeting.side !== side)
      continue;
    const record = parseGame(grouped);
    if (record?.kind === "game" && isResumable(record))
      newest = { record, checkpoint, numbered: false, header };
  }
  return newest;
}
