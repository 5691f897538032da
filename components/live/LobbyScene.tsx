import type { ReactElement } from "react";
import type { Lobby } from "../../src/modes/live/live.ts";
import type { LiveSession } from "../../src/modes/live/session.ts";
import { fleetList, rulesText } from "../../src/notation/rules-text.ts";
import type { Key } from "../../src/terminal/keys.ts";
import type { TerminalSize } from "../../src/terminal/painter.ts";
import { nameOf } from "../input/keys.ts";
import { Copier, PAGE_WIDTH, PageScreen } from "../menus/page.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Navigator, Scene } from "../runtime/navigator.ts";
import type { KeyHint } from "../widgets/KeyBar.tsx";
import { labelled, paragraph } from "../widgets/spans.ts";
import type { Span } from "../widgets/TextRows.tsx";

/** The lobby, unless the person can go straight on to placing, as in a rematch. */
export async function waitInLobby(
  { nav, placesAtOnce }: App,
  { session, placings }: Lobby,
): Promise<boolean> {
  const isDue = (): boolean =>
    session.hasBegun || (placings === 0 && session.rules !== undefined && session.needsFleet && placesAtOnce);
  if (isDue() || (placings === 0 && session.linked && session.needsFleet)) return true;
  let isOpen = true;
  const goesOn = nav.open<true>((close) => {
    const watch = async (): Promise<void> => {
      for (; isOpen && !isDue(); nav.refresh()) await session.news.next();
      if (isOpen) close(true);
    };
    void watch();
    return new LobbyScene(nav, session, close);
  });
  return goesOn.then(Boolean).finally(() => {
    isOpen = false;
  });
}

/** Before a live game: the invite, the rules, and who is waited for. */
class LobbyScene implements Scene {
  private readonly copier: Copier;
  /** Which of the host's addresses the line has. */
  private address = 0;

  constructor(
    private readonly nav: Navigator,
    private readonly session: LiveSession,
    private readonly close: Close<true>,
  ) {
    this.copier = new Copier(nav);
  }

  private get invite(): string | undefined {
    const { invites, linked } = this.session;
    return linked ? undefined : invites[this.address % invites.length];
  }

  /** Only a game that is in the log, and has not begun, needs calling off. */
  private get canCallOff(): boolean {
    return this.session.match !== undefined && !this.session.linked;
  }

  lendsMouse(): boolean {
    return this.invite !== undefined;
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { rules, side, fault, notice, invites } = this.session;
    const { invite } = this;
    const lines: Span[][] = [
      ...(invite
        ? [
            ["Send your friend this line. They run it, or paste it under Friends."],
            [],
            ...paragraph(invite, PAGE_WIDTH, "accent"),
            [["muted", this.copier.note] as const],
          ]
        : []),
      ...paragraph(fault ?? this.stateText(), PAGE_WIDTH, fault ? "bad" : "strong"),
      ...paragraph(fault ? "" : (notice ?? ""), PAGE_WIDTH, "warning"),
      ...(rules
        ? [
            [],
            ...labelled("accent", "Rules", rulesText(rules, "remote").join(" "), PAGE_WIDTH),
            ...labelled("accent", "Fleet", fleetList(rules.ships), PAGE_WIDTH),
          ]
        : []),
    ];
    const keys: KeyHint[] = [
      ...(this.canPlace ? [["enter", "place your fleet"] as const] : []),
      ...(invite ? [["c", "copy"] as const] : []),
      ...(invite && invites.length > 1 ? [["a", "other address"] as const] : []),
      ...(this.canCallOff ? [["x", "call it off"] as const] : []),
      ["m", "menu"],
      ["q", "quit"],
    ];
    const heading = side === "host" ? "You are the host" : "You are the guest";
    return (
      <PageScreen terminalSize={terminalSize} title="Live game" heading={heading} lines={lines} keys={keys} />
    );
  }

  /** Escape does nothing, since one too many on the way back from placing would end the invite. */
  press(key: Key): void {
    const { invite } = this;
    const name = nameOf(key);
    if (name === "enter" && this.canPlace) this.close(true);
    else if (name === "m") this.close();
    else if (name === "q") this.nav.quit();
    else if (name === "a") this.address++;
    else if (name === "c" && invite) void this.copier.copy([invite]);
    else if (name === "x" && this.canCallOff) {
      this.session.abandon();
      this.close();
    }
  }

  private get canPlace(): boolean {
    const { rules, needsFleet, ended } = this.session;
    return rules !== undefined && needsFleet && !ended;
  }

  private stateText(): string {
    const { session } = this;
    const { friend, friendName, needsFleet } = session;
    if (friend === undefined && session.side === "guest") return "Calling the host…";
    if (friend === undefined)
      return `Nobody has joined yet.${needsFleet ? " You can place your fleet meanwhile." : " Your fleet is ready."}`;
    if (!session.linked) return `The link is down, or ${friendName} has left. Waiting.`;
    return needsFleet ? `You are connected to ${friendName}.` : `Waiting for ${friendName} to place a fleet.`;
  }
}
