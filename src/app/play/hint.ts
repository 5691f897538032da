import { expectedOdds, type HiddenBy } from "../../ai/coach/expectation.ts";
import { type Advice, adviceFor } from "../../ai/coach/grade.ts";
import type { Cell } from "../../core/cell.ts";
import type { Coords } from "../../core/notation.ts";
import type { View } from "../../core/view.ts";
import { type HeatMap, heatMapOf } from "../review/heat-map.ts";
import { adviceText } from "../review/reason-text.ts";

export interface Hint {
  readonly advice: Advice;
  readonly heat: HeatMap;
  /** Whether it allows for targets already chosen. */
  readonly inSalvo: boolean;
}

/** `chosen` holds the targets so far of a salvo. */
export function hintFor(view: View, chosen: readonly Cell[], hiddenBy: HiddenBy): Hint {
  return {
    advice: adviceFor(view, chosen, hiddenBy),
    heat: heatMapOf(view, expectedOdds(view, hiddenBy)),
    inSalvo: chosen.length > 0,
  };
}

export function hintText(coords: Coords, { advice, inSalvo }: Hint): string {
  return adviceText(coords, advice, inSalvo);
}
