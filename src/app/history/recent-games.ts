import type { GameLines } from "../../log/read/group-lines.ts";
import { headerOf } from "../../log/read/parse-game.ts";
import { readTail } from "../../log/read/reader.ts";
import { DEFAULT_SETTINGS, type Settings, settingsOf } from "../settings.ts";

/** What the welcome screen can tell from the end of the log, however long that is. */
export interface RecentGames {
  /** Those of the latest game against the computer, or else the defaults. */
  readonly lastSettings: Settings;
  /** Whether one of the last few games looks unfinished. An earlier copy of it may still be finished. */
  readonly mayResume: boolean;
}

const RECENT_GAMES = 5;
/** The first holds three standard games; the second, the longest game there can be, even as UTF-16. */
const RECENT_BYTES = [2 ** 14, 2 ** 18];

export function recentGames(logPath: string): RecentGames {
  let recent: GameLines[] = [];
  for (const bytes of RECENT_BYTES) {
    const tail = readTail(logPath, bytes);
    recent = tail.games.filter(({ format }) => format !== undefined).slice(0, RECENT_GAMES);
    if (recent.length > 0 || tail.wholeLog) break;
  }
  const headers = recent.flatMap((grouped) => headerOf(grouped) ?? []);
  const versus = headers.find((header) => header.kind === "computer");
  const coords = headers[0]?.coords ?? DEFAULT_SETTINGS.coords;
  return {
    lastSettings: { ...(versus ? settingsOf(versus) : DEFAULT_SETTINGS), coords },
    mayResume: recent.some(({ closed }) => !closed),
  };
}
