import { isStatistics } from "../../log/entries.ts";
import { type Coords, presetCoords } from "../../notation/notation.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../play/settings.ts";
import { presetOf } from "../../rules/presets.ts";
import type { GameLog } from "../../store/game-log.ts";
import { type ComputerHeader, isAgainstComputer, settingsOf } from "./header.ts";

/** It holds some 80 solo games, or the longest game there can be. */
const RECENT_BYTES = 2 ** 18;

// The first frame waits for these, so they read only the end of the log, replay no move, and stop as soon as they can.

/** What the menus start on. */
export function lastChoices(log: GameLog): Settings {
  let last: ComputerHeader | undefined;
  let coords: Coords | undefined;
  for (const game of log.newestFirst(RECENT_BYTES)) {
    if (game.mode.countsIn === "nowhere") continue;
    if (isAgainstComputer(game)) last ??= game.header;
    // Letters that came with a preset were no choice of the person's.
    if (!presetCoords(presetOf(game.header.rules))) coords ??= game.header.coords;
    if (last && coords) break;
  }
  return { ...(last ? settingsOf(last) : DEFAULT_SETTINGS), coords: coords ?? DEFAULT_SETTINGS.coords };
}

export function hasFinishedAGame(log: GameLog): boolean {
  for (const { lines } of log.newestFirst(RECENT_BYTES))
    if (lines.some(({ text }) => isStatistics(text))) return true;
  return false;
}
