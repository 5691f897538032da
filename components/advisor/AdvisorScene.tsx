import type { ReactElement } from "react";
import { shipChoiceText } from "../../src/modes/advisor/advice.ts";
import type { AdvisedGame, Reply } from "../../src/modes/advisor/advised-game.ts";
import type { Answer } from "../../src/modes/advisor/answers.ts";
import { clamp, itemAt, range } from "../../src/rules/list.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { capitalised } from "../../src/text/words.ts";
import { Aim, centreOf } from "../input/aim.ts";
import { entry } from "../input/menu-state.ts";
import { ask, askSure } from "../menus/choice.tsx";
import { advisorHelpPage } from "../menus/help-pages.ts";
import { showPage } from "../menus/page.tsx";
import type { Close, Navigator, Scene } from "../runtime/navigator.ts";
import type { CellHandler } from "../widgets/board/BoardPanel.tsx";
import { bad, type Span, strong, warning } from "../widgets/TextRows.tsx";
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
  /** How many shots the person has a turn. */
  private count: number;
  /** Whether the aim is where the advice put it, so that an answer is about the shot just advised. */
  private isOnAdvice = false;
  private notice: Span | undefined;
  /** The mends on offer for an answer that was just refused. */
  private mends: readonly Answer[] = [];

  constructor(
    private readonly nav: Navigator,
    private readonly game: AdvisedGame,
    private readonly close: Close,
  ) {
    this.count = game.volley.length || game.fullSalvo;
    this.aim = Aim.atCells(game.notation, centreOf(game.rules));
    // The first advice is fetched once the scene is on the stack, so that keys wait for it.
    queueMicrotask(() => nav.run(() => this.advise()));
  }

  view(): ReactElement {
    const { game, aim, mends } = this;
    const { journal } = game;
    const onCell: CellHandler = (cell, pointer) => {
      if (pointer === "click") aim.pointAt(cell);
      this.isOnAdvice &&= pointer !== "click";
    };
    return (
      <AdvisorScreen
        {...{ game, aim, mends, onCell }}
        count={this.count}
        notice={journal.warning ? warning(journal.warning) : this.notice}
      />
    );
  }

  /** A small letter is a hotkey here even where a row has it. A capital starts a cell. */
  press(key: Key): void {
    const { nav, game, aim } = this;
    const name = key.name === "char" ? key.char : key.name;
    const [result, mend] = [RESULT_KEYS[name], this.mends[Number(name) - 1]];
    const wasOffering = this.mends.length > 0;
    this.notice = undefined;
    this.mends = [];
    if (mend) nav.run(() => this.take(game.mend(mend)));
    else if (name === "q") nav.quit();
    else if (name === "?") showPage(nav, advisorHelpPage(game.notation));
    else if (name === "escape" && !aim.typed) nav.run(async () => wasOffering || this.pause());
    else if (name === "u") nav.run(() => this.undo());
    else if (game.board.allSunk) return;
    else if (result) nav.run(() => this.answer(result));
    else if (name === "enter") aim.pointAt(aim.cell);
    else if (game.fullSalvo > 1 && !aim.typed && (name === "+" || name === "-")) {
      this.count = clamp(this.count + (name === "+" ? 1 : -1), 1, game.fullSalvo);
      nav.run(() => this.advise(true));
    } else {
      aim.press(key);
      this.isOnAdvice = false;
    }
  }

  private async answer(result: Answer["result"]): Promise<void> {
    const { game, nav } = this;
    const cell = this.aim.take();
    if (!cell.ok) return this.take({ kind: "refused", reason: cell.fault, mends: [] });
    const answer = { cell: cell.value, result, fresh: this.isOnAdvice };
    const reply = await game.answer(answer);
    if (reply.kind !== "which") return this.take(reply);
    const { rules } = game;
    const which = await ask<readonly number[] | "unknown">(nav, "Advisor", "Which ship was it?", (done) => [
      ...reply.ships.map((ship) => {
        const { letter, length } = itemAt(rules.ships, ship);
        const alike = range(rules.ships.length).filter((other) => rules.ships[other]?.length === length);
        const byName = rules.announce === "hits";
        return entry(byName ? letter : String(length), capitalised(shipChoiceText(rules, ship)), "", () =>
          done(byName ? [ship] : alike),
        );
      }),
      entry("?", "I do not know", "", () => done("unknown")),
    ]);
    if (which) await this.take(await game.answer(answer, which === "unknown" ? undefined : which, false));
  }

  private async take(reply: Reply): Promise<void> {
    if (this.game.isStopped) this.nav.quit();
    else if (reply.kind === "refused") [this.notice, this.mends] = [bad(reply.reason), reply.mends];
    else if (reply.kind === "taken") {
      this.notice = strong(reply.news.join(" "));
      await this.advise();
    }
  }

  private undo(): Promise<void> {
    this.notice = this.game.undo() ? strong("Taken back.") : bad("There is no answer to take back.");
    return this.advise();
  }

  private async advise(afresh = false): Promise<void> {
    const { game } = this;
    await game.advise(afresh || game.due.length === 0 ? this.count : 0);
    this.aim.pointAt(game.due[0]?.cell ?? this.aim.cell);
    this.isOnAdvice = true;
  }

  private async pause(): Promise<void> {
    const { nav, game } = this;
    if (game.board.allSunk) return this.close();
    const choice = await ask<"menu" | "close">(nav, "Advisor", "What now?", (done) => [
      entry("c", "Continue", "", () => done()),
      entry("m", "Main menu", "The game is saved, and can be resumed", () => done("menu")),
      entry("x", "Close the game", "If it is lost, or not wanted", () => done("close")),
    ]);
    const closes = choice === "close" && (await askSure(nav, "Close this game for good?"));
    if (closes) game.giveUp();
    if (closes || choice === "menu") this.close();
  }
}
