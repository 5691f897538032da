import type { ReactElement } from "react";
import { isTooLong, TOO_LONG } from "../../../src/app/common/input-errors.ts";
import { cheatOf } from "../../../src/app/common/messages.ts";
import { statusLines } from "../../../src/app/play/board-text.ts";
import { COMMAND_WORDS, type Command, parseCommand } from "../../../src/app/play/commands.ts";
import { type Hint, hintText } from "../../../src/app/play/hint.ts";
import type { MatchView } from "../../../src/app/play/match-view.ts";
import type { FrontEnd } from "../../../src/app/play/turn-loop.ts";
import { type Cell, sameCell } from "../../../src/core/cell.ts";
import type { Volley } from "../../../src/core/game.ts";
import type { Input, Key, Pointer } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { Aim, centreOf } from "../../input/aim.ts";
import { nameOf, startsNoCell } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { latestShots, paragraph } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { confirmScene } from "../choice/ChoiceScene.tsx";
import { helpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { PAGE_WIDTH } from "../page/PageScreen.tsx";
import { BattleScreen } from "./BattleScreen.tsx";
import { Effects } from "./effects.ts";
import { pauseMenu } from "./pause-menu.ts";
import { Playback } from "./playback.ts";

/** Turns keys and clicks into commands for the turn loop, and keeps what that loop shows. */
export class BattleScene implements Scene, FrontEnd {
  readonly playback: Playback;
  private readonly aim: Aim;
  private aiming = false;
  private hint: Hint | undefined;
  /** Set while the turn loop waits for the person. */
  private answer: ((command: Command | string) => void) | undefined;
  /** Where the cursor was before the latest command, in case that is refused. */
  private cursorBefore: Cell;

  /** `notice` stays until the person first does something. */
  constructor(
    private readonly routes: Routes,
    private match: MatchView,
    private notice: Span | undefined,
  ) {
    const { notation } = match;
    const cellIn = (text: string): Cell | undefined => {
      const command = text ? parseCommand(this.match, text) : undefined;
      return command?.ok && command.value.kind === "target" ? command.value.cells.at(-1) : undefined;
    };
    this.playback = new Playback(routes, new Effects(routes), match);
    this.cursorBefore = restingPlace(match);
    this.aim = new Aim(notation, this.cursorBefore, cellIn, COMMAND_WORDS);
  }

  ask(_: MatchView, news: Promise<undefined>): Promise<Command | string | undefined> {
    this.routes.refresh();
    const command = new Promise<Command | string>((resolve) => {
      this.answer = resolve;
    });
    return Promise.race([command, news]);
  }

  show(match: MatchView, volleys: readonly Volley[]): void {
    // A hint is for one shot.
    if (volleys.length > 0 || match.chosen.length !== this.match.chosen.length) this.hint = undefined;
    if (volleys.length > 0) this.aiming = false;
    if (match.game.viewer !== this.match.game.viewer) this.aim.pointAt(restingPlace(match));
    // What was said while waiting for the other side is stale once they have moved.
    if (volleys.length > 0 && this.match.status === "remote" && this.notice?.[0] === "bad")
      this.notice = undefined;
    this.match = match;
    this.playback.take(match, volleys);
  }

  showHint({ notation }: MatchView, hint: Hint): void {
    this.hint = hint;
    this.aim.pointAt(hint.advice.best);
    this.notice = ["strong", hintText(notation.coords, hint)];
  }

  showHelp({ game, notation }: MatchView): void {
    showPage(this.routes, helpPage(game.rules, notation, this.routes.mouse, game.seats.Player2), this);
  }

  showBoards(view: MatchView): void {
    this.showWords(statusLines(view));
  }

  showWords(lines: readonly string[]): void {
    showPage(
      this.routes,
      { title: "Status", heading: "In words", lines: lines.flatMap((line) => paragraph(line, PAGE_WIDTH)) },
      this,
    );
  }

  showRefusal(reason: string): void {
    this.notice = ["bad", reason];
    this.aim.pointAt(this.cursorBefore);
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { shown, aims, effects } = this.playback;
    return (
      <BattleScreen
        terminalSize={terminalSize}
        match={shown}
        computerAims={aims}
        cursor={this.aim.cell}
        aiming={this.aiming}
        typed={this.aim.typed}
        notice={this.notice}
        hint={this.hint}
        flashes={effects.flashes}
        quitsOnQ={startsNoCell(shown.notation, "q")}
        onCell={(cell, pointer) => this.point(cell, pointer)}
      />
    );
  }

  expectsAnswer(): boolean {
    return this.match.game.aimed.length > 0 && !this.match.linkTrouble;
  }

  /** Aiming goes on while the computer thinks. Everything else waits for the person's turn, in order. */
  holds(input: Input): boolean {
    // A key never waits for an effect: it ends it.
    if (input.name !== "hover") this.playback.skip();
    const aims = input.name === "hover" || this.aim.movesOn(input);
    return !this.answer && !(aims && this.match.status === "level");
  }

  press(key: Key): void {
    const { notation, chosen } = this.match;
    const name = nameOf(key);
    const lastChosen = chosen.at(-1);
    const idle = this.aim.typed === "";
    if (name === "enter") this.submit();
    else if (name === "?") this.showHelp(this.match);
    else if (name === "!") this.toggleHint();
    else if (idle && name === "escape") this.pause();
    else if (idle && name === "q" && startsNoCell(notation, name)) this.send({ kind: "quit" });
    else if (idle && name === "backspace" && lastChosen) this.send({ kind: "untarget", cell: lastChosen });
    else {
      this.aiming ||= this.aim.movesOn(key);
      this.aim.press(key);
      if (isTooLong(this.aim.typed)) this.notice = ["bad", TOO_LONG];
    }
  }

  private send(command: Command | string): void {
    const { answer } = this;
    this.answer = undefined;
    this.notice = undefined;
    answer?.(command);
  }

  private point(cell: Cell, pointer: Pointer["name"]): void {
    if (pointer === "hover" && this.aim.typed) return;
    this.aim.pointAt(cell);
    this.aiming = true;
    if (pointer !== "click") return;
    if (this.match.chosen.some((chosen) => sameCell(chosen, cell))) this.send({ kind: "untarget", cell });
    else this.submit();
  }

  private submit(): void {
    const { typed, cell, cursor } = this.aim;
    this.cursorBefore = cursor;
    this.aim.pointAt(cell);
    this.send(typed || { kind: "target", cells: [cell] });
  }

  private toggleHint(): void {
    if (!this.hint) this.askHint();
    this.hint = undefined;
    this.notice = undefined;
  }

  /** One stray key must not cost a game its place in the records. */
  private askHint(): void {
    const { routes } = this;
    const take = (): void => {
      routes.show(this);
      this.send({ kind: "hint" });
    };
    const { game, header, status } = this.match;
    const price = game.names ? "The other player will know." : "This game will then set no record.";
    if (game.hints.some(({ player }) => player === game.viewer) || cheatOf(header) > 0 || status === "remote")
      take();
    else routes.show(confirmScene(routes, `Take a hint? ${price}`, take, () => routes.show(this)));
  }

  private pause(): void {
    const back = (): void => this.routes.show(this);
    const send = (command: Command): void => {
      back();
      this.send(command);
    };
    this.routes.show(pauseMenu(this.routes, this.match, { back, send, hint: () => this.askHint() }));
  }
}

/** Where a player's aim starts: on their latest shot. */
function restingPlace({ game, notation }: MatchView): Cell {
  return latestShots(game, game.viewer).at(-1)?.cell ?? centreOf(notation);
}
