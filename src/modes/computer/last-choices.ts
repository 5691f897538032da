import { isStatistics } from "../../log/entries.ts";
import { type Coords, presetCoords } from "../../notation/notation.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../play/settings.ts";
import { presetOf } from "../../rules/presets.ts";
import type { GameLog } from "../../store/game-log.ts";
import { type ComputerHeader, isAgainstComputer, settingsOf } from "./header.ts";

/** It holds some 80 solo games, or the longest game there can be. */
const RECENT_BYTES = 2 ** 18;

/**
 * What the menus start on, from the end of the log alone, and whether the person has finished a game before. The first
 * frame waits for this, so it replays no move, and stops at the first games that settle it.
 */
export function lastChoices(log: GameLog): { settings: Settings; hasPlayed: boolean } {
  let last: ComputerHeader | undefined;
  let coords: Coords | undefined;
  let hasPlayed = false;
  for (const game of log.newestFirst(RECENT_BYTES)) {
    if (game.mode.countsIn === "nowhere") continue;
    if (isAgainstComputer(game)) last ??= game.header;
    // Letters that came with a preset were no choice of the person's.
    if (!presetCoords(presetOf(game.header.rules))) coords ??= game.header.coords;
    hasPlayed ||= game.lines.some(({ text }) => isStatistics(text));
    if (last && coords && hasPlayed) break;
  }
  const settings = last ? settingsOf(last) : DEFAULT_SETTINGS;
  return { settings: { ...settings, coords: coords ?? DEFAULT_SETTINGS.coords }, hasPlayed };
}
