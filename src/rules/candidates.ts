import { shipNamedBy } from "./board.ts";
import { cellIndex } from "./cell.ts";
import { itemAt, range, sum } from "./list.ts";
import { adjoin, allPlacements, cellPlacement, overlap, type Placement } from "./placements.ts";
import type { Rules } from "./rules.ts";
import { covers } from "./ship.ts";
import { type Knowledge, knowledgeOf, type View } from "./view.ts";

/** Ships that cannot be told apart, and every placement that one of them could still be in. */
export interface ShipGroup {
  readonly length: number;
  readonly ships: number;
  /** The index of the first of them. */
  readonly first: number;
  /** Whether an answer has named it. It is then alone in its group, and no longer has to be found. */
  readonly named: boolean;
  readonly placements: readonly Placement[];
}

/** Every placement that a view leaves possible, for each ship on its own. Ships may still clash. */
export interface Candidates {
  readonly rules: Rules;
  readonly known: readonly Knowledge[];
  readonly wrecks: View["wrecks"];
  /** The cells that are hit, and in no known wreck. */
  readonly hits: readonly number[];
  /** Every ship but the known wrecks, longest first. */
  readonly groups: readonly ShipGroup[];
}

/** `offered` narrows the placements that are looked at, for a caller that needs only some. */
export function candidatesOf(
  view: View,
  offered = (length: number, _hits: readonly number[]): readonly Placement[] =>
    allPlacements(view.rules, length),
): Candidates {
  const { rules, shots, wrecks } = view;
  const known = knowledgeOf(view);
  const hits = range(known.length).filter((cell) => known[cell] === "hit");
  const keptApart = rules.touching ? [] : hits.map((cell) => cellPlacement(rules, cell));
  const namedAt = shots.filter((shot) => shipNamedBy(shot) !== undefined && !wrecks[shipNamedBy(shot) ?? 0]);
  const isNamed = (ship: number): boolean => namedAt.some((shot) => shipNamedBy(shot) === ship);
  const unwrecked = range(rules.ships.length).filter((ship) => !wrecks[ship]);
  const groups = groupShips(rules, unwrecked, isNamed, ({ first, length }) => {
    const sinking = shots.findIndex(({ sunk }) => sunk === first);
    const hitBySinking = shots.slice(0, sinking + 1).map(({ cell }) => cellIndex(rules, cell));
    const fits = (placement: Placement): boolean =>
      (sinking < 0
        ? couldFloat(known, placement)
        : placement.cells.every((cell) => known[cell] === "hit" && hitBySinking.includes(cell))) &&
      namedAt.every((shot) => covers(placement.ship, shot.cell) === (shipNamedBy(shot) === first)) &&
      keptApart.every((hit) => overlap(placement, hit) || !adjoin(placement, hit));
    return offered(length, hits).filter(fits);
  });
  return { rules, known, wrecks, hits, groups };
}

/** Sorts ships into groups, the longest first. One that an answer has named can be told from the others of its length. */
export function groupShips(
  rules: Rules,
  ships: readonly number[],
  isNamed: (ship: number) => boolean,
  placementsOf: (group: Pick<ShipGroup, "first" | "length">) => Placement[],
): ShipGroup[] {
  const alike = new Map<number, number[]>();
  for (const ship of ships) {
    const key = isNamed(ship) ? -1 - ship : itemAt(rules.ships, ship).length;
    alike.set(key, [...(alike.get(key) ?? []), ship]);
  }
  const groups = [...alike.values()].map((members): ShipGroup => {
    const first = itemAt(members, 0);
    const { length } = itemAt(rules.ships, first);
    return {
      length,
      ships: members.length,
      first,
      named: isNamed(first),
      placements: placementsOf({ first, length }),
    };
  });
  return groups.sort((a, b) => b.length - a.length);
}

/** How many more hits will end the game. */
export function cellsIntact({ hits, groups }: Candidates): number {
  return sum(groups.map(({ length, ships }) => length * ships)) - hits.length;
}

export function isWounded({ known }: Candidates, placement: Placement): boolean {
  return placement.cells.some((cell) => known[cell] === "hit");
}

/** A ship hit in every cell would have been announced as sunk. */
function couldFloat(known: readonly Knowledge[], { cells }: Placement): boolean {
  let intact = false;
  for (const cell of cells) {
    if (known[cell] === "unknown") intact = true;
    else if (known[cell] !== "hit") return false;
  }
  return intact;
}

export function placementCount({ groups }: Candidates): number {
  return sum(groups.map(({ placements }) => placements.length));
}
