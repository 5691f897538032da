import { itemAt } from "../core/list.ts";
import { type Random, stream } from "../core/random.ts";
import type { View } from "../core/view.ts";
import { chartOf } from "./chart.ts";
import { UNIFORM } from "./mean-field.ts";
import { Survey } from "./survey.ts";
import { berthChances } from "./tally.ts";

export interface Odds {
  /** By `cellIndex`: 0 for misses and clear water, 1 for hits and wrecks. */
  readonly chances: Float64Array;
  /** Whether every layout was counted. If not, the chances come from a weighted sample. */
  readonly exact: boolean;
}

/** The layouts that a sample follows on the standard board. Large fleets get fewer, to stay in budget. */
const WIDTH = 30_000;
const BUDGET = 3_000_000;

/** Each cell's chance of holding a ship, when every layout that fits the view is as likely as any other. */
export function odds(view: View): Odds {
  return oddsWithEffort(view, 1, stream("", "odds"));
}

/** The same with `effort` times the usual sample, which is how the accuracy of `odds` is measured. */
export function oddsWithEffort(view: View, effort: number, random: Random): Odds {
  const survey = new Survey(chartOf(view), UNIFORM);
  // Ships that may not touch clash more often, so more layouts must start for as many to finish.
  const wanted = view.rules.touching ? WIDTH : 2 * WIDTH;
  const width = Math.ceil(effort * Math.min(wanted, survey.widthWithin(BUDGET)));
  const explained = survey.explainHits(width, random);
  const whole = survey.complete(explained, width, random);
  const chances = new Float64Array(survey.chart.known.length);
  berthChances(survey, whole.size > 0 ? whole : explained).forEach((chance, index) => {
    for (const cell of itemAt(survey.options, index).berth.cells) {
      chances[cell] = Math.min(1, (chances[cell] as number) + chance);
    }
  });
  survey.chart.known.forEach((known, cell) => {
    if (known === "hit" || known === "sunk") chances[cell] = 1;
  });
  return { chances, exact: whole.exact };
}
