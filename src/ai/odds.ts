import type { View } from "../core/view.ts";
import { chartOf } from "./chart.ts";
import { meanField, UNIFORM } from "./mean-field.ts";

export interface Odds {
  /** By `cellIndex`: 0 for misses and clear water, 1 for hits and wrecks. */
  readonly chances: Float64Array;
  readonly exact: boolean;
}

/** Each cell's chance of holding a ship, treating the ships as independent. */
export function odds(view: View): Odds {
  const chart = chartOf(view);
  const chances = new Float64Array(chart.known.length);
  for (const { berth, share, squadron } of meanField(chart, UNIFORM)) {
    for (const cell of berth.cells) {
      chances[cell] = Math.min(
        1,
        (chances[cell] as number) + share * (chart.squadrons[squadron]?.ships ?? 0),
      );
    }
  }
  chart.known.forEach((known, cell) => {
    if (known === "hit" || known === "sunk") chances[cell] = 1;
  });
  return { chances, exact: false };
}
