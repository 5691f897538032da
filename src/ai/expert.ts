import { chartOf } from "./chart.ts";
import { odds } from "./odds.ts";
import { bestCells } from "./ranking.ts";
import type { Shooter } from "./shooter.ts";

/** Fires where ships are likeliest. */
export const expert: Shooter = (view, count, random) => {
  const { chances } = odds(view);
  return bestCells(chartOf(view), count, random, () => chances);
};
