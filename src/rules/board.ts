import { type Cell, cellCount, onBoard, type Size, sameCell } from "./cell.ts";
import { appended } from "./list.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { Rules } from "./rules.ts";
import { covers, type Fleet, type Ship, sameShip } from "./ship.ts";
import { TURN_RULE_TABLE } from "./turn-rules.ts";

/** A target, and all that the shooter was told of it. Ships are named by their index in the rules. */
export interface Shot {
  readonly cell: Cell;
  readonly hit: boolean;
  readonly sunk: number | undefined;
  /** The ship that was hit, if it was named. */
  readonly struck?: number | undefined;
  /** Where the sunk ship lay, if that was shown. */
  readonly wreck?: Ship | undefined;
}

/** One player's fleet, and the shots fired at it. */
export interface Board {
  /** Empty if it is not known here. */
  readonly fleet: Fleet;
  readonly shots: readonly Shot[];
}

export interface TargetFault {
  readonly kind: "off-board" | "already-fired" | "already-chosen";
  readonly cell: Cell;
}

export function boardWith(fleet: Fleet): Board {
  return { fleet, shots: [] };
}

export function shipsAfloat(rules: Rules, { shots }: Pick<Board, "shots">): number {
  return shots.reduce((count, { sunk }) => (sunk === undefined ? count : count - 1), rules.ships.length);
}

/** Firing stops when the last ship sinks, so the ships need counting only if the latest shot sank one. */
export function isFleetSunk(rules: Rules, board: Pick<Board, "shots">): boolean {
  return board.shots.at(-1)?.sunk !== undefined && shipsAfloat(rules, board) === 0;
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

export function volleyFault(
  size: Size,
  fired: readonly Shot[],
  cells: readonly Cell[],
): TargetFault | undefined {
  for (const [index, cell] of cells.entries()) {
    const fault = targetFault(size, fired, cells.slice(0, index), cell);
    if (fault) return fault;
  }
  return undefined;
}

/** What a known fleet answers to a volley, in order. Shots after the one that sinks the last ship do not count. */
export function answersTo(rules: Rules, board: Board, cells: readonly Cell[]): Result<Shot[], TargetFault> {
  const fault = volleyFault(rules, board.shots, cells);
  if (fault) return refuse(fault);
  const shots: Shot[] = [];
  for (const cell of cells) {
    const before = shots.length > 0 ? withShots(board, shots) : board;
    if (isFleetSunk(rules, before)) break;
    shots.push(answerTo(rules, before, cell));
  }
  return accept(shots);
}

export function withShots({ fleet, shots }: Board, more: readonly Shot[]): Board {
  return { fleet, shots: appended(shots, ...more) };
}

export function fire(rules: Rules, board: Board, cells: readonly Cell[]): Result<Board, TargetFault> {
  const shots = answersTo(rules, board, cells);
  return shots.ok ? accept(withShots(board, shots.value)) : shots;
}

function answerTo({ announce }: Rules, { fleet, shots }: Board, cell: Cell): Shot {
  const struck = fleet.findIndex((ship) => covers(ship, cell));
  const ship = fleet[struck];
  if (!ship) return { cell, hit: false, sunk: undefined };
  const hitsBefore = shots.filter((shot) => shot.hit && covers(ship, shot.cell)).length;
  const sunk = hitsBefore + 1 === ship.length ? struck : undefined;
  if (announce === "hits") return { cell, hit: true, sunk, struck };
  return announce === "wrecks" && sunk !== undefined
    ? { cell, hit: true, sunk, wreck: ship }
    : { cell, hit: true, sunk };
}

export function shipNamedBy({ sunk, struck }: Shot): number | undefined {
  return sunk ?? struck;
}

/** The ships that these shots sank, or that were named when they were hit, each once. */
export function shipNames({ ships }: Rules, shots: readonly Shot[], how: "sunk" | "struck"): string[] {
  return [...new Set(shots.flatMap((shot) => ships[shot[how] ?? -1]?.name ?? []))];
}

/** The first answer on a board that its fleet does not bear out, with the answer that was due. */
export function firstFalseAnswer(
  rules: Rules,
  { fleet, shots }: Board,
): { given: Shot; truth: Shot } | undefined {
  for (const [index, given] of shots.entries()) {
    const truth = answerTo(rules, { fleet, shots: shots.slice(0, index) }, given.cell);
    const sameWreck =
      given.wreck && truth.wreck ? sameShip(given.wreck, truth.wreck) : given.wreck === truth.wreck;
    if (given.hit !== truth.hit || given.sunk !== truth.sunk || given.struck !== truth.struck || !sameWreck)
      return { given, truth };
  }
  return undefined;
}

/** Whether an answer says just what the rules have it say. */
export function isFullAnswer({ announce, ships }: Rules, { hit, sunk, struck, wreck }: Shot): boolean {
  return (
    [sunk, struck].every((ship) => ship === undefined || (hit && ship < ships.length)) &&
    (struck !== undefined) === (announce === "hits" && hit) &&
    (wreck !== undefined) === (announce === "wrecks" && sunk !== undefined) &&
    (struck === undefined || (sunk ?? struck) === struck)
  );
}
