import { type ChatLine, linesAfter } from "../../play/chat.ts";
import type { Journal } from "../../store/journal.ts";
import type { Link } from "./link.ts";
import type { GameMessage } from "./protocol.ts";

const RETRY_WRITE_MS = 1000;

/** Sends the other side what it lacks. It keeps no message, since all that this side has said is in the log or the chat. */
export class Outbox {
  /** How many of this round's messages the other side has, or has on their way. */
  private sent = 0;
  /** The same for chat, as the id of the last line. */
  private sentLine: string | undefined;
  private retry: NodeJS.Timeout | undefined;

  /** `tryAgain` is called a while after the log could not be written. */
  constructor(private readonly tryAgain: () => void) {}

  /** A new link, or a new round, goes on from what the other side has heard. */
  rewind(heard: number): void {
    this.sent = heard;
  }

  /** The same for chat. The other side names the last line that it has heard, or gives null for none. */
  rewindChat(line: string | null | undefined): void {
    if (line !== undefined) this.sentLine = line ?? undefined;
  }

  sendChat(link: Link, lines: readonly ChatLine[]): void {
    for (const { id, text, isOwn } of linesAfter(lines, this.sentLine))
      if (isOwn) link.send({ type: "say", id, text });
    this.sentLine = lines.at(-1)?.id;
  }

  /** A message goes out only once the lines behind it are on the disk, so that no power cut can make this side unsay it. */
  send(link: Link, said: readonly GameMessage[], journal: Journal | undefined): void {
    journal?.flush();
    clearTimeout(this.retry);
    if (journal?.failure) this.retry = setTimeout(this.tryAgain, RETRY_WRITE_MS).unref();
    const due = journal?.faults.length ? [] : said.slice(this.sent);
    this.sent += due.length;
    // It blocks, since a message that awaited the disk would wait for a frame to be painted too.
    if (due.length > 0) journal?.syncNow();
    for (const message of due) link.send(message);
  }
}
