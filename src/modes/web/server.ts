import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type WebSocket, WebSocketServer } from "ws";
import type { Hosting, Place } from "../../network/addresses.ts";
import { type Door, openDoor } from "../../network/door.ts";
import { MAX_MESSAGE_BYTES } from "../../play/messages.ts";
import type { Result } from "../../rules/result.ts";
import { withFile } from "../../store/files.ts";
import { Cipher, freshSalt, SALT_BYTES } from "./cipher.ts";
import {
  type Action,
  type Hello,
  type HostMessage,
  type PageView,
  parsePageMessage,
  type Refusal,
} from "./protocol.ts";

export interface PageListener {
  /** The tokens and secrets that a browser's hello may be keyed by. */
  readonly keys: readonly string[];
  /** Gives the reason if a browser with this key may not have the seat. */
  admit(key: string, hello: Hello): Refusal | undefined;
  /** It is told of each action once, however often that is sent. */
  hear(action: Action): void;
  resultSeen(game: string): void;
  /** A tab of the seated browser has come or gone. `wasClosed` if the person closed it. */
  tabsChanged(wasClosed?: boolean): void;
}

/** One connection of the browser that has the seat. */
interface Tab {
  readonly socket: WebSocket;
  readonly cipher: Cipher;
  silentBeats: number;
  /** The id of its latest action. */
  got?: string;
  /** The last view that it was sent. */
  sent?: string;
}

/** All that is ever served, by its path. */
const FILES = {
  "/": ["index.html", "text/html"],
  "/page.js": ["page.js", "text/javascript"],
  "/page.css": ["page.css", "text/css"],
} as const;

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-store",
  Connection: "close",
};

const BEAT_MS = 2000;
/** What the seated browser is allowed. An honest one answers every beat, and sends a message for a tap. */
const MOST = { tabs: 8, silentBeats: 3, messagesInBeat: 200, unsentBytes: 2 ** 20, actionsRemembered: 1000 };
/** The codes that close a WebSocket: the first that is free for a program's own use, and a browser's on leaving a page. */
const CLOSE_CODES = { refused: 4000, goingAway: 1001 };
/** How long a tab has to take the host's last words. */
const FAREWELL_MS = 500;

/** Serves the page, and keeps an encrypted WebSocket to each tab of the one browser that has the seat. It knows nothing of the game. */
export class PageServer {
  private readonly tabs = new Set<Tab>();
  /** The ids of the latest actions. */
  private readonly heard = new Set<string>();
  private view: PageView | undefined;
  private messagesInBeat = 0;
  private door: Door | undefined;
  private heart: NodeJS.Timeout | undefined;

  constructor(private readonly listener: PageListener) {}

  get isLinked(): boolean {
    return this.tabs.size > 0;
  }

