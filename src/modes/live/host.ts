import type { Door } from "../../network/door.ts";
import { accept, type Result } from "../../rules/result.ts";
import { inviteCommand } from "./invite.ts";
import type { Link } from "./link.ts";
import { type Bye, type Hello, PROTOCOL } from "./protocol.ts";
import { closedText, LiveSession } from "./session.ts";
import { listen } from "./tls.ts";

/** The side that listens, and decides who has the seat. It listens to the end, since the guest may have to come back. */
export class HostSession extends LiveSession {
  private door: Door | undefined;

  async start(): Promise<Result<LiveSession, string>> {
    this.round ||= 1;
    const door = await listen(this.meeting, (socket) =>
      this.ended ? socket.destroy() : this.connect(socket),
    );
    if (!door.ok) return door;
    this.door = door.value;
    this.meeting = { ...this.meeting, port: this.door.port };
    this.invites = this.door.addresses.map((address) => inviteCommand({ ...this.meeting, address }));
    this.notice = this.door.notice;
    this.update();
    return accept(this);
  }

  override hangUp(): void {
    super.hangUp();
    this.door?.close();
  }

  protected get isMeetingSure(): boolean {
    return this.door !== undefined;
  }

  protected override hello(): Hello {
    return { ...super.hello(), rules: this.rules, yours: this.theirRound };
  }

  protected greet(link: Link, hello: Hello): string | undefined {
    const round = this.admit(hello);
    if (!round) {
      link.send({ type: "bye", why: "taken" });
      return void link.close();
    }
    this.link?.close();
    this.theirRound = round;
    link.send(this.hello());
    return this.adopt(link, hello);
  }

  protected override takeBye(link: Link, bye: Bye): void {
    if (link === this.link) super.takeBye(link, bye);
    else link.close();
  }

  /** A caller who was never let in ends nothing. The hello that it is sent lets another version tell who should upgrade. */
  protected override closed(link: Link, fault: string | undefined): void {
    if (link === this.link) super.closed(link, fault);
    else if (fault) {
      if (!this.link) this.notice = closedText(fault);
      link.send({ type: "hello", protocol: PROTOCOL, name: "", round: 0, heard: 0 });
    }
  }

  protected lost(): void {
    // The guest is the one who calls again.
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
    this.takeFleet(seat.header.fleets.Player1);
    return round;
  }
}
