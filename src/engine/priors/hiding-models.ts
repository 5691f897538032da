import type { Candidates } from "../../rules/candidates.ts";
import { cellCount, type Size } from "../../rules/cell.ts";
import { itemAt, sum } from "../../rules/list.ts";
import { allPlacements, clearOf, type Placement } from "../../rules/placements.ts";
import type { Rules } from "../../rules/rules.ts";
import { shipArea } from "../../rules/ship.ts";
import type { Prior } from "../sampler/mean-field.ts";
import { edgeWeight } from "./edge-weights.ts";

/** A way to hide a whole fleet. */
export interface HidingModel {
  /** How likely it is before the first shot, beside the other models. */
  readonly chance: number;
  /** By `slotOf`, how well each placement of a length suits the model. None is 0. */
  weights(length: number): Float64Array;
}

/** A fleet that keeps to one region is rare, so that it takes a few ships to believe in one, and a random fleet costs little more. */
const REGION_CHANCE = 0.0004;
/** How much a region favours the placements that keep to it. */
const IN_REGION = 9;
const MIDDLE_DEPTH = 2;

/** Mostly, ships that lean to the edge. Now and then all on the rim, in the middle, or in one quarter. */
export function strangerModels(rules: Rules, lean: number): HidingModel[] {
  const leaning = edgeWeight(rules, lean);
  const regions = [onTheRim, inTheMiddle, ...[0, 1, 2, 3].map(inQuarter)].map((keepsTo) =>
    hidingModel(
      rules,
      REGION_CHANCE,
      (placement) => leaning(placement) * (keepsTo(rules, placement) ? IN_REGION : 1),
    ),
  );
  return [hidingModel(rules, 1, leaning), ...regions];
}

export function hidingModel(size: Size, chance: number, prior: Prior): HidingModel {
  const byLength: Float64Array[] = [];
  return {
    chance,
    weights(length) {
      byLength[length] ??= tabulate(size, allPlacements(size, length), prior);
      return byLength[length];
    },
  };
}

/** A number for a placement that no other of its length has: from its first cell and its direction. */
export function slotOf({ cells, ship }: Placement): number {
  return 2 * (cells[0] as number) + (ship.direction === "V" ? 1 : 0);
}

function tabulate(size: Size, placements: readonly Placement[], prior: Prior): Float64Array {
  const weights = new Float64Array(2 * cellCount(size));
  for (const placement of placements) weights[slotOf(placement)] = prior(placement);
  return weights;
}

type Region = (size: Size, placement: Placement) => boolean;

const onTheRim: Region = ({ rows, cols }, { ship }) => {
  const { top, left, bottom, right } = shipArea(ship);
  return bottom === 0 || right === 0 || top === rows - 1 || left === cols - 1;
};

const inTheMiddle: Region = ({ rows, cols }, { ship }) => {
  const { top, left, bottom, right } = shipArea(ship, MIDDLE_DEPTH);
  return top >= 0 && left >= 0 && bottom < rows && right < cols;
};

/** Quarters count in reading order. The middle line of an odd board belongs to both its halves. */
function inQuarter(quarter: number): Region {
  return ({ rows, cols }, { ship }) => {
    const { top, left, bottom, right } = shipArea(ship);
    const inRows = quarter < 2 ? 2 * bottom < rows : 2 * top >= rows - 1;
    return inRows && (quarter % 2 === 0 ? 2 * right < cols : 2 * left >= cols - 1);
  };
}

// Bayesian model averaging. Within a model, the ships are taken to be independent.

/** One prior from many models, each counting by how well it foretold this game's wrecks and misses. */
export function mixModels(
  models: readonly HidingModel[],
  { rules, groups }: Candidates,
  wrecks: readonly Placement[],
): Prior {
  const lengths = new Set(rules.ships.map(({ length }) => length));
  const free = new Map([...lengths].map((length) => [length, clearOf(rules, length, wrecks).map(slotOf)]));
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
