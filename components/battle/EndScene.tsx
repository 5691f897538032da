import type { ReactElement } from "react";
import type { Conclusion, Ending, Flow } from "../../src/play/flow.ts";
import type { Match } from "../../src/play/match.ts";
import type { Review } from "../../src/review/review.ts";
import type { Cell } from "../../src/rules/cell.ts";
import { isOver } from "../../src/rules/game.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { arrowOf, moved, nameOf, PAN_DISTANCE } from "../input/keys.ts";
import { Copier } from "../menus/page.tsx";
import { openReview } from "../review/ReviewScene.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import { openStats } from "../stats/StatsScene.tsx";
import { type Actions, actOn, hintsOf } from "../widgets/KeyBar.tsx";
import { EndScreen } from "./EndScreen.tsx";
import type { Effects } from "./effects.ts";

/** The end of any game. Enter does nothing here, so that a held or pasted one cannot skip the result. */
export class EndScene implements Scene {
  private readonly review: Review;
  private readonly copier: Copier;
  private ending: Ending = {};
  private focus: Cell;

  /** It closes with the offer that the person takes. */
  constructor(
    private readonly app: App,
    private readonly match: Match,
    private readonly effects: Effects,
    conclude: Conclusion,
    private readonly close: Close<Flow>,
  ) {
    const { nav } = app;
    this.review = match.review;
    this.copier = new Copier(nav);
    this.focus = match.game.volleys.at(-1)?.shots.at(-1)?.cell ?? { row: 0, col: 0 };
    void conclude(app, match, (part) => {
      this.ending = { ...this.ending, ...part };
      nav.refresh();
    });
    void nav.display
      .painted()
      .then(() =>
        this.review.workOut("ending", { onPart: () => nav.refresh(), isWanted: () => nav.isOpen(this) }),
      );
  }

  view(): ReactElement {
    const { match, ending } = this;
    const wasOver = match.resumedAt && isOver(match.resumedAt) ? match.notices.join(" ") : "";
    return (
      <EndScreen
        match={match.view}
        review={this.review}
        ending={ending}
        note={this.copier.note || wasOver}
        keys={hintsOf(this.actions)}
        focus={this.focus}
        flashes={this.effects.flashes}
      />
    );
  }

  lendsMouse(): boolean {
    return this.copier.note !== "";
  }

  press(key: Key): void {
    const arrow = arrowOf(undefined, key);
    this.match.journal.flush();
    // The letter h scrolls left, unless an offer has taken it.
    if (arrow && !this.actions[nameOf(key)])
      this.focus = moved(this.match.notation, this.focus, arrow, PAN_DISTANCE);
    else actOn(this.actions, key);
  }

  private get actions(): Actions {
    const { app, match, close } = this;
    const { offers = [], share } = this.ending;
    return {
      ...Object.fromEntries(offers.map(({ key, label, flow }) => [key, [label, () => close(flow)]])),
      c: share && ["copy", () => this.copier.copy(share)],
      v: ["review", () => app.nav.run(() => openReview(app, match.review))],
      s: ["stats", () => app.nav.run(() => openStats(app, match.game.rules))],
      m: ["menu", () => close()],
      q: ["quit", () => app.nav.quit()],
      // One Escape too many must not hang up on a friend.
      esc: match.game.roles.Player2 !== "remote" && ["", () => close()],
    };
  }
}
