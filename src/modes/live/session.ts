import type { Socket } from "node:net";
import type { LoggedMode } from "../../log/logged-mode.ts";
import type { GameRecord } from "../../log/record.ts";
import { freshToken } from "../../network/secrets.ts";
import type { ChatLine } from "../../play/chat.ts";
import { freshStart, newMatch, resumedMatch, type Services } from "../../play/flow.ts";
import type { Match } from "../../play/match.ts";
import { Session, type Terms } from "../../play/session.ts";
import type { Finding } from "../../review/verify.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { capitalised } from "../../text/words.ts";
import type { Commitment, Evidence } from "./commitments.ts";
import { commitMessage, FriendSeat, type Hand, LOGS_DIFFER, OUT_OF_TURN } from "./friend.ts";
import { formatLink, type LiveHeader, type Meeting } from "./header.ts";
import { LINES, LiveReplay } from "./lines.ts";
import { Link } from "./link.ts";
import { type Bye, type Hello, type Message, PROTOCOL } from "./protocol.ts";

/** A game from the log to go on with, and what to type to do so again. */
export interface Reopened {
  readonly record: GameRecord<LiveHeader>;
  readonly command: string;
}

const RETRY_WRITE_MS = 1000;
const CALLED_OFF_TEXT =
  "One of the two logs has lost its last lines, as after a power cut. Nobody is at fault, but the game is called off.";

/** A session between two terminals, over however many links it takes. A game is logged once both have a fleet in it. */
export abstract class LiveSession extends Session {
  seat: FriendSeat | undefined;
  protected link: Link | undefined;
  /** 0 for a guest who has yet to learn it. */
  private round: number;
  private theirRound = 0;
  /** How many of this round's messages the other side has, or has on their way. */
  private sent = 0;
  private sending = Promise.resolve();
  private sentLine: ChatLine | undefined;
  private retryWrite: NodeJS.Timeout | undefined;
  /** This side's fleet, and the other side's commitment, until there are both. */
  private hand: Hand | undefined;
  private offer: Commitment | undefined;
  /** Links that have yet to say hello. */
  private readonly newcomers = new Set<Link>();
  private loggedMeeting: Meeting | undefined;

