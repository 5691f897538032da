import { printable } from "../text/printable.ts";

export const MAX_CHAT_LENGTH = 120;
export const CHAT_PAUSE_MS = 1000;
export const READY_LINES = ["Nice shot!", "Lucky!", "So close!", "Your move…", "Good game!"];

export interface ChatLine {
  readonly text: string;
  /** When it was said, which tells it from an earlier line with the same words. */
  readonly at: number;
}

export function chatFault(text: string): string | undefined {
  if (!text.trim()) return "There is nothing to say.";
  if ([...text].length > MAX_CHAT_LENGTH) return `A line is at most ${MAX_CHAT_LENGTH} characters.`;
  return printable(text) === text ? undefined : "A line cannot hold a control character.";
}

/** What one person has to say. Only their latest line is kept, and none is logged. */
export class Voice {
  latest: ChatLine | undefined;
  private dueAt = 0;

  /** `slackMs` lets a line come early, as when the network has held up the one before. The rate stays the same. */
  constructor(private readonly slackMs = 0) {}

  /** Gives the reason if the line is refused. */
  say(text: string, now = performance.now()): string | undefined {
    const fault =
      chatFault(text) ?? (now < this.dueAt - this.slackMs ? "One line a second, please." : undefined);
    if (fault) return fault;
    this.dueAt = Math.max(this.dueAt, now) + CHAT_PAUSE_MS;
    this.latest = { text, at: Date.now() };
    return undefined;
  }
}
