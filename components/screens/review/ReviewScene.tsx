import type { ReactElement } from "react";
import { expectedOdds } from "../../../src/ai/coach/expectation.ts";
import { leavingOneWorker } from "../../../src/app/common/task-runner.ts";
import { type HeatMap, heatMapOf } from "../../../src/app/review/heat-map.ts";
import { lessonsFrom, mistakesToRetry } from "../../../src/app/review/lessons.ts";
import { Review } from "../../../src/app/review/review.ts";
import type { GradedMove } from "../../../src/app/review/shots-lost.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { sharesScreen } from "../../../src/core/game.ts";
import { clamp } from "../../../src/core/list.ts";
import type { Move } from "../../../src/core/moves.ts";
import type { Input, Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { arrowOf, moved, nameOf, PAN_DISTANCE } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { reviewHelpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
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

/** The summary, and the game move by move. */
export class ReviewScene implements Scene {
  /** The index of the move in sight. */
  private index = 0;
  private showsSummary = true;
  private showsHeat = true;
  private panned: Cell | undefined;
  private readonly heats = new Map<number, HeatMap>();
  private heating = false;
  private working = false;
  private left = false;

  constructor(
    private readonly routes: Routes,
    private readonly review: Review,
    private readonly back: () => void,
  ) {
    void this.work();
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { review, showsHeat, panned } = this;
    const move = this.showsSummary ? undefined : review.moves[this.index];
    if (!move)
      return (
        <SummaryScreen
          terminalSize={terminalSize}
          review={review}
          onLesson={(rank) => this.seekLesson(rank)}
        />
      );
    const heat = showsHeat ? this.heats.get(move.volley) : undefined;
    return (
      <MoveScreen
        terminalSize={terminalSize}
        review={review}
        move={move}
        heat={heat}
        panned={panned}
        onSeek={(index) => this.seek(index)}
      />
    );
  }

  /** The lessons and the mistakes are known only once every shot is graded. */
  holds(input: Input): boolean {
    const needsGrades = input.name === "char" && /^[1-9nt]$/.test(nameOf(input));
    return (
      needsGrades &&
      this.working &&
      !this.review.withholds(this.review.you) &&
      !this.review.gradesOf(this.review.you)
    );
  }

  press(key: Key): void {
    const { review, routes } = this;
    const name = nameOf(key);
    const move = this.showsSummary ? undefined : review.moves[this.index];
    const [step, pan] = [STEPS[name], key.name === "char" ? arrowOf(undefined, key) : undefined];
    this.left = name === "escape";
    if (step) this.seek(this.index + (move ? step : 0));
    else if (name === "up" || name === "down") this.seekOwnShot(name === "up" ? -1 : 1);
    else if (pan && move)
      this.panned = moved(review.game.rules, this.panned ?? move.shot.cell, pan, PAN_DISTANCE);
    else if (/^[1-9]$/.test(name)) this.seekLesson(Number(name) - 1);
    else if (name === "t" && move) this.tryAgain(move);
    else if (name === "n" || name === "t") this.tryNextMistake(move?.number ?? 0);
    else if (name === "tab" || name === "s") this.showsSummary = !this.showsSummary;
    else if (name === "o" && sharesScreen(review.game))
      routes.review(new Review(review, review.them), this.back);
    else if (name === "p") routes.practice(review.game.rules);
    else if (name === "m") this.showsHeat = !this.showsHeat;
    else if (name === "?") showPage(routes, reviewHelpPage(), this);
    else if (name === "q") routes.quit();
    if (this.left) this.back();
    void this.work();
    void this.fetchHeat();
  }

  private async work(): Promise<void> {
    if (this.working || this.left) return;
    const { review, routes } = this;
    const rest = [
      leavingOneWorker(routes.services.tasks),
      (): void => routes.refresh(),
      (): boolean => !this.left,
    ] as const;
    this.working = true;
    await review.explain(...rest);
    await review.judgeFleet(...rest);
    // Work that was cut short is taken up again if the scene comes back.
    this.working = !this.left;
  }

  /** Only for the move in sight, one at a time: under some rules a map takes a second. */
  private async fetchHeat(): Promise<void> {
    const { review, routes } = this;
    const move = this.showsSummary || this.left ? undefined : review.moves[this.index];
    if (this.heating || !move || this.heats.has(move.volley) || review.withholds(move.player)) return;
    const view = review.viewAt(move);
    this.heating = true;
    this.heats.set(
      move.volley,
      heatMapOf(view, await routes.services.tasks.run(expectedOdds, view, review.hiderAt(move))),
    );
    this.heating = false;
    routes.refresh();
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

  private get ownGrades(): GradedMove[] {
    return (!this.review.withholds(this.review.you) && this.review.gradesOf(this.review.you)) || [];
  }

  private seekLesson(rank: number): void {
    const lesson = lessonsFrom(this.review.header, this.ownGrades)[rank];
    if (lesson) this.seek(lesson.worst.number - 1);
  }

  /** After the last mistake, it goes back to the summary. */
  private tryNextMistake(after: number): void {
    const next = mistakesToRetry(this.review.header, this.ownGrades).find(({ number }) => number > after);
    if (next) this.tryAgain(next);
    else {
      this.showsSummary = true;
      this.routes.show(this);
    }
  }

  private tryAgain(move: Move): void {
    const { review, routes } = this;
    if (move.player !== this.review.you || review.withholds(this.review.you)) return;
    const mistakes = mistakesToRetry(review.header, this.ownGrades).map(({ number }) => number);
    const exits = {
      next: (): void => this.tryNextMistake(move.number),
      answer: (): void => {
        this.seek(move.number - 1);
        routes.show(this);
      },
    };
    const place = mistakes.includes(move.number)
      ? `mistake ${mistakes.indexOf(move.number) + 1} of ${mistakes.length}`
      : undefined;
    routes.show(new TryAgainScene(routes, review, move, place, exits));
  }
}
