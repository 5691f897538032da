import type { Size } from "../core/cell.ts";
import type { Random } from "../core/random.ts";
import type { Survey } from "./survey.ts";

/** Beside a wounded ship, a shot also searches. This is the worth of one find, spread over its length. */
const FIND_WHILE_CHASING = 7;
/** In a salvo, the worth left in a wounded ship's berth for each shot already aimed at it. */
const ALREADY_AIMED_AT = 0.5;
/** Searching scores are blurred by up to this much, so that no opening can be learnt by heart. */
const BLUR = 0.04;

/** What a shot at each cell is worth, given the cells already chosen for the same volley. */
export type Appraisal = (chosen: readonly number[]) => Float64Array;

/** `chances` holds each option's chance, and `favour` each cell's fit with the search to come. */
export function appraise(
  { chart, options }: Survey,
  chances: readonly number[],
  favour: Float64Array,
  random: Random,
): Appraisal {
  const chasing = chart.hits.length > 0;
  const blurred = favour.map((factor) => factor * (1 + BLUR * random()));
  return (chosen) => {
    const aimedAt = new Uint8Array(favour.length);
    for (const cell of chosen) aimedAt[cell] = 1;
    const chase = new Float64Array(favour.length);
    const search = new Float64Array(favour.length);
    options.forEach(({ berth: { cells }, hits }, index) => {
      const wounded = hits.length > 0;
      // Short ships are the hard ones to find, so finding one is worth more.
      let worth = (chances[index] as number) / (wounded ? 1 : cells.length);
      for (const cell of cells) if (aimedAt[cell]) worth *= wounded ? ALREADY_AIMED_AT : 0;
      for (const cell of cells) ((wounded ? chase : search)[cell] as number) += worth;
    });
    return search.map((worth, cell) =>
      chasing
        ? (chase[cell] as number) + worth * FIND_WHILE_CHASING
        : worth * prominence(chart.rules, search, cell) * (blurred[cell] as number),
    );
  };
}

/** How far a cell stands above its neighbours. Berths that no good shot nearby would reach are urgent. */
function prominence({ cols }: Size, worth: Float64Array, cell: number): number {
  const col = cell % cols;
  let total = 0;
  let count = 0;
  for (const other of [cell - cols, cell + cols, col > 0 ? cell - 1 : -1, col < cols - 1 ? cell + 1 : -1]) {
    if (other < 0 || other >= worth.length || worth[other] === 0) continue;
    total += worth[other] as number;
    count++;
  }
  return count === 0 ? 1 : Math.sqrt(((worth[cell] as number) * count) / total);
}
