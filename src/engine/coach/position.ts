import { type Candidates, cellsIntact } from "../../rules/candidates.ts";
import { cellIndex } from "../../rules/cell.ts";
import { itemAt } from "../../rules/list.ts";
import type { Placement } from "../../rules/placements.ts";
import { stream } from "../../rules/random.ts";
import { type Effort, expectsEdge, type HiddenBy, type Odds, oddsOf, priorOf } from "../odds/odds.ts";
import { SEARCH_FOR_A_STRANGER } from "../odds/stranger.ts";
import { contendersOf } from "../policy/policy.ts";
import { positionFeatures } from "../policy/position-features.ts";
import { crowdedShot, isCrowded } from "../search/crowded.ts";

/** A placement, and the chance that a ship lies there. */
export interface LikelyPlacement {
  readonly placement: Placement;
  /** The hits that it covers, by `cellIndex`. */
  readonly hits: readonly number[];
  readonly chance: number;
}

/** What the coach knows before a shot. The hint, practice and the advisor judge by the same. */
export interface Position {
  readonly candidates: Candidates;
  readonly odds: Odds;
  readonly wounded: readonly LikelyPlacement[];
  readonly unhit: readonly LikelyPlacement[];
  /** The cell that the best known search would choose, where that looks further ahead than the coach's own measure. */
  readonly favourite: number | undefined;
}

export function positionOf(candidates: Candidates, hiddenBy: HiddenBy, effort: Effort): Position {
  const odds = oddsOf(candidates, hiddenBy, effort);
  const likely = candidates.groups
    .flatMap(({ placements }) => placements)
    .map((placement, index) => ({
      placement,
      hits: placement.cells.filter((cell) => candidates.known[cell] === "hit"),
      chance: itemAt(odds.byPlacement, index),
    }));

  return {
    candidates,
    odds,
    wounded: likely.filter(({ hits }) => hits.length > 0),
    unhit: likely.filter(({ hits }) => hits.length === 0),
    favourite: favouriteIn(candidates, odds, hiddenBy),
  };
}

function favouriteIn(candidates: Candidates, odds: Odds, hiddenBy: HiddenBy): number | undefined {
  const { rules } = candidates;
  const random = stream("", "coach");
  if (cellsIntact(candidates) <= 0) return undefined;
  if (isCrowded(rules)) return cellIndex(rules, crowdedShot(candidates, odds.byPlacement, random));
  if (!expectsEdge(rules, hiddenBy)) return undefined;
  const { cells, chances } = contendersOf(
    positionFeatures(candidates, priorOf(candidates, hiddenBy), random),
    SEARCH_FOR_A_STRANGER,
  );
  return cells[chances.indexOf(Math.max(...chances))];
}
