import type { Match, Seat } from "../../play/match.ts";
import type { Finding } from "../../review/verify.ts";
import { isFullAnswer, type Shot } from "../../rules/board.ts";
import {
  apply,
  type Game,
  type GameEvent,
  hasHintNow,
  type Player,
  shotCount,
  viewFor,
} from "../../rules/game.ts";
import { present } from "../../rules/list.ts";
import { positionFault } from "../../rules/position-fault.ts";
import {
  type Commitment,
  coinHash,
  type Evidence,
  fleetHash,
  honestyOf,
  otherSide,
  type Reveal,
  tossWinner,
} from "./commitments.ts";
import type { LiveHeader, Meeting } from "./header.ts";
import { LINES } from "./lines.ts";
import type { GameMessage } from "./protocol.ts";

export const OUT_OF_TURN = "sent a message out of turn";
/** In place of a fault, for what shows only that one of the two logs has lost some lines. */
export const LOGS_DIFFER = "has a log that differs";

/**
 * The seat of a friend on another machine, for one game. It knows no socket. What this side has to say follows from
 * the game, and the game follows from the log, so after any cut it says the same again.
 */
export class FriendSeat implements Seat {
  trouble: string | undefined;
  hasLeft = false;
  /** Whether the friend has said that they have all they need. */
  isDone = false;

  constructor(
    readonly match: Match,
    readonly header: LiveHeader,
    public evidence: Evidence,
    readonly onPlay: () => void,
  ) {}

  /** A friend's moves are played as they arrive, by `hear`. Meanwhile the person here may still ask, resign or quit. */
  async move(game: Game, here?: Seat): Promise<GameEvent | undefined> {
    return here?.move(game);
  }

  /** Nothing while the friend may yet reveal the fleet. */
  get honesty(): Finding | undefined {
    const { match, evidence } = this;
    return match.game.outcome && (match.closed || evidence.reveal)
      ? honestyOf(this.header, match.game, evidence)
      : undefined;
  }

  /** All that this side has had to say, in order. The host shows its coin last, so a guest cannot see the toss and start again. */
  get said(): GameMessage[] {
    const { meeting, fleets, salt, coin } = this.header;
    const { game } = this.match;
    const { commitment, caughtAt, reveal } = this.evidence;
    return present<GameMessage>([
      commitMessage(meeting.side, { fleet: fleets.Player1, salt, coin }),
      (meeting.side === "guest" ? commitment !== undefined : !game.awaitsToss) && { type: "coin", coin },
      ...movesSentBy(game, "Player1"),
      game.outcome !== undefined && !caughtAt && { type: "reveal", fleet: fleets.Player1, salt },
      reveal !== undefined && { type: "done" },
    ]);
  }

  /** How many of the friend's messages the log holds. */
  get heard(): number {
    const { commitment, coin, reveal } = this.evidence;
    return [commitment, coin, reveal].filter(Boolean).length + movesSentBy(this.match.game, "Player2").length;
  }

  /** A player's own choices so far, as text. If the other side has heard any that the log lacks, the logs differ. */
  choicesOf(player: Player): string {
    const words = movesSentBy(this.match.game, player).flatMap((move) =>
      move.type === "fire"
        ? move.cells.map(({ row, col }) => `${row},${col} `)
        : move.type === "hint"
          ? "hint "
          : [],
    );
    return words.join("");
  }

  /** Gives the fault if the message cannot stand, and then nothing changes. */
  hear(message: GameMessage): string | undefined {
    const { match, header, evidence } = this;
    const { game } = match;
    if (match.closed) return undefined;
    if (message.type === "commit" && !evidence.commitment) {
      const commitment = { fleet: message.fleet, coin: message.coin };
      return this.note({ commitment }, LINES.committed(commitment));
    }
    if (message.type === "coin" && evidence.commitment && game.awaitsToss) {
      const { coin } = message;
      if (coinHash(otherSide(header.meeting.side), coin) !== evidence.commitment.coin)
        return "changed its coin after committing to it";
      const player = tossWinner(header, coin);
      return this.note({ coin }, LINES.tossed(coin, player), { type: "tossed", player });
    }
    if (game.awaitsToss) return OUT_OF_TURN;
    if (message.type === "reveal") return game.outcome ? this.takeReveal(message) : LOGS_DIFFER;
    this.isDone ||= message.type === "done" && evidence.reveal !== undefined;
    const fault = this.takeMove(message);
    // A move may cross a resignation on its way, so one that comes after the end is no fault.
    return game.outcome ? undefined : fault;
  }

