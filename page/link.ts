import { Cipher, freshSalt } from "../src/modes/web/cipher.ts";
import type { Hello, HostMessage, PageMessage, Refusal } from "../src/modes/web/protocol.ts";

export interface LinkListener {
  message(message: HostMessage): void;
  refused(why: Refusal): void;
}

/** The host beats every 2 seconds, so a link that is silent for this long is dead, though nothing has closed it. */
const SILENCE_MS = 5000;
const REFUSED_CODE = 4000;

/** One WebSocket to the host, encrypted under one key. */
export class Link {
  private readonly socket: WebSocket;
  private cipher: Cipher | undefined;
  private heardAt = Date.now();
  private isDropped = false;

  constructor(page: string, key: string, hello: Hello, listener: LinkListener) {
    const socket = new WebSocket(new URL("game", page).href.replace("http", "ws"));
    const salt = freshSalt();
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => (this.isDropped ? socket.close() : socket.send(salt));
    socket.onerror = () => this.drop();
    socket.onclose = ({ code, reason }) => code === REFUSED_CODE && listener.refused(reason as Refusal);
    socket.onmessage = ({ data }) => {
      const bytes = new Uint8Array(data);
      if (this.isDropped) return;
      this.heardAt = Date.now();
      if (!this.cipher) {
        this.cipher = new Cipher("page", key, { page: salt, host: bytes });
        return this.send(hello);
      }
      const json = this.cipher.decrypt(bytes);
      if (json) listener.message(JSON.parse(json));
      else this.drop();
    };
  }

  get isAlive(): boolean {
    return this.socket.readyState <= WebSocket.OPEN && Date.now() - this.heardAt < SILENCE_MS;
  }

  send(message: PageMessage): void {
    if (this.cipher && this.socket.readyState === WebSocket.OPEN)
      this.socket.send(this.cipher.encrypt(JSON.stringify(message)));
  }

  /** A socket that is still connecting is closed once it opens. In Safari, closing it sooner can break all later ones. */
  drop(): void {
    this.isDropped = true;
    this.socket.onclose = null;
    if (this.socket.readyState === WebSocket.OPEN) this.socket.close();
  }
}
