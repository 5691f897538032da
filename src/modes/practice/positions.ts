import { judgeInstead, MISTAKE, type TriedCell } from "../../engine/coach/judgement.ts";
import { positionOf } from "../../engine/coach/position.ts";
import { type ReasonKind, reasonFor, sidesThatAre } from "../../engine/coach/reasons.ts";
import { cellCosts } from "../../engine/coach/shot-costs.ts";
import { shooterFor } from "../../engine/levels/levels.ts";
import { WORTH_RETRYING } from "../../review/lessons.ts";
import type { Shot } from "../../rules/board.ts";
import { type Candidates, candidatesOf } from "../../rules/candidates.ts";
import { type Cell, cellAt, cellIndex, isOnEdge, sameCell } from "../../rules/cell.ts";
import { viewOf } from "../../rules/deduce.ts";
import { itemAt, range } from "../../rules/list.ts";
import { pick, type Random, randomBelow, stream } from "../../rules/random.ts";
import { randomFleet } from "../../rules/random-fleet.ts";
import type { Rules } from "../../rules/rules.ts";
import { sinkFleet } from "../../rules/sink-fleet.ts";
import { knowledgeOf, openCells, type View } from "../../rules/view.ts";
import { symmetriesOf, turnedCell, turnedView } from "./symmetry.ts";

/** Someone's shots at one fleet, in order. Its name is a game's id, or `~` and the seed of a made-up game. */
export interface Shooting {
  readonly name: string;
  readonly rules: Rules;
  readonly shots: readonly Shot[];
}

/** A board on which someone had to choose a shot. */
export interface PracticePosition {
  /** The shooting's name, and how many of its shots had been fired. */
  readonly name: string;
  readonly own: boolean;
  readonly view: View;
  /** How the shot that was fired differs from the best. */
  readonly kind: ReasonKind;
  /** Whether a ship is wounded. */
  readonly isChase: boolean;
  /** The best cells, and those that are no mistake and keep the same habits. */
  readonly right: readonly Cell[];
  /** Their share of the cells that are not plainly hopeless. */
  readonly ease: number;
  /** Whether the shot that was fired cost much, and the right cells are few and all agree with what a wrong answer is told. */
  readonly isClear: boolean;
}

const OPEN_CELLS_A_RIGHT_ONE = 8;
const MOST_RIGHT = 6;
const HOPELESS = 0.75;

/** A failed position is made again from its seed on a later day, so what a seed gives must not change. */
export function madeUpShooting(rules: Rules, seed: string): Shooting {
  const single: Rules = { ...rules, turns: "single" };
  const shooter = shooterFor(pick(stream(seed, "practice:level"), ["medium", "hard"] as const), single, []);
  const { shots } = sinkFleet(
    single,
    randomFleet(single, stream(seed, "practice:fleet")),
    shooter,
    stream(seed, "practice:shots"),
  );
  return { name: `~${seed}`, rules: single, shots };
}

/** The board before one shot of a shooting, turned or mirrored. */
export function positionAt(
  { name, rules, shots }: Shooting,
  fired: number,
  random: Random,
): PracticePosition {
  const symmetry = 1 + randomBelow(random, symmetriesOf(rules) - 1);
  const view = turnedView(viewOf(rules, { shots: shots.slice(0, fired) }), symmetry);
  const tempting = cellIndex(rules, turnedCell(rules, symmetry, itemAt(shots, fired).cell));
  const candidates = candidatesOf(view);
  const position = positionOf(candidates, "dice", "graded");
  const { costs, best } = cellCosts(position, []);
  const under = (limit: number): number[] =>
    range(costs.length).filter((cell) => itemAt(costs, cell) < limit);
  const keepsHabits = (cell: number): boolean => keepsTheHabitsOf(best, cell, candidates);
  const right = under(MISTAKE).filter((cell) => costs[cell] === 0 || keepsHabits(cell));
  const own = !name.startsWith("~");
  // A made-up position must have very few right answers. The person's own is worth a second look with some more.
  const mostRight = Math.min(
    openCells(view).length / OPEN_CELLS_A_RIGHT_ONE,
    own ? Number.POSITIVE_INFINITY : MOST_RIGHT,
  );
  return {
    name: `${name}.${fired}`,
    own,
    view,
    kind: reasonFor(position, tempting, best).kind,
    isChase: knowledgeOf(view).includes("hit"),
    right: right.map((cell) => cellAt(rules, cell)),
    isClear:
      itemAt(costs, tempting) >= WORTH_RETRYING && right.length <= mostRight && right.every(keepsHabits),
    ease: right.length / under(HOPELESS).length,
  };
}

/** A cell that is not right gets a reason, even if it is too near the best for the coach to call it a mistake. */
export function judgeAnswer({ view, right }: PracticePosition, cell: Cell): TriedCell {
  const tried = judgeInstead(view, cell, []);
  if (tried.reason || right.some((other) => sameCell(other, cell))) return tried;
  const position = positionOf(candidatesOf(view), "dice", "graded");
  return {
    ...tried,
    reason: reasonFor(position, cellIndex(view.rules, cell), cellIndex(view.rules, tried.best)),
  };
}

/**
 * A wrong answer is told how it differs from the best cell, so no right answer may differ in the same way. With a ship
 * wounded it lies beside a hit. Otherwise it is beside no more misses, and on the edge only if the best cell is.
 */
function keepsTheHabitsOf(best: number, cell: number, candidates: Candidates): boolean {
  const { rules, hits } = candidates;
  if (hits.length > 0) return sidesThatAre(candidates, cell, "hit") > 0;
  const onEdge = (each: number): boolean => isOnEdge(rules, cellAt(rules, each));
  return (
    sidesThatAre(candidates, cell, "miss") <= sidesThatAre(candidates, best, "miss") &&
    (onEdge(best) || !onEdge(cell))
  );
}
