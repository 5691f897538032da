import type { ReactElement } from "react";
import { isTooLong, TOO_LONG } from "../../../src/app/input-errors.ts";
import { hintText } from "../../../src/app/messages.ts";
import { type Command, parseCommand } from "../../../src/app/play/commands.ts";
import type { MatchView } from "../../../src/app/play/match.ts";
import type { FrontEnd } from "../../../src/app/play/turn-loop.ts";
import type { HeatMap } from "../../../src/app/review/heat-map.ts";
import { type Cell, sameCell } from "../../../src/core/cell.ts";
import { PERSON, type Volley } from "../../../src/core/game.ts";
import { lastOf } from "../../../src/core/list.ts";
import type { Input, Key, Pointer } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { edited, isArrow, moved, nameOf, startsNoCell } from "../../input/keys.ts";
import type { Routes } from "../../routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { latestShots } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { helpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { BattleScreen } from "./BattleScreen.tsx";
import type { Effects } from "./effects.ts";
import { pauseMenu } from "./pause-menu.ts";

/** Turns keys and clicks into commands for the turn loop, and keeps what that loop shows. */
export class BattleScene implements Scene, FrontEnd {
  private cursor: Cell;
  private aiming = false;
  private typed = "";
  private heat: HeatMap | undefined;
  /** Set while the turn loop waits for the person. */
  private answer: ((command: Command | string) => void) | undefined;
  /** Where the cursor was before the latest command, in case that is refused. */
  private cursorBefore: Cell;

  /** `notice` stays until the person first does something. */
  constructor(
    private readonly routes: Routes,
    private match: MatchView,
    private readonly effects: Effects,
    private notice: Span | undefined,
  ) {
    const { game, notation } = match;
    const centre = { row: Math.floor((notation.rows - 1) / 2), col: Math.floor((notation.cols - 1) / 2) };
    this.cursor = latestShots(game, PERSON).at(-1)?.cell ?? centre;
    this.cursorBefore = this.cursor;
  }

  ask(): Promise<Command | string> {
    this.routes.refresh();
    return new Promise((resolve) => {
      this.answer = resolve;
    });
  }

  show(match: MatchView, volleys: readonly Volley[]): void {
    this.match = match;
    for (const volley of volleys) {
      this.effects.start(match.game, volley);
      this.heat = undefined;
      this.aiming = false;
    }
    this.routes.refresh();
  }

  showHint({ notation }: MatchView, heat: HeatMap): void {
    this.heat = heat;
    this.cursor = heat.ranking[0]?.cell ?? this.cursor;
    this.notice = ["strong", hintText(notation.coords, heat)];
  }

  showHelp({ game, notation }: MatchView): void {
    showPage(this.routes, helpPage(game.rules, notation), this);
  }

  showRefusal(reason: string): void {
    this.notice = ["bad", reason];
    this.cursor = this.cursorBefore;
  }

  view(terminalSize: TerminalSize): ReactElement {
    return (
      <BattleScreen
        terminalSize={terminalSize}
        match={this.match}
        cursor={this.aim}
        aiming={this.aiming}
        typed={this.typed}
        notice={this.notice}
        heat={this.heat}
        flashes={this.effects.flashes}
        quitsOnQ={startsNoCell(this.match.notation, "q")}
        onCell={(cell, pointer) => this.point(cell, pointer)}
      />
    );
  }

  /** Aiming goes on while the computer thinks. Everything else waits for the person's turn, in order. */
  holds({ name }: Input): boolean {
    const aims = isArrow(name) || name === "hover";
    return !this.answer && !(aims && this.match.phase === "computer");
  }

  press(key: Key): void {
    const { notation, chosen } = this.match;
    const name = nameOf(key);
    const lastChosen = chosen.at(-1);
    if (isArrow(name)) this.aimAt(moved(notation, this.aim, name));
    else if (name === "enter") this.submit();
    else if (name === "?") this.showHelp(this.match);
    else if (name === "!") this.toggleHint();
    else if (this.typed) this.type(name === "escape" ? "" : edited(this.typed, key));
    else if (name === "escape") this.pause();
    else if (name === "q" && startsNoCell(notation, name)) this.send({ kind: "quit" });
    else if (name === "backspace" && lastChosen) this.send({ kind: "untarget", cell: lastChosen });
    else this.type(edited("", key));
  }

  /** The aim follows the text while that names a cell. */
  private get aim(): Cell {
    const command = parseCommand(this.match, this.typed);
    return command.ok && command.value.kind === "target" ? lastOf(command.value.cells) : this.cursor;
  }

  private send(command: Command | string): void {
    const { answer } = this;
    this.answer = undefined;
    this.notice = undefined;
    answer?.(command);
  }

  private aimAt(cell: Cell): void {
    this.cursor = cell;
    this.aiming = true;
    this.typed = "";
  }

  private point(cell: Cell, pointer: Pointer["name"]): void {
    if (pointer === "hover" && this.typed) return;
    this.aimAt(cell);
    if (pointer !== "click") return;
    if (this.match.chosen.some((chosen) => sameCell(chosen, cell))) this.send({ kind: "untarget", cell });
    else this.submit();
  }

  private type(text: string | undefined): void {
    this.typed = text ?? this.typed;
    if (isTooLong(this.typed)) this.notice = ["bad", TOO_LONG];
  }

  private submit(): void {
    const { typed, aim } = this;
    this.typed = "";
    this.cursorBefore = this.cursor;
    this.cursor = aim;
    this.send(typed || { kind: "target", cells: [aim] });
  }

  private toggleHint(): void {
    if (!this.heat) this.send({ kind: "hint" });
    this.heat = undefined;
    this.notice = undefined;
  }

  private pause(): void {
    const back = (): void => this.routes.show(this);
    const send = (command: Command): void => {
      back();
      this.send(command);
    };
    this.routes.show(pauseMenu(this.routes, this.match, { back, send }));
  }
}
