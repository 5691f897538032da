import type { Candidates } from "../../../core/candidates.ts";
import { cellPlacement, type Placement } from "../../../core/placements.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Prior } from "../probability/mean-field.ts";
import type { PastGame } from "../shooter.ts";
import type { Feature, FeatureContext } from "./features.ts";
import { learnHabits } from "./habits.ts";

/** The habits that are likelier than not. */
export interface TrustedHabits {
  readonly trusted: readonly { readonly feature: Feature; readonly leanings: readonly number[] }[];
  readonly gamesAgo: FeatureContext["gamesAgo"];
}

export function trustedHabits(rules: Rules, history: readonly PastGame[]): TrustedHabits {
  const { habits, gamesAgo } = learnHabits(rules, history);
  const trusted = habits.flatMap(({ feature, model }) => {
    const leanings = model.leanings();
    return leanings ? [{ feature, leanings }] : [];
  });
  return { trusted, gamesAgo };
}

/** Weighs a placement by the habits. It depends on the view, since ships may be kept apart or together. */
export function habitPrior(
  { trusted, gamesAgo }: TrustedHabits,
  wrecks: readonly Placement[],
  { rules, hits }: Candidates,
): Prior {
  const neighbours = [...wrecks, ...hits.map((cell) => cellPlacement(rules, cell))];
  const context = { size: rules, neighbours, gamesAgo };
  return (placement) =>
    trusted.reduce(
      (weight, { feature, leanings }) => weight * (leanings[feature.kindOf(placement, context)] as number),
      1,
    );
}
