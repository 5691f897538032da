import type { Header } from "../../log/header.ts";
import { againstLevel } from "../../log/kinds.ts";
import type { GameLines } from "../../log/read/group-lines.ts";
import { headerOf } from "../../log/read/parse-game.ts";
import { readTail } from "../../log/read/reader.ts";
import { DEFAULT_SETTINGS, type Settings, settingsOf } from "../common/settings.ts";

/** What the welcome screen can tell from the end of the log, however long that is. */
export interface RecentGames {
  /** Those of the latest game against the computer, or else the defaults. */
  readonly lastSettings: Settings;
  /** Whether one of those recent games looks unfinished. An earlier copy of it may still be finished. */
  readonly mayResume: boolean;
}

/** The first holds a standard game or two. The second holds some 80 solo games, or the longest game there can be. */
const RECENT_BYTES = [2 ** 14, 2 ** 18];

export function recentGames(logPath: string): RecentGames {
  let recent: GameLines[] = [];
  let headers: Header[] = [];
  for (const bytes of RECENT_BYTES) {
    const tail = readTail(logPath, bytes);
    recent = tail.games.filter(({ format }) => format !== undefined);
    headers = [];
    for (const grouped of recent) {
      const header = headerOf(grouped);
      if (header) headers.push(header);
      if (header && againstLevel(header)) break;
    }
    if (tail.wholeLog || headers.some(againstLevel)) break;
  }
  const versus = headers.find(againstLevel);
  const coords = headers[0]?.coords ?? DEFAULT_SETTINGS.coords;
  return {
    lastSettings: { ...(versus ? settingsOf(versus) : DEFAULT_SETTINGS), coords },
    mayResume: recent.some(({ closed }) => !closed),
  };
}
