import { itemAt } from "../../core/list.ts";
import type { Notation } from "../../core/notation.ts";
import { roomFault } from "../../core/random-fleet.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import type { Rules } from "../../core/rules.ts";
import { type Fleet, occupancyOf, placementFault, type Ship } from "../../core/ship.ts";
import { parseShip } from "../../core/typed-ship.ts";
import { explainNoRoom, explainPlacement, explainShipText } from "../input-errors.ts";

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
