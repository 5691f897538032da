import type { ReactElement } from "react";
import { fleetList, rulesText } from "../../src/notation/rules-text.ts";
import type { Session } from "../../src/play/session.ts";
import type { Lobby } from "../../src/play/session-flow.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { Copier, PAGE_WIDTH, PageScreen, section } from "../menus/page.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Navigator, Scene } from "../runtime/navigator.ts";
import { type Actions, actOn, hintsOf } from "../widgets/KeyBar.tsx";
import { paragraph } from "../widgets/spans.ts";
import { muted, type Span } from "../widgets/TextRows.tsx";
import { QrScreen } from "./QrScreen.tsx";

/** The lobby, unless the person can go straight on to placing, as in a rematch. */
export async function waitInLobby(
  { nav, placesAtOnce }: App,
  { session, placings }: Lobby,
): Promise<boolean> {
  const isDue = (): boolean =>
    session.hasBegun || (placings === 0 && session.rules !== undefined && session.needsFleet && placesAtOnce);
  if (isDue() || (placings === 0 && session.linked && session.needsFleet)) return true;
  return openUntil(nav, session, isDue, (close) => new LobbyScene(nav, session, close));
}

/** Shows a fresh link until somebody has opened it. */
export function showInvite(nav: Navigator, session: Session): Promise<boolean> {
  return openUntil(
    nav,
    session,
    () => session.isInviteOpened || session.invites.length === 0,
    (close) => new InviteScene(nav, session, close),
  );
}

async function openUntil(
  nav: Navigator,
  session: Session,
  isDue: () => boolean,
  make: (close: Close<true>) => Scene,
): Promise<boolean> {
  let stop = (): void => undefined;
  const goesOn = nav.open<true>((close) => {
    stop = session.watch(() => isDue() && close(true));
    return make(close);
  });
  return goesOn.then(Boolean).finally(stop);
}

/** What a host sends a friend: a line for another terminal, or a link for a browser, which comes with a code to scan. */
export class InviteScene implements Scene {
  private readonly copier: Copier;
  /** Which of the host's addresses the invite has. */
  private address = 0;

  constructor(
    protected readonly nav: Navigator,
    protected readonly session: Session,
    protected readonly close: Close<true>,
  ) {
    this.copier = new Copier(nav);
  }

  protected get invite(): string | undefined {
    const { invites } = this.session;
    return invites[this.address % invites.length];
  }

  protected get actions(): Actions {
    return {
      esc: ["back", () => this.close()],
      enter: ["", () => this.close()],
      ...this.inviteActions,
      q: ["", () => this.nav.quit()],
    };
  }

  protected get inviteActions(): Actions {
    const { invite } = this;
    return {
      c: invite !== undefined && ["copy", () => this.copier.copy([invite])],
      a: invite !== undefined && this.session.invites.length > 1 && ["other address", () => this.address++],
    };
  }

  protected get stateText(): string {
    return "Whoever opens this link takes your friend's seat.";
  }

  lendsMouse(): boolean {
    return this.invite !== undefined;
  }

  view(): ReactElement {
    const { rules, side, fault, notice } = this.session;
    const { invite } = this;
    const keys = hintsOf(this.actions);
    const state = (width: number): Span[][] => [
      ...paragraph(fault ?? this.stateText, width, fault ? "bad" : "strong"),
      ...paragraph(fault ? "" : (notice ?? ""), width, "warning"),
    ];
    if (invite?.startsWith("http")) {
      const note =
        this.copier.note || "The game runs on this machine, so your friend has to trust it with their fleet.";
      const lines = (width: number): Span[][] => [...state(width), [], ...paragraph(note, width, "muted")];
      return <QrScreen link={invite} lines={lines} keys={keys} />;
    }
    const lines: Span[][] = [
      ...(invite
        ? [
            ["Send your friend this line. They run it, or paste it under Friends."],
            [],
            ...paragraph(invite, PAGE_WIDTH, "accent"),
            [muted(this.copier.note)],
          ]
        : []),
      ...state(PAGE_WIDTH),
      ...(rules
        ? [
            [],
            ...section("Rules", rulesText(rules, "remote").join(" ")),
            ...section("Fleet", fleetList(rules.ships)),
          ]
        : []),
    ];
    return <PageScreen title="Live game" heading={`You are the ${side}`} lines={lines} keys={keys} />;
  }

  press(key: Key): void {
    actOn(this.actions, key);
  }
}

/** Before a game: the invite, the rules, and who is waited for. */
class LobbyScene extends InviteScene {
  /** A link that is open can still be used, but a line for a terminal admits nobody while the friend is there. */
  protected override get invite(): string | undefined {
    return this.session.linked && !this.session.renewInvite ? undefined : super.invite;
  }

  /** Escape does nothing, since one too many on the way back from placing would end the invite. */
  protected override get actions(): Actions {
    const { rules, needsFleet, ended, match, linked } = this.session;
    const callOff = (): void => {
      this.session.abandon();
      this.close();
    };
    return {
      enter: rules && needsFleet && !ended && ["place your fleet", () => this.close(true)],
      // Only a game that is in the log, and has not begun, needs calling off.
      x: match && !linked && ["call it off", callOff],
      ...this.inviteActions,
      m: ["menu", () => this.close()],
      q: ["quit", () => this.nav.quit()],
    };
  }

  protected override get stateText(): string {
    const { friend, friendName, needsFleet, side, absence, isInviteOpened } = this.session;
    if (friend === undefined && side === "guest") return "Calling the host…";
    if (friend === undefined)
      return `${isInviteOpened ? "The link has been opened." : "Nobody has joined yet."} ${needsFleet ? "You can place your fleet meanwhile." : "Your fleet is ready."}`;
    if (absence) return `${absence} Waiting.`;
    return needsFleet ? `You are connected to ${friendName}.` : `Waiting for ${friendName} to place a fleet.`;
  }
}