  /** Ends the game with no result, unless it is closed already. */
  callOff(): void {
    if (!this.match.closed) this.match.play({ type: "called-off", player: "Player1" });
  }

  private note(more: Evidence, line: string, event?: GameEvent): undefined {
    this.evidence = { ...this.evidence, ...more };
    if (event) this.match.play(event, [line]);
    else this.match.journal.append([line]);
  }

  private takeMove(message: GameMessage): string | undefined {
    const { game } = this.match;
    const player = "Player2";
    if (message.type === "answer" && game.aimed.length > 0) return this.takeAnswer(message.shots);
    const isTheirs = game.toMove === player;
    const event: GameEvent | false =
      (message.type === "resign" && { type: "resigned", player }) ||
      (message.type === "hint" && isTheirs && !hasHintNow(game, player) && { type: "hinted", player }) ||
      (message.type === "fire" && isTheirs && { type: "fired", player, cells: message.cells });
    if (!event) return OUT_OF_TURN;
    const tried = apply(game, event);
    if (tried.ok) return void this.match.play(event);
    if (tried.fault.kind === "wrong-volley-size") return "fired the wrong number of shots";
    return tried.fault.kind === "off-board" ? "fired off the board" : "fired at one cell twice";
  }

  private takeAnswer(shots: readonly Shot[]): string | undefined {
    const { match, header } = this;
    const { game } = match;
    if (!shots.every((shot) => isFullAnswer(game.rules, shot)))
      return "gave an answer that the rules do not allow";
    const event = { type: "answered", player: "Player1", shots } as const;
    const next = apply(game, event);
    if (!next.ok) return "answered shots that were not fired";
    const before = shotCount(game);
    if (!positionFault(viewFor(next.value, "Player1")))
      return void match.play(
        event,
        shots.flatMap((shot, index) => LINES.named(header, before + index + 1, shot)),
      );
    const caughtAt = before + shots.length;
    this.note({ caughtAt }, LINES.caught(caughtAt), { type: "forfeited", player: "Player2" });
    return void match.close();
  }

  private takeReveal({ fleet, salt }: Reveal): undefined {
    const { game } = this.match;
    if (this.evidence.reveal) return undefined;
    const fits =
      fleet.map(({ length }) => length).join() === game.rules.ships.map(({ length }) => length).join();
    const reveal = fits ? { fleet, salt } : "misfit";
    const event = { type: "revealed", player: "Player2", fleet } as const;
    return this.note({ reveal }, LINES.revealed(reveal), apply(game, event).ok ? event : undefined);
  }
}

/** What a side settles when it has placed its fleet, and commits to. */
export interface Hand extends Reveal {
  readonly coin: string;
}

export function commitMessage(side: Meeting["side"], hand: Hand): GameMessage & Commitment {
  return { type: "commit", fleet: fleetHash(side, hand), coin: coinHash(side, hand.coin) };
}

/** The messages of the battle itself that one player has sent. A winning salvo may have had more targets. */
function movesSentBy({ volleys, hints, aimed, toMove, resignations }: Game, sender: Player): GameMessage[] {
  const hintsAt = (after: number): GameMessage[] =>
    hints.filter((hint) => hint.player === sender && hint.after === after).map(() => ({ type: "hint" }));
  const played = volleys.flatMap(({ player, firstNumber, shots }): GameMessage[] => [
    ...hintsAt(firstNumber - 1),
    player === sender ? { type: "fire", cells: shots.map(({ cell }) => cell) } : { type: "answer", shots },
  ]);
  const last = volleys.at(-1);
  return [
    ...played,
    ...hintsAt(last ? last.firstNumber + last.shots.length - 1 : 0),
    ...(aimed.length > 0 && toMove === sender ? [{ type: "fire", cells: aimed } as const] : []),
    ...(resignations.includes(sender) ? [{ type: "resign" } as const] : []),
  ];
}
