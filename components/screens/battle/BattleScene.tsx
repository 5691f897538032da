import type { ReactElement } from "react";
import { isTooLong, TOO_LONG } from "../../../src/app/input-errors.ts";
import { hintText } from "../../../src/app/messages.ts";
import type { Match } from "../../../src/app/play/match.ts";
import type { HeatMap } from "../../../src/app/review/heat-map.ts";
import { type Cell, sameCell } from "../../../src/core/cell.ts";
import { PERSON, shotsBy } from "../../../src/core/game.ts";
import { parseCell } from "../../../src/core/notation.ts";
import type { Input, Key, Pointer } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { edited, isArrow, moved, nameOf, startsNoCell } from "../../input/keys.ts";
import type { Routes, Scene } from "../../runtime/scene.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { choiceScene, confirmScene } from "../choice/ChoiceScene.tsx";
import { EndScene } from "../end/EndScene.tsx";
import { helpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { BattleScreen } from "./BattleScreen.tsx";
import { Effects } from "./effects.ts";

export class BattleScene implements Scene {
  private readonly effects: Effects;
  private cursor: Cell;
  private aiming = false;
  private entry = "";
  private notice: Span | undefined;
  private heat: HeatMap | undefined;
  private thinking = false;
  private volleysSeen: number;

  /** `greeting` stays until the person first does something. */
  constructor(
    private readonly routes: Routes,
    private readonly match: Match,
    greeting: string,
  ) {
    const { game, notation } = match;
    const centre = { row: Math.floor((notation.rows - 1) / 2), col: Math.floor((notation.cols - 1) / 2) };
    this.effects = new Effects(routes);
    this.cursor = shotsBy(game, PERSON).at(-1)?.cell ?? centre;
    this.notice = match.notice ? ["warning", match.notice] : ["strong", greeting];
    this.volleysSeen = game.volleys.length;
  }

  view(terminalSize: TerminalSize): ReactElement {
    return (
      <BattleScreen
        terminalSize={terminalSize}
        match={this.match}
        cursor={this.aim}
        aiming={this.aiming}
        entry={this.entry}
        notice={this.notice}
        heat={this.heat}
        flashes={this.effects.flashes}
        quitsOnQ={startsNoCell(this.match.notation, "q")}
        onCell={(cell, pointer) => this.point(cell, pointer)}
      />
    );
  }

  /** Aiming goes on while the computer thinks; everything else keeps its place in line. */
  holds({ name }: Input): boolean {
    return this.thinking && !isArrow(name) && name !== "hover";
  }

  press(key: Key): void {
    const { notation, chosen } = this.match;
    const name = nameOf(key);
    const lastChosen = chosen.at(-1);
    if (isArrow(name)) this.aimAt(moved(notation, this.aim, name));
    else if (name === "enter") this.submit();
    else if (name === "?") this.showHelp();
    else if (name === "!") this.toggleHint();
    else if (this.entry) this.type(name === "escape" ? "" : edited(this.entry, key));
    else if (name === "escape") this.showMenu();
    else if (name === "q" && startsNoCell(notation, name)) this.routes.quit();
    else if (name === "backspace" && lastChosen) this.match.untarget(lastChosen);
    else this.type(edited("", key));
  }

  /** Lets the match run until it needs the person again. */
  proceed(): void {
    const { game, phase } = this.match;
    for (const volley of game.volleys.slice(this.volleysSeen)) {
      this.effects.start(game, volley);
      this.heat = undefined;
      this.aiming = false;
    }
    this.volleysSeen = game.volleys.length;
    if (phase === "computer") void this.waitFor(this.match.computerFires());
    if (phase === "conflict") this.routes.quit();
    if (game.outcome) this.routes.show(new EndScene(this.routes, this.match, game.outcome, this.effects));
  }

  private async waitFor(work: Promise<void>): Promise<void> {
    this.thinking = true;
    await work;
    this.thinking = false;
    this.proceed();
    this.routes.refresh();
  }

  /** The aim follows the text while that names a cell, and goes back if it is refused. */
  private get aim(): Cell {
    const typed = parseCell(this.match.notation, this.entry);
    return typed.ok ? typed.value : this.cursor;
  }

  private aimAt(cell: Cell): void {
    this.cursor = cell;
    this.aiming = true;
    this.entry = "";
  }

  private point(cell: Cell, pointer: Pointer["name"]): void {
    if (pointer === "hover" && this.entry) return;
    this.aimAt(cell);
    if (pointer !== "click") return;
    if (this.match.chosen.some((chosen) => sameCell(chosen, cell))) this.match.untarget(cell);
    else this.submit();
  }

  private type(text: string | undefined): void {
    this.entry = text ?? this.entry;
    if (isTooLong(this.entry)) this.notice = ["bad", TOO_LONG];
  }

  private submit(): void {
    const text = this.entry;
    const word = text.trim().toLowerCase();
    const { aim } = this;
    this.entry = "";
    this.notice = undefined;
    if (word === "help") this.showHelp();
    else if (word === "hint") this.toggleHint();
    else if (word === "resign") this.resign();
    else if (word === "quit") this.routes.quit();
    else {
      const refusal = isTooLong(text)
        ? TOO_LONG
        : text
          ? this.match.targetText(text)
          : this.match.target(this.cursor);
      if (refusal) this.notice = ["bad", refusal];
      else this.cursor = aim;
      this.proceed();
    }
  }

  private toggleHint(): void {
    const showHint = (heat: HeatMap): void => {
      this.heat = heat;
      this.cursor = heat.ranking[0]?.cell ?? this.cursor;
      this.notice = ["strong", hintText(this.match.notation.coords, heat)];
    };
    if (!this.heat) void this.waitFor(this.match.hint().then(showHint));
    this.heat = undefined;
    this.notice = undefined;
  }

  private resign(): void {
    this.match.resign();
    this.proceed();
  }

  private showHelp(): void {
    const { game, notation } = this.match;
    showPage(this.routes, helpPage(game.rules, notation), this);
  }

  private showMenu(): void {
    const { routes } = this;
    const back = (): void => routes.show(this);
    const thenDo = (action: () => void) => (): void => {
      back();
      action();
    };
    const saved = this.match.logFailure
      ? "The log lacks the latest moves"
      : "The game is saved, and can be resumed";
    const items = [
      { hotkey: "c", label: "Continue", choose: back },
      {
        hotkey: "!",
        label: "Hint",
        detail: "Where ships are likely. Marks the game as assisted",
        choose: thenDo(() => this.toggleHint()),
      },
      {
        hotkey: "x",
        label: "Resign",
        detail: "Lose the game, and see the computer's fleet",
        choose: () =>
          routes.show(
            confirmScene(
              routes,
              "Resign this game?",
              thenDo(() => this.resign()),
              back,
            ),
          ),
      },
      {
        hotkey: "m",
        label: "Main menu",
        detail: saved,
        choose: () => routes.welcome(),
      },
      {
        hotkey: "q",
        label: "Quit",
        detail: saved,
        choose: () => routes.quit(),
      },
    ];
    routes.show(choiceScene(routes, { title: "Paused", question: "What now?", items, back }));
  }
}
