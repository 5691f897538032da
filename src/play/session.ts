import { type GameSummary, isFinished } from "../log/summary.ts";
import type { Coords } from "../notation/notation.ts";
import type { Finding } from "../review/verify.ts";
import type { Player } from "../rules/game.ts";
import type { Rules } from "../rules/rules.ts";
import type { Fleet } from "../rules/ship.ts";
import { capitalised } from "../text/words.ts";
import { Chat } from "./chat.ts";
import type { Match } from "./match.ts";
import { News } from "./news.ts";

/** What one person brings to a session. A guest learns the rules from the host. */
export interface Terms {
  readonly name: string;
  readonly coords: Coords;
  readonly rules?: Rules | undefined;
  /** The winner of each game that the two have played already. */
  readonly wins?: readonly Player[];
}

/** The winners of those games from the log, which make a series. A result in doubt is left out. */
export function winnersOf(games: readonly GameSummary[]): Player[] {
  return games
    .filter((game) => isFinished(game) && !game.tag)
    .map(({ result }) => (result === "won" ? "Player1" : "Player2"));
}

/** Two people's games on one invite, with the friend at another screen. `session-flow.ts` plays it. */
export abstract class Session {
  /** Told whenever anything here changes. */
  readonly news = new News();
  readonly chat = new Chat();
  /** The winner of each earlier game. */
  readonly wins: Player[];
  rules: Rules | undefined;
  /** The friend's name, which may be empty, once they have been met. */
  friend: string | undefined;
  /** For a host, what to send the friend: one for each of its addresses, the likeliest first. */
  invites: readonly string[] = [];
  /** Whether somebody has come by `invites`, where that does not use them up. */
  isInviteOpened = false;
  /** What the person should know while there is no link. */
  notice: string | undefined;
  /** Why the session is over, if the person did not end it. */
  fault: string | undefined;
  ended = false;
  /** Whether the last link ended because the friend left, and was not cut. */
  protected friendHasLeft = false;

  constructor(readonly terms: Terms) {
    this.wins = [...(terms.wins ?? [])];
  }

  abstract readonly side: "host" | "guest";
  /** The game of this round, once both fleets are in. */
  abstract readonly match: Match | undefined;
  abstract readonly linked: boolean;
  abstract readonly needsFleet: boolean;
  abstract readonly friendWantsRematch: boolean;
  /** Whether the friend's answers were true, where they had to be taken on trust. */
  abstract readonly finding: Finding | undefined;
  /** What the friend has done, if they have left, to follow "has". */
  protected abstract readonly leaving: string;
  /** What is still missing from a game that is over, but not closed. */
  abstract readonly unconfirmed: string;
  abstract place(fleet: Fleet): void;
  /** Leaves the last game behind, for `rematch`. */
  protected abstract nextRound(): void;
  /** Sends what is still to say, and lets go of the network. */
  abstract leave(): Promise<void>;
  /** After any change: begins the game if it can, and tells the friend and the front end. */
  protected abstract update(): void;
  /** Stops waiting for a friend who is not coming back, where a game needs their word to begin or to close. */
  abstract abandon(): void;
  /** Makes new `invites`, where a battle uses them up. */
  renewInvite?(): void;

  get friendName(): string {
    return this.friend || "your friend";
  }

  /** Where a friend is who has been met, and is not here now. */
  get absence(): string | undefined {
    if (this.linked || this.friend === undefined) return undefined;
    const { friendName } = this;
    return this.friendHasLeft
      ? `${capitalised(friendName)} has ${this.leaving}.`
      : `The link to ${friendName} is down.`;
  }

  /** Whether both fleets are in, and the toss is made. */
  get hasBegun(): boolean {
    return this.match?.game.awaitsToss === false;
  }

  /** A proven cheat gets none. */
  get canRematch(): boolean {
    return this.linked && this.match?.closed === true && (this.finding?.kind ?? "ok") === "ok";
  }

  /** What a person who has looked away would want to be told. */
  get alert(): string | undefined {
    if (this.hasBegun) return { person: "Your shot", over: "Game over" }[this.match?.status as string];
    return this.linked ? `${capitalised(this.friendName)} is here` : undefined;
  }

  rematch(): void {
    const winner = this.match?.game.outcome?.winner;
    if (winner) this.wins.push(winner);
    this.nextRound();
    this.update();
  }

  /** Gives the reason if the line is refused. */
  say(text: string): string | undefined {
    const fault = this.chat.say(text);
    this.update();
    return fault;
  }

  /** Calls `tell` now, and after every change, until the function that it gives is called. */
  watch(tell: () => void): () => void {
    let isWatching = true;
    const loop = async (): Promise<void> => {
      for (; isWatching; await this.news.next()) tell();
    };
    void loop();
    return () => {
      isWatching = false;
    };
  }

  /** For the battle to show while there is no link. */
  protected get waitingText(): string {
    const [invite] = this.invites;
    const left = this.friendHasLeft ? ` They have ${this.leaving}.` : "";
    const waiting = `Waiting for ${this.friendName} to reconnect.${left} ${this.notice ?? "Nothing is lost."}`;
    return invite ? `${waiting} Their invite: ${invite}` : waiting;
  }
}
