import { itemAt, sum } from "../../core/list.ts";
import type { Candidates } from "../candidates.ts";
import type { Placement } from "../placements.ts";
import type { Prior } from "../probability/mean-field.ts";
import { clearOfWrecks } from "../wrecks.ts";
import { type Style, slotOf } from "./styles.ts";

// Bayesian model averaging. Within a style, the ships are taken to be independent.

/** One prior from many styles, each counting by how well it foretold this game's wrecks and misses. */
export function mixStyles(
  styles: readonly Style[],
  { rules, groups }: Candidates,
  wrecks: readonly Placement[],
): Prior {
  const lengths = new Set(rules.ships.map(({ length }) => length));
  const free = new Map(
    [...lengths].map((length) => [length, clearOfWrecks(rules, length, wrecks).map(slotOf)]),
  );
  const open = groups.map(({ placements }) => placements.map(slotOf));
  const verdicts = styles.map((style) => {
    const freeWeight = (length: number): number => weightOf(style.weights(length), free.get(length) ?? []);
    const possible = groups.map(({ length }, group) => weightOf(style.weights(length), itemAt(open, group)));
    let belief = style.chance;
    for (const wreck of wrecks) {
      const weight = itemAt(style.weights(wreck.ship.length), slotOf(wreck));
      belief *= weight / (weight + freeWeight(wreck.ship.length));
    }
    groups.forEach(({ length, ships }, group) => {
      const unrefuted = itemAt(possible, group) / freeWeight(length);
      for (let ship = 0; ship < ships; ship++) belief *= unrefuted;
    });
    return { style, belief, possible };
  });

  const total = sum(verdicts.map(({ belief }) => belief));
  const parts: { readonly weights: Float64Array; readonly scale: number }[][] = [];
  groups.forEach(({ length }, group) => {
    parts[length] = verdicts.map(({ style, belief, possible }) => ({
      weights: style.weights(length),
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
