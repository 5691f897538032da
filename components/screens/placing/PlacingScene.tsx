import type { ReactElement } from "react";
import { isTooLong, TOO_LONG } from "../../../src/app/input-errors.ts";
import { readShip, spotFault } from "../../../src/app/play/manual-placement.ts";
import type { Settings } from "../../../src/app/settings.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { type Notation, notationOf } from "../../../src/core/notation.ts";
import type { Direction, Fleet, Ship } from "../../../src/core/ship.ts";
import type { Key, Pointer } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { BackgroundCheck } from "../../input/background-check.ts";
import { edited, isArrow, moved, nameOf, startsNoCell } from "../../input/keys.ts";
import type { Routes } from "../../routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { confirmScene } from "../choice/ChoiceScene.tsx";
import { helpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { PlacingScreen } from "./PlacingScreen.tsx";

/** Letters that do what a key in the key bar does, where no cell starts with them. */
const ALIASES: Readonly<Record<string, string>> = { r: " ", u: "backspace", q: "quit" };

/** Placing by hand, and looking over a random fleet: either can turn into the other. */
export class PlacingScene implements Scene {
  private readonly notation: Notation;
  private placed: Fleet = [];
  /** The ships that a reroll keeps, while the rest are random. */
  private kept: Fleet | undefined;
  private rerolls = 0;
  private origin: Cell = { row: 0, col: 0 };
  private direction: Direction = "H";
  private typed = "";
  private notice: string | undefined;
  private readonly previewCheck: BackgroundCheck;

  constructor(
    private readonly routes: Routes,
    private readonly settings: Settings,
    private readonly seed: string,
    private readonly exits: { done(fleet: Fleet): void; back(): void },
  ) {
    this.notation = notationOf(settings.rules, settings.coords);
    this.previewCheck = new BackgroundCheck(routes);
    if (settings.placementMode === "random") this.fillAtRandom([]);
    else this.checkPreview();
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { rules } = this.settings;
    return (
      <PlacingScreen
        terminalSize={terminalSize}
        rules={rules}
        notation={this.notation}
        placed={this.placed}
        preview={this.preview}
        fault={this.previewCheck.fault}
        notice={this.notice}
        typed={this.typed}
        canReroll={this.kept !== undefined}
        onCell={(cell, pointer) => this.point(cell, pointer)}
      />
    );
  }

  press(key: Key): void {
    const pressed = nameOf(key);
    const name = (!this.typed && startsNoCell(this.notation, pressed) && ALIASES[pressed]) || pressed;
    this.notice = undefined;
    if (isArrow(name)) this.aimAt(moved(this.notation, this.origin, name));
    else if (name === "?") this.showHelp();
    else if (name === "quit") this.routes.quit();
    else if (name === "enter") this.confirm();
    else if (name === "*") this.fillAtRandom(this.ready ? this.kept : this.placed);
    else if (this.typed) this.type(name === "escape" ? "" : edited(this.typed, key));
    else if (name === "escape") this.leave();
    else if (name === "backspace") this.undo();
    else if (name === " " || name === "tab") this.turn();
    else if (!this.ready) this.type(edited("", key));
    this.checkPreview();
  }

  private get ready(): boolean {
    return this.placed.length === this.settings.rules.ships.length;
  }

  /** It follows the text while that names a ship, and goes back if it is refused. */
  private get preview(): Ship {
    const { rules } = this.settings;
    const read = this.typed ? readShip(rules, this.notation, this.placed, this.typed) : undefined;
    if (read?.ok) return read.value;
    const length = rules.ships[this.placed.length]?.length ?? 1;
    return { ...this.origin, length, direction: length === 1 ? "H" : this.direction };
  }

  private checkPreview(): void {
    if (this.ready) return;
    const { placed, preview } = this;
    this.previewCheck.start(spotFault(this.settings.rules, placed, preview), () =>
      this.judge(placed, preview),
    );
  }

  private judge(placed: Fleet, ship: Ship): Promise<string | undefined> {
    return this.routes.services.tasks.run("nextShipFault", this.settings.rules, placed, ship);
  }

  private point(cell: Cell, pointer: Pointer["name"]): void {
    if (this.ready || (pointer === "hover" && this.typed)) return;
    this.aimAt(cell);
    if (pointer === "right-click") this.turn();
    if (pointer === "click") this.place(this.preview);
    this.checkPreview();
  }

  private aimAt(cell: Cell): void {
    this.origin = cell;
    this.typed = "";
    this.notice = undefined;
  }

  private type(text: string | undefined): void {
    this.typed = text ?? this.typed;
    if (isTooLong(this.typed)) this.notice = TOO_LONG;
  }

  private leave(): void {
    const { routes, kept = this.placed } = this;
    if (kept.length === 0) this.exits.back();
    else
      routes.show(
        confirmScene(routes, "Throw away the ships you placed?", this.exits.back, () => routes.show(this)),
      );
  }

  private holdShip({ row, col, direction }: Ship): void {
    this.origin = { row, col };
    this.direction = direction;
  }

  private turn(): void {
    if (this.ready) this.fillAtRandom(this.kept);
    else this.direction = this.direction === "H" ? "V" : "H";
  }

  private confirm(): void {
    const text = this.typed;
    this.typed = "";
    if (this.ready) this.exits.done(this.placed);
    else if (!text) this.place(this.preview);
    else if (isTooLong(text)) this.notice = TOO_LONG;
    else {
      const ship = readShip(this.settings.rules, this.notation, this.placed, text);
      if (ship.ok) this.place(ship.value);
      else this.notice = ship.fault;
    }
  }

  private place(ship: Ship): void {
    this.routes.wait(this.judge(this.placed, ship), (fault) => {
      this.notice = fault;
      if (fault) return;
      this.placed = [...this.placed, ship];
      this.holdShip(ship);
      // The next preview starts beside this ship and not on it, where it would be illegal.
      this.origin = moved(this.notation, this.origin, this.direction === "H" ? "down" : "right", 2);
      this.checkPreview();
    });
  }

  private undo(): void {
    const last = this.placed.at(-1);
    if (last) this.holdShip(last);
    this.placed = this.placed.slice(0, -1);
    this.kept = undefined;
  }

  private fillAtRandom(kept: Fleet | undefined): void {
    if (!kept) return;
    const offered = this.routes.services.tasks.run(
      "offeredFleet",
      this.settings.rules,
      this.seed,
      this.rerolls++,
      kept,
    );
    this.routes.wait(offered, (fleet) => {
      this.placed = fleet;
      this.kept = kept;
      this.typed = "";
    });
  }

  private showHelp(): void {
    showPage(this.routes, helpPage(this.settings.rules, this.notation), this);
  }
}
