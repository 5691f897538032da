import { type Candidates, candidatesOf } from "../../core/candidates.ts";
import { cellIndex } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import { cellPlacement, type Placement, placementsThrough } from "../../core/placements.ts";
import type { View } from "../../core/view.ts";
import { contendersOf, WEIGHTS } from "../frozen/policy/policy.ts";
import { positionFeatures } from "../frozen/policy/position-features.ts";
import { LayoutSampler } from "../frozen/probability/layout-sampler.ts";
import { marginals } from "../frozen/probability/marginals.ts";
import type { WeightedPlacement } from "../frozen/probability/mean-field.ts";
import { UNIFORM } from "../frozen/probability/mean-field.ts";
import { crowdedVolley, isCrowded, type Sample, wholeSample } from "../frozen/search/crowded.ts";
import { edgePrior, expectsEdge, fixedDice, type HiddenBy } from "./expectation.ts";
import { OpenWater } from "./open-water.ts";

/** A placement, and the chance that a ship lies there. */
export interface LikelyPlacement extends Omit<WeightedPlacement, "share"> {
  readonly chance: number;
}

/** What the coach knows of a view. The hint and the advisor judge by the same. */
export interface Position {
  readonly view: View;
  /** Only the placements that cover a hit need be listed. */
  readonly candidates: Candidates;
  readonly wounded: readonly LikelyPlacement[];
  readonly water: OpenWater;
  /**
   * The placements that cover no hit. Against a roomy random fleet those of one ship are all as likely, so they
   * are not listed, and `each` is that chance for each group of ships.
   */
  readonly unhit: { readonly each: readonly number[] } | { readonly listed: readonly LikelyPlacement[] };
  /** The cell that a stronger shooter would choose, where there is one that expects the same. */
  readonly favourite?: number;
}

/** How many ways of explaining the hits are followed. Large fleets get fewer, to stay in budget. */
const WIDTH = 500;
const BUDGET = 40_000;

/** A lower `effort` is for totals over many games, which its noise hardly moves. */
export function positionOf(view: View, hiddenBy: HiddenBy, effort = 1): Position {
  const crowded = isCrowded(view.rules);
  if (!crowded && !expectsEdge(view.rules, hiddenBy)) return roomyPosition(view);
  const candidates = candidatesOf(view);
  const { sampler, chances, favourite } = crowded
    ? judgeCrowded(candidates, effort)
    : judgeAgainstPerson(view, candidates);
  const likely = sampler.options.map(({ placement, group, hits }, index) => ({
    placement,
    group,
    hits,
    chance: itemAt(chances, index),
  }));
  const wounded = likely.filter(({ hits }) => hits.length > 0);
  const listed = likely.filter(({ hits }) => hits.length === 0);
  return { view, candidates, wounded, water: new OpenWater(candidates, []), unhit: { listed }, favourite };
}

type Judgement = Pick<Sample, "sampler" | "chances"> & { readonly favourite: number };

function judgeCrowded(candidates: Candidates, effort: number): Judgement {
  const sample = wholeSample(candidates, UNIFORM, fixedDice(), effort);
  return {
    favourite: cellIndex(candidates.rules, itemAt(crowdedVolley(sample, 1, fixedDice()), 0)),
    ...sample,
  };
}

/** The favourite is the shot that `nemesis` is likeliest to fire at a stranger. */
function judgeAgainstPerson(view: View, candidates: Candidates): Judgement {
  const prior = edgePrior(view, candidates);
  const sampler = new LayoutSampler(candidates, prior);
  const { cells, chances } = contendersOf(positionFeatures(candidates, prior, fixedDice()), WEIGHTS);
  const favourite = itemAt(cells, chances.indexOf(Math.max(...chances)));
  return { sampler, chances: marginals(sampler, sampler.explainHits(WIDTH, fixedDice())), favourite };
}

function roomyPosition(view: View): Position {
  const candidates = candidatesOf(view, (length, hits) => placementsThrough(view.rules, length, hits));
  const water = new OpenWater(candidates, []);
  const totals = candidates.groups.map(({ length, named }) => (named ? 0 : water.total(length)));
  if (candidates.hits.length === 0) {
    const unhitChances = candidates.groups.map(({ ships }, group) => ships / itemAt(totals, group));
    return { view, candidates, wounded: [], water, unhit: { each: unhitChances } };
  }
  // A group's placements that cover no hit are all alike here, so one with no cells stands for them all.
  const weights = new Map<Placement, number>();
  const groups = candidates.groups.map((group, index) => {
    const anywhere: Placement = { ...cellPlacement(view.rules, 0), cells: [] };
    weights.set(anywhere, itemAt(totals, index));
    return totals[index] ? { ...group, placements: [...group.placements, anywhere] } : group;
  });
  const sampler = new LayoutSampler({ ...candidates, groups }, (placement) => weights.get(placement) ?? 1);
  const explained = sampler.explainHits(Math.min(WIDTH, sampler.widthWithin(BUDGET)), fixedDice());
  const wounded: LikelyPlacement[] = [];
  const unhitChances = totals.map(() => 0);
  marginals(sampler, explained).forEach((chance, index) => {
    const { placement, group, hits } = itemAt(sampler.options, index);
    if (hits.length > 0) wounded.push({ placement, group, hits, chance });
    else unhitChances[group] = chance / itemAt(totals, group);
  });
  return { view, candidates, wounded, water, unhit: { each: unhitChances } };
}

/** The open water that the rest of a salvo does not already search. */
export function waterAfter({ candidates, water }: Position, chosen: readonly number[]): OpenWater {
  return chosen.length === 0 ? water : new OpenWater(candidates, chosen);
}
