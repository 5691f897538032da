import { PERSON, shotCount } from "../../core/game.ts";
import { statsOf } from "../../core/stats.ts";
import { printable } from "../../text/printable.ts";
import { counted } from "../../text/words.ts";
import { CONFLICT, logLoss } from "../messages.ts";
import type { Match } from "./match.ts";

/** The two lines left in the shell: how the game stands, and where its log is. */
export function exitSummary(match: Match): { result: string; log: string } {
  const { logPath, logFailure } = match;
  return {
    result: resultLine(match),
    log: logFailure ? logLoss(logPath, logFailure) : `Log: ${printable(logPath)}`,
  };
}

function resultLine({ phase, game, header }: Match): string {
  if (phase === "conflict") return CONFLICT;
  if (!game.outcome)
    return `Game paused after ${counted(shotCount(game), "move")}. Go on with: battleship resume`;
  const { winner, resigned } = game.outcome;
  const shots = counted(statsOf(game, resigned ? PERSON : winner).shots, "shot");
  const computer = `computer (${header.level})`;
  const won = winner === PERSON ? `You beat the ${computer}` : `The ${computer} beat you`;
  return `${resigned ? `You resigned to the ${computer} after` : `${won} in`} ${shots}. Seed: ${printable(header.seed)}`;
}
