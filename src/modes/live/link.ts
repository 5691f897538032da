import type { Socket } from "node:net";
import { MAX_MESSAGE_BYTES } from "../../play/messages.ts";
import { LineSplitter } from "../../text/lines.ts";
import { type Message, parseMessage } from "./protocol.ts";

export interface LinkListener {
  /** Gives the fault, if the message must not come now. */
  message(message: Exclude<Message, { type: "ping" }>): string | undefined;
  /** With a fault if the other side caused it by what it sent. */
  closed(fault: string | undefined): void;
}

const BEAT_MS = 1000;
/** Beats are counted and not timed, so a machine that wakes from sleep does not blame the other. */
const SILENT_BEATS = { doubted: 3, dropped: 9 };
/** An honest side sends a handful of messages at most for each one of ours. */
const MOST_IN_A_ROW = 100;

/** One connection, as checked messages in both directions. */
export class Link {
  /** Whether the other side has said that it is leaving. */
  isLeft = false;
  private readonly lines = new LineSplitter(MAX_MESSAGE_BYTES, "utf-8");
  private readonly heart = setInterval(() => this.beat(), BEAT_MS);
  private silentBeats = 0;
  private inARow = 0;
  private open = true;

  constructor(
    private readonly socket: Socket,
    private readonly listener: LinkListener,
  ) {
    socket.setNoDelay(true);
    socket.on("data", (chunk: Buffer) => this.receive(chunk));
    socket.on("error", () => this.end(undefined));
    socket.on("close", () => this.end(undefined));
  }

  /** False once the other side has been silent for long enough that a newcomer may take its place. */
  get isAlive(): boolean {
    return this.silentBeats < SILENT_BEATS.doubted;
  }

  send(message: Message): void {
    this.inARow = 0;
    if (this.open) this.socket.write(`${JSON.stringify(message)}\n`);
  }

  /** Settles when the system has taken all that was sent, and so delivers it even if this process is killed. */
  flushed(): Promise<unknown> {
    return new Promise((resolve) => (this.open ? this.socket.write("", resolve) : resolve(undefined)));
  }

  /** What has been sent still goes out, if the other side will take it. The listener is not told. */
  close(): void {
    if (!this.open) return;
    this.open = false;
    clearInterval(this.heart);
    this.socket.end().unref();
    setTimeout(() => this.socket.destroy(), 2 * BEAT_MS).unref();
  }

  private end(fault: string | undefined): void {
    if (!this.open) return;
    if (fault) this.socket.pause();
    this.listener.closed(fault);
    this.close();
  }

  private beat(): void {
    if (++this.silentBeats > SILENT_BEATS.dropped) this.end(undefined);
    else this.send({ type: "ping" });
  }

  private receive(chunk: Buffer): void {
    for (const { text, overlong } of this.open ? this.lines.push(chunk) : []) {
      if (!this.open) return;
      this.silentBeats = 0;
      const fault = overlong ? "sent a message past the limit of 16 KiB" : this.take(text);
      if (fault) this.end(fault);
    }
  }

  private take(text: string): string | undefined {
    if (++this.inARow > MOST_IN_A_ROW) return "sent a flood of messages";
    const message = parseMessage(text);
    if (!message.ok) return message.fault;
    if (message.value.type !== "ping") return this.listener.message(message.value);
    this.isLeft = message.value.last === true;
    return undefined;
  }
}
