import { createRequire } from "node:module";
import type { Player } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import type { Reveal } from "../../core/live.ts";
import type { LiveHeader, Meeting } from "../../log/header.ts";

// The hashes of a live game, as docs/protocol.md gives them. Each names its side, so neither side can echo the other's.

type Side = Meeting["side"];

function sha256(words: readonly string[]): Buffer {
  // Loaded only now, since it would add to every start of the program.
  const { createHash }: typeof import("node:crypto") = createRequire(process.execPath)("node:crypto");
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
