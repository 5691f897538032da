import type { ComputerPlayer } from "../engine/levels/computer-player.ts";
import { descriptionOf, type PlayedGame } from "../log/logged-mode.ts";
import type { Result } from "../rules/result.ts";
import type { GameLog } from "../store/game-log.ts";

/** The level that fired back, as it was in that game, or why that cannot be had. Nothing where no level fired. */
export type FoundOpponent = Result<ComputerPlayer, string> | undefined;

export async function findOpponent(log: GameLog, played: PlayedGame): Promise<FoundOpponent> {
  // Looking up the games that it learnt from would index a long log in one go, and freeze the screen.
  // Asking for the summaries first builds that index a slice at a time.
  if (descriptionOf(played).computer?.studied) await log.summaries();
  return played.mode.opponentAsItWas?.(log, played);
}
