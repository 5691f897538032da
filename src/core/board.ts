import { type Cell, cellCount, onBoard, type Size, sameCell } from "./cell.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { Rules } from "./rules.ts";
import { covers, type Fleet } from "./ship.ts";
import { TURN_RULE_TABLE } from "./turn-rules.ts";

export interface Shot {
  readonly cell: Cell;
  readonly hit: boolean;
  /** The index of the ship that this shot sank. */
  readonly sunk: number | undefined;
}

/** One player's fleet, and the shots fired at it. */
export interface Board {
  readonly fleet: Fleet;
  readonly shots: readonly Shot[];
  /** For each ship, its cells not yet hit. */
  readonly intact: readonly number[];
}

export interface TargetFault {
  readonly kind: "off-board" | "already-fired" | "already-chosen";
  readonly cell: Cell;
}

export function boardWith(fleet: Fleet): Board {
  return { fleet, shots: [], intact: fleet.map((ship) => ship.length) };
}

export function shipsAfloat(board: Board): number {
  return board.intact.reduce((count, cells) => (cells > 0 ? count + 1 : count), 0);
}

/** How many targets a volley at this board has. Where nobody fires back, the shooter's fleet counts as whole. */
export function volleySizeAt(rules: Rules, target: Board, ownShipsAfloat = rules.ships.length): number {
  const openCells = cellCount(rules) - target.shots.length;
  return Math.min(TURN_RULE_TABLE[rules.turns].volleySize(ownShipsAfloat), openCells);
}

export function shotResult(shot: Shot): "miss" | "hit" | "sunk" {
  if (shot.sunk !== undefined) return "sunk";
  return shot.hit ? "hit" : "miss";
}

/** `chosen` holds the earlier targets of the same volley. */
export function targetFault(
  size: Size,
  fired: readonly Shot[],
  chosen: readonly Cell[],
  cell: Cell,
): TargetFault | undefined {
  if (!onBoard(size, cell)) return { kind: "off-board", cell };
  if (fired.some((shot) => sameCell(shot.cell, cell))) return { kind: "already-fired", cell };
  if (chosen.some((other) => sameCell(other, cell))) return { kind: "already-chosen", cell };
  return undefined;
}

/** Fires a volley, in order. Shots after the one that sinks the last ship do not count. */
export function fire(size: Size, board: Board, cells: readonly Cell[]): Result<Board, TargetFault> {
  let after = board;
  for (const [index, cell] of cells.entries()) {
    const fault = targetFault(size, board.shots, cells.slice(0, index), cell);
    if (fault) return refuse(fault);
    if (shipsAfloat(after) > 0) after = strike(after, cell);
  }
  return accept(after);
}

function strike({ fleet, shots, intact: before }: Board, cell: Cell): Board {
  const struck = fleet.findIndex((ship) => covers(ship, cell));
  const intact = struck < 0 ? before : before.map((cells, index) => (index === struck ? cells - 1 : cells));
  const sunk = struck >= 0 && intact[struck] === 0 ? struck : undefined;
  return { fleet, intact, shots: [...shots, { cell, hit: struck >= 0, sunk }] };
}
