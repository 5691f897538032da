import { range, sum } from "../core/list.ts";
import type { Rules } from "../core/rules.ts";
import { type Knowledge, knowledgeOf, type View } from "../core/view.ts";
import { adjoin, allBerths, type Berth, overlap, spotOf } from "./berths.ts";

/** The ships afloat of one length, and every berth that one of them could still be in. */
export interface Squadron {
  readonly length: number;
  readonly ships: number;
  readonly berths: readonly Berth[];
}

/** A view, worked out into where each ship could be if it were the only one. */
export interface Chart {
  readonly rules: Rules;
  readonly known: readonly Knowledge[];
  /** The cells that are hit and not yet sunk. */
  readonly hits: readonly number[];
  /** Longest first. */
  readonly squadrons: readonly Squadron[];
}

export function chartOf(view: View): Chart {
  const { rules, wrecks } = view;
  const known = knowledgeOf(view);
  const hits = range(known.length).filter((cell) => known[cell] === "hit");
  const keptApart = rules.touching ? [] : hits.map((cell) => spotOf(rules, cell));
  const isPossible = (berth: Berth): boolean =>
    couldFloat(known, berth) && keptApart.every((hit) => overlap(berth, hit) || !adjoin(berth, hit));
  const afloat = rules.ships.filter((_, index) => !wrecks[index]).map((ship) => ship.length);
  const squadrons = [...new Set(afloat)]
    .sort((a, b) => b - a)
    .map((length) => ({
      length,
      ships: afloat.filter((other) => other === length).length,
      berths: allBerths(rules, length).filter(isPossible),
    }));
  return { rules, known, hits, squadrons };
}

/** How many more hits will end the game. */
export function cellsIntact({ hits, squadrons }: Chart): number {
  return sum(squadrons.map(({ length, ships }) => length * ships)) - hits.length;
}

export function isWounded({ known }: Chart, berth: Berth): boolean {
  return berth.cells.some((cell) => known[cell] === "hit");
}

/** A ship hit in every cell would have been announced as sunk. */
function couldFloat(known: readonly Knowledge[], { cells }: Berth): boolean {
  let intact = false;
  for (const cell of cells) {
    if (known[cell] === "unknown") intact = true;
    else if (known[cell] !== "hit") return false;
  }
  return intact;
}
