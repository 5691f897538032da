import { itemAt, range } from "../core/list.ts";
import { type Chart, spotOf } from "./chart.ts";
import type { Option } from "./mean-field.ts";

/** Options of one squadron that explain the same hits, and so are about equally likely. */
export interface Branch {
  readonly squadron: number;
  /** Indexes into the list of options. */
  readonly options: number[];
  /** The sum of their shares. */
  share: number;
}

/** One decision on the way to a layout: which ship explains a hit, or where an unhit ship lies. */
export interface Step {
  readonly branches: readonly Branch[];
  /** The hit's row and column as bits. A layout that already covers it skips the step. */
  readonly hit?: { readonly rows: number; readonly cols: number };
  /** Without a hit: a layout takes the step only if this many of the squadron are still to place. */
  readonly waiting: number;
  /** For each squadron, the share of its options that later steps can still choose. */
  readonly shareLeft: readonly number[];
}

/** The steps that explain the hits, then those that place the ships left over. Each layout is met once. */
export function itinerary(chart: Chart, options: readonly Option[]): { hits: Step[]; unhit: Step[] } {
  const unhitBranches = chart.squadrons.map((_, squadron): Branch => ({ squadron, options: [], share: 0 }));
  const byFirstHit = chart.hits.map(() => new Map<string, Branch>());
  const branchOf = ({ squadron, hits }: Option): Branch => {
    if (hits.length === 0) return itemAt(unhitBranches, squadron);
    const branches = itemAt(byFirstHit, itemAt(hits, 0));
    const key = `${squadron}:${hits.at(-1)}`;
    const branch = branches.get(key) ?? { squadron, options: [], share: 0 };
    branches.set(key, branch);
    return branch;
  };
  options.forEach((option, index) => {
    const branch = branchOf(option);
    branch.options.push(index);
    branch.share += option.share;
  });

  const unhitShares = unhitBranches.map(({ share }) => share);
  const later = [...unhitShares];
  const hits: Step[] = [];
  for (const index of range(chart.hits.length).reverse()) {
    const branches = [...itemAt(byFirstHit, index).values()];
    const hit = spotOf(chart.rules, itemAt(chart.hits, index));
    hits.unshift({ branches, hit, waiting: 1, shareLeft: [...later] });
    for (const { squadron, share } of branches) later[squadron] = itemAt(later, squadron) + share;
  }
  const unhit = unhitBranches.flatMap((branch) =>
    range(itemAt(chart.squadrons, branch.squadron).ships)
      .reverse()
      .map((rest) => ({ branches: [branch], waiting: rest + 1, shareLeft: unhitShares })),
  );
  return { hits, unhit };
}
