import type { Candidates } from "../../rules/candidates.ts";
import { wreckPlacements } from "../../rules/placements.ts";
import { STANDARD_RULES } from "../../rules/rules.ts";
import type { Weights } from "../policy/policy.ts";
import { cornerWeight } from "../priors/edge-weights.ts";
import { type HidingModel, mixModels, strangerModels } from "../priors/hiding-models.ts";
import type { Prior } from "../sampler/mean-field.ts";
import frozen from "./stranger-weights.json" with { type: "json" };

// How a stranger hides a standard fleet, and how best to search for it. Grades of games against a person or `nemesis`
// rest on this, so it must never change, however `nemesis` improves. A pinned test holds it.

/** About halfway from a uniform hider to a person. */
const LEAN = 1;

/** The policy that version 3 of `nemesis` fires by. */
export const SEARCH_FOR_A_STRANGER: Weights = frozen;

let models: readonly HidingModel[] | undefined;

export function strangerPrior(candidates: Candidates): Prior {
  models ??= strangerModels(STANDARD_RULES, LEAN);
  const wrecks = wreckPlacements(candidates);
  const [byModel, byCorner] = [
    mixModels(models, candidates, wrecks),
    cornerWeight(STANDARD_RULES, wrecks, LEAN),
  ];
  return (placement) => byModel(placement) * byCorner(placement);
}
