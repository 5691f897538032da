import type { Candidates } from "../../rules/candidates.ts";
import { type Cell, cellAt, cellIndex } from "../../rules/cell.ts";
import { itemAt } from "../../rules/list.ts";
import type { Random } from "../../rules/random.ts";
import { type Rules, roomTaken } from "../../rules/rules.ts";
import { LayoutSampler, type Layouts } from "../sampler/layout-sampler.ts";
import { marginals } from "../sampler/marginals.ts";
import { type Prior, UNIFORM } from "../sampler/mean-field.ts";
import { pickBest } from "../shooter.ts";
import { lookAhead, MOST_LAYOUTS } from "./lookahead.ts";

// In a crowded fleet the ships push each other to the rim, so counting each ship's placements alone misleads.
// Here the chances come from a sample of whole layouts.

/** The share of the board that a crowded fleet takes, with the water that must lie between its ships. */
const CROWDED = 0.4;
/** The layouts followed at once. A hit pins a ship down, so a chase needs fewer.  */
const WIDTH = { searching: 20_000, chasing: 6_000 };
const BUDGET = 2_400_000;
/** A shot at a wounded ship also searches for others. This weighs the search against the chase. */
const CROWDED_SEARCH_WEIGHT = 0.6;
/** In a salvo, the worth left in a placement for each shot already aimed at it. */
const CROWDED_SALVO_DISCOUNT = { wounded: 0.5, unhit: 0 };

export function isCrowded(rules: Rules): boolean {
  const gap = rules.touching ? 0 : 1;
  return roomTaken(rules) > CROWDED * (rules.rows + gap) * (rules.cols + gap);
}

/** A sample of a position. */
export interface Sample {
  readonly sampler: LayoutSampler;
  readonly explained: Layouts;
  /** For each of the sampler's options, the chance that a ship lies there. */
  readonly chances: readonly number[];
}

/** The sample that `nemesis` fires by. Its seeded games rest on every detail of this. */
export function wholeSample(candidates: Candidates, prior: Prior, random: Random): Sample {
  const sampler = new LayoutSampler(candidates, prior);
  const width = Math.min(
    candidates.hits.length > 0 ? WIDTH.chasing : WIDTH.searching,
    sampler.widthWithin(BUDGET),
  );
  const explained = sampler.explainHits(width, random);
  const whole = sampler.complete(explained, width, random);
  return {
    sampler,
    explained,
    chances: marginals(sampler, whole.size > 0 ? whole : explained),
  };
}

/** Near enough the likeliest cells. Short ships count for a little more, and the last ships are played out. */
export function crowdedVolley(
  { sampler, explained, chances }: Sample,
  count: number,
  random: Random,
): Cell[] {
  const { candidates, options } = sampler;
  const scoresAfter = (chosen: readonly number[]): Float64Array => {
    const scores = new Float64Array(candidates.known.length);
    options.forEach(({ placement: { cells }, hits }, index) => {
      const wounded = hits.length > 0;
      let worth =
        (chances[index] as number) * (wounded ? 1 : CROWDED_SEARCH_WEIGHT * Math.sqrt(3 / cells.length));
      for (const cell of chosen)
        if (cells.includes(cell)) worth *= CROWDED_SALVO_DISCOUNT[wounded ? "wounded" : "unhit"];
      for (const cell of cells) (scores[cell] as number) += worth;
    });
    return scores;
  };
  const volley = pickBest(candidates, count, random, scoresAfter);
  if (count !== 1) return volley;
  const favourite = cellIndex(candidates.rules, itemAt(volley, 0));
  const bonus = new Float64Array(candidates.known.length).fill(1);
  return [
    cellAt(candidates.rules, lookAhead(sampler, explained, { favourite, scores: scoresAfter([]), bonus })),
  ];
}

/** The same choice for the coach, which brings its own chances. */
export function crowdedShot(candidates: Candidates, chances: readonly number[], random: Random): Cell {
  const sampler = new LayoutSampler(candidates, UNIFORM);
  const explained = sampler.explainHits(MOST_LAYOUTS, random);
  return itemAt(crowdedVolley({ sampler, explained, chances }, 1, random), 0);
}
