import { type Candidates, candidatesOf } from "../../core/candidates.ts";
import { cellCount } from "../../core/cell.ts";
import { type Random, stream } from "../../core/frozen/random.ts";
import { itemAt, sum } from "../../core/list.ts";
import { STANDARD_RULES } from "../../core/rules.ts";
import type { View } from "../../core/view.ts";
import { LayoutSampler } from "../frozen/probability/layout-sampler.ts";
import { marginals } from "../frozen/probability/marginals.ts";
import { UNIFORM } from "../frozen/probability/mean-field.ts";
import { noHitChances } from "./no-hit-sampler.ts";

export interface Odds {
  /** By `cellIndex`: 0 for misses and clear water, 1 for hits and wrecks. */
  readonly chances: Float64Array;
  /** Whether every layout was counted. If not, the chances come from a weighted sample. */
  readonly exact: boolean;
}

/** The layouts that a sample follows on the standard board. */
const WIDTH = 30_000;
/** A board has about as many positions to grade as it has cells, so a large one gives each less work. */
const GAME_BUDGET = 2_400_000_000;
/** By the number of open hits. They pin ships down, so a narrower sample is as accurate. */
const NARROWING = [1, 1, 0.9, 0.75, 0.6];
const NARROWEST = 0.5;
/** With no more ways than this to throw the ships afloat, the layout sampler counts every layout. */
const COUNTABLE = WIDTH;
const LOOKS = { atLeast: 8_000, eachShip: 1_200 };

/** Each cell's chance of holding a ship, when every layout that fits the view is as likely as any other. */
export function odds(view: View): Odds {
  return oddsWithEffort(view, 1, stream("", "odds"));
}

/** The same with `effort` times the usual sample, which is how the accuracy of `odds` is measured. */
export function oddsWithEffort(view: View, effort: number, random: Random): Odds {
  const candidates = candidatesOf(view);
  const throws = candidates.groups.reduce(
    (count, { placements, ships }) => count * placements.length ** ships,
    1,
  );
  const suitsNoHitSampler = candidates.hits.length === 0 && throws > COUNTABLE * effort;
  const looks = Math.max(LOOKS.atLeast, LOOKS.eachShip * shipsAfloat(candidates));
  const sampled = suitsNoHitSampler ? noHitChances(candidates, effort * looks, random) : undefined;
  return sampled
    ? { chances: withHits(candidates, sampled), exact: false }
    : sampledOdds(candidates, effort, random);
}

function sampledOdds(candidates: Candidates, effort: number, random: Random): Odds {
  const sampler = new LayoutSampler(candidates, UNIFORM);
  const width = Math.ceil(effort * widthFor(sampler));
  const explained = sampler.explainHits(width, random);
  const whole = sampler.complete(explained, width, random);
  return {
    chances: byCell(sampler, marginals(sampler, whole.size > 0 ? whole : explained)),
    exact: whole.exact,
  };
}

/** From the chance of each of a sampler's options, that of each cell. */
export function byCell({ candidates, options }: LayoutSampler, ofOptions: readonly number[]): Float64Array {
  const chances = new Float64Array(candidates.known.length);
  ofOptions.forEach((chance, index) => {
    for (const cell of itemAt(options, index).placement.cells) (chances[cell] as number) += chance;
  });
  return withHits(candidates, chances);
}

function withHits({ known }: Candidates, chances: Float64Array): Float64Array {
  return chances.map((chance, cell) =>
    known[cell] === "hit" || known[cell] === "sunk" ? 1 : Math.min(1, chance),
  );
}

function widthFor(sampler: LayoutSampler): number {
  const { rules, hits, known } = sampler.candidates;
  // More ships, and ships that may not touch, clash more often, so more layouts must start for as many to finish.
  const crowding = Math.max(1, shipsAfloat(sampler.candidates) / STANDARD_RULES.ships.length);
  const wanted =
    WIDTH * crowding * crowding * (rules.touching ? 1 : 2) * (NARROWING[hits.length] ?? NARROWEST);
  return Math.min(
    wanted,
    sampler.widthWithin(GAME_BUDGET / Math.max(known.length, cellCount(STANDARD_RULES))),
  );
}

function shipsAfloat({ groups }: Candidates): number {
  return sum(groups.map(({ ships }) => ships));
}
