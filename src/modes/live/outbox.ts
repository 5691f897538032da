import type { Journal } from "../../store/journal.ts";
import type { Link } from "./link.ts";
import type { GameMessage } from "./protocol.ts";

const RETRY_WRITE_MS = 1000;

/** Sends the other side what it lacks. It keeps only a count, since all that this side has said follows from the log. */
export class Outbox {
  /** Settles when all that was due has been sent. */
  emptied: Promise<unknown> = Promise.resolve();
  /** How many of this round's messages the other side has, or has on their way. */
  private sent = 0;
  private round = 0;
  private retry: NodeJS.Timeout | undefined;

  /** `tryAgain` is called a while after the log could not be written. */
  constructor(private readonly tryAgain: () => void) {}

  /** A new link goes on from what the other side has heard. */
  rewind(heard: number): void {
    this.sent = heard;
  }

  /** Whatever still waits for the disk is dropped. */
  nextRound(): void {
    this.round++;
    this.sent = 0;
  }

  /** A message goes out only once the lines behind it are on the disk, so that no power cut can make this side unsay it. */
  send(link: Link, said: readonly GameMessage[], journal: Journal | undefined): void {
    const { round } = this;
    journal?.flush();
    clearTimeout(this.retry);
    if (journal?.failure) this.retry = setTimeout(this.tryAgain, RETRY_WRITE_MS).unref();
    const due = journal?.faults.length ? [] : said.slice(this.sent);
    this.sent += due.length;
    if (due.length === 0) return;
    this.emptied = Promise.all([this.emptied, journal?.synced]).then(() => {
      for (const message of round === this.round ? due : []) link.send(message);
    });
  }
}
