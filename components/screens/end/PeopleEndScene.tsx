import type { ReactElement } from "react";
import type { LiveSession } from "../../../src/app/live/session.ts";
import { NO_SERIES } from "../../../src/app/play/series.ts";
import { Review } from "../../../src/app/review/review.ts";
import { verdictText } from "../../../src/app/review/review-text.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { PLAYERS } from "../../../src/core/game.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { arrowOf, moved, nameOf, PAN_DISTANCE } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import type { Ending } from "./EndScene.tsx";
import { EndScreen, type Footer, lastShotIn } from "./EndScreen.tsx";

const TONES = { ok: "good", unchecked: "warning", failed: "bad" } as const;

/** The end of a game between people. In a live one the other fleet, and the offer of a rematch, come later. */
export class PeopleEndScene implements Scene {
  private focus: Cell;

  constructor(
    private readonly routes: Routes,
    private readonly ending: Ending,
    private readonly session: LiveSession | undefined,
    private readonly rematch: () => void,
  ) {
    this.focus = lastShotIn(ending.match.game);
    void this.grade();
    if (session) void this.watch(session);
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { match, review, effects, series } = this.ending;
    const { session } = this;
    const offer = session?.friendWantsRematch ? `rematch: ${session.friendName} wants one` : "rematch";
    const keys: KeyHint[] = [
      ...(this.canRematch ? [["r", offer] as const] : []),
      ["v", "review"],
      ["m", "menu"],
      ["q", "quit"],
    ];
    return (
      <EndScreen
        terminalSize={terminalSize}
        match={match.view}
        coachSays={PLAYERS.flatMap((player) => verdictText(review, player) ?? [])}
        footer={session && footerOf(session)}
        series={session?.friendCheated ? NO_SERIES : series}
        focus={this.focus}
        flashes={effects.flashes}
        keys={keys}
      />
    );
  }

  press(key: Key): void {
    const { routes } = this;
    const { match } = this.ending;
    const name = nameOf(key);
    const arrow = arrowOf(undefined, key);
    match.flush();
    if (arrow) this.focus = moved(match.notation, this.focus, arrow, PAN_DISTANCE);
    else if (name === "r" && this.canRematch) this.rematch();
    else if (name === "v") routes.review(new Review(match), () => routes.show(this));
    else if (name === "m" || (name === "escape" && !this.session)) routes.welcome();
    else if (name === "q") routes.quit();
  }

  private get canRematch(): boolean {
    return this.session?.canRematch ?? true;
  }

  private async grade(): Promise<void> {
    for (const player of PLAYERS) await this.ending.review.grade(player);
    this.routes.refresh();
  }

  private async watch(session: LiveSession): Promise<void> {
    while (!session.ended && session.match === this.ending.match) {
      await session.news.next();
      this.routes.refresh();
    }
  }
}

function footerOf({ match, linked, friendName, fault }: LiveSession): Footer {
  const honesty = match?.honesty;
  if (honesty?.kind === "ok") return [TONES.ok, `${honesty.text}${linked ? "" : " They have left."}`];
  if (honesty) return [TONES[honesty.kind], [fault, honesty.text].filter(Boolean).join(" ")];
  return linked
    ? ["muted", `Waiting for ${friendName} to reveal the fleet.`]
    : ["warning", `The link is down, and ${friendName} has not revealed the fleet. Waiting.`];
}
