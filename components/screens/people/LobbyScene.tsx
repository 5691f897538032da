import type { ReactElement } from "react";
import { fleetList, rulesText } from "../../../src/app/common/messages.ts";
import type { LiveSession } from "../../../src/app/live/session.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { nameOf } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { COPIED, labelled, paragraph } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { PAGE_WIDTH, PageScreen } from "../page/PageScreen.tsx";

/** Before a live game: the invite, the rules, and who is waited for. */
export class LobbyScene implements Scene {
  private copied = false;

  constructor(
    private readonly routes: Routes,
    private readonly session: LiveSession,
    private readonly place: () => void,
  ) {}

  view(terminalSize: TerminalSize): ReactElement {
    const { rules, side, fault, notice, linked } = this.session;
    const invite = linked ? undefined : this.session.invite;
    const lines: Span[][] = [
      ...(invite
        ? [
            ["Send your friend this line. They run it, or paste it under Friends."],
            [],
            ...paragraph(invite, PAGE_WIDTH, "accent"),
            [["muted", this.copied ? COPIED : ""] as const],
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
      ...(invite ? [["c", "copy the line"] as const] : []),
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
    const { routes, session } = this;
    const name = nameOf(key);
    if (name === "enter" && this.canPlace) this.place();
    else if (name === "m") routes.welcome();
    else if (name === "q") routes.quit();
    else if (name === "c" && session.invite) {
      routes.copy(session.invite);
      this.copied = true;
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
