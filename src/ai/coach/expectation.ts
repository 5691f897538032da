import { type Candidates, candidatesOf } from "../../core/candidates.ts";
import { type Random, stream } from "../../core/frozen/random.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../../core/rules.ts";
import type { View } from "../../core/view.ts";
import { type Prior, UNIFORM } from "../frozen/probability/mean-field.ts";
import { isCrowded, wholeSample } from "../frozen/search/crowded.ts";
import { nemesisPrior } from "../frozen/shooters/nemesis.ts";
import { byCell, type Odds, odds } from "../odds/odds.ts";

/** Who hid the fleet: the dice, or a person. `nemesis` hides as a person does. */
export type HiddenBy = "dice" | "person";

/** People lean to the edge. How far is known only for the standard board and fleet. */
export function expectsEdge(rules: Rules, hiddenBy: HiddenBy): boolean {
  return (
    hiddenBy === "person" && equivalentRules({ ...rules, announce: STANDARD_RULES.announce }, STANDARD_RULES)
  );
}

/** The stream is fixed, so a position always gets the same judgement. */
export const fixedDice = (): Random => stream("", "coach");

export function edgePrior(view: View, candidates: Candidates): Prior {
  return nemesisPrior(STANDARD_RULES, [])(view, candidates);
}

/** The chances that go with the coach's judgement, for a heat map. */
export function expectedOdds(view: View, hiddenBy: HiddenBy): Odds {
  const leans = expectsEdge(view.rules, hiddenBy);
  if (!leans && !isCrowded(view.rules)) return odds(view);
  const candidates = candidatesOf(view);
  const { sampler, chances, exact } = wholeSample(
    candidates,
    leans ? edgePrior(view, candidates) : UNIFORM,
    fixedDice(),
  );
  return { chances: byCell(sampler, chances), exact };
}
