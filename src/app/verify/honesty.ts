import type { Shot } from "../../core/board.ts";
import type { Game } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { type Evidence, firstLie, isLegalFleet } from "../../core/live.ts";
import { formatCell, formatShip } from "../../core/notation.ts";
import type { LiveHeader } from "../../log/header.ts";
import { playerName } from "../common/messages.ts";
import { fleetHash, otherSide } from "../frozen/commitments.ts";

export interface Honesty {
  readonly kind: "ok" | "unchecked" | "failed";
  readonly text: string;
  /** The move that was lied about. */
  readonly move?: number;
}

/** Whether the other side of a finished live game told the truth. The screen and `verify` both ask here. */
export function honestyOf(
  header: LiveHeader,
  game: Game,
  { commitment, reveal, caughtAt }: Evidence,
): Honesty {
  const name = playerName(game, "Player2");
  if (caughtAt)
    return {
      kind: "failed",
      move: caughtAt,
      text: `${name} lied by move ${caughtAt}: no fleet fits the answers up to there.`,
    };
  if (!reveal)
    return { kind: "unchecked", text: `${name} has not revealed the fleet, so no answer is checked.` };
  if (fleetHash(otherSide(header.meeting.side), reveal) !== commitment?.fleet)
    return {
      kind: "failed",
      text: `${name} cheated: the fleet revealed is not the one committed to before the first shot.`,
    };
  if (!isLegalFleet(game.rules, reveal.fleet))
    return { kind: "failed", text: `${name} cheated: the fleet breaks the rules of placing.` };
  const lie = firstLie(game, reveal.fleet);
  if (!lie)
    return { kind: "ok", text: `Fair play: every answer is true of the fleet that ${name} committed to.` };
  const [said, truth] = [lie.shot, lie.truth].map((shot) => answerText(header, shot));
  return {
    kind: "failed",
    move: lie.number,
    text: `${name} lied at move ${lie.number} (turn ${lie.turn}): ${formatCell(header.coords, lie.shot.cell)} was ${truth}, not ${said}.`,
  };
}

function answerText({ rules, coords }: LiveHeader, { hit, sunk, struck, wreck }: Shot): string {
  if (sunk !== undefined)
    return `the ${itemAt(rules.ships, sunk).name} sunk${wreck ? ` at ${formatShip(coords, wreck)}` : ""}`;
  if (struck !== undefined) return `a hit on the ${itemAt(rules.ships, struck).name}`;
  return hit ? "a hit" : "a miss";
}