  constructor(
    private readonly services: Services,
    private readonly mode: LoggedMode<LiveHeader>,
    protected meeting: Meeting,
    terms: Terms,
    reopened?: Reopened,
  ) {
    super(terms);
    const { header, replay } = reopened?.record ?? {};
    this.rules = header?.rules ?? terms.rules;
    this.round = header?.round ?? Number(meeting.side === "host");
    this.friend = header?.names.Player2;
    if (!reopened || !(replay instanceof LiveReplay)) return;
    this.loggedMeeting = replay.meeting;
    this.open(
      resumedMatch(services, reopened.record, reopened.command),
      reopened.record.header,
      replay.evidence,
    );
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

  place(fleet: Fleet): void {
    this.hand = { fleet, salt: freshToken(), coin: freshToken() };
    this.update();
  }

  protected nextRound(): void {
    this.round++;
    this.seat = undefined;
    this.sent = 0;
    this.link?.send(this.hello());
  }

  /** A game that never began is called off. */
  override abandon(): void {
    if (this.hasBegun) this.match?.close();
    else this.seat?.callOff();
  }

  /** A game stays open in the log until `done` has been heard. */
  async leave(): Promise<void> {
    this.update();
    await this.sending;
    this.hangUp();
  }

  hangUp(): void {
    this.ended = true;
    for (const link of [this.link, ...this.newcomers]) link?.close();
    this.link = undefined;
    this.news.tell();
  }

  /** The link has gone, or never came to be, with no fault that ends the session. */
  protected abstract lost(cause?: "taken"): void;

  protected connect(socket: Socket): void {
    const link: Link = new Link(socket, {
      message: (message) => {
        const fault = this.take(link, message);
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
    this.send();
    const { latest } = this.voices.own;
    if (this.link && latest && latest !== this.sentLine) {
      this.sentLine = latest;
      this.link.send({ type: "say", text: latest.text });
    }
    if (seat) {
      seat.hasLeft = this.fault !== undefined;
      seat.trouble = this.fault ?? (this.linked ? undefined : this.waitingText);
      seat.match.news.tell();
    }
    this.news.tell();
  }

  /** A message goes out only once the lines behind it are on the disk, so that no power cut can make this side unsay it. */
  private send(): void {
    const { link, seat, hand, round } = this;
    if (!link || this.theirRound !== round) return;
    const journal = seat?.match.journal;
    journal?.flush();
    clearTimeout(this.retryWrite);
    if (journal?.failure) this.retryWrite = setTimeout(() => this.update(), RETRY_WRITE_MS).unref();
    const due = journal?.faults.length
      ? []
      : (seat?.said ?? (hand ? [commitMessage(this.side, hand)] : [])).slice(this.sent);
    this.sent += due.length;
    if (due.length === 0) return;
    this.sending = Promise.all([this.sending, journal?.synced]).then(() => {
      for (const message of round === this.round ? due : []) link.send(message);
    });
  }

  /** The host's latest address is logged, so that the next `resume` looks there. A guest's counts once it has been let in. */
  private logMove(): void {
    const { loggedMeeting: logged, meeting, match } = this;
    const isSure = this.side === "host" ? this.invites.length > 0 : this.linked;
    if (
      !match ||
      match.closed ||
      !isSure ||
      (logged?.address === meeting.address && logged.port === meeting.port)
    )
      return;
    this.loggedMeeting = meeting;
    match.journal.append([formatLink(meeting, this.round)]);
  }

  private hello(): Hello {
    const { round, rules, seat, hand, side } = this;
    const commit = seat?.said[0] ?? (hand && commitMessage(side, hand));
    return {
      type: "hello",
      protocol: PROTOCOL,
      name: this.terms.name,
      round,
      heard: seat?.heard ?? 0,
      moves: seat?.choicesOf("Player2"),
      fleet: commit?.type === "commit" ? commit.fleet : undefined,
      ...(side === "host" && { rules, yours: this.theirRound }),
    };
  }

  private take(link: Link, message: Exclude<Message, { type: "ping" }>): string | undefined {
    if (message.type === "hello") return this.greet(link, message);
    if (message.type === "bye") return this.takeBye(link, message);
    if (link !== this.link) return OUT_OF_TURN;
    if (message.type === "say") return void this.voices.friend.say(message.text);
    // The last words of a game may still come after this side has moved on to the next.
    if (this.theirRound < this.round) return undefined;
    if (this.seat && this.theirRound === this.round) return this.seat.hear(message);
    if (this.seat || this.offer || message.type !== "commit") return OUT_OF_TURN;
    this.offer = { fleet: message.fleet, coin: message.coin };
    return undefined;
  }

  private greet(link: Link, hello: Hello): string | undefined {
    this.newcomers.delete(link);
    if (link === this.link) {
      if (hello.round !== this.theirRound + 1) return OUT_OF_TURN;
      this.theirRound = hello.round;
    } else if (this.side === "host") {
      const round = this.admit(hello);
      if (!round) {
        link.send({ type: "bye", why: "taken" });
        return void link.close();
      }
      this.link?.close();
      this.theirRound = round;
      link.send(this.hello());
    } else {
      this.round ||= hello.yours ?? 0;
      this.rules ??= hello.rules;
      if (!this.rules || !this.round) return "sent no rules";
      this.theirRound = hello.round;
    }
    const { seat } = this;
    this.link = link;
    this.offer = undefined;
    this.notice = undefined;
    this.friend = seat ? this.friend : hello.name;
    if (this.theirRound > this.round + 1 || (this.theirRound > this.round && !seat?.match.game.outcome))
      return LOGS_DIFFER;
    if (this.theirRound > this.round) seat?.match.close();
    if (this.theirRound !== this.round) return undefined;
    this.sent = seat ? hello.heard : Math.min(hello.heard, Number(this.hand !== undefined));
    return (seat?.choicesOf("Player1") ?? "").startsWith(hello.moves ?? "") ? undefined : LOGS_DIFFER;
  }

  /** The round that a caller is to play, or nothing if the seat is not theirs. A caller with no game of its own says round 0. */
  private admit(hello: Hello): number | undefined {
    const { seat, round } = this;
    if (this.link?.isAlive) return undefined;
    if (!seat?.evidence.commitment) return hello.round || round;
    if (hello.round > 0)
      return hello.round !== round || hello.fleet === seat.evidence.commitment.fleet
        ? hello.round
        : undefined;
    if (this.hasBegun) return seat.evidence.reveal || seat.match.closed ? round + 1 : undefined;
    // The first guest left before the toss, so there was no game. The host keeps its fleet for the next.
    seat.callOff();
    this.seat = undefined;
    this.hand = { fleet: seat.header.fleets.Player1, salt: freshToken(), coin: freshToken() };
    return round;
  }

  private takeBye(link: Link, { why, fault }: Bye): undefined {
    this.newcomers.delete(link);
    link.close();
    if (link !== this.link && this.side === "host") return undefined;
    if (why === "differ") {
      this.seat?.callOff();
      this.fail(CALLED_OFF_TEXT);
    } else if (why === "fault")
      this.fail(`The link is closed: the other side says that this one ${fault ?? "broke the protocol"}.`);
    else {
      this.link = undefined;
      this.lost("taken");
    }
    return undefined;
  }

  private closed(link: Link, fault: string | undefined): void {
    const text = fault && `The link is closed: the other side ${fault}.`;
    this.newcomers.delete(link);
    if (link !== this.link && this.side === "host") {
      // The host goes on waiting. Its hello lets another version tell who should upgrade.
      if (text && !this.link) this.notice = text;
      if (text) link.send({ type: "hello", protocol: PROTOCOL, name: "", round: 0, heard: 0 });
    } else if (fault === LOGS_DIFFER) {
      this.seat?.callOff();
      link.send({ type: "bye", why: "differ" });
      this.fail(CALLED_OFF_TEXT);
    } else if (text) {
      link.send({ type: "bye", why: "fault", fault });
      this.fail(text);
    } else {
      this.link = undefined;
      this.offer = undefined;
      this.lost();
    }
    this.update();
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
    this.open(newMatch(services, this.mode, header, [LINES.committed(commitment)]), header, { commitment });
  }

  private open(match: Match, header: LiveHeader, evidence: Evidence): void {
    this.seat = new FriendSeat(match, header, evidence);
    match.onPlay = () => queueMicrotask(() => this.update());
  }
}
