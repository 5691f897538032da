import type { ReactElement } from "react";
import type { Hint } from "../../src/engine/coach/judgement.ts";
import { isTooLong, TOO_LONG } from "../../src/notation/input-errors.ts";
import { COMMAND_WORDS } from "../../src/notation/typed-cells.ts";
import { statusLines } from "../../src/play/board-text.ts";
import { type Command, parseCommand } from "../../src/play/commands.ts";
import { Commentary } from "../../src/play/commentary.ts";
import type { Match, MatchView } from "../../src/play/match.ts";
import { type BattleDisplay, playTurns } from "../../src/play/turn-loop.ts";
import { playerName } from "../../src/review/game-text.ts";
import { measureAhead } from "../../src/review/hiding.ts";
import { hintText } from "../../src/review/review-text.ts";
import { type Cell, sameCell } from "../../src/rules/cell.ts";
import { isSolo, sharesScreen, type Volley } from "../../src/rules/game.ts";
import { latestShots } from "../../src/rules/moves.ts";
import type { Input, Key, Pointer } from "../../src/terminal/keys.ts";
import { Aim, centreOf } from "../input/aim.ts";
import { nameOf } from "../input/keys.ts";
import { entry } from "../input/menu-state.ts";
import { ask, askSure } from "../menus/choice.tsx";
import { helpPage } from "../menus/help-pages.ts";
import { PAGE_WIDTH, showPage } from "../menus/page.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Navigator, Scene } from "../runtime/navigator.ts";
import { paragraph } from "../widgets/spans.ts";
import { bad, type Span, strong, warning } from "../widgets/TextRows.tsx";
import { BattleScreen } from "./BattleScreen.tsx";
import type { Effects } from "./effects.ts";
import { Playback } from "./playback.ts";

/** Turns keys and clicks into commands for the turn loop, and keeps what that loop shows. It closes when play has stopped. */
export class BattleScene implements Scene, BattleDisplay {
  private readonly nav: Navigator;
  private readonly playback: Playback;
  private readonly aim: Aim;
  private readonly commentary: Commentary;
  private readonly useIdleTime: () => void;
  private match: MatchView;
  private aiming = false;
  private hint: Hint | undefined;
  /** It stays until the person next does something. */
  private notice: Span | undefined;
  private stakes: string | undefined;
  /** Set while the turn loop waits for the person. */
  private answer: ((command: Command | string) => void) | undefined;
  /** Where the cursor was before the latest command, in case that is refused. */
  private cursorBefore: Cell;

  constructor(
    private readonly app: App,
    match: Match,
    private readonly effects: Effects,
    findStakes: (() => Promise<string | undefined>) | undefined,
    close: Close,
  ) {
    const cellIn = (text: string): Cell | undefined => {
      const command = text ? parseCommand(this.match, text) : undefined;
      return command?.ok && command.value.kind === "target" ? command.value.cells.at(-1) : undefined;
    };
    const greeting = match.greeting((player) => playerName(match.game, player));
    this.nav = app.nav;
    this.match = match.view;
    this.notice =
      match.resumedAt && greeting.length > 1
        ? warning(greeting.slice(1).join(" "))
        : strong(greeting.slice(isSolo(match.game) ? -1 : 0).join(" "));
    this.commentary = new Commentary(match, app.showsChance);
    this.playback = new Playback(app, effects, { forecast: undefined, moment: undefined, ...this.match });
    this.cursorBefore = restingPlace(this.match);
    this.aim = new Aim(match.notation, this.cursorBefore, cellIn, COMMAND_WORDS);
    this.useIdleTime = () => void app.nav.display.painted().then(() => measureAhead(app, match));
    void playTurns(app, match, this).then(() => this.playback.whenShown(close));
    // Both read the log, which the first frame must not wait for.
    void app.nav.display.painted().then(async () => {
      this.stakes = await findStakes?.();
      await this.commentary.prepare(app);
      this.show(match.view, []);
    });
  }

  ask(_: MatchView, news: Promise<undefined>): Promise<Command | string | undefined> {
    this.nav.refresh();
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
    const { forecast, moment } = this.commentary.catchUp();
    this.playback.take({ forecast, moment, ...match }, volleys);
    if (volleys.length > 0 && match.status === "person") this.useIdleTime();
  }

  showHint({ notation }: MatchView, hint: Hint): void {
    this.hint = hint;
    this.aim.pointAt(hint.advice.best);
    this.notice = strong(hintText(notation.coords, hint.advice));
  }

