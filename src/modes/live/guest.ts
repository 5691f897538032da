import type { Socket } from "node:net";
import { addressText } from "../../network/addresses.ts";
import type { Link } from "./link.ts";
import type { Hello } from "./protocol.ts";
import { LiveSession } from "./session.ts";
import { type DialFault, dial } from "./tls.ts";

/** The pauses between calls. The last is repeated. */
const RETRY_MS = [20, 200, 500, 1000];
/** A first call is given up after this, so that its cause is named within 10 seconds. */
const PATIENCE_MS = 8000;

/** Each says only what is known. */
const CAUSES: Readonly<Record<DialFault | "taken", string>> = {
  refused: "the connection was refused, so neither the host's game nor a tunnel is listening there",
  unknown: "no machine has that name. Check the invite",
  unreachable:
    "it cannot be reached. You may be on different networks, or a firewall may be in the way. On macOS, allow your terminal under Privacy & Security, Local Network",
  silent: "nothing answers. You may be on different networks, or a firewall may block the port",
  "wrong secret": "it does not know this secret. The invite may be an old one",
  stranger: "another program answers on that port",
  closed: "it hung up. If that is a tunnel, its far end may have no host",
  taken: "the seat is taken. Someone else has joined, or you began this game with another log",
};

/** The side that calls, and calls again for as long as it takes once it has been let in. */
export class GuestSession extends LiveSession {
  private calling: Socket | undefined;
  private retry: NodeJS.Timeout | undefined;
  private patience: NodeJS.Timeout | undefined;
  private calls = 0;
  private cause: keyof typeof CAUSES = "silent";

  start(): LiveSession {
    this.patience = setTimeout(() => this.friend === undefined && this.giveUp(), PATIENCE_MS);
    this.call();
    this.update();
    return this;
  }

  override hangUp(): void {
    super.hangUp();
    clearTimeout(this.retry);
    clearTimeout(this.patience);
    this.calling?.destroy();
  }

  protected get isMeetingSure(): boolean {
    return this.linked;
  }

  protected greet(link: Link, hello: Hello): string | undefined {
    this.round ||= hello.yours ?? 0;
    this.rules ??= hello.rules;
    if (!this.rules || !this.round) return "sent no rules";
    this.theirRound = hello.round;
    return this.adopt(link, hello);
  }

  protected lost(cause?: keyof typeof CAUSES): void {
    if (this.ended) return;
    this.cause = cause ?? "closed";
    // A seat that looks taken may be this person's own, on a link that the host has yet to find dead.
    if (this.friend === undefined && !["closed", "taken"].includes(this.cause)) return void this.giveUp();
    this.notice =
      cause && cause !== "closed" ? `At ${addressText(this.meeting)}, ${CAUSES[cause]}.` : undefined;
    this.retry = setTimeout(() => this.call(), RETRY_MS[Math.min(this.calls++, RETRY_MS.length - 1)]);
  }

  protected override update(): void {
    if (this.linked) this.calls = 0;
    super.update();
  }

  private call(): void {
    const socket = dial(this.meeting, (fault) => {
      this.calling = undefined;
      if (fault) this.lost(fault);
      else this.connect(socket).send(this.hello());
      this.update();
    });
    this.calling = socket;
  }

  private giveUp(): void {
    this.fail(`Cannot join ${addressText(this.meeting)}: ${CAUSES[this.cause]}.`);
  }
}
