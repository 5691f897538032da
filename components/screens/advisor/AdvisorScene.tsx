import type { ReactElement } from "react";
import { type AdvisorAdvice, adviceOn, newsLines, shipChoiceText } from "../../../src/app/advisor/advice.ts";
import type { AdvisedGame, Said } from "../../../src/app/advisor/advised-game.ts";
import { explainCellText } from "../../../src/app/common/input-errors.ts";
import type { CellChance } from "../../../src/app/review/heat-map.ts";
import type { Answer } from "../../../src/core/answers.ts";
import { sameCell } from "../../../src/core/cell.ts";
import { clamp, itemAt, range } from "../../../src/core/list.ts";
import { accept } from "../../../src/core/result.ts";
import { TURN_RULE_TABLE } from "../../../src/core/turn-rules.ts";
import { parseCell } from "../../../src/core/typed-cells.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { capitalised } from "../../../src/text/words.ts";
import { Aim, centreOf } from "../../input/aim.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { choiceScene, confirmScene } from "../choice/ChoiceScene.tsx";
import { advisorHelpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { AdvisorScreen } from "./AdvisorScreen.tsx";

const RESULT_KEYS: Readonly<Record<string, Answer["result"]>> = {
  m: "miss",
  h: "hit",
  s: "sunk",
  x: "unknown",
};

/** A game that is played elsewhere. The aim rests on the best cell, and one key says what a shot there met. */
export class AdvisorScene implements Scene {
  private readonly aim: Aim;
  private advice: AdvisorAdvice | undefined;
  /** The advised shots that have no answer yet. */
  private due: readonly CellChance[] = [];
  /** How many shots a salvo has, or nothing if the rules have no salvos. */
  private salvo: number | undefined;
  private notice: Span | undefined;

  constructor(
    private readonly routes: Routes,
    private readonly game: AdvisedGame,
  ) {
    const { rules } = game.header;
    const shots = TURN_RULE_TABLE[rules.turns].volleySize(rules.ships.length);
    this.salvo = shots > 1 ? shots : undefined;
    this.aim = Aim.atCells(game.notation, centreOf(rules));
    this.advise([]);
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { game, aim } = this;
    return (
      <AdvisorScreen
        terminalSize={terminalSize}
        notation={game.notation}
        view={game.position.view}
        heat={game.isOver ? undefined : this.advice?.heat}
        due={game.isOver ? [] : this.due}
        salvo={this.salvo}
        cursor={aim.cell}
        typed={aim.typed}
        notice={game.warning ? ["warning", game.warning] : this.notice}
        onCell={(cell, pointer) => pointer === "click" && aim.pointAt(cell)}
      />
    );
  }

  /** A small letter is a hotkey here even where a row has it. A capital starts a cell. */
  press(key: Key): void {
    const { routes, game, aim, salvo } = this;
    const name = key.name === "char" ? key.char : key.name;
    const result = RESULT_KEYS[name];
    this.notice = undefined;
    if (name === "q") routes.quit();
    else if (name === "?") showPage(routes, advisorHelpPage(game.notation), this);
    else if (name === "escape" && !aim.typed) this.pause();
    else if (game.isOver) return;
    else if (result) this.answerAtAim(result);
    else if (name === "u") this.undo();
    else if (name === "enter") aim.pointAt(aim.cell);
    else if (salvo && !aim.typed && (name === "+" || name === "-")) {
      this.salvo = clamp(salvo + (name === "+" ? 1 : -1), 1, game.header.rules.ships.length);
      this.advise([]);
    } else aim.press(key);
  }

  private answerAtAim(result: Answer["result"]): void {
    const { aim, game, due } = this;
    const cell = aim.typed ? parseCell(game.notation, aim.typed) : accept(aim.cursor);
    aim.pointAt(aim.cell);
    if (!cell.ok) this.notice = ["bad", explainCellText(game.notation, cell.fault)];
    // The shots of a salvo may be answered in any order, so none is known to come after another.
    else
      this.answer({
        cell: cell.value,
        result,
        fresh: !this.salvo && due.some((shot) => sameCell(shot.cell, cell.value)),
      });
  }

  private answer(said: Said): void {
    const { routes, game } = this;
    const { rules } = game.header;
    const before = game.position;
    const refusal = game.answer(said);
    const back = (): void => routes.show(this);
    back();
    if (game.conflict) routes.quit();
    else if (!refusal) {
      this.notice = ["strong", newsLines(before, game.position).join(" ")];
      const others = this.due.filter(({ cell }) => !sameCell(cell, said.cell));
      this.advise(this.salvo ? others : []);
    } else if ("reason" in refusal) this.notice = ["bad", refusal.reason];
    else {
      const items = refusal.which.map((ship) => {
        const { letter, length } = itemAt(rules.ships, ship);
        const byName = rules.announce === "hits";
        const ships = byName
          ? [ship]
          : range(rules.ships.length).filter((other) => rules.ships[other]?.length === length);
        return {
          hotkey: byName ? letter : String(length),
          label: capitalised(shipChoiceText(rules, ship)),
          choose: () => this.answer({ ...said, ships }),
        };
      });
      routes.show(choiceScene(routes, { title: "Advisor", question: "Which ship was it?", items, back }));
    }
  }

  private undo(): void {
    const refusal = this.game.undo();
    this.notice = refusal ? ["bad", refusal] : ["strong", "Taken back."];
    this.advise([]);
  }

  /** What is `left` of a salvo stays as it was advised, since it has been called already. */
  private advise(left: readonly CellChance[]): void {
    const { routes, game } = this;
    if (game.isOver) return;
    routes.wait(
      routes.services.tasks.run(adviceOn, game.position.view, left.length > 0 ? 0 : (this.salvo ?? 1)),
      (advice) => {
        this.advice = advice;
        this.due = left.length > 0 ? left : advice.cells;
        this.aim.pointAt(itemAt(this.due, 0).cell);
      },
    );
  }

  private pause(): void {
    const { routes, game } = this;
    if (game.isOver) {
      routes.welcome();
      return;
    }
    const back = (): void => routes.show(this);
    const close = (): void => {
      game.giveUp();
      routes.welcome();
    };
    const items = [
      { hotkey: "c", label: "Continue", choose: back },
      {
        hotkey: "m",
        label: "Main menu",
        detail: "The game is saved, and can be resumed",
        choose: () => routes.welcome(),
      },
      {
        hotkey: "x",
        label: "Close the game",
        detail: "If it is lost, or not wanted",
        choose: () => routes.show(confirmScene(routes, "Close this game for good?", close, back)),
      },
    ];
    routes.show(choiceScene(routes, { title: "Advisor", question: "What now?", items, back }));
  }
}
