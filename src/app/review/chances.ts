import { odds } from "../../ai/odds/odds.ts";
import { candidatesOf } from "../../core/candidates.ts";
import { type Cell, cellIndex, sameCell } from "../../core/cell.ts";
import { type Game, type Player, type Volley, viewFor } from "../../core/game.ts";
import { itemAt, sum } from "../../core/list.ts";
import { type Move, statesOf } from "../../core/moves.ts";
import { covers } from "../../core/ship.ts";
import type { View } from "../../core/view.ts";
import { type CellChance, type HeatMap, heatMapOf } from "./heat-map.ts";

// The chance of a hit at each move, and what follows from it. `review --json` gives these.

export interface ShotChance extends Pick<Move, "number" | "player" | "shot"> {
  /** That the cell held a ship, given only what the shooter knew. */
  readonly chance: number;
  readonly likeliest: CellChance;
  /** The shot could not have hit. */
  readonly hopeless: boolean;
}

export interface Merit {
  /** The sum of the chances taken, over the sum of the likeliest on offer. 0 with no shots. */
  readonly skill: number;
  /** Hits, less the hits that those chances were worth. The JSON calls it `luck`. */
  readonly extraHits: number;
}

/** Sampling flatters the top cell, so a shot this close to it counts as its equal. */
const NEAR_TIE = 0.005;
const ROUNDING = 1e-9;
const GAPS_LISTED = 3;

/**
 * A volley is measured on what was known before it. A cell can be fired at once, so its best shot is
 * measured against the likeliest cell, its second best against the likeliest of the rest, and so on.
 */
export function chancesOfVolley(
  view: View,
  { player, firstNumber, shots }: Volley,
  heat: HeatMap,
): ShotChance[] {
  const bestFirst = shots
    .map((shot, index) => ({
      shot,
      number: firstNumber + index,
      chance: heat.chances[cellIndex(view.rules, shot.cell)] ?? 0,
    }))
    .sort((a, b) => b.chance - a.chance);
  let onOffer = heat.ranking;
  const chances = bestFirst.map(({ shot, number, chance }): ShotChance => {
    const top = itemAt(onOffer, 0);
    onOffer = onOffer.filter(({ cell }) => !sameCell(cell, shot.cell));
    const likeliest =
      top.chance - chance < (heat.exact ? ROUNDING : NEAR_TIE) ? { cell: shot.cell, chance } : top;
    const hopeless = chance === 0 && (heat.exact || !anyShipFits(view, shot.cell));
    return { number, player, shot, chance, likeliest, hopeless };
  });
  return chances.sort((a, b) => a.number - b.number);
}

export function meritOf(chances: readonly ShotChance[], player: Player): Merit {
  const own = chances.filter((shot) => shot.player === player);
  const taken = sum(own.map((shot) => shot.chance));
  const offered = sum(own.map((shot) => shot.likeliest.chance));
  return {
    skill: offered > 0 ? taken / offered : 0,
    extraHits: own.filter((move) => move.shot.hit).length - taken,
  };
}

function gapOf(shot: ShotChance): number {
  return shot.likeliest.chance - shot.chance;
}

export function widestGaps(chances: readonly ShotChance[], player: Player): ShotChance[] {
  return chances
    .filter((shot) => shot.player === player && gapOf(shot) > 0)
    .sort((a, b) => gapOf(b) - gapOf(a))
    .slice(0, GAPS_LISTED);
}

/** A sample that never met a ship in a cell proves nothing, but a cell that no placement covers does. */
function anyShipFits(view: View, target: Cell): boolean {
  return candidatesOf(view).groups.some(({ placements }) =>
    placements.some(({ ship }) => covers(ship, target)),
  );
}

/** A volley at a time, since a whole game can take long. */
export function* chancesOfGame(game: Game): Generator<ShotChance[]> {
  const positions = statesOf(game);
  for (const [index, volley] of game.volleys.entries()) {
    const view = viewFor(itemAt(positions, index), volley.player);
    yield chancesOfVolley(view, volley, heatMapOf(view, odds(view)));
  }
}
