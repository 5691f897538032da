import type { Socket } from "node:net";
import type { LoggedMode } from "../../log/logged-mode.ts";
import { freshToken } from "../../network/secrets.ts";
import { freshStart, newMatch, resumedMatch, type Services } from "../../play/flow.ts";
import type { Match, MatchSetup } from "../../play/match.ts";
import { isDistinct } from "../../play/names.ts";
import { Session, type Terms } from "../../play/session.ts";
import type { Finding } from "../../review/verify.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { capitalised } from "../../text/words.ts";
import type { Commitment, Evidence } from "./commitments.ts";
import { commitMessage, FriendSeat, type Hand, LOGS_DIFFER, OUT_OF_TURN } from "./friend.ts";
import { formatLink, type LiveHeader, type Meeting } from "./header.ts";
import { LINES, type LiveRecord } from "./lines.ts";
import { Link } from "./link.ts";
import { Outbox } from "./outbox.ts";
import { type Bye, type GameMessage, type Hello, type Message, PROTOCOL } from "./protocol.ts";

/** A game from the log to go on with, and what to type to do so again. */
export interface Reopened {
  readonly record: LiveRecord;
  readonly command: string;
}

const CALLED_OFF_TEXT =
  "One of the two logs has lost its last lines, as after a power cut. Nobody is at fault, but the game is called off.";

export function closedText(fault: string): string {
  return `The link is closed: the other side ${fault}.`;
}

/**
 * A session between two terminals, over however many links it takes. A game is logged once both have a fleet in it.
 * The host and the guest each say how a link comes to be.
 */
export abstract class LiveSession extends Session {
  seat: FriendSeat | undefined;
  /** The link that the game is played over. */
  protected link: Link | undefined;
  /** 0 until it is known. */
  protected round = 0;
  protected theirRound = 0;
  /** This side's fleet, and the other side's commitment, until there are both. */
  private hand: Hand | undefined;
  private offer: Commitment | undefined;
  private readonly outbox = new Outbox(() => this.update());
  /** Every link that is open, with those that have yet to say hello. */
  private readonly links = new Set<Link>();
  private loggedMeeting: Meeting | undefined;

  constructor(
    private readonly services: Services,
    private readonly mode: LoggedMode<LiveHeader>,
    protected meeting: Meeting,
    terms: Terms,
    reopened?: Reopened,
  ) {
    super(terms);
    this.rules = terms.rules;
    if (!reopened) return;
    const { record, command } = reopened;
    const { header, replay } = record;
    this.rules = header.rules;
    this.round = header.round;
    this.friend = header.names.Player2;
    this.loggedMeeting = replay.meeting;
    resumedMatch(services, record, { ...this.seating(header, replay.evidence), resumeCommand: command });
  }

  get side(): Meeting["side"] {
    return this.meeting.side;
  }

  get match(): Match | undefined {
    return this.seat?.match;
  }

  get linked(): boolean {
    return this.link !== undefined;
  }

  get needsFleet(): boolean {
    return !this.seat && !this.hand;
  }

  get friendWantsRematch(): boolean {
    return this.linked && this.theirRound > this.round;
  }

  get finding(): Finding {
    const { fault, friendName, linked } = this;
    const honesty = this.seat?.honesty;
    if (fault) {
      const text = [fault, honesty?.text].filter(Boolean).join(" ");
      return { kind: honesty?.kind === "failed" ? "failed" : "unchecked", text };
    }
    const text = `${linked ? "" : "The link is down. "}${capitalised(friendName)} has not revealed the fleet.`;
    return honesty ?? { kind: "unchecked", text };
  }

  get unconfirmed(): string {
    const { friendName, seat } = this;
    return seat?.evidence.reveal
      ? `${capitalised(friendName)} may not have seen your fleet.`
      : `${capitalised(friendName)} has not shown their fleet.`;
  }

  protected get leaving(): string {
    return this.match?.inPlay ? "paused the game" : "left";
  }

