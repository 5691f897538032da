import { type Cell, cellAt, cellIndex } from "../core/cell.ts";
import { itemAt } from "../core/list.ts";
import type { Random } from "../core/random.ts";
import { appraise } from "./appraisal.ts";
import { type Chart, chartOf } from "./chart.ts";
import { favourOf } from "./favour.ts";
import { lookAhead } from "./lookahead.ts";
import { type Prior, UNIFORM } from "./mean-field.ts";
import { bestCells } from "./ranking.ts";
import type { Shooter } from "./shooter.ts";
import { Survey } from "./survey.ts";
import { berthChances } from "./tally.ts";

/** How many ways of explaining the hits are followed at once. Large fleets get fewer, to stay in budget. */
const WIDTH = 1_000;
const BUDGET = 600_000;

/** Fires where ships are likely and the search is served best, and plays the last ships out in advance. */
export const expert: Shooter = (view, count, random) => expertVolley(chartOf(view), UNIFORM, count, random);

export function expertVolley(chart: Chart, prior: Prior, count: number, random: Random): Cell[] {
  const survey = new Survey(chart, prior);
  const explained = survey.explainHits(Math.min(WIDTH, survey.widthWithin(BUDGET)), random);
  const favour = favourOf(chart);
  const appraisal = appraise(survey, berthChances(survey, explained), favour, random);
  const volley = bestCells(chart, count, random, appraisal);
  // Looking ahead assumes an answer after every shot.
  if (count !== 1) return volley;
  const favourite = cellIndex(chart.rules, itemAt(volley, 0));
  return [cellAt(chart.rules, lookAhead(survey, explained, { favourite, scores: appraisal([]), favour }))];
}
