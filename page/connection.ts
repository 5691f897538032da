import type { HostMessage, PageMessage, PageView } from "../src/modes/web/protocol.ts";
import { freshToken } from "../src/network/secrets.ts";
import { recall, remember } from "./memory.ts";

export type FireMessage = Extract<PageMessage, { type: "fire" }>;

export interface LinkState {
  readonly status: "calling" | "linked" | "refused";
  /** The latest that the host has sent. It stays while the link is down. */
  readonly view: PageView | undefined;
  /** A volley that the host has not yet answered. It is kept through a reload, and sent again on each new link. */
  readonly fired: FireMessage | undefined;
}

const CHECK_MS = 500;
/** The host beats every 2 seconds, so a link that is silent for this long is dead, though nothing has closed it. */
const SILENCE_MS = 5000;

/** The link to the host. It calls again for as long as it takes. */
export class Connection {
  state: LinkState;
  private readonly token: string;
  private readonly listeners = new Set<() => void>();
  private socket: WebSocket | undefined;
  private heardAt = 0;

  constructor(private readonly secret: string) {
    this.token = recall(`token ${secret}`) ?? freshToken();
    remember(`token ${secret}`, this.token);
    this.state = {
      status: "calling",
      view: undefined,
      fired: JSON.parse(recall("fired") ?? "null") ?? undefined,
    };
    this.keepUp();
    setInterval(() => this.keepUp(), CHECK_MS);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly send = (message: PageMessage): void => {
    if (message.type === "fire") this.keepFired(message);
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  };

  private keepUp(): void {
    const { socket, state } = this;
    // A refusal is tried again, though seldom, since the host may have started another game in between.
    const isRefused = state.status === "refused";
    const isAlive =
      (isRefused || (socket && socket.readyState <= WebSocket.OPEN)) &&
      Date.now() - this.heardAt < SILENCE_MS;
    if (isAlive || (state.view && hasEnded(state.view))) return;
    socket?.close();
    if (!isRefused) this.change({ status: "calling" });
    const next = new WebSocket(new URL("game", location.href).href.replace("http", "ws"));
    next.onopen = () => this.send({ type: "hello", secret: this.secret, token: this.token });
    next.onmessage = ({ data }) => this.hear(JSON.parse(data));
    this.socket = next;
    this.heardAt = Date.now();
  }

  private hear(message: HostMessage): void {
    this.heardAt = Date.now();
    if (message.type === "beat") this.send({ type: "beat" });
    if (message.type === "refused") this.change({ status: "refused" });
    if (message.type !== "view") return;
    const { fired, status } = this.state;
    const { battle } = message.view;
    const isDue = battle?.isYourShot && fired?.game === battle.id && fired.after === battle.after;
    if (fired && !isDue) this.keepFired(undefined);
    if (fired && isDue && status !== "linked") this.send(fired);
    this.change({ status: "linked", view: message.view });
  }

  private keepFired(fired: FireMessage | undefined): void {
    remember("fired", JSON.stringify(fired));
    this.change({ fired });
  }

  private change(part: Partial<LinkState>): void {
    this.state = { ...this.state, ...part };
    for (const listener of this.listeners) listener();
  }
}

/** Whether the host has left with no game to come back to. */
export function hasEnded({ host, battle }: PageView): boolean {
  return host.hasLeft && (!battle || battle.ending !== undefined);
}