  async open(pageFolder: string, { url, ...place }: Place & Hosting): Promise<Result<Door, string>> {
    const server = createServer({ maxHeaderSize: MAX_MESSAGE_BYTES }, pageServing(pageFolder));
    // A stranger's pings are left unanswered, or the answers could pile up.
    const sockets = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      maxPayload: MAX_MESSAGE_BYTES,
      autoPong: false,
    });
    server.on("upgrade", (request, connection, head) => {
      if (request.url !== "/game" || !isOwnOrigin(request, url)) connection.destroy();
      else sockets.handleUpgrade(request, connection, head, (socket) => this.greet(socket, request));
    });
    const door = await openDoor(server, place);
    this.door = door.ok ? door.value : undefined;
    this.heart = setInterval(() => this.beat(), BEAT_MS).unref();
    return door;
  }

  /** A tab that has this very view already is not sent it again. */
  show(view: PageView): void {
    this.view = view;
    for (const tab of this.tabs) this.showTo(tab);
  }

  /** Another browser has taken the seat, or the host is leaving. */
  dismissTabs(): void {
    for (const { socket } of this.tabs) {
      socket.close();
      setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
    }
    this.tabs.clear();
  }

  stopListening(): void {
    clearInterval(this.heart);
    this.door?.close();
  }

  /** The two ends trade salts. A connection is a stranger's until its hello has shown that it holds a key. */
  private greet(socket: WebSocket, request: IncomingMessage): void {
    socket.on("error", () => socket.terminate());
    socket.once("message", (page: Buffer) => {
      if (page.length !== SALT_BYTES) return socket.terminate();
      const salts = { page, host: freshSalt() };
      socket.send(salts.host);
      socket.once("message", (bytes: Buffer) => {
        for (const key of this.listener.keys) {
          const cipher = new Cipher("host", key, salts);
          const hello = parsePageMessage(cipher.decrypt(bytes));
          if (hello?.type !== "hello") continue;
          if (++this.messagesInBeat > MOST.messagesInBeat) return socket.terminate();
          const refusal = this.listener.admit(key, hello);
          if (refusal) return socket.close(CLOSE_CODES.refused, refusal);
          this.door?.admit(request.socket);
          return this.keep({ socket, cipher, silentBeats: 0 });
        }
        socket.close(CLOSE_CODES.refused, "unknown" satisfies Refusal);
      });
    });
  }

  private keep(tab: Tab): void {
    for (const { socket } of [...this.tabs].slice(0, 1 - MOST.tabs)) socket.terminate();
    this.tabs.add(tab);
    tab.socket.on("message", (bytes: Buffer) => this.take(tab, bytes));
    tab.socket.on(
      "close",
      (code) => this.tabs.delete(tab) && this.listener.tabsChanged(code === CLOSE_CODES.goingAway),
    );
    this.listener.tabsChanged();
  }

  private take(tab: Tab, bytes: Buffer): void {
    if (!this.tabs.has(tab) || tab.socket.readyState !== tab.socket.OPEN) return;
    const message =
      ++this.messagesInBeat <= MOST.messagesInBeat && parsePageMessage(tab.cipher.decrypt(bytes));
    tab.silentBeats = 0;
    if (!message) tab.socket.terminate();
    else if (message.type === "seen") this.listener.resultSeen(message.game);
    else if ("id" in message) this.act(tab, message);
  }

  private act(tab: Tab, action: Action): void {
    const isNew = !this.heard.has(action.id);
    this.heard.add(action.id);
    for (const oldest of [...this.heard].slice(0, -MOST.actionsRemembered)) this.heard.delete(oldest);
    tab.got = action.id;
    if (isNew) this.listener.hear(action);
    else this.showTo(tab);
  }

  private showTo(tab: Tab): void {
    const json =
      this.view && JSON.stringify({ type: "view", view: this.view, got: tab.got } satisfies HostMessage);
    if (!json || json === tab.sent) return;
    tab.sent = json;
    send(tab, json);
  }

  /** A phone that sleeps closes nothing, so only its silence shows that it has gone. */
  private beat(): void {
    this.messagesInBeat = 0;
    for (const tab of this.tabs)
      if (tab.silentBeats++ < MOST.silentBeats)
        send(tab, JSON.stringify({ type: "beat" } satisfies HostMessage));
      else tab.socket.terminate();
  }
}

function send({ socket, cipher }: Tab, json: string): void {
  if (socket.bufferedAmount > MOST.unsentBytes) socket.terminate();
  else socket.send(cipher.encrypt(json));
}

function pageServing(folder: string): (request: IncomingMessage, response: ServerResponse) => void {
  const files = new Map(
    Object.entries(FILES).map(([path, [name, type]]) => {
      const plain = withFile("read", join(folder, name), () => readFileSync(join(folder, name)));
      return [path, { type, plain, gzipped: gzipSync(plain) }];
    }),
  );
  return ({ method, url = "", headers }, response) => {
    // Chat programs add a query of their own to a link.
    const file = method === "GET" || method === "HEAD" ? files.get(url.split("?")[0] ?? "") : undefined;
    if (!file) return void response.writeHead(404, HEADERS).end();
    const encoding = headers["accept-encoding"]?.includes("gzip") && { "Content-Encoding": "gzip" };
    response.writeHead(200, { ...HEADERS, "Content-Type": `${file.type}; charset=utf-8`, ...encoding });
    response.end(encoding ? file.gzipped : file.plain);
  };
}

/** Whether the page that calls came from here, and not from another site. A tunnel may pass its own name in a header that no page can set. */
function isOwnOrigin({ headers }: IncomingMessage, url: string | undefined): boolean {
  const origin = /^https?:\/\/(.+)$/.exec(headers.origin ?? "")?.[1];
  return (
    origin !== undefined &&
    [headers.host, headers["x-forwarded-host"], url && new URL(url).host].includes(origin)
  );
}
