import type { ReactElement } from "react";
import type { ShotGrade } from "../../../src/ai/coach/grade.ts";
import { explainCellText } from "../../../src/app/common/input-errors.ts";
import type { PracticePosition } from "../../../src/app/practice/positions.ts";
import type { PracticeRound } from "../../../src/app/practice/round.ts";
import type { HeatMap } from "../../../src/app/review/heat-map.ts";
import { itemAt } from "../../../src/core/list.ts";
import { accept, refuse } from "../../../src/core/result.ts";
import { parseCell } from "../../../src/core/typed-cells.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { Aim, centreOf } from "../../input/aim.ts";
import { nameOf, startsNoCell } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { PracticeScreen, ScoreScreen } from "./PracticeScreen.tsx";

/** A round of practice: a position, its answer, the next, and at last the score. */
export class PracticeScene implements Scene {
  private readonly aim: Aim;
  private index = 0;
  private readonly heats = new Map<PracticePosition, HeatMap>();
  private refusal: string | undefined;

  constructor(
    private readonly routes: Routes,
    private readonly round: PracticeRound,
  ) {
    this.aim = Aim.atCells(round.notation, centreOf(round.notation));
    void this.warmUp();
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { round, aim, index } = this;
    const position = round.positions[index];
    if (!position) return <ScoreScreen terminalSize={terminalSize} round={round} />;
    return (
      <PracticeScreen
        terminalSize={terminalSize}
        round={round}
        index={index}
        heat={this.heats.get(position)}
        cursor={aim.cell}
        typed={aim.typed}
        refusal={this.refusal}
        onCell={(cell, pointer) => {
          if (pointer === "hover" && aim.typed) return;
          aim.pointAt(cell);
          if (pointer === "click") this.press({ name: "enter" });
        }}
      />
    );
  }

  press(key: Key): void {
    const { routes, round, aim } = this;
    const name = nameOf(key);
    const isOver = this.index === round.positions.length;
    const hotkey = isOver || (!aim.typed && startsNoCell(round.notation, name)) ? name : undefined;
    this.refusal = undefined;
    if (hotkey === "q") routes.quit();
    else if (hotkey === "escape" || (isOver && name === "m")) routes.welcome();
    else if (isOver && name === "r") routes.practice(round.settings.rules);
    else if (isOver && name === "s") routes.stats(round.settings.rules, () => routes.show(this));
    else if (isOver) return;
    else if (name !== "enter") aim.press(key);
    else if (this.grade) this.next();
    else this.submit();
  }

  private get grade(): ShotGrade | undefined {
    return this.round.grades[this.index];
  }

  /** The maps are made ahead, so that an answer shows its own at once. */
  private async warmUp(): Promise<void> {
    for (const position of this.round.positions) {
      this.heats.set(position, await this.round.heatOf(position));
      this.routes.refresh();
    }
  }

  private next(): void {
    this.index++;
    this.aim.pointAt(centreOf(this.round.notation));
  }

  private submit(): void {
    const { round, aim } = this;
    const cell = aim.typed ? parseCell(round.notation, aim.typed) : accept(aim.cursor);
    const grade = cell.ok
      ? round.answer(itemAt(round.positions, this.index), cell.value)
      : refuse(explainCellText(round.notation, cell.fault));
    aim.pointAt(aim.cell);
    this.refusal = grade.ok ? undefined : grade.fault;
  }
}