  place(fleet: Fleet): void {
    this.takeFleet(fleet);
    this.update();
  }

  protected nextRound(): void {
    this.round++;
    this.seat = undefined;
    this.outbox.rewind(0);
    this.link?.send(this.hello());
  }

  /** A game that never began is called off. */
  abandon(): void {
    if (this.hasBegun) this.match?.close();
    else this.seat?.callOff();
  }

  /** A game stays open in the log until `done` has been heard. */
  async leave(): Promise<void> {
    this.update();
    await this.link?.flushed();
    this.link?.send({ type: "ping", last: true });
    this.hangUp();
  }

  hangUp(): void {
    this.ended = true;
    for (const link of this.links) link.close();
    this.link = undefined;
    this.news.tell();
  }

  /** Takes the first hello on a link, and `adopt`s the link if the game is to go on over it. Gives the fault, if there is one. */
  protected abstract greet(link: Link, hello: Hello): string | undefined;

  /** The link has gone, or never came to be, with no fault that ends the session. */
  protected abstract lost(cause?: "taken"): void;

  /** Whether the host is known to be where `meeting` says. */
  protected abstract readonly isMeetingSure: boolean;

  protected connect(socket: Socket): Link {
    const link: Link = new Link(socket, {
      message: (message) => {
        const fault = this.take(link, message);
        // A side that is at fault, as when its log differs, must be sent no more moves.
        if (!fault) this.update();
        return fault;
      },
      closed: (fault) => {
        this.closed(link, fault);
        this.update();
      },
    });
    this.links.add(link);
    socket.on("close", () => this.links.delete(link));
    return link;
  }

  protected takeFleet(fleet: Fleet): void {
    this.hand = { fleet, salt: freshToken(), coin: freshToken() };
  }

  protected fail(fault: string): void {
    this.fault = fault;
    this.hangUp();
    this.update();
  }

  protected update(): void {
    if (!this.seat && this.hand && this.offer && this.rules) this.begin(this.rules, this.hand, this.offer);
    const { seat } = this;
    this.logMove();
    if (seat?.evidence.caughtAt && this.link) {
      this.link.send({ type: "bye", why: "fault", fault: "gave an answer that no fleet fits" });
      this.hangUp();
    }
    if (this.link && this.theirRound === this.round)
      this.outbox.send(this.link, this.said, seat?.match.journal);
    if (this.link) this.outbox.sendChat(this.link, this.chat.lines);
    if (seat?.isDone && !seat.match.closed && !seat.match.journal.failure)
      void this.closeWhenSent(seat.match);
    if (seat) {
      seat.hasLeft = this.fault !== undefined;
      seat.trouble = this.fault ?? (this.linked ? undefined : this.waitingText);
      seat.match.news.tell();
    }
    this.news.tell();
  }

  /** A closed game cannot be resumed, so it is closed only once this side's own `done` is on its way. */
  private async closeWhenSent(match: Match): Promise<void> {
    await this.link?.flushed();
    if (!this.ended) match.close();
    this.news.tell();
  }

  /** All that this side has had to say in this round. */
  private get said(): GameMessage[] {
    return this.seat?.said ?? (this.hand ? [commitMessage(this.side, this.hand)] : []);
  }

  /** The host's latest address is logged, so that the next `resume` looks there. */
  private logMove(): void {
    const { loggedMeeting: logged, meeting, match } = this;
    const hasMoved = logged?.address !== meeting.address || logged.port !== meeting.port;
    if (!match || match.closed || !hasMoved || !this.isMeetingSure) return;
    this.loggedMeeting = meeting;
    match.journal.append([formatLink(meeting, this.round)]);
  }

  protected hello(): Hello {
    const { round, seat } = this;
    const [commit] = this.said;
    return {
      type: "hello",
      protocol: PROTOCOL,
      name: this.terms.name,
      round,
      heard: seat?.heard ?? 0,
      moves: seat?.choicesOf("Player2"),
      fleet: commit?.type === "commit" ? commit.fleet : undefined,
      line: this.chat.lastHeard ?? null,
    };
  }

