import { type Candidates, candidatesOf } from "../../rules/candidates.ts";
import { type Cell, cellAt, cellIndex } from "../../rules/cell.ts";
import { itemAt } from "../../rules/list.ts";
import type { Random } from "../../rules/random.ts";
import { LayoutSampler } from "../sampler/layout-sampler.ts";
import { marginals } from "../sampler/marginals.ts";
import { type Prior, UNIFORM } from "../sampler/mean-field.ts";
import { lookAhead } from "../search/lookahead.ts";
import { parityBonus } from "../search/parity.ts";
import { shotScores } from "../search/shot-scores.ts";
import { pickBest, type Shooter } from "../shooter.ts";

/** How many ways of explaining the hits are followed at once. Large fleets get fewer, to stay in budget. */
const WIDTH = 1_000;
const BUDGET = 600_000;

/** Fires where ships are likely and the search is served best, and plays the last ships out in advance. */
export const expert: Shooter = (view, count, random) =>
  expertVolley(candidatesOf(view), UNIFORM, count, random);

export function expertVolley(candidates: Candidates, prior: Prior, count: number, random: Random): Cell[] {
  const sampler = new LayoutSampler(candidates, prior);
  const explained = sampler.explainHits(Math.min(WIDTH, sampler.widthWithin(BUDGET)), random);
  const bonus = parityBonus(candidates);
  const scores = shotScores(sampler, marginals(sampler, explained), bonus, random);
  const volley = pickBest(candidates, count, random, scores);
  // Looking ahead assumes an answer after every shot.
  if (count !== 1) return volley;
  const favourite = cellIndex(candidates.rules, itemAt(volley, 0));
  return [cellAt(candidates.rules, lookAhead(sampler, explained, { favourite, scores: scores([]), bonus }))];
}
