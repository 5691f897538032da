import type { Player } from "../../core/game.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { type Names, nameFault } from "../../log/header.ts";

export const UNNAMED: Names = { Player1: "Player1", Player2: "Player2" };

/** PowerShell turns a comma between words into a space, so that parts two names too. */
export function parseNames(text: string): Result<Names, string> {
  const names = text.trim().split(/[,\uff0c]/.test(text) ? /\s*[,\uff0c]\s*/ : / +/);
  const [Player1, Player2] = names;
  if (!Player1 || !Player2 || names.length > 2) return refuse("Give two names, with a comma between them.");
  const fault = Player1 === Player2 ? "The two names must differ." : names.map(nameFault).find(Boolean);
  return fault ? refuse(fault) : accept({ Player1, Player2 });
}

/** The seed of a player's random fleets. */
export function placingSeed(seed: string, player: Player): string {
  return player === "Player1" ? seed : `${seed}:${player}`;
}
