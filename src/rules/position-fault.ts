import type { Shot } from "./board.ts";
import { type Candidates, candidatesOf, type ShipGroup } from "./candidates.ts";
import { type Cell, cellAt } from "./cell.ts";
import { itemAt, sum } from "./list.ts";
import type { PackingFault } from "./packing.ts";
import { clashUnder, type Placement } from "./placements.ts";
import { covers, occupancyOf, placementFault, type Ship } from "./ship.ts";
import type { View } from "./view.ts";

/** Why no fleet fits a view. */
export type PositionFault =
  /** This ship could lie nowhere, even alone. */
  | { readonly kind: "no-room"; readonly ship: number }
  /** No ship could cover this hit. */
  | { readonly kind: "stray-hit"; readonly cell: Cell }
  /** The answers about this sunk ship disagree with one another, or with those about its cells. */
  | { readonly kind: "false-wreck"; readonly ship: number }
  /** Each ship has room, but not all of them together. */
  | { readonly kind: "crowded" };

/** Placements tried by one search. */
const BUDGET = 400_000;

/** It gives a fault only with proof. A search that runs out of work has proved nothing. */
export function positionFault(view: View): PositionFault | undefined {
  const falseWreck = view.shots.find((_, index) => isFalseSinking(view, index))?.sunk;
  if (falseWreck !== undefined) return { kind: "false-wreck", ship: falseWreck };
  return candidatesFault(candidatesOf(view));
}

export function candidatesFault(candidates: Candidates): PositionFault | undefined {
  const { rules, groups, hits } = candidates;
  const stuck = groups.find(({ placements }) => placements.length === 0);
  if (stuck) return { kind: "no-room", ship: stuck.first };
  const covered = new Set(groups.flatMap(({ placements }) => placements.flatMap(({ cells }) => cells)));
  const stray = hits.find((hit) => !covered.has(hit));
  if (stray !== undefined) return { kind: "stray-hit", cell: cellAt(rules, stray) };
  return mayFit(candidates) ? undefined : { kind: "crowded" };
}

function isFalseSinking({ rules, shots, wrecks }: View, index: number): boolean {
  const { cell, sunk, wreck } = itemAt(shots, index);
  if (sunk === undefined) return false;
  if (shots.slice(index + 1).some((later) => later.sunk === sunk || later.struck === sunk)) return true;
  if (!wreck) return false;
  const others = wrecks.filter((other, ship): other is Ship => other !== undefined && ship !== sunk);
  const hitsOn = (some: readonly Shot[], margin: number): number =>
    some.filter((shot) => shot.hit && covers(wreck, shot.cell, margin)).length;
  return (
    wreck.length !== rules.ships[sunk]?.length ||
    !covers(wreck, cell) ||
    hitsOn(shots.slice(0, index + 1), 0) < wreck.length ||
    hitsOn(shots, rules.touching ? 0 : 1) > wreck.length ||
    placementFault(occupancyOf(rules, others), wreck) !== undefined
  );
}

/** False only if a search has proved that no fleet fits. */
export function mayFit(candidates: Candidates): boolean {
  return findLayout(candidates) !== "impossible";
}

/** One placement for each ship of the candidates, with the index in the fleet of its group's first ship. */
export type Layout = readonly { readonly first: number; readonly placement: Placement }[];

/** Backtracking search: a ship for each hit in turn, and then the unhit ships, those with the least room first. */
export function findLayout({ rules, hits, groups }: Candidates): Layout | PackingFault {
  const clash = clashUnder(rules);
  let work = 0;
  const search = (waiting: readonly ShipGroup[], uncovered: readonly number[]): Layout | PackingFault => {
    if (waiting.some(({ ships, placements }) => placements.length < ships)) return "impossible";
    if (sum(waiting.map(({ ships, length }) => ships * length)) < uncovered.length) return "impossible";
    if (waiting.length === 0) return [];
    if (work > BUDGET) return "not-found";
    const [hit] = uncovered;
    const tightest = waiting.reduce((a, b) => (b.placements.length < a.placements.length ? b : a));
    for (const group of hit === undefined ? [tightest] : waiting) {
      for (const [index, placement] of group.placements.entries()) {
        if (hit !== undefined && !placement.cells.includes(hit)) continue;
        const rest = waiting.flatMap((other) => {
          const ships = other.ships - Number(other === group);
          // Like ships take their placements in order, so that no fleet is tried twice.
          const offered = other.placements.slice(other === group && hit === undefined ? index + 1 : 0);
          work += offered.length;
          return ships > 0
            ? [{ ...other, ships, placements: offered.filter((each) => !clash(each, placement)) }]
            : [];
        });
        const found = search(
          rest,
          uncovered.filter((cell) => !placement.cells.includes(cell)),
        );
        if (found === "not-found") return found;
        if (found !== "impossible") return [{ first: group.first, placement }, ...found];
      }
    }
    return "impossible";
  };
  return search(groups, hits);
}