  private take(link: Link, message: Exclude<Message, { type: "ping" }>): string | undefined {
    if (message.type === "bye") return void this.takeBye(link, message);
    if (link !== this.link) return message.type === "hello" ? this.greet(link, message) : OUT_OF_TURN;
    if (message.type === "hello") {
      // Another hello on the same link offers a rematch.
      if (message.round !== this.theirRound + 1) return OUT_OF_TURN;
      this.theirRound = message.round;
      return this.adopt(link, message);
    }
    if (message.type === "say") return void this.chat.hear(message.id ?? freshToken(), message.text);
    // The last words of a game may still come after this side has moved on to the next.
    if (this.theirRound < this.round) return undefined;
    if (this.seat && this.theirRound === this.round) return this.seat.hear(message);
    if (this.seat || this.offer || message.type !== "commit") return OUT_OF_TURN;
    this.offer = { fleet: message.fleet, coin: message.coin };
    return undefined;
  }

  /** Goes on over this link, from where the other side's hello says that it stands. */
  protected adopt(link: Link, hello: Hello): string | undefined {
    const { seat } = this;
    if (link !== this.link) this.outbox.rewindChat(hello.line);
    this.link = link;
    this.friendHasLeft = false;
    this.offer = undefined;
    this.notice = undefined;
    if (!seat) this.friend = isDistinct(hello.name) ? hello.name : "";
    if (this.theirRound > this.round + 1 || (this.theirRound > this.round && !seat?.match.game.outcome))
      return LOGS_DIFFER;
    if (this.theirRound > this.round) seat?.match.close();
    if (this.theirRound !== this.round) return undefined;
    this.outbox.rewind(seat ? hello.heard : Math.min(hello.heard, this.said.length));
    return (seat?.choicesOf("Player1") ?? "").startsWith(hello.moves ?? "") ? undefined : LOGS_DIFFER;
  }

  protected takeBye(link: Link, { why, fault }: Bye): void {
    link.close();
    if (why === "differ") {
      this.seat?.callOff();
      this.fail(CALLED_OFF_TEXT);
    } else if (why === "fault") this.fail(closedText(`says that this one ${fault ?? "broke the protocol"}`));
    else {
      this.link = undefined;
      this.lost("taken");
    }
  }

  protected closed(link: Link, fault: string | undefined): void {
    if (fault === LOGS_DIFFER) {
      this.seat?.callOff();
      link.send({ type: "bye", why: "differ" });
      this.fail(CALLED_OFF_TEXT);
    } else if (fault) {
      link.send({ type: "bye", why: "fault", fault });
      this.fail(closedText(fault));
    } else {
      this.link = undefined;
      this.offer = undefined;
      this.friendHasLeft ||= link.isLeft;
      this.lost();
    }
  }

  private begin(rules: Rules, { fleet, salt, coin }: Hand, commitment: Commitment): void {
    const { services, meeting, round, terms } = this;
    const header: LiveHeader = {
      ...freshStart(services, { rules, coords: terms.coords }),
      kind: "live",
      names: { Player1: terms.name, Player2: this.friend ?? "" },
      meeting,
      round,
      salt,
      coin,
      first: undefined,
      fleets: { Player1: fleet, Player2: [] },
    };
    this.hand = undefined;
    this.offer = undefined;
    this.loggedMeeting = meeting;
    newMatch(services, this.mode, header, this.seating(header, { commitment }), [
      LINES.committed(commitment),
    ]);
  }

  /** The session holds its match through the friend's seat in it. */
  private seating(header: LiveHeader, evidence: Evidence): MatchSetup {
    return {
      seatFor: (match) => {
        this.seat = new FriendSeat(match, header, evidence, () => queueMicrotask(() => this.update()));
        return this.seat;
      },
    };
  }
}
