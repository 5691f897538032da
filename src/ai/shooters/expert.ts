import { type Cell, cellAt, cellIndex } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import type { Random } from "../../core/random.ts";
import { type Candidates, candidatesOf } from "../candidates.ts";
import { pickBest } from "../pick-best.ts";
import { LayoutSampler, type Layouts } from "../probability/layout-sampler.ts";
import { marginals } from "../probability/marginals.ts";
import { type Prior, UNIFORM } from "../probability/mean-field.ts";
import { lookAhead } from "../search/lookahead.ts";
import { EXPERT_PARITY, type ParityFactors, parityBonus } from "../search/parity-bonus.ts";
import { EXPERT_SCORING, type Scoring, shotScores } from "../search/shot-scores.ts";
import type { Shooter } from "../shooter.ts";

/** How many ways of explaining the hits are followed at once. Large fleets get fewer, to stay in budget. */
const WIDTH = 1_000;
const BUDGET = 600_000;

/** How a shooter turns the layouts that explain the hits into a score for each cell. */
export interface Tactics {
  /** For each option of the sampler, its chance times how much it matters. */
  worths(sampler: LayoutSampler, explained: Layouts): number[];
  readonly parity: ParityFactors;
  readonly scoring: Scoring;
}

const EXPERT_TACTICS: Tactics = { worths: marginals, parity: EXPERT_PARITY, scoring: EXPERT_SCORING };

/** Fires where ships are likely and the search is served best, and plays the last ships out in advance. */
export const expert: Shooter = (view, count, random) =>
  expertVolley(candidatesOf(view), UNIFORM, count, random);

export function expertVolley(
  candidates: Candidates,
  prior: Prior,
  count: number,
  random: Random,
  { worths, parity, scoring } = EXPERT_TACTICS,
): Cell[] {
  const sampler = new LayoutSampler(candidates, prior);
  const explained = sampler.explainHits(Math.min(WIDTH, sampler.widthWithin(BUDGET)), random);
  const bonus = parityBonus(candidates, parity);
  const scores = shotScores(sampler, worths(sampler, explained), bonus, random, scoring);
  const volley = pickBest(candidates, count, random, scores);
  // Looking ahead assumes an answer after every shot.
  if (count !== 1) return volley;
  const favourite = cellIndex(candidates.rules, itemAt(volley, 0));
  return [cellAt(candidates.rules, lookAhead(sampler, explained, { favourite, scores: scores([]), bonus }))];
}
