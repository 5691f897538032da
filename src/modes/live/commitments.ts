import { createHash } from "node:crypto";
import { formatCell, formatShip } from "../../notation/notation.ts";
import { playerName } from "../../review/game-text.ts";
import type { Finding } from "../../review/verify.ts";
import { firstFalseAnswer, type Shot } from "../../rules/board.ts";
import type { Game, Player } from "../../rules/game.ts";
import { itemAt } from "../../rules/list.ts";
import { movesOf } from "../../rules/moves.ts";
import { type Fleet, isLegalFleet } from "../../rules/ship.ts";
import type { LiveHeader, Meeting } from "./header.ts";

// The hashes of a live game, as docs/design/protocol.md gives them. Each names its side, so neither side can echo the other's.

type Side = Meeting["side"];

/** Hashes, which bind a player to a fleet and to their half of the toss without giving either away. */
export interface Commitment {
  readonly fleet: string;
  readonly coin: string;
}

export interface Reveal {
  readonly fleet: Fleet;
  readonly salt: string;
}

/** What Player2 has sent besides moves. */
export interface Evidence {
  readonly commitment?: Commitment;
  readonly coin?: string;
  /** `misfit` if its ships are not those of the game at all. */
  readonly reveal?: Reveal | "misfit";
  /** The move whose answer no fleet could have given. That forfeits the game. */
  readonly caughtAt?: number;
}

function sha256(words: readonly string[]): Buffer {
  return createHash("sha256").update(words.join(" ")).digest();
}

export function otherSide(side: Side): Side {
  return side === "host" ? "guest" : "host";
}

export function fleetHash(side: Side, { fleet, salt }: Reveal): string {
  const ships = fleet.map(({ row, col, direction }) => `${row},${col},${direction}`);
  return sha256(["fleet", side, salt, ...ships]).toString("hex");
}

export function coinHash(side: Side, coin: string): string {
  return sha256(["coin", side, coin]).toString("hex");
}

/** Both coins were fixed before either was shown, so neither side can choose this. */
export function tossWinner({ meeting, coin }: LiveHeader, otherCoin: string): Player {
  const hosts = meeting.side === "host";
  const hostStarts =
    itemAt(sha256(["toss", ...(hosts ? [coin, otherCoin] : [otherCoin, coin])]), 0) % 2 === 0;
  return hostStarts === hosts ? "Player1" : "Player2";
}

/** Whether the other side of a finished game told the truth. `move` is the one that was lied about. */
export function honestyOf(
  header: LiveHeader,
  game: Game,
  { commitment, reveal, caughtAt }: Evidence,
): Finding & { move?: number } {
  const name = playerName(game, "Player2");
  const failed = (text: string): Finding => ({ kind: "failed", text: `${name} ${text}.` });
  if (caughtAt)
    return { ...failed(`lied by move ${caughtAt}: no fleet fits the answers up to there`), move: caughtAt };
  if (!reveal)
    return { kind: "unchecked", text: `${name} has not revealed the fleet, so no answer is checked.` };
  if (reveal === "misfit")
    return failed("cheated: the fleet revealed is false, for its ships are not those of this game");
  if (fleetHash(otherSide(header.meeting.side), reveal) !== commitment?.fleet)
    return failed("cheated: the fleet revealed is not the one committed to before the first shot");
  if (!isLegalFleet(game.rules, reveal.fleet))
    return failed("cheated: the fleet breaks the rules of placing");
  // A fleet that bears every answer out has been taken into the game.
  const lie =
    game.unknownFleet &&
    firstFalseAnswer(game.rules, { fleet: reveal.fleet, shots: game.boards.Player2.shots });
  const move = lie && movesOf(game).find(({ shot }) => shot === lie.given);
  if (!lie || !move)
    return { kind: "ok", text: `Fair play: every answer is true of the fleet that ${name} committed to.` };
  const [given, truth] = [lie.given, lie.truth].map((shot) => answerText(header, shot));
  const cell = formatCell(header.coords, move.shot.cell);
  return {
    ...failed(`lied at move ${move.number} (turn ${move.turn}): ${cell} was ${truth}, not ${given}`),
    move: move.number,
  };
}

function answerText({ rules, coords }: LiveHeader, { hit, sunk, struck, wreck }: Shot): string {
  if (sunk !== undefined)
    return `the ${itemAt(rules.ships, sunk).name} sunk${wreck ? ` at ${formatShip(coords, wreck)}` : ""}`;
  if (struck !== undefined) return `a hit on the ${itemAt(rules.ships, struck).name}`;
  return hit ? "a hit" : "a miss";
}
