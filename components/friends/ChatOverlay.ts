import { type ChatLine, linesAfter, MAX_CHAT_LENGTH, READY_LINES } from "../../src/play/chat.ts";
import type { Session } from "../../src/play/session.ts";
import { itemAt, range } from "../../src/rules/list.ts";
import { fit } from "../../src/terminal/glyphs.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { printable } from "../../src/text/printable.ts";
import { capitalised } from "../../src/text/words.ts";
import { edited, nameOf } from "../input/keys.ts";
import { cycled } from "../input/menu-state.ts";
import type { Navigator, Overlay } from "../runtime/navigator.ts";
import type { KeyHints } from "../widgets/KeyBar.tsx";
import { paragraph, tailOf, wrap } from "../widgets/spans.ts";
import { accent, bad, muted, type Span, strong } from "../widgets/TextRows.tsx";
import { InviteScene, showInvite } from "./LobbyScene.tsx";

/** A line stays in sight at least this long. The first key after that takes it away. */
const SHOWN_MS = 4000;
/** How many lines the conversation shows, unless more are unread. */
const RECENT_LINES = 8;

/** Chat on any screen of a session. Unread lines wait in a row under it, and `/` opens the conversation. `+` renews a link. */
export class ChatOverlay implements Overlay {
  readonly keys: KeyHints;
  /** Nothing unless the conversation is open. */
  private typed: string | undefined;
  private ready = 0;
  private refusal: string | undefined;
  /** The id of the last line that has been read. */
  private read: string | undefined;
  /** The line in the row, and when it came there. */
  private shown: { readonly line: ChatLine; readonly since: number } | undefined;

  constructor(
    private readonly nav: Navigator,
    private readonly session: Session,
  ) {
    this.keys = { "/": "say", "+": session.renewInvite && "new link" };
  }

  get isTyping(): boolean {
    return this.typed !== undefined;
  }

  press(key: Key): boolean {
    const { nav, session, typed, shown } = this;
    const name = nameOf(key);
    if (shown && performance.now() - shown.since > SHOWN_MS) this.read = shown.line.id;
    if (typed !== undefined) this.type(typed, key);
    else if (name === "/") this.typed = "";
    else if (name === "+" && session.renewInvite) {
      session.renewInvite();
      if (!(nav.top instanceof InviteScene)) nav.run(() => showInvite(nav, session));
    } else return false;
    return true;
  }

  lines(width: number): { under: Span[][]; over: Span[][] } {
    // The row is kept while the friend is here, so that a line which comes moves nothing.
    const kept = this.session.linked ? [[]] : [];
    if (this.typed !== undefined) {
      this.shown = undefined;
      return { under: kept, over: [...this.conversation(width), ...this.prompt(this.typed, width)] };
    }
    const under = [...this.absence(width), ...this.firstUnread(width)];
    return { under: under.length > 0 ? under : kept, over: [] };
  }

  /** The person's own line counts as unread too, so that they see it go. */
  private get unread(): ChatLine[] {
    const lines = linesAfter(this.session.chat.lines, this.read);
    const friends = lines.filter(({ isOwn }) => !isOwn);
    return friends.length > 0 ? friends : lines.slice(-1);
  }

  private type(typed: string, key: Key): void {
    const step = { up: -1, left: -1, down: 1, right: 1, tab: 1 }[key.name as string];
    const latest = this.session.chat.lines.at(-1);
    this.refusal =
      key.name === "enter" ? this.session.say(typed.trim() || itemAt(READY_LINES, this.ready)) : undefined;
    if (key.name === "escape" || (key.name === "enter" && !this.refusal))
      [this.typed, this.read] = [undefined, latest?.id];
    else if (step) this.ready = cycled(range(READY_LINES.length), this.ready, step);
    else this.typed = edited(typed, key, MAX_CHAT_LENGTH) ?? typed;
  }

  /** The lobby and the battle say in their own place that the friend is away. */
  private absence(width: number): Span[][] {
    const { absence, match } = this.session;
    const isUntold = absence && !match?.inPlay && !(this.nav.top instanceof InviteScene);
    return isUntold ? [[["ember", fit(` ${absence}`, width)]]] : [];
  }

  private firstUnread(width: number): Span[][] {
    const [line, ...more] = this.unread;
    if (line !== this.shown?.line) this.shown = line && { line, since: performance.now() };
    if (!line) return [];
    const text = `${this.textOf(line)}${more.length > 0 ? `  (/ for ${more.length} more)` : ""}`;
    return wrap(text, width - 2).map((row) => [
      [line.isOwn ? "badge" : "victory", ` ${fit(row, width - 1)}`],
    ]);
  }

  private conversation(width: number): Span[][] {
    const { lines } = this.session.chat;
    const unread = linesAfter(lines, this.read);
    const rows = lines
      .slice(-Math.max(RECENT_LINES, unread.length))
      .flatMap((line) => paragraph(this.textOf(line), width, line.isOwn ? "muted" : "strong"));
    return rows.length > 0 ? [[muted("─".repeat(width))], ...rows] : [];
  }

  private textOf({ isOwn, text }: ChatLine): string {
    return `${isOwn ? "You" : capitalised(this.session.friendName)}: ${text}`;
  }

  private prompt(typed: string, width: number): Span[][] {
    const ready = READY_LINES.map(
      (line, index): Span => [index === this.ready ? "victory" : "muted", ` ${line} `],
    );
    const keys: Span[] = [
      accent("←→"),
      " choose, or type your own   ",
      accent("enter"),
      " say it   ",
      accent("esc"),
      " back",
    ];
    return [
      [
        accent("Say  "),
        ...(typed ? [strong(fit(`${tailOf(printable(typed), width - 7)}_`, width - 5))] : ready),
      ],
      this.refusal ? [bad(this.refusal)] : keys,
    ];
  }
}
