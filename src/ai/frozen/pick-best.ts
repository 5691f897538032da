import { type Cell, cellAt, type Size } from "../../core/cell.ts";
import { pick, type Random } from "../../core/frozen/random.ts";
import type { Knowledge } from "../../core/view.ts";

/** Sums that differ only by the order they were added in are equal. */
const TIE = 1e-9;

/**
 * Picks a volley one cell at a time, by scores from 0 up that may depend on the cells already chosen.
 * Ties are broken at random. Water that is proved empty comes last, when a salvo has nowhere else to go.
 */
export function pickBest(
  { rules, known }: { readonly rules: Size; readonly known: readonly Knowledge[] },
  count: number,
  random: Random,
  scoresAfter: (chosen: readonly number[]) => ArrayLike<number>,
): Cell[] {
  const chosen: number[] = [];
  while (chosen.length < count) {
    const scores = scoresAfter(chosen);
    let best: number[] = [];
    let top = Number.NEGATIVE_INFINITY;
    for (let cell = 0; cell < known.length; cell++) {
      if ((known[cell] !== "unknown" && known[cell] !== "clear") || chosen.includes(cell)) continue;
      const score = known[cell] === "clear" ? -1 : (scores[cell] as number);
      if (score > top + TIE) {
        top = score;
        best = [cell];
      } else if (score >= top - TIE) best.push(cell);
    }
    chosen.push(pick(random, best));
  }
  return chosen.map((cell) => cellAt(rules, cell));
}
