import { freshSecret } from "../../network/secrets.ts";
import type { Hello, Refusal } from "./protocol.ts";

/** Which browser has the friend's seat, and which link can still take it. */
export class Admission {
  /**
   * The secret by which the browser in the friend's seat is known when it calls again. The browser makes it up and sends
   * it with its first call. If the game gave it out instead, an answer lost on the way would lock the friend out.
   */
  token = "";
  /** The secret of the link that is open. */
  secret: string | undefined;
  /** Whether the browser in the seat came by that link. */
  isOpened = false;
  private readonly closedLinks = new Map<string, Refusal>();

  /** All that a hello may be keyed by. A closed link is kept so that whoever opens it is told why. */
  get keys(): string[] {
    return [this.token, this.secret ?? "", ...this.closedLinks.keys()].filter(Boolean);
  }

  renew(): void {
    this.close("replaced");
    this.secret = freshSecret();
  }

  close(why: Refusal): void {
    if (this.secret) this.closedLinks.set(this.secret, why);
    this.secret = undefined;
    this.isOpened = false;
  }

  /**
   * The open link gives the seat to whoever opened it last, so a preview or a glance locks nobody out.
   * A page that only calls again waits until the seat is empty, or two would take it from each other for ever.
   */
  admit(key: string, { token, insists }: Hello, isOccupied: boolean): Refusal | undefined {
    if (key === this.token) return undefined;
    if (key !== this.secret || !token) return this.closedLinks.get(key) ?? "unknown";
    if (isOccupied && this.isOpened && !insists) return "elsewhere";
    this.token = token;
    this.isOpened = true;
    return undefined;
  }
}
