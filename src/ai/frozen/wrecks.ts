import { adjoin, allPlacements, overlap, type Placement, placementOf } from "../../core/placements.ts";
import type { Rules } from "../../core/rules.ts";
import type { View } from "../../core/view.ts";

export function wreckPlacements({ rules, wrecks }: View): Placement[] {
  return wrecks.flatMap((wreck) => (wreck ? [placementOf(rules, wreck)] : []));
}

/** Where a ship could have been put, given the wrecks and nothing else. */
export function clearOfWrecks(rules: Rules, length: number, wrecks: readonly Placement[]): Placement[] {
  const clash = rules.touching ? overlap : adjoin;
  return allPlacements(rules, length).filter((placement) => !wrecks.some((wreck) => clash(placement, wreck)));
}
