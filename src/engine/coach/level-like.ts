import { itemAt } from "../../rules/list.ts";

/** The levels that a person's shooting is compared with. `nemesis` shoots much as `expert` does. */
export const SCALE_LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type ScaleLevel = (typeof SCALE_LEVELS)[number];

export interface Scale {
  /** The shots that each level needs for a random fleet, under one set of rules. */
  readonly levels: Readonly<Record<ScaleLevel, number>>;
  /** The same for play in which the coach finds no fault. That is `expert`'s, but in a crowded fleet `nemesis` does better. */
  readonly best: number;
}

/** About what the coach finds a flawless player to lose. It keeps the logarithm finite. */
const LEAST_LOSS = 0.03;

/**
 * The level that loses the most similar share of each shot. The more a player loses, the more that varies from game to
 * game, so the shares are compared by their logarithms.
 */
export function levelLike(shareLost: number, scale: Scale): ScaleLevel {
  const distances = SCALE_LEVELS.map((level) => {
    const lost = Math.max(0, 1 - scale.best / scale.levels[level]);
    return Math.abs(Math.log((LEAST_LOSS + shareLost) / (LEAST_LOSS + lost)));
  });
  return itemAt(SCALE_LEVELS, distances.lastIndexOf(Math.min(...distances)));
}

/** The levels lie far apart, so shooting is only "like" the nearest if it comes within this share of that level's shots. */
const WIDE_GAP = 0.08;

export type Comparison = "like" | "better than" | "worse than";

/** Both figures are the shots that it takes to sink a fleet, so fewer is better. */
export function comparedWith(levelsShots: number, rating: number): Comparison {
  if (Math.abs(rating - levelsShots) < WIDE_GAP * levelsShots) return "like";
  return rating < levelsShots ? "better than" : "worse than";
}

/** Nobody is called worse than `easy`, which fires at random. Such a rating comes from a game too short to judge. */
export function comparedWithLevel(level: ScaleLevel, rating: number, levels: Scale["levels"]): Comparison {
  return comparedWith(levels[level], Math.min(rating, levels.easy));
}
