import type { ReactElement } from "react";
import type { Conclusion, Ending, Flow } from "../../src/play/flow.ts";
import type { Match } from "../../src/play/match.ts";
import { Review } from "../../src/review/review.ts";
import type { Cell } from "../../src/rules/cell.ts";
import { isOver, shootersIn } from "../../src/rules/game.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { arrowOf, moved, nameOf, PAN_DISTANCE } from "../input/keys.ts";
import { Copier } from "../menus/page.tsx";
import { openReview } from "../review/ReviewScene.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import { openStats } from "../stats/StatsScene.tsx";
import type { KeyHint } from "../widgets/KeyBar.tsx";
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
    this.review = new Review(app, match);
    this.copier = new Copier(nav);
    this.focus = match.game.volleys.at(-1)?.shots.at(-1)?.cell ?? { row: 0, col: 0 };
    void conclude(app, match, (part) => {
      this.ending = { ...this.ending, ...part };
      nav.refresh();
    });
    const people = shootersIn(match.game).filter((player) => match.game.roles[player] !== "level");
    void nav.display.painted().then(() => {
      for (const work of [this.review.chart(), ...people.map((player) => this.review.judge(player))])
        void work.then(() => nav.refresh());
    });
  }

  view(): ReactElement {
    const { match, ending } = this;
    const keys: KeyHint[] = [
      ...(ending.offers ?? []).map(({ key, label }) => [key, label] as const),
      ...(ending.share ? [["c", "copy"] as const] : []),
      ["v", "review"],
      ["s", "stats"],
      ["m", "menu"],
      ["q", "quit"],
    ];
    const wasOver = match.resumedAt && isOver(match.resumedAt) ? match.notices.join(" ") : "";
    return (
      <EndScreen
        match={match.view}
        review={this.review}
        ending={ending}
        note={this.copier.note || wasOver}
        keys={keys}
        focus={this.focus}
        flashes={this.effects.flashes}
      />
    );
  }

  lendsMouse(): boolean {
    return this.copier.note !== "";
  }

  press(key: Key): void {
    const { app, match, ending } = this;
    const name = nameOf(key);
    const arrow = arrowOf(undefined, key);
    const offer = ending.offers?.find((each) => each.key === name);
    match.journal.flush();
    if (offer) this.close(offer.flow);
    else if (arrow) this.focus = moved(match.notation, this.focus, arrow, PAN_DISTANCE);
    // A live game's hidden fleet may have been shown since the end screen opened.
    else if (name === "v")
      app.nav.run(() =>
        openReview(app, match.game === this.review.game ? this.review : new Review(app, match)),
      );
    else if (name === "s") app.nav.run(() => openStats(app, match.game.rules));
    else if (name === "c" && ending.share) void this.copier.copy(ending.share);
    else if (name === "q") app.nav.quit();
    // One Escape too many must not hang up on a friend.
    else if (name === "m" || (name === "escape" && match.game.roles.Player2 !== "remote")) this.close();
  }
}
