import type { Candidates } from "../../rules/candidates.ts";
import { sum } from "../../rules/list.ts";
import { cellPlacement, type Placement, placementOf, placementsAmong } from "../../rules/placements.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import type { Prior } from "../sampler/mean-field.ts";
import type { PastGame } from "../shooter.ts";
import { ChangePointModel } from "./change-point.ts";
import { FEATURES, type Feature, type FeatureContext } from "./features.ts";

export interface Habit {
  readonly feature: Feature;
  readonly model: ChangePointModel;
}

/** What past games show of where the person hides. */
export interface Habits {
  readonly habits: readonly Habit[];
  readonly gamesAgo: FeatureContext["gamesAgo"];
}

/** Every move of a game asks about the same past fleets, so a study of them keeps its latest answer. */
export function keepingLatest<Answer>(
  study: (rules: Rules, history: readonly PastGame[]) => Answer,
): typeof study {
  let latest: { readonly key: string; readonly answer: Answer } | undefined;
  return (rules, history) => {
    const key = JSON.stringify([rules, history.map(({ fleet }) => fleet)]);
    if (latest?.key !== key) latest = { key, answer: study(rules, history) };
    return latest.answer;
  };
}

export const learnHabits = keepingLatest((rules, history) =>
  studyFleets(
    rules,
    history.map(({ fleet }) => fleet),
  ),
);

function studyFleets(rules: Rules, fleets: readonly Fleet[]): Habits {
  const habits = FEATURES.map((feature) => ({ feature, model: new ChangePointModel(feature.kinds.length) }));
  const gamesAgo = new Map<Placement, number>();
  for (const ships of fleets) {
    const fleet = ships.map((ship) => placementOf(rules, ship));
    fleet.forEach((placement, index) => {
      // Only earlier ships count as neighbours, or two that touch would be evidence twice.
      const context = { size: rules, neighbours: fleet.slice(0, index), gamesAgo };
      studyShip(habits, placement, placementsAmong(rules, fleet, index), context);
    });
    for (const { model } of habits) model.endGame();
    for (const [placement, games] of gamesAgo) gamesAgo.set(placement, games + 1);
    for (const placement of fleet) gamesAgo.set(placement, 1);
  }
  return { habits, gamesAgo };
}

/**
 * Weighs the placement chosen against those on offer. The offer leaves out what the other ships block,
 * so a crowded board that pushes every fleet to the edge is not taken for a habit.
 */
function studyShip(
  habits: readonly Habit[],
  chosen: Placement,
  offered: readonly Placement[],
  context: FeatureContext,
): void {
  const weights = new Float64Array(offered.length).fill(1);
  const kinds = new Uint8Array(offered.length);
  for (const { feature, model } of habits) {
    const byKind = feature.kinds.map(() => 0);
    for (let index = 0; index < offered.length; index++) {
      const kind = feature.kindOf(offered[index] as Placement, context);
      kinds[index] = kind;
      (byKind[kind] as number) += weights[index] as number;
    }
    const leanings = model.leanings();
    for (let index = 0; leanings && index < offered.length; index++) {
      (weights[index] as number) *= leanings[kinds[index] as number] as number;
    }
    const total = sum(byKind);
    const shares = byKind.map((weight) => weight / total);
    model.observe(feature.kindOf(chosen, context), shares);
  }
}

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
