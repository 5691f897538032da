import type { Socket } from "node:net";
import { addressText } from "./invite.ts";
import { LiveSession } from "./session.ts";
import { type DialFault, dial } from "./tls.ts";

/** The pauses between calls. The last is repeated. */
const RETRY_MS = [20, 200, 500, 1000];
/** A first call is given up after this, so that its cause is named within 10 seconds. */
const PATIENCE_MS = 8000;

const CAUSES: Readonly<Record<DialFault, string>> = {
  refused: "the connection was refused. The host may have quit, or the address or port is wrong",
  unknown: "no machine has that name. Check the invite",
  silent: "nothing answers. You may be on different networks, or a firewall may block the port",
  "wrong secret": "it does not know this secret. The invite may be an old one",
  closed: "it hung up. Someone may have joined already, or a tunnel has no host at its end",
};

/** The same for a game that has begun, which goes on calling. A dropped link is only a hang-up. */
const NOTICES: Readonly<Partial<Record<DialFault, string>>> = {
  refused: "The host's game is not running.",
  unknown: "No machine has the host's name.",
  silent: "The host's machine does not answer.",
  "wrong secret": "Another game is at that address now.",
};

/** The side that calls, and calls again for as long as it takes once it has been let in. */
export class GuestSession extends LiveSession {
  private calling: Socket | undefined;
  private retry: NodeJS.Timeout | undefined;
  private patience: NodeJS.Timeout | undefined;
  private calls = 0;
  private cause: DialFault = "silent";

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

  protected lost(cause: DialFault = "closed"): void {
    if (this.ended) return;
    this.cause = cause;
    if (this.friend === undefined && cause !== "closed") return void this.giveUp();
    this.notice = NOTICES[cause];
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
      else this.connect(socket);
      this.update();
    });
    this.calling = socket;
  }

  private giveUp(): void {
    this.fail(`Cannot join ${addressText(this.meeting)}: ${CAUSES[this.cause]}.`);
  }
}
