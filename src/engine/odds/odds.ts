import type { Candidates } from "../../rules/candidates.ts";
import { cellCount } from "../../rules/cell.ts";
import { clamp, itemAt, sum } from "../../rules/list.ts";
import { findLayout } from "../../rules/position-fault.ts";
import { type Random, shuffled, stream } from "../../rules/random.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../../rules/rules.ts";
import { LayoutSampler } from "../sampler/layout-sampler.ts";
import { marginals } from "../sampler/marginals.ts";
import { type Prior, UNIFORM } from "../sampler/mean-field.ts";
import { isCrowded } from "../search/crowded.ts";
import { meanOf } from "../statistics.ts";
import { countLayouts } from "./count.ts";
import { strangerPrior } from "./stranger.ts";
import { PlacementSets, Walk } from "./walk.ts";

// The one way to ask where the hidden ships are likely to be. docs/design/algorithms.md explains the choice of method.

/** Who hid the fleet: the dice, or a person. `nemesis` hides as a person does. */
export type HiddenBy = "dice" | "person";

export interface Odds {
  /** By `cellIndex`, the chance that a ship lies there. It is exactly 0 or 1 only where that is proved. */
  readonly chances: Float64Array;
  /** For each of the candidates' placements, group by group, the chance that a ship lies there. */
  readonly byPlacement: readonly number[];
  /** A `guess` is for a board too hard both to count and to sample well. It ranks the cells, but is shown to nobody as a percentage. */
  readonly basis: "count" | "sample" | "guess";
}

type Reckoning = Omit<Odds, "chances">;

/**
 * How much work the odds are worth, on a board of 10x10. A chance that is `shown` must be within 3 points. To `grade`
 * a shot it is enough to know roughly how the cells compare, and a review has to do that for a whole game at once.
 */
const EFFORTS = {
  shown: {
    standardError: 0.01,
    spareSteps: 100_000,
    layouts: 16_000,
    rounds: [
      { steps: 200_000, links: 400_000 },
      { steps: 2_000_000, links: 4_000_000 },
    ],
  },
  graded: {
    standardError: 0.025,
    spareSteps: 0,
    layouts: 2_000,
    rounds: [{ steps: 50_000, links: 100_000 }],
  },
};

export type Effort = keyof typeof EFFORTS;

/** Independent walks. They disagree if any is stuck in a corner of the layouts, which one long walk would not show. */
const WALKS = 16;
const FIRST_STEPS_A_SHIP = 40;
/** While spare steps last, the walks go on until their error is this share of what would do. */
const FINER = 0.6;
/** A count is tried first with this many links, which costs less than starting the walks. */
const QUICK_COUNT = 30_000;
/** With this many placements each, the ships of a roomy fleet hardly get in one another's way. */
const OPEN_SEA = 30;
/** How near a chance that is not proved may come to 0 or 1. */
const UNPROVED = 1e-6;

/** People lean to the edge. How far is known only for the standard board and fleet. */
export function expectsEdge(rules: Rules, hiddenBy: HiddenBy): boolean {
  return (
    hiddenBy === "person" && equivalentRules({ ...rules, announce: STANDARD_RULES.announce }, STANDARD_RULES)
  );
}

export function priorOf(candidates: Candidates, hiddenBy: HiddenBy): Prior {
  return expectsEdge(candidates.rules, hiddenBy) ? strangerPrior(candidates) : UNIFORM;
}

/** The same position always gets the same odds. */
export function oddsOf(candidates: Candidates, hiddenBy: HiddenBy = "dice", effort: Effort = "shown"): Odds {
  const { rules, hits, groups } = candidates;
  // A larger board has more positions in a game, and each step of work on it costs more.
  const scale = Math.min(1, cellCount(STANDARD_RULES) / cellCount(rules));
  const { standardError, spareSteps, layouts, rounds } = EFFORTS[effort];
  const job = { candidates, prior: priorOf(candidates, hiddenBy), random: stream("", "odds"), standardError };
  const count = (budget: number): Reckoning | undefined => {
    const counted = countLayouts(candidates, job.prior, scale * scale * budget);
    return counted && { byPlacement: [...counted], basis: "count" };
  };
  const isRoomy = !isCrowded(rules);
  if (isRoomy && effort === "graded") {
    const isOpenSea = groups.every(({ named, placements }) => named || placements.length >= OPEN_SEA);
    return withCells(candidates, buildLayouts(job, isOpenSea ? layouts / 4 : layouts, isOpenSea));
  }
  const throws = groups.reduce((product, { placements, ships }) => product * placements.length ** ships, 1);
  const quick = !isRoomy
    ? count(QUICK_COUNT)
    : hits.length > 0 || throws < layouts
      ? buildLayouts(job, layouts)
      : undefined;
  if (quick && quick.basis !== "guess") return withCells(candidates, quick);
  const walk = startWalks(job, scale * spareSteps);
  let best = quick;
  // Walks are slow to agree where few layouts fit, and that is where a count is quick. So the two take turns.
  for (const { steps, links } of rounds) {
    best = walk?.(scale * steps) ?? best;
    if (best?.basis !== "sample") best = count(links) ?? best;
    if (best && best.basis !== "guess") break;
  }
  return withCells(candidates, best ?? buildLayouts(job, layouts));
}

