import { cellsIntact } from "../../rules/candidates.ts";
import { range } from "../../rules/list.ts";
import type { LayoutSampler, Layouts } from "../sampler/layout-sampler.ts";
import { Endgame } from "./endgame.ts";

/** Past this many layouts, playing them all out costs far more and gains next to nothing. */
export const MOST_LAYOUTS = 500;
/** In `Endgame.work`, for one move. */
const BUDGET = 3_000_000;
const MOST_CELLS = 8;
/** A cell is tried only if it scores at least this share of the favourite's score. */
const WORTH_TRYING = 0.5;

/** What `expert` thinks of a position before it looks ahead. */
export interface FirstChoice {
  readonly favourite: number;
  readonly scores: Float64Array;
  readonly bonus: Float64Array;
}

/** When few layouts remain, the cell that costs the fewest misses over all of them. Else the favourite. */
export function lookAhead(sampler: LayoutSampler, explained: Layouts, first: FirstChoice): number {
  const cells = cellsToTry(sampler, first);
  if (cells.length === 1) return first.favourite;
  // Each hit recounts every layout's cells, so a playout costs about `intact` squared for each layout, and there is one for each cell tried.
  const intact = cellsIntact(sampler.candidates);
  const layouts = sampler.listAll(explained, Math.min(MOST_LAYOUTS, BUDGET / (MOST_CELLS * intact * intact)));
  if (!layouts) return first.favourite;

  const endgame = new Endgame(sampler, layouts);
  const cheapest = <Choice>(choices: readonly Choice[], misses: (choice: Choice) => number): Choice =>
    choices
      .map((choice, index) => ({
        choice,
        cost: index > 0 && endgame.work > BUDGET ? Infinity : misses(choice),
      }))
      .reduce((best, next) => (next.cost < best.cost ? next : best)).choice;
  // The counts are exact, so it can only help to try several ways of playing on and keep the best.
  const { bonus } = first;
  const bonuses = [bonus, bonus.map(() => 1), bonus.map((factor) => factor * factor * factor)];
  const best = cheapest(bonuses, (tried) => endgame.misses(tried));
  return cheapest(cells, (cell) => endgame.misses(best, cell));
}

function cellsToTry({ candidates }: LayoutSampler, { favourite, scores }: FirstChoice): number[] {
  const score = (cell: number): number => scores[cell] as number;
  const rivals = range(scores.length)
    .filter((cell) => candidates.known[cell] === "unknown" && cell !== favourite)
    .filter((cell) => score(cell) > WORTH_TRYING * score(favourite))
    .sort((a, b) => score(b) - score(a));
  return [favourite, ...rivals].slice(0, MOST_CELLS);
}
