import type { TargetFault } from "../rules/board.ts";
import type { Cell } from "../rules/cell.ts";
import { itemAt } from "../rules/list.ts";
import type { PackingFault } from "../rules/packing.ts";
import { type Result, refuse } from "../rules/result.ts";
import type { Rules, ShipKind } from "../rules/rules.ts";
import type { PlacementFault, Ship } from "../rules/ship.ts";
import { colLabel, formatCell, formatShip, hasOneDigitLabels, type Notation, rowLabel } from "./notation.ts";
import { type CellFault, parseCell, type TargetsFault } from "./typed-cells.ts";
import type { ShipFault } from "./typed-ship.ts";

// Why input was refused, in words that both front ends share. Each fits one line of the screen.

const MAX_SEED_LENGTH = 200;
export const MAX_TYPED_LENGTH = 1000;
/** A friend's message, pasted whole. */
export const MAX_MESSAGE_LENGTH = 10_000;

export const TOO_LONG = `That line is too long: the limit is ${MAX_TYPED_LENGTH} characters.`;

export function isTooLong(text: string): boolean {
  return [...text].length > MAX_TYPED_LENGTH;
}

export function exampleCell({ rows, cols, coords }: Notation): string {
  return formatCell(coords, { row: Math.min(2, rows - 1), col: Math.min(3, cols - 1) }, " ");
}

/** The same ship twice: as its origin and direction, and as its cells. */
export function exampleShip(notation: Notation, length: number): { directed: string; cells: string } {
  const ship: Ship = { row: 0, col: 0, length, direction: length <= notation.cols ? "H" : "V" };
  const cells = formatShip(notation.coords, ship);
  const packs = notation.coords === "numbers" && hasOneDigitLabels(notation);
  return {
    directed: `${formatCell(notation.coords, ship, " ")} ${ship.direction}`,
    cells: packs ? cells.replace(/[, ]/g, "") : cells,
  };
}

export function explainCellText(notation: Notation, { kind }: CellFault): string {
  const { rows, cols, coords } = notation;
  const example = exampleCell(notation);
  switch (kind) {
    case "not-a-cell":
      return `That is not a cell. Type one row and one column, such as ${example}.`;
    case "not-latin":
      return `That letter is not Latin. Switch the keyboard, and type a cell such as ${example}.`;
    case "needs-separator":
      return `This board needs a separator between row and column, such as ${example}.`;
    case "other-notation":
      return coords === "numbers"
        ? `Type a cell as ${example}. For B7, set Cells in Options, or use --coords letters.`
        : `Cells here are a row letter then a column number, such as ${example}.`;
    case "off-board": {
      const rowRange = `${rowLabel(coords, 0)} to ${rowLabel(coords, rows - 1)}`;
      return `That is off the board: rows run ${rowRange} and columns ${colLabel(coords, 0)} to ${colLabel(coords, cols - 1)}.`;
    }
  }
}

export function explainTargetsText(notation: Notation, fault: TargetsFault): string {
  if (fault.kind === "range") return "A dash could mean two cells, or all those between. List each cell.";
  if (fault.kind !== "too-many") return explainCellText(notation, fault);
  return fault.wanted === 1
    ? `That is ${fault.typed} cells. Type one, such as ${exampleCell(notation)}.`
    : `That is ${fault.typed} cells, and this salvo has ${fault.wanted} shots left.`;
}

export function explainTarget(notation: Notation, { kind, cell }: TargetFault): string {
  if (kind === "off-board") return explainCellText(notation, { kind });
  const name = formatCell(notation.coords, cell);
  return `${kind === "already-fired" ? `You already fired at ${name}` : `${name} is already in this salvo`}. Pick another cell.`;
}

export function explainShipText(notation: Notation, { name, length }: ShipKind, fault: ShipFault): string {
  switch (fault.kind) {
    case "not-a-ship":
      return `That is not a ship. Give its ends, or a cell and H or V, such as ${exampleShip(notation, length).directed}.`;
    case "repeated-cell":
      return "That names a cell twice.";
    case "wrong-length":
      if (fault.cells === 1) return `Add a direction, H or V, or the other end of the ${name}.`;
      return `Wrong length: the ${name} is ${length} long, and that is ${fault.cells}.`;
    case "wrong-span":
      return `Wrong length: the ${name} is ${length} long, and from end to end that is ${fault.cells}.`;
    case "not-straight":
      return "A ship lies straight across or down, never diagonal or bent.";
    case "gap":
      return "There is a gap: a ship's cells must be next to each other.";
    default:
      return explainCellText(notation, fault);
  }
}

export function explainPlacement(rules: Rules, name: string, fault: PlacementFault): string {
  if (fault.kind === "off-board") return `The ${name} would run off the board.`;
  const other = itemAt(rules.ships, fault.other).name;
  return fault.kind === "overlap"
    ? `The ${name} would overlap the ${other}.`
    : `The ${name} would touch the ${other}; ships may not touch.`;
}

export function explainNoRoom(name: string, fault: PackingFault): string {
  return fault === "impossible"
    ? `With the ${name} there, no room is left for the other ships.`
    : `With the ${name} there, no room was found for the other ships.`;
}

export function seedFault(seed: string): string | undefined {
  return [...seed].length > MAX_SEED_LENGTH
    ? `The seed is too long: the limit is ${MAX_SEED_LENGTH} characters.`
    : undefined;
}

/** One typed cell, or why it is none. */
export function readCell(notation: Notation, text: string): Result<Cell, string> {
  const cell = parseCell(notation, text);
  return cell.ok ? cell : refuse(explainCellText(notation, cell.fault));
}
