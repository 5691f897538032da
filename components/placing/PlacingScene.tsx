import type { ReactElement } from "react";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { isTooLong, TOO_LONG } from "../../src/notation/input-errors.ts";
import { type Notation, notationOf } from "../../src/notation/notation.ts";
import type { FleetOrder, PlacedFleet } from "../../src/play/flow.ts";
import {
  keptOnBoard,
  nearestFreeSpot,
  nextShipFault,
  type PartFleet,
  type PlacingOrder,
  placingOrder,
  readShip,
  spotFault,
} from "../../src/play/placing.ts";
import type { FleetTrial } from "../../src/review/fleet-trial.ts";
import type { Cell } from "../../src/rules/cell.ts";
import { covers, type Fleet, type Ship } from "../../src/rules/ship.ts";
import type { Key, Pointer } from "../../src/terminal/keys.ts";
import { BackgroundCheck } from "../input/background-check.ts";
import { arrowOf, edited, isArrow, moved, nameOf, startsNoCell } from "../input/keys.ts";
import { askSure } from "../menus/choice.tsx";
import { helpPage } from "../menus/help-pages.ts";
import { showPage } from "../menus/page.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import { PlacingScreen } from "./PlacingScreen.tsx";

/** Letters that do what a key in the key bar does, where no cell starts with them. */
const ALIASES: Readonly<Record<string, string>> = { r: " ", u: "backspace", q: "quit" };

/** A whole fleet to start from. It is a random one, unless it comes from a lesson, with the `trial` that measures each change. */
export interface StartingFleet {
  readonly fleet: Fleet;
  readonly trial?: FleetTrial;
}

/** Placing by hand, and looking over a random fleet: either can turn into the other. */
export class PlacingScene implements Scene {
  private readonly notation: Notation;
  private readonly previewCheck: BackgroundCheck;
  private readonly trial: FleetTrial | undefined;
  private ships: PartFleet;
  /** The ship in hand, and where it was picked up from. Nothing once the fleet is whole. */
  private held: { readonly index: number; readonly from?: Ship | undefined } | undefined = { index: 0 };
  /** The ships that a reroll keeps, while the rest are random. */
  private kept: PartFleet | undefined;
  private rerolls = 0;
  private lastMoved: number;
  private spot: Omit<Ship, "length"> = { row: 0, col: 0, direction: "H" };
  private typed = "";
  private notice: string | undefined;

  constructor(
    private readonly app: Pick<App, "nav" | "tasks" | "mouse">,
    private readonly request: FleetOrder,
    start: StartingFleet | undefined,
    private readonly close: Close<PlacedFleet>,
  ) {
    const none = request.rules.ships.map(() => undefined);
    this.notation = notationOf(request.rules, request.coords);
    this.previewCheck = new BackgroundCheck(app.nav);
    this.trial = start?.trial;
    this.lastMoved = request.rules.ships.length - 1;
    this.ships = start?.fleet ?? none;
    if (start) this.held = undefined;
    if (start && !start.trial) [this.kept, this.rerolls] = [none, 1];
    this.startChecks();
  }

  view(): ReactElement {
    return (
      <PlacingScreen
        rules={this.request.rules}
        notation={this.notation}
        ships={this.ships}
        held={this.held?.index}
        preview={this.preview}
        fault={this.held && this.previewCheck.fault}
        notice={this.notice}
        typed={this.typed}
        mouse={this.app.mouse}
        canReroll={this.kept !== undefined}
        next={this.request.next}
        board={this.request.board}
        trial={this.trial}
        title={this.trial ? this.request.title : "Place your fleet"}
        onCell={(cell, pointer) => this.point(cell, pointer)}
      />
    );
  }

