import { allCells, type Cell, cellAt, cellCount, neighboursOf, type Size } from "../../rules/cell.ts";
import { clamp, range, sum } from "../../rules/list.ts";
import { type Placement, productOver } from "../../rules/placements.ts";
import { type Rules, shortestLength } from "../../rules/rules.ts";
import { type Prior, UNIFORM } from "../sampler/mean-field.ts";

/** How much of a cell's rarity is made up for. */
const PER_RARITY = 0.22;

/**
 * Few placements cross a cell near the edge, so a search by the odds comes there last, and a hider gains
 * by going there. This weight makes up for that, for any board and fleet. At a `lean` of 0 every placement weighs 1.
 */
export function edgeWeight(rules: Rules, lean: number): Prior {
  const crossing = allCells(rules).map(({ row, col }) =>
    sum(
      rules.ships.map(
        ({ length }) => crossingIn(rules.rows, row, length) + crossingIn(rules.cols, col, length),
      ),
    ),
  );
  const most = Math.max(...crossing);
  const byCell = crossing.map((count) => 1 + lean * PER_RARITY * (most / count - 1));
  // A ship of one cell is as easy to find in a corner as anywhere.
  return (placement) => (placement.cells.length === 1 ? 1 : productOver(placement, byCell));
}

/** How many placements of a ship along a line of `size` cells cross the cell `at`. */
function crossingIn(size: number, at: number, length: number): number {
  return clamp(size - length + 1, 0, Math.min(at + 1, size - at, length));
}

/** For a cell with two or more sides closed, by the edge or by wrecks. */
const CORNERED = 0.2;
/** For a cell whose one closed side is a wreck. */
const BESIDE_A_WRECK = 0.05;

/**
 * The fleets that last longest have their shortest ship cornered by the others and the edge, where a search
 * by the odds comes last in every game. This is a factor on that ship's placements.
 */
export function cornerWeight(rules: Rules, wrecks: readonly Placement[], lean: number): Prior {
  const shortest = shortestLength(rules);
  if (shortest === 1) return UNIFORM;
  // Where ships may not touch, none can shelter beside a wreck.
  const wrecked = rules.touching ? wrecks.flatMap(({ cells }) => cells) : [];
  const wrecksBeside = new Uint8Array(cellCount(rules));
  for (const cell of wrecked) for (const side of neighboursOf(rules, cell)) (wrecksBeside[side] as number)++;
  const byCell = range(wrecksBeside.length).map((cell) => {
    const closed = edgesBeside(rules, cellAt(rules, cell)) + (wrecksBeside[cell] as number);
    return 1 + lean * (closed >= 2 ? CORNERED : wrecksBeside[cell] ? BESIDE_A_WRECK : 0);
  });
  return (placement) => (placement.cells.length === shortest ? productOver(placement, byCell) : 1);
}

function edgesBeside({ rows, cols }: Size, { row, col }: Cell): number {
  return Number(row === 0) + Number(row === rows - 1) + Number(col === 0) + Number(col === cols - 1);
}
