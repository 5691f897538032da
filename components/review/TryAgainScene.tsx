import type { ReactElement } from "react";
import { judgeInstead } from "../../src/engine/coach/judgement.ts";
import type { JudgedMove } from "../../src/engine/coach/shots-lost.ts";
import { heatMapAt } from "../../src/engine/odds/heat-map.ts";
import { explainTarget } from "../../src/notation/input-errors.ts";
import { formatCell, type Notation, notationOf } from "../../src/notation/notation.ts";
import { hiderFacing } from "../../src/review/coach.ts";
import type { Review } from "../../src/review/review.ts";
import { deedText, habitFor, tryText } from "../../src/review/review-text.ts";
import { targetFault } from "../../src/rules/board.ts";
import type { Cell } from "../../src/rules/cell.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { Aim } from "../input/aim.ts";
import { nameOf, startsNoCell } from "../input/keys.ts";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import { bad, good, type Span, strong, warning } from "../widgets/TextRows.tsx";
import { type Puzzle, PuzzleScreen } from "./PuzzleScreen.tsx";

/** One of the person's shots, to choose again with only what they knew then. Nothing is logged. */
export class TryAgainScene implements Scene {
  private readonly notation: Notation;
  private readonly aim: Aim;
  private verdict: Span | undefined;
  private answer: Puzzle["answer"];

  /** It closes with "next" if the person wants their next mistake. */
  constructor(
    private readonly app: Pick<App, "nav" | "tasks">,
    private readonly review: Review,
    private readonly move: JudgedMove,
    private readonly onAnswer: (state: "shown" | "solved") => void,
    private readonly close: Close<"next">,
  ) {
    this.notation = notationOf(review.game.rules, review.header.coords);
    this.aim = Aim.atCells(this.notation, move.cell);
  }

  view(): ReactElement {
    const { review, move, aim, notation, answer } = this;
    const trying = answer ? {} : { arrows: "aim", enter: "try it", space: "show me" };
    return (
      <PuzzleScreen
        title={`Try again: turn ${move.turn}`}
        puzzle={{ notation, view: review.viewAt(move), alongside: move.alongside, fired: move.cell, answer }}
        aim={aim}
        question={[move.reason ? deedText(move.reason, move.shot.hit) : "That was a good shot."]}
        verdict={this.verdict ?? (answer ? undefined : strong("Where would you fire now?"))}
        onClick={() => this.submit()}
        keys={{ ...trying, [startsNoCell(notation, "n") ? "n" : "tab"]: "next mistake", esc: "back" }}
      />
    );
  }

  press(key: Key): void {
    const hotkey = this.answer ? nameOf(key) : this.aim.hotkey(key);
    if (key.name === "enter") this.submit();
    else if (hotkey === "escape") this.close();
    else if (hotkey === "n" || hotkey === "tab") this.close("next");
    else if (hotkey === " ") this.reveal();
    else if (hotkey === "q") this.app.nav.quit();
    else if (!this.answer) this.aim.press(key);
  }

  private submit(): void {
    if (this.answer) return void this.close();
    const { review, move, notation, app } = this;
    const view = review.viewAt(move);
    const cell = this.aim.take();
    const taken = cell.ok ? targetFault(notation, view.shots, move.alongside, cell.value) : undefined;
    if (!cell.ok) this.verdict = bad(cell.fault);
    else if (taken) this.verdict = bad(explainTarget(notation, taken));
    else
      app.nav.run(async () => {
        const tried = await app.tasks.run(
          judgeInstead,
          view,
          cell.value,
          move.alongside,
          hiderFacing(review, move.player),
        );
        this.verdict = tried.reason
          ? warning(
              `Not ${formatCell(notation.coords, cell.value)}. ${habitFor(tried.reason)}, and try again.`,
            )
          : good(tryText(tried));
        if (!tried.reason) this.reveal([cell.value]);
      });
  }

  private reveal(found: readonly Cell[] = []): void {
    const { review, move, app } = this;
    const best = [move.best, ...found];
    this.answer = { best, heat: undefined };
    this.onAnswer(found.length > 0 ? "solved" : "shown");
    if (found.length === 0) this.verdict = undefined;
    void app.tasks.run(heatMapAt, review.viewAt(move), hiderFacing(review, move.player)).then((heat) => {
      this.answer = { best, heat };
      app.nav.refresh();
    });
  }
}
