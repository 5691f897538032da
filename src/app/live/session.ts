import type { Socket } from "node:net";
import type { Evidence } from "../../core/live.ts";
import type { Coords } from "../../core/notation.ts";
import type { Rules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import type { LiveHeader, Meeting } from "../../log/header.ts";
import { News } from "../common/news.ts";
import type { FoundLiveGame } from "../games/find-live.ts";
import type { MatchParts } from "../play/match.ts";
import { newGameFields, newParts, resumedParts, type Services } from "../play/start.ts";
import { freshToken } from "./invite.ts";
import { Link } from "./link.ts";
import { LiveMatch, OUT_OF_TURN } from "./live-match.ts";
import { type GameMessage, type Hello, PROTOCOL } from "./protocol.ts";

/** What one person brings to a meeting. A guest learns the rules from the host. */
export interface Terms {
  readonly name: string;
  readonly coords: Coords;
  readonly rules?: Rules | undefined;
}

/**
 * Two people's games on one invite, over however many links it takes. A game is logged once there is a fleet
 * and a friend for it, and before any word of it is sent.
 */
export abstract class LiveSession {
  readonly news = new News();
  rules: Rules | undefined;
  match: LiveMatch | undefined;
  /** The other side's name, which may be empty, once it has been met. */
  friend: string | undefined;
  /** Why the session is over, if the person did not end it. */
  fault: string | undefined;
  /** What the person should know while there is no link. */
  notice: string | undefined;
  /** The line to send, for a host. */
  invite: string | undefined;
  ended = false;
  protected link: Link | undefined;
  /** 0 for a guest who has yet to learn it. */
  private round: number;
  private theirRound = 0;
  /** How much of what the match has to say the other side has, or has on its way. */
  private sent = 0;
  private fleet: Fleet | undefined;
  /** The host's commitment, while the guest is still placing. */
  private offer: GameMessage | undefined;
  /** Links that have yet to say hello. */
  private readonly newcomers = new Set<Link>();

  constructor(
    private readonly services: Services,
    protected meeting: Meeting,
    readonly terms: Terms,
    found?: FoundLiveGame,
  ) {
    this.rules = found?.header.rules ?? terms.rules;
    this.round = found?.header.round ?? Number(meeting.side === "host");
    this.friend = found?.header.names.Player2;
    if (found) this.open(resumedParts(services, found), found.record.evidence ?? {});
  }

  get side(): Meeting["side"] {
    return this.meeting.side;
  }

  get linked(): boolean {
    return this.link !== undefined;
  }

  get friendName(): string {
    return this.friend || "your friend";
  }

  get needsFleet(): boolean {
    return !this.match && !this.fleet;
  }

  get friendWantsRematch(): boolean {
    return this.linked && this.theirRound > this.round;
  }

  /** A proven cheat ends the series. */
  get friendCheated(): boolean {
    return this.match?.honesty?.kind === "failed";
  }

  get canRematch(): boolean {
    return this.linked && this.match?.closed === true && !this.friendCheated;
  }

  place(fleet: Fleet): void {
    this.fleet = fleet;
    this.update();
  }

  rematch(): void {
    this.round++;
    this.match = undefined;
    this.sent = 0;
    this.link?.send(this.hello());
    this.update();
  }

  /** Lets go of the network. The log stays as it is. */
  hangUp(): void {
    this.ended = true;
    for (const link of [this.link, ...this.newcomers]) link?.close();
    this.link = undefined;
  }

  /** With no reveal, the other side may not have heard the ending. So that game stays open for one more try. */
  leave(): void {
    const { match } = this;
    this.hangUp();
    if (match?.revealed || match?.opening.outcome) match.close();
  }

  /** The link has gone, or never came to be, with no fault that ends the session. */
  protected abstract lost(): void;

  protected connect(socket: Socket): void {
    const link: Link = new Link(socket, {
      message: (message) => {
        const fault =
          message.type === "hello"
            ? this.greet(link, message)
            : link === this.link
              ? this.hear(message)
              : OUT_OF_TURN;
        this.update();
        return fault;
      },
      closed: (fault) => this.closed(link, fault),
    });
    this.newcomers.add(link);
    if (this.side === "guest") link.send(this.hello());
  }

  protected fail(fault: string): void {
    this.fault = fault;
    this.leave();
    this.update();
  }

  /** After any change: begins the game if it can, says what there is to say, and tells the front end. */
  protected update(): void {
    const together = this.link && this.theirRound === this.round;
    if (together && !this.match && this.fleet && this.rules && (this.side === "host" || this.offer))
      this.begin(this.rules, this.fleet);
    const { match } = this;
    if (match?.caught && !this.ended) this.hangUp();
    for (const message of together && match ? match.said.slice(this.sent) : []) {
      this.sent++;
      this.link?.send(message);
    }
    if (match) {
      match.brokenOff = this.fault !== undefined;
      match.linkTrouble = this.fault ?? (this.linked ? undefined : this.waitingText());
      match.news.tell();
    }
    this.news.tell();
  }

  waitingText(): string {
    return [`Waiting for ${this.friendName} to reconnect.`, this.notice ?? "Nothing is lost."].join(" ");
  }

  private hello(): Hello {
    const { round, rules, match, offer } = this;
    const heard = match?.heard ?? (offer ? 1 : 0);
    return {
      type: "hello",
      protocol: PROTOCOL,
      name: this.terms.name,
      round,
      heard,
      ...(this.side === "host" && { rules }),
    };
  }

  private greet(link: Link, hello: Hello): string | undefined {
    if (link === this.link) {
      if (hello.round !== this.theirRound + 1) return OUT_OF_TURN;
    } else if (this.side === "host") {
      this.newcomers.delete(link);
      // The seat is taken, or belongs to whoever has the guest's half of this game.
      if (this.link || (hello.round === 0 && this.match?.joined)) return void link.close();
      link.send(this.hello());
    } else {
      this.newcomers.delete(link);
      this.round ||= hello.round;
      this.rules ??= hello.rules;
      if (!this.rules || !hello.round) return "sent no rules";
    }
    this.link = link;
    this.notice = undefined;
    this.friend = this.match ? this.friend : hello.name;
    this.theirRound = hello.round || this.round;
    if (this.theirRound === this.round) this.sent = hello.heard;
    if (this.match && this.sent > this.match.said.length) return "has moves of yours that your log lacks";
    if (this.theirRound > this.round + 1 || (this.theirRound > this.round && !this.match?.game.outcome))
      return "has gone on to a later game";
    if (this.theirRound > this.round) this.match?.close();
    return undefined;
  }

  private hear(message: GameMessage): string | undefined {
    // The last words of a game may still come after one side has moved on to the next.
    if (this.theirRound < this.round) return undefined;
    if (this.match && this.theirRound === this.round) return this.match.hear(message);
    if (this.match || this.side === "host" || this.offer || message.type !== "commit") return OUT_OF_TURN;
    this.offer = message;
    return undefined;
  }

  private closed(link: Link, fault: string | undefined): void {
    const text = fault && `The link is closed: the other side ${fault}.`;
    this.newcomers.delete(link);
    if (link !== this.link && this.side === "host") {
      // The host goes on waiting. Its hello lets another version tell who should upgrade.
      if (text && !this.link) this.notice = text;
      if (text) link.send(this.hello());
    } else if (text) return void this.fail(text);
    else {
      this.link = undefined;
      this.lost();
    }
    this.update();
  }

  private begin(rules: Rules, fleet: Fleet): void {
    const { services, meeting, round, terms, offer } = this;
    const header: LiveHeader = {
      ...newGameFields(services, "live", rules),
      kind: "live",
      rules,
      coords: terms.coords,
      names: { Player1: terms.name, Player2: this.friend ?? "" },
      meeting,
      round,
      salt: freshToken(),
      coin: freshToken(),
      first: "Player1",
      fleets: { Player1: fleet, Player2: [] },
    };
    this.fleet = undefined;
    this.offer = undefined;
    const match = this.open(newParts(services, header), {});
    if (offer) match.hear(offer);
  }

  private open(parts: MatchParts, evidence: Evidence): LiveMatch {
    this.match = new LiveMatch(parts, evidence, () => this.update());
    return this.match;
  }
}
