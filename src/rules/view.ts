import type { Shot } from "./board.ts";
import { allCells, type Cell, cellAt, cellCount, cellIndex } from "./cell.ts";
import { range } from "./list.ts";
import type { Rules } from "./rules.ts";
import { covers, type Ship, shipCells } from "./ship.ts";

/** All that a player across the table knows of the other's board, and all that a shooter is handed. */
export interface View {
  readonly rules: Rules;
  readonly shots: readonly Shot[];
  /** For each ship, where it lay, if it has sunk and that is known. */
  readonly wrecks: readonly (Ship | undefined)[];
}

/** `hit` is in no known wreck. `clear` is not fired at, but lies beside a wreck where ships may not touch. */
export type Knowledge = "unknown" | "miss" | "hit" | "sunk" | "clear";

/** What is known of each cell, by `cellIndex`. */
export function knowledgeOf({ rules, shots, wrecks }: View): Knowledge[] {
  const known = new Array<Knowledge>(cellCount(rules)).fill("unknown");
  const sunk = wrecks.filter((wreck) => wreck !== undefined);
  if (!rules.touching) {
    for (const [index, cell] of allCells(rules).entries()) {
      if (sunk.some((wreck) => covers(wreck, cell, 1))) known[index] = "clear";
    }
  }
  for (const { cell, hit } of shots) known[cellIndex(rules, cell)] = hit ? "hit" : "miss";
  for (const wreck of sunk) for (const cell of shipCells(wreck)) known[cellIndex(rules, cell)] = "sunk";
  return known;
}

/** The cells not yet fired at, in reading order. */
export function openCells({ rules, shots }: View): Cell[] {
  const fired = new Set(shots.map(({ cell }) => cellIndex(rules, cell)));
  return range(cellCount(rules))
    .filter((index) => !fired.has(index))
    .map((index) => cellAt(rules, index));
}

export function isSunk({ shots }: Pick<View, "shots">, ship: number): boolean {
  return shots.some(({ sunk }) => sunk === ship);
}

/** Whether a cell can still be fired at. */
export function isOpen(known: Knowledge | undefined): boolean {
  return known === "unknown" || known === "clear";
}
