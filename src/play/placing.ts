import { explainNoRoom, explainPlacement, explainShipText } from "../notation/input-errors.ts";
import type { Notation } from "../notation/notation.ts";
import { parseShip } from "../notation/typed-ship.ts";
import type { Size } from "../rules/cell.ts";
import { clamp, itemAt, range } from "../rules/list.ts";
import { roomFault } from "../rules/random-fleet.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import { MAX_SIDE, type Rules } from "../rules/rules.ts";
import { allShips, type Fleet, occupancyOf, placementFault, type Ship } from "../rules/ship.ts";

// A fleet being placed by hand. Nothing is logged until it is whole, so a ship can be taken back.

/** Why the next ship cannot lie there, given the ships already placed. */
export function spotFault(rules: Rules, placed: Fleet, ship: Ship): string | undefined {
  const fault = placementFault(occupancyOf(rules, placed), ship);
  return fault && explainPlacement(rules, itemAt(rules.ships, placed.length).name, fault);
}

/** The same, but a spot that leaves no room for the later ships is refused too. That can take a search. */
export function nextShipFault(rules: Rules, placed: Fleet, ship: Ship): string | undefined {
  const fault = spotFault(rules, placed, ship);
  if (fault) return fault;
  const noRoom = roomFault(rules, [...placed, ship]);
  return noRoom && explainNoRoom(itemAt(rules.ships, placed.length).name, noRoom);
}

/** Reads the next ship from typed text. Where it lies is not yet judged. */
export function readShip(
  rules: Rules,
  notation: Notation,
  placed: Fleet,
  text: string,
): Result<Ship, string> {
  const kind = itemAt(rules.ships, placed.length);
  const ship = parseShip(notation, kind.length, text);
  return ship.ok ? ship : refuse(explainShipText(notation, kind, ship.fault));
}

export function addTypedShip(
  rules: Rules,
  notation: Notation,
  placed: Fleet,
  text: string,
): Result<Fleet, string> {
  const ship = readShip(rules, notation, placed, text);
  if (!ship.ok) return ship;
  const fault = nextShipFault(rules, placed, ship.value);
  return fault ? refuse(fault) : accept([...placed, ship.value]);
}

/** A fleet with gaps: on the screens, ships can be placed and picked up in any order. */
export type PartFleet = readonly (Ship | undefined)[];

export interface PlacingOrder {
  /** The rules with the placed ships first, as the functions for placing expect them. */
  readonly rules: Rules;
  readonly placed: Fleet;
  /** Puts a whole fleet under those rules back in the true order. */
  restore(fleet: Fleet): Fleet;
}

/** `next` is the ship that comes straight after the placed ones. */
export function placingOrder(rules: Rules, ships: PartFleet, next?: number): PlacingOrder {
  const rank = (index: number): number => (ships[index] ? 0 : index === next ? 1 : 2);
  const order = range(rules.ships.length).sort((a, b) => rank(a) - rank(b));
  return {
    rules: { ...rules, ships: order.map((index) => itemAt(rules.ships, index)) },
    placed: order.flatMap((index) => ships[index] ?? []),
    restore: (fleet) => rules.ships.map((_, index) => itemAt(fleet, order.indexOf(index))),
  };
}

/** The nearest that a ship can lie to that without leaving the board. It turns if it only fits the other way. */
export function keptOnBoard({ rows, cols }: Size, { row, col, length, direction }: Ship): Ship {
  const down = length > 1 && (direction === "V" ? length <= rows : length > cols);
  return {
    row: clamp(row, 0, rows - (down ? length : 1)),
    col: clamp(col, 0, cols - (down ? 1 : length)),
    length,
    direction: down ? "V" : "H",
  };
}

/** The nearest spot to that one where the next ship clashes with nothing, turned only if it must be. */
export function nearestFreeSpot(rules: Rules, placed: Fleet, wanted: Ship): Ship {
  const distance = ({ row, col, direction }: Ship): number =>
    Math.abs(row - wanted.row) +
    Math.abs(col - wanted.col) +
    (direction === wanted.direction ? 0 : 2 * MAX_SIDE);
  const free = allShips(rules, wanted.length).filter((ship) => !spotFault(rules, placed, ship));
  return free.sort((a, b) => distance(a) - distance(b))[0] ?? wanted;
}