interface Job {
  readonly candidates: Candidates;
  readonly prior: Prior;
  readonly random: Random;
  /** A sample is trusted once no cell's standard error is larger. */
  readonly standardError: number;
}

/**
 * Sequential Monte Carlo. It is quick where ships have room, and is an exact count if few layouts are left.
 * With `woundedOnly`, each unhit ship is spread over its placements as if the others were not there.
 */
function buildLayouts(
  { candidates, prior, random, standardError }: Job,
  most: number,
  woundedOnly = false,
): Reckoning {
  const sampler = new LayoutSampler(candidates, prior);
  const width = Math.min(most, sampler.widthWithin(80 * most));
  const explained = sampler.explainHits(width, random);
  const whole = woundedOnly ? undefined : sampler.complete(explained, width, random);
  if (!whole?.size) return { byPlacement: marginals(sampler, explained), basis: "guess" };
  // The standard error of an even chance, by Kish's effective sample size.
  const error = (0.5 * Math.sqrt(sum(whole.weights.map((weight) => weight * weight)))) / sum(whole.weights);
  const basis = whole.exact ? "count" : error <= standardError ? "sample" : "guess";
  return { byPlacement: marginals(sampler, whole), basis };
}

/**
 * It gives a function that walks on until the walks agree, or until it is plain that they will not within a budget of
 * steps. Nothing if no layout is found to start from.
 */
function startWalks(
  { candidates, prior, random, standardError }: Job,
  spareSteps: number,
): ((budget: number) => Reckoning) | undefined {
  const sets = new PlacementSets(candidates, prior);
  const walks: Walk[] = [];
  while (walks.length < WALKS) {
    const groups = candidates.groups.map((group) => ({
      ...group,
      placements: shuffled(random, group.placements),
    }));
    const start = findLayout({ ...candidates, groups: shuffled(random, groups) });
    if (typeof start === "string" || start.length < 2) return undefined;
    walks.push(new Walk(sets, start, random));
  }
  const ships = sum(candidates.groups.map((group) => group.ships));
  let [taken, due] = [0, FIRST_STEPS_A_SHIP * ships];
  for (const walk of walks) {
    walk.advance(due / 2);
    walk.forget();
  }
  return (budget) => {
    for (;;) {
      for (const walk of walks) walk.advance(due - taken);
      taken = due;
      const each = walks.map((walk) => walk.chances);
      const maps = each.map((chances) => byCell(candidates, chances));
      const error = Math.max(
        ...candidates.known.map((_, cell) => meanOf(maps.map((map) => map[cell] as number)).standardError),
      );
      // The error falls with the root of the steps taken.
      const needed = taken * (error / standardError) ** 2;
      const wanted = Math.max(needed, Math.min(needed / FINER ** 2, spareSteps / WALKS / 1.1));
      if (wanted <= taken || needed * WALKS > budget) {
        const byPlacement = Array.from(
          itemAt(each, 0),
          (_, index) => sum(each.map((chances) => chances[index] as number)) / WALKS,
        );
        return { byPlacement, basis: error <= standardError ? "sample" : "guess" };
      }
      due = Math.min(1.1 * wanted, 4 * taken);
    }
  };
}

/** From the chance of each placement, that of each cell. */
export function byCell({ known, groups }: Candidates, byPlacement: ArrayLike<number>): Float64Array {
  const chances = new Float64Array(known.length);
  let index = 0;
  for (const { placements } of groups)
    for (const { cells } of placements) {
      const chance = byPlacement[index++] as number;
      for (const cell of cells) (chances[cell] as number) += chance;
    }
  return chances;
}

function withCells(candidates: Candidates, { byPlacement, basis }: Reckoning): Odds {
  const reach = byCell(
    candidates,
    byPlacement.map(() => 1),
  );
  const chances = byCell(candidates, byPlacement).map((chance, cell) => {
    if (candidates.known[cell] === "hit" || candidates.known[cell] === "sunk") return 1;
    // A sum of shares that is 1 can be out in its last digits.
    if (basis === "count") return chance > 1 - 1e-13 ? 1 : chance;
    return reach[cell] === 0 ? 0 : clamp(chance, UNPROVED, 1 - UNPROVED);
  });
  return { chances, byPlacement, basis };
}
