import type { ReactElement } from "react";
import { explainCellText, explainTarget } from "../../../src/app/common/input-errors.ts";
import type { Review } from "../../../src/app/review/review.ts";
import type { GradedMove } from "../../../src/app/review/shots-lost.ts";
import { targetFault } from "../../../src/core/board.ts";
import { boardView } from "../../../src/core/board-view.ts";
import type { Move } from "../../../src/core/moves.ts";
import { type Notation, notationOf } from "../../../src/core/notation.ts";
import { accept } from "../../../src/core/result.ts";
import { parseCell } from "../../../src/core/typed-cells.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { Aim } from "../../input/aim.ts";
import { nameOf, startsNoCell } from "../../input/keys.ts";
import type { Scene, SceneHost } from "../../runtime/scene.ts";
import { TryAgainScreen } from "./TryAgainScreen.tsx";

/** One of the person's shots, to choose again with only what they knew then. Nothing is logged. */
export class TryAgainScene implements Scene {
  private readonly notation: Notation;
  private readonly aim: Aim;
  private tried: GradedMove | undefined;
  private refusal: string | undefined;

  /** `place` says which of the game's mistakes this is, if it is one. */
  constructor(
    private readonly host: SceneHost,
    private readonly review: Review,
    private readonly move: Move,
    private readonly place: string | undefined,
    private readonly exits: { next(): void; answer(): void },
  ) {
    this.notation = notationOf(review.game.rules, review.header.coords);
    this.aim = Aim.atCells(this.notation, move.shot.cell);
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { review, move, aim } = this;
    return (
      <TryAgainScreen
        terminalSize={terminalSize}
        notation={this.notation}
        board={boardView(review.before(move), review.them, review.you)}
        played={review.gradeAt(move)}
        place={this.place}
        cursor={aim.cell}
        typed={aim.typed}
        tried={this.tried}
        refusal={this.refusal}
        nextKey={startsNoCell(this.notation, "n") ? "n" : "tab"}
        onCell={(cell, pointer) => {
          if (pointer === "hover" && aim.typed) return;
          aim.pointAt(cell);
          if (pointer === "click") this.submit();
        }}
      />
    );
  }

  press(key: Key): void {
    const name = nameOf(key);
    const hotkey = this.aim.typed || !startsNoCell(this.notation, name) ? undefined : name;
    if (name === "enter") this.submit();
    else if (hotkey === "escape") this.exits.answer();
    else if (hotkey === "n" || hotkey === "tab") this.exits.next();
    else if (hotkey === "q") this.host.quit();
    else this.aim.press(key);
  }

  private submit(): void {
    const { review, move, aim, notation } = this;
    const view = review.viewAt(move);
    const { alongside } = review.gradeAt(move);
    const cell = aim.typed ? parseCell(notation, aim.typed) : accept(aim.cursor);
    const taken = cell.ok ? targetFault(notation, view.shots, alongside, cell.value) : undefined;
    aim.pointAt(aim.cell);
    this.refusal = cell.ok ? taken && explainTarget(notation, taken) : explainCellText(notation, cell.fault);
    this.tried = cell.ok && !taken ? review.gradeInstead(move, cell.value) : undefined;
  }
}
