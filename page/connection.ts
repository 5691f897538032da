import type { Action, HostMessage, PageView, Refusal } from "../src/modes/web/protocol.ts";
import { freshToken } from "../src/network/secrets.ts";
import { Link } from "./link.ts";
import { recall, remember } from "./memory.ts";
import { foreseen, type NewAction, Outbox } from "./outbox.ts";

/** After a while, "calling" turns into what is wrong: the host is out of reach, or only its WebSocket is blocked. */
export type Status = "linked" | "calling" | "unreachable" | "blocked" | Refusal;

export interface PageState {
  readonly status: Status;
  /** The latest that the host has sent, with what it has yet to get. It stays while the link is down. */
  readonly view: PageView | undefined;
  readonly waiting: readonly Action[];
}

const PATIENCE_MS = 10_000;
const FETCH_MS = 4000;
/** A refusal is tried again, since the seat may come free or the host may resume this game. */
const REFUSED_PAUSE_MS = 2000;

/** The page's way to the host, over however many links it takes. */
export class Connection {
  state: PageState;
  private readonly token: string;
  private readonly outbox: Outbox;
  private readonly listeners = new Set<() => void>();
  private link: Link | undefined;
  private view: PageView | undefined;
  private answeredAt = Date.now();
  private mayCallAt = 0;
  private isFetching = false;
  /** Whether the person has just asked for the seat, by opening the link or by a tap. */
  private insists = true;

  /** `page` is the page's own address. */
  constructor(
    private readonly page: string,
    private readonly secret: string,
  ) {
    this.token = recall(`token ${secret}`) ?? freshToken();
    remember(`token ${secret}`, this.token);
    this.outbox = new Outbox(`outbox ${secret}`);
    this.state = { status: "calling", view: undefined, waiting: this.outbox.waiting };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly send = (fresh: NewAction): void => {
    const action = this.outbox.add(fresh);
    if (this.state.status === "linked") this.link?.send(action);
    this.change(this.state.status);
  };

  /** Takes the seat from another browser that has the same link open. */
  insist(): void {
    this.insists = true;
    this.mayCallAt = 0;
  }

  /** Calls again if the link is dead. Firefox delays each WebSocket that follows a failed one, so a plain request goes first. */
  async keepUp(): Promise<void> {
    if (this.link?.isAlive || this.isFetching || Date.now() < this.mayCallAt) return;
    this.link?.drop();
    if (this.state.status === "linked") this.startCalling();
    this.isFetching = true;
    const answer = await fetch(this.page, { method: "HEAD", signal: AbortSignal.timeout(FETCH_MS) }).catch(
      () => undefined,
    );
    this.isFetching = false;
    const isReachable = answer?.ok === true;
    if (isReachable && this.state.status === "unreachable") this.startCalling();
    if (Date.now() - this.answeredAt >= PATIENCE_MS) this.change(isReachable ? "blocked" : "unreachable");
    if (isReachable) this.call(this.token);
  }

  private startCalling(): void {
    this.answeredAt = Date.now();
    this.change("calling");
  }

  /** The token is tried first, so it crosses the network only until the host knows it. */
  private call(key: string): void {
    const { token, secret, insists } = this;
    this.link = new Link(
      this.page,
      key,
      { type: "hello", token: key === secret ? token : undefined, insists },
      {
        message: (message) => this.hear(message),
        refused: (why) => {
          this.answeredAt = Date.now();
          if (key === token) return this.call(secret);
          this.mayCallAt = Date.now() + REFUSED_PAUSE_MS;
          this.change(why);
        },
      },
    );
  }

  private hear(message: HostMessage): void {
    const { link, outbox } = this;
    if (message.type === "beat") return void link?.send(message);
    const { view, got } = message;
    outbox.settle(got);
    if (this.state.status !== "linked") for (const action of outbox.waiting) link?.send(action);
    if (view.battle?.ending) link?.send({ type: "seen", game: view.battle.id });
    this.view = view;
    this.insists = false;
    this.change("linked");
  }

  private change(status: Status): void {
    const { waiting } = this.outbox;
    this.state = { status, view: this.view && waiting.reduce(foreseen, this.view), waiting };
    for (const listener of this.listeners) listener();
  }
}
