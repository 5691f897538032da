import { type Candidates, candidatesOf } from "../../core/candidates.ts";
import { stream } from "../../core/frozen/random.ts";
import { itemAt } from "../../core/list.ts";
import { cellPlacement, type Placement, placementsThrough } from "../../core/placements.ts";
import type { View } from "../../core/view.ts";
import { LayoutSampler } from "../frozen/probability/layout-sampler.ts";
import { marginals } from "../frozen/probability/marginals.ts";
import type { WeightedPlacement } from "../frozen/probability/mean-field.ts";
import { OpenWater } from "./open-water.ts";

/** A placement that covers hits, and the chance that a ship lies there. */
export interface WoundedPlacement extends Omit<WeightedPlacement, "share"> {
  readonly chance: number;
}

/** What the coach knows of a view. Every fleet that fits the view is taken to be equally likely. */
export interface Position {
  /** Only the placements that cover a hit are listed. */
  readonly candidates: Candidates;
  readonly wounded: readonly WoundedPlacement[];
  readonly water: OpenWater;
  /** For each group of ships, the chance that one lies in a given placement that covers no hit. */
  readonly unhitChances: readonly number[];
}

/** How many ways of explaining the hits are followed. Large fleets get fewer, to stay in budget. */
const WIDTH = 500;
const BUDGET = 40_000;

export function positionOf(view: View): Position {
  const candidates = candidatesOf(view, (length, hits) => placementsThrough(view.rules, length, hits));
  const water = new OpenWater(candidates, []);
  const totals = candidates.groups.map(({ length }) => water.total(length));
  if (candidates.hits.length === 0) {
    const unhitChances = candidates.groups.map(({ ships }, group) => ships / itemAt(totals, group));
    return { candidates, wounded: [], water, unhitChances };
  }
  // A group's placements that cover no hit are all alike here, so one with no cells stands for them all.
  const weights = new Map<Placement, number>();
  const groups = candidates.groups.map((group, index) => {
    const anywhere: Placement = { ...cellPlacement(view.rules, 0), cells: [] };
    weights.set(anywhere, itemAt(totals, index));
    return totals[index] ? { ...group, placements: [...group.placements, anywhere] } : group;
  });
  const sampler = new LayoutSampler({ ...candidates, groups }, (placement) => weights.get(placement) ?? 1);
  const explained = sampler.explainHits(Math.min(WIDTH, sampler.widthWithin(BUDGET)), stream("", "coach"));
  const wounded: WoundedPlacement[] = [];
  const unhitChances = totals.map(() => 0);
  marginals(sampler, explained).forEach((chance, index) => {
    const { placement, group, hits } = itemAt(sampler.options, index);
    if (hits.length > 0) wounded.push({ placement, group, hits, chance });
    else unhitChances[group] = chance / itemAt(totals, group);
  });
  return { candidates, wounded, water, unhitChances };
}

/** The open water that the rest of a salvo does not already search. */
export function waterAfter({ candidates, water }: Position, chosen: readonly number[]): OpenWater {
  return chosen.length === 0 ? water : new OpenWater(candidates, chosen);
}
