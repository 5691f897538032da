import { range } from "./list.ts";
import { type Random, shuffled } from "./random.ts";
import { type Rules, roomTaken } from "./rules.ts";
import { type Area, type Direction, type Fleet, type Ship, shipArea } from "./ship.ts";

export type PackingFault = "impossible" | "not-found";

/** Cells visited by each search. Short searches with fresh luck find most layouts; the long one proves. */
const SEARCH_BUDGETS = [...range(40).map(() => 4_000), 600_000];

/**
 * Finds room for the rest of a cramped fleet, or proves that there is none. Ships that may not touch
 * pack like blocks one cell longer and one wider, on a board one cell longer and one wider.
 */
export function packFleet(rules: Rules, placed: Fleet, random: Random): Fleet | PackingFault {
  for (const budget of SEARCH_BUDGETS) {
    const packed = search(rules, placed, random, budget);
    if (packed !== "not-found") return packed;
  }
  return "not-found";
}

/** The first free cell either starts a ship or stays empty, so no layout is met twice. */
function search(rules: Rules, placed: Fleet, random: Random, budget: number): Fleet | PackingFault {
  const gap = rules.touching ? 0 : 1;
  const rows = rules.rows + gap;
  const cols = rules.cols + gap;
  const filled = new Uint8Array(rows * cols);
  const lengths = rules.ships.map((ship) => ship.length);
  const fleet: (Ship | undefined)[] = lengths.map((_, index) => placed[index]);
  const order = shuffled(random, [...new Set(lengths.slice(placed.length))]);
  // Long ships first usually packs best, but not always.
  if (random() < 0.5) order.sort((a, b) => b - a);
  let work = 0;

  const blockOf = (ship: Ship): Area => {
    const area = shipArea(ship);
    return { ...area, bottom: area.bottom + gap, right: area.right + gap };
  };
  const fill = ({ top, left, bottom, right }: Area, value: number): void => {
    for (let row = top; row <= bottom; row++) filled.fill(value, row * cols + left, row * cols + right + 1);
  };
  const isFree = ({ top, left, bottom, right }: Area): boolean => {
    if (bottom >= rows || right >= cols) return false;
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) if (filled[row * cols + col]) return false;
    }
    return true;
  };

  const extend = (from: number, shipsLeft: number, spareCells: number): boolean => {
    if (shipsLeft === 0) return true;
    const start = filled.indexOf(0, from);
    if (spareCells < 0 || start < 0 || work > budget) return false;
    work++;
    const first: Direction = random() < 0.5 ? "H" : "V";
    for (const length of order) {
      const index = fleet.findIndex((ship, at) => ship === undefined && lengths[at] === length);
      if (index < 0) continue;
      for (const direction of length === 1
        ? (["H"] as const)
        : ([first, first === "H" ? "V" : "H"] as const)) {
        const ship = { row: Math.floor(start / cols), col: start % cols, length, direction };
        const block = blockOf(ship);
        work++;
        if (!isFree(block)) continue;
        fill(block, 1);
        fleet[index] = ship;
        if (extend(start + 1, shipsLeft - 1, spareCells)) return true;
        fleet[index] = undefined;
        fill(block, 0);
      }
    }
    return extend(start + 1, shipsLeft, spareCells - 1);
  };

  for (const ship of placed) fill(blockOf(ship), 1);
  const spareCells = rows * cols - roomTaken(rules);
  if (extend(0, lengths.length - placed.length, spareCells))
    return fleet.filter((ship) => ship !== undefined);
  return work > budget ? "not-found" : "impossible";
}
