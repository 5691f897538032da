import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type WebSocket, WebSocketServer } from "ws";
import type { Place } from "../../network/addresses.ts";
import { type Door, openDoor } from "../../network/door.ts";
import { MAX_MESSAGE_BYTES } from "../../play/messages.ts";
import type { Result } from "../../rules/result.ts";
import { withFile } from "../../store/files.ts";
import { type HostMessage, type PageMessage, parsePageMessage } from "./protocol.ts";

export interface PageListener {
  /** Whether a browser that says this may have the seat. */
  admits(hello: { secret: string; token: string }): boolean;
  /** A message from the browser that has the seat. */
  hear(message: PageMessage): void;
  /** A tab of that browser has come or gone. */
  tabsChanged(): void;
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
const MOST = { tabs: 8, silentBeats: 3, messagesInBeat: 200, unsentBytes: 2 ** 20 };
/** How long a tab has to take the host's last words. */
const FAREWELL_MS = 500;

/** Serves the page, and keeps a WebSocket to each tab of the one browser that has the seat. It knows nothing of the game. */
export class PageServer {
  /** Each tab, with the beats since it last spoke. */
  private readonly tabs = new Map<WebSocket, number>();
  private messagesInBeat = 0;
  private door: Door | undefined;
  private heart: NodeJS.Timeout | undefined;

  constructor(private readonly listener: PageListener) {}

  get isLinked(): boolean {
    return this.tabs.size > 0;
  }

  async open(pageFolder: string, place: Place): Promise<Result<Door, string>> {
    const server = createServer({ maxHeaderSize: MAX_MESSAGE_BYTES }, pageServing(pageFolder));
    // A stranger's pings are left unanswered, or the answers could pile up.
    const sockets = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      maxPayload: MAX_MESSAGE_BYTES,
      autoPong: false,
    });
    server.on("upgrade", (request, connection, head) => {
      if (request.url !== "/game" || !isOwnOrigin(request)) connection.destroy();
      else sockets.handleUpgrade(request, connection, head, (socket) => this.greet(socket, request));
    });
    const door = await openDoor(server, place);
    this.door = door.ok ? door.value : undefined;
    this.heart = setInterval(() => this.beat(), BEAT_MS).unref();
    return door;
  }

  send(message: HostMessage): void {
    const text = JSON.stringify(message);
    for (const socket of this.tabs.keys())
      if (socket.bufferedAmount > MOST.unsentBytes) socket.terminate();
      else socket.send(text);
  }

  /** Another browser has taken the seat, or the host is leaving. */
  dismissTabs(): void {
    for (const socket of this.tabs.keys()) {
      socket.close();
      setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
    }
    this.tabs.clear();
  }

  stopListening(): void {
    clearInterval(this.heart);
    this.door?.close();
  }

  /** A connection is a stranger's until its first message has shown otherwise. */
  private greet(socket: WebSocket, request: IncomingMessage): void {
    socket.on("error", () => socket.terminate());
    socket.once("message", (data) => {
      const hello = parsePageMessage(String(data));
      if (hello?.type !== "hello") return socket.terminate();
      if (!this.listener.admits(hello)) {
        socket.send(JSON.stringify({ type: "refused" } satisfies HostMessage));
        return socket.close();
      }
      if (++this.messagesInBeat > MOST.messagesInBeat) return socket.terminate();
      this.door?.admit(request.socket);
      for (const oldest of [...this.tabs.keys()].slice(0, 1 - MOST.tabs)) oldest.terminate();
      this.tabs.set(socket, 0);
      socket.on("message", (more) => this.take(socket, String(more)));
      socket.on("close", () => this.tabs.delete(socket) && this.listener.tabsChanged());
      this.listener.tabsChanged();
    });
  }

  private take(socket: WebSocket, text: string): void {
    if (!this.tabs.has(socket)) return;
    const message = ++this.messagesInBeat <= MOST.messagesInBeat ? parsePageMessage(text) : undefined;
    this.tabs.set(socket, 0);
    if (!message) socket.terminate();
    else if (message.type !== "beat") this.listener.hear(message);
  }

  /** A phone that sleeps closes nothing, so only its silence shows that it has gone. */
  private beat(): void {
    this.messagesInBeat = 0;
    for (const [socket, silentBeats] of this.tabs)
      if (silentBeats < MOST.silentBeats) this.tabs.set(socket, silentBeats + 1);
      else socket.terminate();
    this.send({ type: "beat" });
  }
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
function isOwnOrigin({ headers }: IncomingMessage): boolean {
  const origin = /^https?:\/\/(.+)$/.exec(headers.origin ?? "")?.[1];
  return origin !== undefined && [headers.host, headers["x-forwarded-host"]].includes(origin);
}