  press(key: Key): void {
    const pressed = nameOf(key);
    const name = (!this.typed && startsNoCell(this.notation, pressed) && ALIASES[pressed]) || pressed;
    const arrow = isArrow(name) || !this.typed ? arrowOf(this.notation, key) : undefined;
    this.notice = undefined;
    // In a trial there is no fleet to lose, so an arrow picks up a ship at once, and * starts afresh.
    if (arrow && this.trial && !this.held) this.pickUp(this.lastMoved);
    if (arrow) this.moveTo(moved(this.notation, this.preview, arrow));
    else if (name === "?")
      showPage(this.app.nav, helpPage(this.request.rules, this.notation, this.app.mouse, "person"));
    else if (name === "quit") this.app.nav.quit();
    else if (name === "enter") this.confirm();
    else if (name === "*")
      this.fillAtRandom(this.held ? this.ships : this.trial ? this.ships.map(() => undefined) : this.kept);
    else if (this.typed) this.type(name === "escape" ? "" : edited(this.typed, key));
    else if (name === "escape") this.leave();
    else if (name === "backspace") this.undo();
    else if (name === "tab") this.pickUp(((this.held?.index ?? -1) + 1) % this.ships.length);
    else if (name === " ") this.turn();
    else if (this.held) this.type(edited("", key));
    this.startChecks();
  }

  private get order(): PlacingOrder {
    return placingOrder(this.request.rules, this.ships, this.held?.index);
  }

  /** It follows the text while that names a ship. */
  private get preview(): Ship {
    const { rules, placed } = this.order;
    const read = this.typed ? readShip(rules, this.notation, placed, this.typed) : undefined;
    return read?.ok
      ? read.value
      : keptOnBoard(rules, { ...this.spot, length: rules.ships[placed.length]?.length ?? 1 });
  }

  /** Starts the slow work on what is now in sight: a check of the ship in hand, or the trial of a whole fleet. */
  private startChecks(): void {
    if (!this.held) return void this.trial?.show(this.order.placed);
    const { order, preview } = this;
    this.previewCheck.start(spotFault(order.rules, order.placed, preview), () => this.judge(order, preview));
  }

  private judge({ rules, placed }: PlacingOrder, ship: Ship): Promise<string | undefined> {
    return this.app.tasks.run(nextShipFault, rules, placed, ship);
  }

  private point(cell: Cell, pointer: Pointer["name"]): void {
    const under = this.ships.findIndex((ship) => ship && covers(ship, cell));
    if (pointer === "click" && under >= 0) this.pickUp(under);
    else if (this.held && !(pointer === "hover" && this.typed)) {
      this.moveTo(cell);
      if (pointer === "right-click") this.turn();
      if (pointer === "click") this.place(this.preview);
    }
    this.startChecks();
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
    const { held, kept = this.ships } = this;
    const { nav } = this.app;
    if (held?.from) this.setDown(held.from);
    else if (this.trial || !kept.some(Boolean)) this.close();
    else nav.run(async () => (await askSure(nav, "Throw away the ships you placed?")) && this.close());
  }

  private turn(): void {
    if (this.held) this.spot = { ...this.spot, direction: this.spot.direction === "H" ? "V" : "H" };
    else this.fillAtRandom(this.kept);
  }

  private confirm(): void {
    const { typed, order, kept } = this;
    const isAllRandom = kept !== undefined && !kept.some(Boolean);
    this.typed = "";
    if (!this.held) this.close({ fleet: order.placed, placementMode: isAllRandom ? "random" : "manual" });
    else if (!typed) this.place(this.preview);
    else if (isTooLong(typed)) this.notice = TOO_LONG;
    else {
      const ship = readShip(order.rules, this.notation, order.placed, typed);
      if (ship.ok) this.place(ship.value);
      else this.notice = ship.fault;
    }
  }

  private place(ship: Ship): void {
    this.app.nav.run(async () => {
      this.notice = await this.judge(this.order, ship);
      if (!this.notice) this.setDown(ship);
      this.startChecks();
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
    this.lastMoved = index;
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
    const { rules, placed, restore } = placingOrder(this.request.rules, kept);
    this.app.nav.run(async () => {
      this.ships = restore(
        await this.app.tasks.run(offeredFleet, rules, this.request.seed, this.rerolls++, placed),
      );
      this.held = undefined;
      this.kept = kept;
      this.typed = "";
      this.startChecks();
    });
  }
}
