import type { ReactElement } from "react";
import type { JudgedMove } from "../../src/engine/coach/shots-lost.ts";
import { type HeatMap, heatMapAt } from "../../src/engine/odds/heat-map.ts";
import { practise } from "../../src/modes/practice/practice.ts";
import { hiderFacing } from "../../src/review/coach.ts";
import { type Lesson, mistakesToRetry } from "../../src/review/lessons.ts";
import { Review } from "../../src/review/review.ts";
import type { Cell } from "../../src/rules/cell.ts";
import { sharesScreen } from "../../src/rules/game.ts";
import { clamp } from "../../src/rules/list.ts";
import type { Move } from "../../src/rules/moves.ts";
import { type Input, isPointer, type Key } from "../../src/terminal/keys.ts";
import { arrowOf, moved, nameOf, PAN_DISTANCE } from "../input/keys.ts";
import { reviewHelpPage } from "../menus/help-pages.ts";
import { showPage } from "../menus/page.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import type { LessonState } from "./LessonCard.tsx";
import { MoveScreen } from "./MoveScreen.tsx";
import { SummaryScreen } from "./SummaryScreen.tsx";
import { TryAgainScene } from "./TryAgainScene.tsx";
import { tryAnotherFleet } from "./try-another-fleet.ts";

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
  /** The lesson that the person has turned to. A lesson is known by its kind, since others may yet come in ahead of it. */
  private chosenKind: Lesson["kind"] | undefined;
  private readonly states = new Map<Lesson["kind"], LessonState>();
  private showsHeat = true;
  private panned: Cell | undefined;
  private readonly heats = new Map<number, HeatMap>();
  private heating = false;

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

  private get chosen(): number {
    return Math.max(
      0,
      this.review.lessons.findIndex(({ kind }) => kind === this.chosenKind),
    );
  }

  /** They wait for those on hiding, so that none is swapped while it is being read, unless the person asks for one. */
  private get showsLessons(): boolean {
    const { review } = this;
    if (review.withholds(review.you)) return true;
    return (
      review.judgementsOf(review.you) !== undefined &&
      (!review.awaitsHiding("whole") || this.chosenKind !== undefined)
    );
  }

  view(): ReactElement {
    const { review, move, panned } = this;
    if (!move)
      return (
        <SummaryScreen
          review={review}
          lessons={this.showsLessons ? review.lessons : undefined}
          chosen={this.chosen}
          stateOf={({ kind }) => this.states.get(kind) ?? "asked"}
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
      !isPointer(input) &&
      input.name !== "false-escape" &&
      (this.move ? /^[1-9nt]$/ : /^(?:[1-9nt ]|enter)$/).test(nameOf(input));
    return needsThem && !review.withholds(review.you) && !review.judgementsOf(review.you);
  }

  press(key: Key): void {
    const { review, app, move } = this;
    const name = nameOf(key);
    const pan = key.name === "char" ? arrowOf(undefined, key) : undefined;
    if (name === "escape") this.close();
    else if (move && STEPS[name]) this.seek(this.index + STEPS[name]);
    else if (name === "left" || name === "right") this.choose(this.chosen + (name === "left" ? -1 : 1));
    else if (name === "enter" || (name === "t" && !move)) this.tryLesson(this.chosen);
    else if (name === " ") this.mark(this.choose(this.chosen), "shown");
    else if (/^[1-9]$/.test(name)) this.choose(Number(name) - 1);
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

  /** Turns to a lesson, if there is one of that rank. */
  private choose(rank: number): Lesson | undefined {
    const lesson = this.review.lessons[rank];
    if (lesson) [this.chosenKind, this.showsSummary] = [lesson.kind, true];
    return lesson;
  }

  private mark(lesson: Lesson | undefined, state: LessonState): void {
    if (lesson && this.states.get(lesson.kind) !== "solved") this.states.set(lesson.kind, state);
  }

  private turnToOther(): void {
    this.review = new Review(this.app, this.review, this.review.them);
    this.chosenKind = undefined;
    this.states.clear();
    void this.work();
  }

  private async work(): Promise<void> {
    const { nav } = this.app;
    await nav.display.painted();
    await this.review.workOut("whole", { onPart: () => nav.refresh(), isWanted: () => nav.isOpen(this) });
  }

  /** Only for the move in sight, and one at a time, since under some rules a map takes a second. */
  private async fetchHeat(): Promise<void> {
    const { review, app, move } = this;
    if (
      this.heating ||
      !app.nav.isOpen(this) ||
      !move ||
      this.heats.has(move.volley) ||
      review.withholds(move.player)
    )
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
    const { app, review } = this;
    const lesson = this.choose(rank);
    if (lesson?.about !== "hiding") this.tryAgain(lesson?.worst);
    else if (lesson.kind === "search") this.mark(lesson, "shown");
    // The map is the answer, so the lesson stays in sight afterwards.
    else
      app.nav.run(async () =>
        this.mark(lesson, (await tryAnotherFleet(app, review, lesson)) ? "solved" : "shown"),
      );
  }

  /** Once a lesson's shot has been solved, the next lesson that is still asked comes up. */
  private answered(move: JudgedMove, state: LessonState): void {
    const { lessons } = this.review;
    const lesson = lessons.find((each) => each.about === "shooting" && each.worst === move);
    this.mark(lesson, state);
    if (lesson && state === "solved")
      this.chosenKind = (lessons.find(({ kind }) => !this.states.has(kind)) ?? lesson).kind;
  }

  private tryAgain(first: JudgedMove | undefined): void {
    const { review, app } = this;
    app.nav.run(async () => {
      for (let move = first; move?.player === review.you; ) {
        const tried: JudgedMove = move;
        this.index = tried.number - 1;
        const onAnswer = (state: LessonState): void => this.answered(tried, state);
        const wantsNext = await app.nav.open<"next">(
          (close) => new TryAgainScene(app, review, tried, onAnswer, close),
        );
        move = wantsNext && this.mistakeAfter(tried.number);
      }
      void this.fetchHeat();
    });
  }
}
