import type { ReactElement } from "react";
import { isTooLong, TOO_LONG } from "../../../src/app/common/input-errors.ts";
import {
  keptOnBoard,
  nearestFreeSpot,
  nextShipFault,
  type PartFleet,
  type PlacingOrder,
  placingOrder,
  readShip,
  spotFault,
} from "../../../src/app/common/manual-placement.ts";
import type { Settings } from "../../../src/app/common/settings.ts";
import { offeredFleet } from "../../../src/app/frozen/computer-player.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { type Notation, notationOf } from "../../../src/core/notation.ts";
import { covers, type Fleet, type Ship } from "../../../src/core/ship.ts";
import type { Key, Pointer } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { BackgroundCheck } from "../../input/background-check.ts";
import { arrowOf, edited, isArrow, moved, nameOf, startsNoCell } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { confirmScene } from "../choice/ChoiceScene.tsx";
import { helpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { PlacingScreen } from "./PlacingScreen.tsx";

/** Letters that do what a key in the key bar does, where no cell starts with them. */
const ALIASES: Readonly<Record<string, string>> = { r: " ", u: "backspace", q: "quit" };

export interface PlacingExits {
  /** What Enter does once the fleet is whole, to follow "Press enter to". */
  readonly next: string;
  /** The board's title, where the person may not be Player1. */
  readonly board: string | undefined;
  done(fleet: Fleet): void;
  back(): void;
}

/** Placing by hand, and looking over a random fleet: either can turn into the other. */
export class PlacingScene implements Scene {
  private readonly notation: Notation;
  private readonly previewCheck: BackgroundCheck;
  private ships: PartFleet;
  /** The ship in hand, and where it was picked up from. Nothing once the fleet is whole. */
  private held: { readonly index: number; readonly from?: Ship | undefined } | undefined = { index: 0 };
  /** The ships that a reroll keeps, while the rest are random. */
  private kept: PartFleet | undefined;
  private rerolls = 0;
  private spot: Omit<Ship, "length"> = { row: 0, col: 0, direction: "H" };
  private typed = "";
  private notice: string | undefined;

  constructor(
    private readonly routes: Routes,
    private readonly settings: Settings,
    private readonly seed: string,
    private readonly exits: PlacingExits,
  ) {
    this.notation = notationOf(settings.rules, settings.coords);
    this.previewCheck = new BackgroundCheck(routes);
    this.ships = settings.rules.ships.map(() => undefined);
    if (settings.placementMode === "random") this.fillAtRandom(this.ships);
    else this.checkPreview();
  }

  view(terminalSize: TerminalSize): ReactElement {
    return (
      <PlacingScreen
        terminalSize={terminalSize}
        rules={this.settings.rules}
        notation={this.notation}
        ships={this.ships}
        held={this.held?.index}
        preview={this.preview}
        fault={this.held && this.previewCheck.fault}
        notice={this.notice}
        typed={this.typed}
        mouse={this.routes.mouse}
        canReroll={this.kept !== undefined}
        next={this.exits.next}
        board={this.exits.board}
        onCell={(cell, pointer) => this.point(cell, pointer)}
      />
    );
  }

  press(key: Key): void {
    const pressed = nameOf(key);
    const name = (!this.typed && startsNoCell(this.notation, pressed) && ALIASES[pressed]) || pressed;
    const arrow = isArrow(name) || !this.typed ? arrowOf(this.notation, key) : undefined;
    this.notice = undefined;
    if (arrow) this.moveTo(moved(this.notation, this.preview, arrow));
    else if (name === "?")
      showPage(this.routes, helpPage(this.settings.rules, this.notation, this.routes.mouse, "person"), this);
    else if (name === "quit") this.routes.quit();
    else if (name === "enter") this.confirm();
    else if (name === "*") this.fillAtRandom(this.held ? this.ships : this.kept);
    else if (this.typed) this.type(name === "escape" ? "" : edited(this.typed, key));
    else if (name === "escape") this.leave();
    else if (name === "backspace") this.undo();
    else if (name === "tab") this.pickUp(((this.held?.index ?? -1) + 1) % this.ships.length);
    else if (name === " ") this.turn();
    else if (this.held) this.type(edited("", key));
    this.checkPreview();
  }

  private get order(): PlacingOrder {
    return placingOrder(this.settings.rules, this.ships, this.held?.index);
  }

  /** It follows the text while that names a ship. */
  private get preview(): Ship {
    const { rules, placed } = this.order;
    const read = this.typed ? readShip(rules, this.notation, placed, this.typed) : undefined;
    return read?.ok
      ? read.value
      : keptOnBoard(rules, { ...this.spot, length: rules.ships[placed.length]?.length ?? 1 });
  }

  private checkPreview(): void {
    if (!this.held) return;
    const { order, preview } = this;
    this.previewCheck.start(spotFault(order.rules, order.placed, preview), () => this.judge(order, preview));
  }

  private judge({ rules, placed }: PlacingOrder, ship: Ship): Promise<string | undefined> {
    return this.routes.services.tasks.run(nextShipFault, rules, placed, ship);
  }

  private point(cell: Cell, pointer: Pointer["name"]): void {
    const under = this.ships.findIndex((ship) => ship && covers(ship, cell));
    if (pointer === "click" && under >= 0) this.pickUp(under);
    else if (this.held && !(pointer === "hover" && this.typed)) {
      this.moveTo(cell);
      if (pointer === "right-click") this.turn();
      if (pointer === "click") this.place(this.preview);
    }
    this.checkPreview();
  }

  private moveTo({ row, col }: Cell): void {
    this.spot = { row, col, direction: this.spot.direction };
    this.typed = "";
    this.notice = undefined;
  }

  private type(text: string | undefined): void {
    this.typed = text ?? this.typed;
    if (isTooLong(this.typed)) this.notice = TOO_LONG;
  }

  /** Escape first puts back a ship that was picked up. */
  private leave(): void {
    const { routes, held, kept = this.ships } = this;
    if (held?.from) this.setDown(held.from);
    else if (!kept.some(Boolean)) this.exits.back();
    else
      routes.show(
        confirmScene(routes, "Throw away the ships you placed?", this.exits.back, () => routes.show(this)),
      );
  }

  private turn(): void {
    if (this.held) this.spot = { ...this.spot, direction: this.spot.direction === "H" ? "V" : "H" };
    else this.fillAtRandom(this.kept);
  }

  private confirm(): void {
    const { typed, order } = this;
    this.typed = "";
    if (!this.held) this.exits.done(order.placed);
    else if (!typed) this.place(this.preview);
    else if (isTooLong(typed)) this.notice = TOO_LONG;
    else {
      const ship = readShip(order.rules, this.notation, order.placed, typed);
      if (ship.ok) this.place(ship.value);
      else this.notice = ship.fault;
    }
  }

  private place(ship: Ship): void {
    this.routes.wait(this.judge(this.order, ship), (fault) => {
      this.notice = fault;
      if (!fault) this.setDown(ship);
      this.checkPreview();
    });
  }

  private setDown(ship: Ship): void {
    if (this.held) this.ships = this.ships.with(this.held.index, ship);
    const index = this.ships.indexOf(undefined);
    this.held = index < 0 ? undefined : { index };
    // The next preview starts beside this ship and not on it, where it would be illegal.
    this.spot = {
      ...moved(this.notation, ship, ship.direction === "H" ? "down" : "right", 2),
      direction: ship.direction,
    };
    if (this.held) this.spot = nearestFreeSpot(this.order.rules, this.order.placed, this.preview);
  }

  /** The ship in hand goes back to where it was. */
  private pickUp(index: number): void {
    if (this.held) this.ships = this.ships.with(this.held.index, this.held.from);
    const from = this.ships[index];
    this.ships = this.ships.with(index, undefined);
    this.held = { index, from };
    this.spot = from ?? this.spot;
    this.kept = undefined;
    this.typed = "";
  }

  private undo(): void {
    const index = this.ships.findLastIndex(Boolean);
    if (index < 0) return;
    this.pickUp(index);
    this.held = { index };
  }

  private fillAtRandom(kept: PartFleet | undefined): void {
    if (!kept) return;
    const { rules, placed, restore } = placingOrder(this.settings.rules, kept);
    this.routes.wait(
      this.routes.services.tasks.run(offeredFleet, rules, this.seed, this.rerolls++, placed),
      (fleet) => {
        this.ships = restore(fleet);
        this.held = undefined;
        this.kept = kept;
        this.typed = "";
      },
    );
  }
}
