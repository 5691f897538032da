import { itemAt, sum } from "../core/list.ts";
import type { Berth } from "./berths.ts";
import type { Chart } from "./chart.ts";

/** How much likelier a berth is than under uniform hiding. It is never 0. */
export type Prior = (berth: Berth) => number;

export const UNIFORM: Prior = () => 1;

/** A berth of one squadron, with a rough chance that a given ship of the squadron lies there. */
export interface Option {
  readonly berth: Berth;
  readonly squadron: number;
  /** The places in `chart.hits` of the hits that it would explain, in order. */
  readonly hits: readonly number[];
  share: number;
}

const FITTING_ROUNDS = 6;
const NO_HITS: readonly number[] = [];

/**
 * Treats the ships as independent, and scales up the berths through each hit until one ship is
 * expected there. Every whole layout covers every hit once, so all are scaled alike: the product of
 * a layout's shares is still in proportion to its true chance, and now guides a search as well.
 */
export function meanField({ known, hits, squadrons }: Chart, prior: Prior): Option[] {
  const options: Option[] = [];
  const through: Option[][] = hits.map(() => []);
  const totals = squadrons.map(({ berths }, squadron) => {
    let total = 0;
    for (const berth of berths) {
      let explained = NO_HITS;
      for (const cell of berth.cells)
        if (known[cell] === "hit") explained = [...explained, hits.indexOf(cell)];
      const option = { berth, squadron, hits: explained, share: prior(berth) };
      for (const hit of explained) itemAt(through, hit).push(option);
      options.push(option);
      total += option.share;
    }
    return total;
  });
  const shipsIn = ({ squadron, share }: Option): number =>
    (itemAt(squadrons, squadron).ships * share) / itemAt(totals, squadron);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const rivals of through) {
      const expected = sum(rivals.map(shipsIn));
      for (const option of rivals) {
        const share = option.share / expected;
        totals[option.squadron] = itemAt(totals, option.squadron) + share - option.share;
        option.share = share;
      }
    }
  }
  for (const option of options) option.share /= totals[option.squadron] as number;
  return options;
}
