import type { ReactElement } from "react";
import type { JudgedMove } from "../../src/engine/coach/shots-lost.ts";
import { type HeatMap, heatMapAt } from "../../src/engine/odds/heat-map.ts";
import { practise } from "../../src/modes/practice/practice.ts";
import { hiderFacing } from "../../src/review/coach.ts";
import { mistakesToRetry } from "../../src/review/lessons.ts";
import { Review } from "../../src/review/review.ts";
import type { Cell } from "../../src/rules/cell.ts";
import { sharesScreen } from "../../src/rules/game.ts";
import { clamp } from "../../src/rules/list.ts";
import type { Move } from "../../src/rules/moves.ts";
import type { Input, Key } from "../../src/terminal/keys.ts";
import { arrowOf, moved, nameOf, PAN_DISTANCE } from "../input/keys.ts";
import { reviewHelpPage } from "../menus/help-pages.ts";
import { showPage } from "../menus/page.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import { MoveScreen } from "./MoveScreen.tsx";
import { SummaryScreen } from "./SummaryScreen.tsx";
import { TryAgainScene } from "./TryAgainScene.tsx";

const STEPS: Readonly<Record<string, number>> = {
  left: -1,
  right: 1,
  " ": 1,
  enter: 1,
  "page-up": -10,
  "page-down": 10,
  home: Number.NEGATIVE_INFINITY,
  end: Number.POSITIVE_INFINITY,
};

export function openReview(app: App, review: Review): Promise<undefined> {
  return app.nav.open((close) => new ReviewScene(app, review, close));
}

/** The summary, and the game move by move. */
class ReviewScene implements Scene {
  /** The index of the move in sight, unless the summary is. */
  private index = 0;
  private showsSummary = true;
  private lesson = 0;
  private shownLessons = new Set<number>();
  private showsHeat = true;
  private panned: Cell | undefined;
  private readonly heats = new Map<number, HeatMap>();
  private heating = false;
  private left = false;

  constructor(
    private readonly app: App,
    private review: Review,
    private readonly close: Close,
  ) {
    void this.work();
  }

  private get move(): Move | undefined {
    return this.showsSummary ? undefined : this.review.moves[this.index];
  }

  view(): ReactElement {
    const { review, move, panned } = this;
    if (!move)
      return (
        <SummaryScreen
          review={review}
          chosen={this.lesson}
          shown={this.shownLessons}
          onLesson={(rank) => this.tryLesson(rank)}
        />
      );
    const heat = this.showsHeat ? this.heats.get(move.volley) : undefined;
    return (
      <MoveScreen
        review={review}
        move={move}
        heat={heat}
        panned={panned}
        onSeek={(index) => this.seek(index)}
      />
    );
  }

  /** The lessons and the mistakes are known only once every shot has been judged. */
  holds(input: Input): boolean {
    const { review } = this;
    const needsThem =
      !("x" in input) &&
      input.name !== "false-escape" &&
      (this.move ? /^[1-9nt]$/ : /^(?:[1-9nt ]|enter)$/).test(nameOf(input));
    return needsThem && !review.withholds(review.you) && !review.judgementsOf(review.you);
  }

  press(key: Key): void {
    const { review, app, move } = this;
    const name = nameOf(key);
    const last = review.lessons.length - 1;
    const pan = key.name === "char" ? arrowOf(undefined, key) : undefined;
    if (name === "escape") this.leave();
    else if (move && STEPS[name]) this.seek(this.index + STEPS[name]);
    else if (name === "left" || name === "right")
      this.lesson = clamp(this.lesson + (name === "left" ? -1 : 1), 0, Math.max(0, last));
    else if (name === "enter" || (name === "t" && !move)) this.tryLesson(this.lesson);
    else if (name === " ") this.shownLessons.add(this.lesson);
    else if (/^[1-9]$/.test(name) && Number(name) <= last + 1)
      [this.lesson, this.showsSummary] = [Number(name) - 1, true];
    else if (name === "up" || name === "down") this.seekOwnShot(name === "up" ? -1 : 1);
    else if (pan && move)
      this.panned = moved(review.game.rules, this.panned ?? move.shot.cell, pan, PAN_DISTANCE);
    else if (name === "t" && move) this.tryAgain(review.judgementAt(move));
    else if (name === "n") this.tryAgain(this.mistakeAfter(move?.number ?? 0));
    else if (name === "tab" || name === "s") this.showsSummary = !this.showsSummary;
    else if (name === "o" && sharesScreen(review.game)) this.turnToOther();
    else if (name === "p") app.play(practise(review.header));
    else if (name === "m") this.showsHeat = !this.showsHeat;
    else if (name === "?") showPage(app.nav, reviewHelpPage());
    else if (name === "q") app.nav.quit();
    void this.fetchHeat();
  }

  private leave(): void {
    this.left = true;
    this.close();
  }

  private turnToOther(): void {
    this.review = new Review(this.app, this.review, this.review.them);
    this.lesson = 0;
    this.shownLessons = new Set();
    void this.work();
  }

  private async work(): Promise<void> {
    const { nav } = this.app;
    await nav.display.painted();
    await this.review.workOut("whole", { onPart: () => nav.refresh(), isWanted: () => !this.left });
  }

  /** Only for the move in sight, and one at a time, since under some rules a map takes a second. */
  private async fetchHeat(): Promise<void> {
    const { review, app, move } = this;
    if (this.heating || this.left || !move || this.heats.has(move.volley) || review.withholds(move.player))
      return;
    this.heating = true;
    this.heats.set(
      move.volley,
      await app.tasks.run(heatMapAt, review.viewAt(move), hiderFacing(review, move.player)),
    );
    this.heating = false;
    app.nav.refresh();
    await this.fetchHeat();
  }

  private seek(index: number): void {
    this.index = clamp(index, 0, this.review.moves.length - 1);
    this.showsSummary = false;
    this.panned = undefined;
    void this.fetchHeat();
  }

  private seekOwnShot(step: number): void {
    const own = this.review.moves
      .filter(({ player }) => player === this.review.you)
      .map(({ number }) => number - 1);
    const from = this.showsSummary ? this.index - step : this.index;
    this.seek(
      (step > 0 ? own.find((index) => index > from) : own.findLast((index) => index < from)) ?? this.index,
    );
  }

  private mistakeAfter(number: number): JudgedMove | undefined {
    const { review } = this;
    return mistakesToRetry(review, review.judgementsOf(review.you) ?? []).find(
      (mistake) => mistake.number > number,
    );
  }

  private tryLesson(rank: number): void {
    this.lesson = rank;
    this.tryAgain(this.review.lessons[rank]?.worst);
  }

  private tryAgain(first: JudgedMove | undefined): void {
    const { review, app } = this;
    app.nav.run(async () => {
      for (let move = first; move?.player === review.you; ) {
        const tried: JudgedMove = move;
        this.index = tried.number - 1;
        const wantsNext = await app.nav.open<"next">((close) => new TryAgainScene(app, review, tried, close));
        move = wantsNext && this.mistakeAfter(tried.number);
      }
      void this.fetchHeat();
    });
  }
}
