import { freshToken } from "../network/secrets.ts";
import { type Result, unlessFault } from "../rules/result.ts";
import { printable, withoutDirection } from "../text/printable.ts";

export const MAX_CHAT_LENGTH = 120;
export const CHAT_PAUSE_MS = 1000;
/** How many lines of a conversation are kept. */
export const KEPT_LINES = 20;
export const READY_LINES = ["Nice shot!", "Lucky!", "So close!", "Your move…", "Good game!"];

export interface ChatLine {
  readonly id: string;
  readonly text: string;
  readonly isOwn: boolean;
}

export function chatFault(text: string): string | undefined {
  if (!text.trim()) return "There is nothing to say.";
  if ([...text].length > MAX_CHAT_LENGTH) return `A line is at most ${MAX_CHAT_LENGTH} characters.`;
  return printable(text) === text ? undefined : "A line cannot hold a control character.";
}

/** A line as a person has typed it. */
export function parseLine(typed: string): Result<string, string> {
  const text = withoutDirection(typed);
  return unlessFault(text, chatFault(text));
}

/** All of the lines, if the one of that id is not among them. */
export function linesAfter(lines: readonly ChatLine[], id: string | undefined): ChatLine[] {
  return lines.slice(lines.findLastIndex((line) => line.id === id) + 1);
}

/** The latest lines between two people. None is logged. */
export class Chat {
  lines: readonly ChatLine[] = [];
  /** The id of the friend's latest line. */
  lastHeard: string | undefined;
  private mayTalkAt = 0;
  private friendIsDueAt = 0;

  /** Gives the reason if the line is refused. */
  say(typed: string, now = performance.now()): string | undefined {
    const line = parseLine(typed);
    if (!line.ok) return line.fault;
    if (now < this.mayTalkAt) return "One line a second, please.";
    this.mayTalkAt = now + CHAT_PAUSE_MS;
    return void this.add({ id: freshToken(), text: line.value, isOwn: true });
  }

  /** A leaky bucket holds the friend to the same pace, but lets in all the lines that a cut has held up. */
  hear(id: string, text: string, now = performance.now()): void {
    this.lastHeard = id;
    if (this.friendIsDueAt - now > KEPT_LINES * CHAT_PAUSE_MS) return;
    this.friendIsDueAt = Math.max(this.friendIsDueAt, now) + CHAT_PAUSE_MS;
    this.add({ id, text, isOwn: false });
  }

  private add(line: ChatLine): void {
    this.lines = [...this.lines, line].slice(-KEPT_LINES);
  }
}
