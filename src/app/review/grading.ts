import { type Cell, cellIndex, sameCell } from "../../core/cell.ts";
import { PERSON, type Player, type Volley } from "../../core/game.ts";
import { itemAt, sum } from "../../core/list.ts";
import type { Move } from "../../core/moves.ts";
import { allShips, covers, shipCells } from "../../core/ship.ts";
import { knowledgeOf, type View } from "../../core/view.ts";
import type { CellChance, HeatMap } from "./heat-map.ts";

export interface Grade extends Omit<Move, "volley"> {
  /** That the cell held a ship, given only what the shooter knew. */
  readonly chance: number;
  readonly likeliest: CellChance;
  /** The shot could not have hit. */
  readonly hopeless: boolean;
}

export interface Merit {
  /** The sum of the chances taken, over the sum of the likeliest on offer. 0 with no shots. */
  readonly skill: number;
  /** Hits, less the hits that those chances were worth. */
  readonly luck: number;
}

/** Sampling flatters the top cell, so a shot this close to it counts as its equal. */
const NEAR_TIE = 0.005;
const ROUNDING = 1e-9;
const COSTLIEST_SHOTS = 3;

/**
 * A volley is graded on what was known before it. A cell can be fired at once, so its best shot is
 * measured against the likeliest cell, its second best against the likeliest of the rest, and so on.
 */
export function chancesOfVolley(view: View, { player, firstNumber, shots }: Volley, heat: HeatMap): Grade[] {
  const bestFirst = shots
    .map((shot, index) => ({
      shot,
      number: firstNumber + index,
      chance: heat.chances[cellIndex(view.rules, shot.cell)] ?? 0,
    }))
    .sort((a, b) => b.chance - a.chance);
  let onOffer = heat.ranking;
  const grades = bestFirst.map(({ shot, number, chance }): Grade => {
    const top = itemAt(onOffer, 0);
    onOffer = onOffer.filter(({ cell }) => !sameCell(cell, shot.cell));
    const likeliest =
      top.chance - chance < (heat.exact ? ROUNDING : NEAR_TIE) ? { cell: shot.cell, chance } : top;
    const hopeless = chance === 0 && (heat.exact || !anyShipFits(view, shot.cell));
    return { number, player, shot, chance, likeliest, hopeless };
  });
  return grades.sort((a, b) => a.number - b.number);
}

export function meritOf(grades: readonly Grade[], player: Player): Merit {
  const own = grades.filter((grade) => grade.player === player);
  const taken = sum(own.map((grade) => grade.chance));
  const offered = sum(own.map((grade) => grade.likeliest.chance));
  return {
    skill: offered > 0 ? taken / offered : 0,
    luck: own.filter((grade) => grade.shot.hit).length - taken,
  };
}

export function costOf(grade: Grade): number {
  return grade.likeliest.chance - grade.chance;
}

export function costliestShots(grades: readonly Grade[]): Grade[] {
  return grades
    .filter((grade) => grade.player === PERSON && costOf(grade) > 0)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, COSTLIEST_SHOTS);
}

export function hopelessShots(grades: readonly Grade[]): Grade[] {
  return grades.filter((grade) => grade.player === PERSON && grade.hopeless);
}

/** A sample that never met a ship in a cell proves nothing, but a gap too small for any ship does. */
function anyShipFits(view: View, target: Cell): boolean {
  const known = knowledgeOf(view);
  const mayHoldShip = (cell: Cell): boolean =>
    ["unknown", "hit"].includes(itemAt(known, cellIndex(view.rules, cell)));
  return view.rules.ships.some(
    ({ length }, index) =>
      !view.wrecks[index] &&
      allShips(view.rules, length).some((ship) => covers(ship, target) && shipCells(ship).every(mayHoldShip)),
  );
}