  showHelp({ game, notation }: MatchView): void {
    showPage(this.nav, helpPage(game.rules, notation, this.app.mouse, game.roles.Player2));
  }

  showBoards(view: MatchView): void {
    this.showWords(statusLines(view));
  }

  showWords(lines: readonly string[]): void {
    showPage(this.nav, {
      title: "Status",
      heading: "In words",
      lines: lines.flatMap((line) => paragraph(line, PAGE_WIDTH)),
    });
  }

  showRefusal(reason: string): void {
    this.notice = bad(reason);
    this.aim.pointAt(this.cursorBefore);
  }

  view(): ReactElement {
    const { shown, aims } = this.playback;
    return (
      <BattleScreen
        match={shown}
        showsForecast={this.commentary.forecasts}
        stakes={this.stakes}
        computerAims={aims}
        cursor={this.aim.cell}
        aiming={this.aiming}
        typed={this.aim.typed}
        notice={this.notice}
        hint={this.hint}
        flashes={this.effects.flashes}
        onCell={(cell, pointer) => this.point(cell, pointer)}
      />
    );
  }

  expectsAnswer(): boolean {
    return this.match.game.aimed.length > 0 && !this.match.trouble;
  }

  /** Aiming goes on while the computer thinks. Everything else waits for the person's turn, in order. */
  holds(input: Input): boolean {
    // A key never waits for an effect: it ends it.
    if (input.name !== "hover") this.playback.skip();
    const aims = input.name === "hover" || this.aim.movesOn(input);
    return !this.answer && !(aims && this.match.status === "level");
  }

  press(key: Key): void {
    const name = nameOf(key);
    const hotkey = this.aim.hotkey(key);
    const lastChosen = this.match.chosen.at(-1);
    if (name === "enter") this.submit();
    else if (name === "?") this.showHelp(this.match);
    else if (name === "!") this.toggleHint();
    else if (hotkey === "escape") this.nav.run(() => this.pause());
    else if (hotkey === "q") this.nav.quit("uit\r");
    else if (hotkey === "backspace" && lastChosen) this.send({ kind: "untarget", cell: lastChosen });
    else {
      this.aiming ||= this.aim.movesOn(key);
      this.aim.press(key);
      if (isTooLong(this.aim.typed)) this.notice = bad(TOO_LONG);
    }
  }

  private send(command: Command | string): void {
    const { answer } = this;
    this.answer = undefined;
    this.notice = undefined;
    answer?.(command);
  }

  private point(cell: Cell, pointer: Pointer["name"]): void {
    this.aiming = true;
    if (!this.aim.point(cell, pointer)) return;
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
    if (!this.hint) this.nav.run(() => this.askHint());
    this.hint = undefined;
    this.notice = undefined;
  }

  /** One stray key must not cost a game its place in the records. */
  private async askHint(): Promise<void> {
    const { game, computer, status } = this.match;
    const price = game.names ? "The other player will know." : "This game will then set no record.";
    const isFree =
      game.hints.some(({ player }) => player === game.viewer) || computer?.cheat || status === "remote";
    if (isFree || (await askSure(this.nav, `Take a hint? ${price}`))) this.send({ kind: "hint" });
  }

  private async pause(): Promise<void> {
    const { nav } = this;
    const { game, chosen, logWarning } = this.match;
    const whole =
      chosen.length > 0
        ? "The game is saved, but not this half-chosen salvo"
        : "The game is saved, and can be resumed";
    const saved = logWarning ? "The log lacks the latest moves" : whole;
    const choice = await ask<"hint" | "resign">(nav, "Paused", "What now?", (done) => [
      entry("c", "Continue", "", () => done()),
      entry("!", "Hint", "The best cell. The game then sets no record", () => done("hint")),
      entry(
        "x",
        "Resign",
        isSolo(game) ? "Give up, and see the fleet" : "Lose the game, and see the hidden fleet",
        () => done("resign"),
      ),
      entry("m", "Main menu", saved, () => nav.home()),
      entry("q", "Quit", saved, () => nav.quit()),
    ]);
    const question = sharesScreen(game)
      ? `${playerName(game, game.viewer)}, resign this game?`
      : "Resign this game?";
    if (choice === "hint") await this.askHint();
    else if (choice === "resign" && (await askSure(nav, question))) this.send({ kind: "resign" });
  }
}

/** Where a player's aim starts: on their latest shot. */
function restingPlace({ game, notation }: MatchView): Cell {
  return latestShots(game, game.viewer).at(-1)?.cell ?? centreOf(notation);
}
