import type { Candidates } from "../../../core/candidates.ts";
import { itemAt, sum } from "../../../core/list.ts";
import type { Placement } from "../../../core/placements.ts";
import type { Prior } from "../probability/mean-field.ts";
import { clearOfWrecks } from "../wrecks.ts";
import { type HidingModel, slotOf } from "./hiding-models.ts";

// Bayesian model averaging. Within a model, the ships are taken to be independent.

/** One prior from many models, each counting by how well it foretold this game's wrecks and misses. */
export function mixModels(
  models: readonly HidingModel[],
  { rules, groups }: Candidates,
  wrecks: readonly Placement[],
): Prior {
  const lengths = new Set(rules.ships.map(({ length }) => length));
  const free = new Map(
    [...lengths].map((length) => [length, clearOfWrecks(rules, length, wrecks).map(slotOf)]),
  );
  const open = groups.map(({ placements }) => placements.map(slotOf));
  const verdicts = models.map((model) => {
    const freeWeight = (length: number): number => weightOf(model.weights(length), free.get(length) ?? []);
    const possible = groups.map(({ length }, group) => weightOf(model.weights(length), itemAt(open, group)));
    let belief = model.chance;
    for (const wreck of wrecks) {
      const weight = itemAt(model.weights(wreck.ship.length), slotOf(wreck));
      belief *= weight / (weight + freeWeight(wreck.ship.length));
    }
    groups.forEach(({ length, ships }, group) => {
      const unrefuted = itemAt(possible, group) / freeWeight(length);
      for (let ship = 0; ship < ships; ship++) belief *= unrefuted;
    });
    return { model, belief, possible };
  });

  const total = sum(verdicts.map(({ belief }) => belief));
  const parts: { readonly weights: Float64Array; readonly scale: number }[][] = [];
  groups.forEach(({ length }, group) => {
    parts[length] = verdicts.map(({ model, belief, possible }) => ({
      weights: model.weights(length),
      scale: belief / total / itemAt(possible, group),
    }));
  });
  return (placement) => {
    const slot = slotOf(placement);
    let chance = 0;
    for (const { weights, scale } of parts[placement.cells.length] ?? [])
      chance += scale * (weights[slot] as number);
    return chance;
  };
}

function weightOf(weights: Float64Array, slots: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < slots.length; at++) total += weights[slots[at] as number] as number;
  return total;
}
