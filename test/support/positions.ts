import { type Level, shooterFor } from "../../src/engine/levels/levels.ts";
import type { PastGame } from "../../src/engine/shooter.ts";
import { boardWith, fire } from "../../src/rules/board.ts";
import { type Cell, cellCount, cellIndex } from "../../src/rules/cell.ts";
import { viewOf } from "../../src/rules/deduce.ts";
import { itemAt, range } from "../../src/rules/list.ts";
import { type Random, stream } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import { unwrap } from "../../src/rules/result.ts";
import type { Rules } from "../../src/rules/rules.ts";
import {
  allShips,
  covers,
  type Direction,
  type Fleet,
  occupancyOf,
  placementFault,
  sameShip,
  shipCells,
} from "../../src/rules/ship.ts";
import { sinkFleet } from "../../src/rules/sink-fleet.ts";
import type { View } from "../../src/rules/view.ts";
import { rulesOf } from "./games.ts";

export const LARGEST_RULES = rulesOf(26, 26, "5,5,5,5,4,4,4,4,3,3,3,3,3,3,3,3,2,2,2,2");

/** `"02 34"` is row 0, column 2 and row 3, column 4. */
export function cellsOf(text: string): Cell[] {
  return (text.match(/\d\d/g) ?? []).map(([row, col]) => ({ row: Number(row), col: Number(col) }));
}

/** `"02H 34V"` gives each ship's top left cell and direction. */
export function fleetOf(rules: Rules, text: string): Fleet {
  return text.split(" ").map((word, index) => ({
    ...itemAt(cellsOf(word), 0),
    length: itemAt(rules.ships, index).length,
    direction: word.at(-1) as Direction,
  }));
}

export function viewAfter(rules: Rules, fleet: Fleet, cells: readonly Cell[]): View {
  return viewOf(rules, unwrap(fire(rules, boardWith(fleet), cells)));
}

export function shotsAt(
  level: Level,
  rules: Rules,
  fleet: Fleet,
  seed: string,
  history: PastGame[] = [],
): Cell[] {
  const { shots } = sinkFleet(rules, fleet, shooterFor(level, rules, history), stream(seed, "shots"));
  return shots.map(({ cell }) => cell);
}

/** Games in which the person hid by a script and resigned before firing. */
export function historyOf(
  rules: Rules,
  games: number,
  hide: (random: Random) => Fleet,
  seed = "",
): PastGame[] {
  const random = stream(seed, "history");
  return range(games).map(() => ({ fleet: hide(random), shots: [], target: randomFleet(rules, random) }));
}

/** Every fleet that would have given this view, found with nothing but the rules of the game. */
export function fleetsFitting(view: View, placed: Fleet = []): Fleet[] {
  const { rules, shots } = view;
  const next = rules.ships[placed.length];
  if (!next) {
    const replayed = unwrap(
      fire(
        rules,
        boardWith(placed),
        shots.map(({ cell }) => cell),
      ),
    ).shots;
    const agrees = ({ cell, hit, sunk, struck, wreck }, index) =>
      hit === replayed[index]?.hit &&
      sunk === replayed[index].sunk &&
      (struck === undefined || covers(placed[struck], cell)) &&
      (!wreck || sameShip(wreck, placed[sunk]));
    return shots.every(agrees) ? [placed] : [];
  }
  return allShips(rules, next.length)
    .filter((ship) => !placementFault(occupancyOf(rules, placed), ship))
    .filter((ship) => shots.every(({ hit, cell }) => hit || !covers(ship, cell)))
    .flatMap((ship) => fleetsFitting(view, [...placed, ship]));
}

export function shareOfFleets(rules: Rules, fleets: readonly Fleet[]): number[] {
  const counts = new Array<number>(cellCount(rules)).fill(0);
  for (const cell of fleets.flat().flatMap(shipCells)) (counts[cellIndex(rules, cell)] as number)++;
  return counts.map((count) => count / fleets.length);
}

export function largestGap(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return Math.max(...range(a.length).map((index) => Math.abs(itemAt(a, index) - itemAt(b, index))));
}
