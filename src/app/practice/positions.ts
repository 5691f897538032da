import { gradeInstead, MISTAKE } from "../../ai/coach/grade.ts";
import { positionOf } from "../../ai/coach/position.ts";
import type { ReasonKind } from "../../ai/coach/reasons.ts";
import { cellCosts } from "../../ai/coach/shot-costs.ts";
import { shooterFor } from "../../ai/levels.ts";
import type { Shot } from "../../core/board.ts";
import { type Cell, cellAt, cellIndex } from "../../core/cell.ts";
import { viewOf } from "../../core/deduce.ts";
import { pick, type Random, randomBelow, stream } from "../../core/frozen/random.ts";
import { randomFleet } from "../../core/frozen/random-fleet.ts";
import { itemAt, range } from "../../core/list.ts";
import type { Rules } from "../../core/rules.ts";
import { sinkFleet } from "../../core/sink-fleet.ts";
import { symmetriesOf, turnedCell, turnedView } from "../../core/symmetry.ts";
import type { View } from "../../core/view.ts";
import { WORTH_RETRYING } from "../review/lessons.ts";

/** Someone's shots at one fleet, in order. Its name is a game's id, or `~` and the seed of a made-up game. */
export interface Run {
  readonly name: string;
  readonly rules: Rules;
  readonly shots: readonly Shot[];
}

/** A board with a clear answer, where someone went wrong. */
export interface PracticePosition {
  /** The run's name, and how many of its shots had been fired. */
  readonly name: string;
  readonly own: boolean;
  readonly view: View;
  readonly kind: ReasonKind;
  /** The cells that are no mistake. */
  readonly right: readonly Cell[];
  /** Their share of the cells that are not plainly hopeless. */
  readonly ease: number;
}

const MOST_RIGHT = 6;
const HOPELESS = 0.75;

/** A failed position is made again from its seed on a later day, so what a seed gives must not change. */
export function seededRun(rules: Rules, seed: string): Run {
  const single: Rules = { ...rules, turns: "single" };
  const shooter = shooterFor(
    pick(stream(seed, "practice:level"), ["medium", "hard"] as const),
    single,
    [],
    1,
  );
  const { shots } = sinkFleet(
    single,
    randomFleet(single, stream(seed, "practice:fleet")),
    shooter,
    stream(seed, "practice:shots"),
  );
  return { name: `~${seed}`, rules: single, shots };
}

/** The board before one shot of a run, turned or mirrored. Nothing unless that shot was a clear mistake. */
export function positionAt(
  { name, rules, shots }: Run,
  fired: number,
  random: Random,
): PracticePosition | undefined {
  const symmetry = 1 + randomBelow(random, symmetriesOf(rules) - 1);
  const view = turnedView(viewOf(rules, { shots: shots.slice(0, fired) }), symmetry);
  const tempting = turnedCell(rules, symmetry, itemAt(shots, fired).cell);
  const { costs } = cellCosts(positionOf(view, "dice"), []);
  const under = (limit: number): number[] =>
    range(costs.length).filter((cell) => itemAt(costs, cell) < limit);
  const right = under(MISTAKE);
  if (right.length > MOST_RIGHT || itemAt(costs, cellIndex(rules, tempting)) < WORTH_RETRYING)
    return undefined;
  const { cost, reason } = gradeInstead(view, tempting, []);
  if (!reason || cost < WORTH_RETRYING) return undefined;
  return {
    name: `${name}.${fired}`,
    own: !name.startsWith("~"),
    view,
    kind: reason.kind,
    right: right.map((cell) => cellAt(rules, cell)),
    ease: right.length / under(HOPELESS).length,
  };
}
