import type { ReactElement } from "react";
import { costliestShots } from "../../../src/app/review/grading.ts";
import type { Review } from "../../../src/app/review/review.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { clamp } from "../../../src/core/list.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { moved, nameOf, PAN_DISTANCE } from "../../input/keys.ts";
import type { Routes } from "../../routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { reviewHelpPage } from "../page/help-pages.ts";
import { SCROLL_STEPS, showPage } from "../page/PageScene.tsx";
import { MoveScreen } from "./MoveScreen.tsx";
import { SummaryScreen } from "./SummaryScreen.tsx";

const STEPS: Readonly<Record<string, number>> = { ...SCROLL_STEPS, left: -1, right: 1, " ": 1, enter: 1 };
const PANS: Readonly<Record<string, string>> = { h: "left", j: "down", k: "up", l: "right" };
/** Grading redraws the screen about this many times, besides when the move in sight gets its grade. */
const PROGRESS_FRAMES = 10;

export class ReviewScene implements Scene {
  private summary = false;
  private showsHeat = true;
  private panned: Cell | undefined;

  constructor(
    private readonly routes: Routes,
    private readonly review: Review,
    private readonly back: () => void,
  ) {
    let shown = "";
    void review.grade(routes.services.tasks, () => {
      const step = review.steps[review.focus];
      const state = `${Math.floor(review.progress * PROGRESS_FRAMES)} ${step && review.gradeAt(step)?.number}`;
      if (state !== shown) routes.refresh();
      shown = state;
    });
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { review, showsHeat, panned } = this;
    const step = this.summary ? undefined : review.steps[review.focus];
    if (!step)
      return (
        <SummaryScreen
          terminalSize={terminalSize}
          review={review}
          onCostliest={(rank) => this.seekCostliest(rank)}
        />
      );
    return (
      <MoveScreen
        terminalSize={terminalSize}
        review={review}
        step={step}
        showsHeat={showsHeat}
        panned={panned}
        onSeek={(move) => this.seek(move)}
      />
    );
  }

  press(key: Key): void {
    const { review } = this;
    const name = nameOf(key);
    const [step, pan] = [STEPS[name], PANS[name]];
    const from = this.panned ?? review.steps[review.focus]?.shot.cell;
    if (step) this.seek(review.focus + (this.summary ? 0 : step));
    if (pan && from) this.panned = moved(review.game.rules, from, pan, PAN_DISTANCE);
    if (/^[1-9]$/.test(name)) this.seekCostliest(Number(name) - 1);
    if (name === "tab" || name === "s") this.summary = !this.summary;
    if (name === "m") this.showsHeat = !this.showsHeat;
    if (name === "?") showPage(this.routes, reviewHelpPage(), this);
    if (name === "q") this.routes.quit();
    if (name === "escape") {
      review.stopGrading();
      this.back();
    }
  }

  private seek(index: number): void {
    this.review.focus = clamp(index, 0, this.review.steps.length - 1);
    this.summary = false;
    this.panned = undefined;
  }

  private seekCostliest(rank: number): void {
    const grade = this.review.progress === 1 ? costliestShots(this.review.grades)[rank] : undefined;
    if (grade) this.seek(grade.number - 1);
  }
}
