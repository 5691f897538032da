import { MAX_CHAT_LENGTH, READY_LINES } from "../../src/play/chat.ts";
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
import { tailOf, wrap } from "../widgets/spans.ts";
import { accent, bad, type Span, strong } from "../widgets/TextRows.tsx";
import { absenceText, InviteScene, showInvite } from "./LobbyScene.tsx";

/** A line stays in sight at least this long. The first key after that takes it away. */
const SHOWN_MS = 4000;

/** Chat on any screen of a session: `/` says a line, and the latest one lies over the title. `+` renews a link. */
export class ChatOverlay implements Overlay {
  readonly keys: KeyHints;
  /** Nothing unless the person is saying something. */
  private typed: string | undefined;
  private ready = 0;
  private refusal: string | undefined;
  /** Lines up to this time have been read. */
  private readAt = 0;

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
    const { nav, session, typed } = this;
    const name = nameOf(key);
    if (typed === undefined && name !== "/") this.readAt = Date.now() - SHOWN_MS;
    if (typed !== undefined) this.type(typed, key);
    else if (name === "/") this.typed = "";
    else if (name === "+" && session.renewInvite) {
      session.renewInvite();
      if (!(nav.top instanceof InviteScene)) nav.run(() => showInvite(nav, session));
    } else return false;
    return true;
  }

  lines(width: number): { top: Span[][]; bottom: Span[][] } {
    return {
      top: [...this.absence(width), ...this.bubble(width)],
      bottom: this.typed === undefined ? [] : this.prompt(this.typed, width),
    };
  }

  private type(typed: string, key: Key): void {
    const step = { up: -1, left: -1, down: 1, right: 1, tab: 1 }[key.name as string];
    this.refusal =
      key.name === "enter" ? this.session.say(typed.trim() || itemAt(READY_LINES, this.ready)) : undefined;
    if (key.name === "escape" || (key.name === "enter" && !this.refusal)) this.typed = undefined;
    else if (step) this.ready = cycled(range(READY_LINES.length), this.ready, step);
    else this.typed = edited(typed, key, MAX_CHAT_LENGTH) ?? typed;
  }

  /** A notice that the friend is gone, for screens such as fleet placement. The lobby and the battle show their own. */
  private absence(width: number): Span[][] {
    const { friend, friendName, linked, match } = this.session;
    const isUntold = friend !== undefined && !linked && !match && !(this.nav.top instanceof InviteScene);
    return isUntold ? [[["ember", fit(` ${absenceText(friendName)}`, width)]]] : [];
  }

  /** The latest line, while it is new. */
  private bubble(width: number): Span[][] {
    const { voices, friendName } = this.session;
    const isOwn = (voices.own.latest?.at ?? 0) > (voices.friend.latest?.at ?? 0);
    const { latest } = isOwn ? voices.own : voices.friend;
    if (!latest || latest.at < this.readAt) return [];
    const lines = wrap(`${isOwn ? "You" : capitalised(friendName)}: ${latest.text}`, width - 2);
    return lines.map((line) => [[isOwn ? "badge" : "victory", ` ${fit(line, width - 1)}`]]);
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
