import type { HiddenBy } from "../../ai/coach/expectation.ts";
import { gradeShots, type ShotGrade } from "../../ai/coach/grade.ts";
import { REASON_KINDS, type ReasonKind } from "../../ai/coach/reasons.ts";
import type { Board } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import { type Game, type Player, type Volley, viewFor } from "../../core/game.ts";
import { itemAt, sum } from "../../core/list.ts";
import { type Move, statesOf } from "../../core/moves.ts";
import type { Rules } from "../../core/rules.ts";
import { sinkFleet } from "../../core/sink-fleet.ts";
import type { View } from "../../core/view.ts";

export type GradedMove = Move & ShotGrade;

/** For totals over many games. */
const BULK_EFFORT = 0.15;

/** Grades every shot at a board on which nobody fired back, as in the arena. */
export function gradeBoard(rules: Rules, { fleet, shots }: Board, effort = BULK_EFFORT): ShotGrade[] {
  const grades: ShotGrade[] = [];
  const replay = (view: View, count: number): Cell[] => {
    const cells = shots.slice(view.shots.length, view.shots.length + count).map(({ cell }) => cell);
    grades.push(...gradeShots(view, cells, "dice", effort));
    return cells;
  };
  sinkFleet(rules, fleet, replay, undefined);
  return grades;
}

/** Grades every shot of one player in a game. */
export function gradePlayer(
  game: Game,
  player: Player,
  hiddenBy: HiddenBy = "dice",
  effort = BULK_EFFORT,
): ShotGrade[] {
  const states = statesOf(game);
  return game.volleys.flatMap((volley, index) =>
    volley.player === player ? gradeVolley(itemAt(states, index), volley, hiddenBy, effort) : [],
  );
}

export function gradeVolley(
  before: Game,
  { player, shots }: Volley,
  hiddenBy: HiddenBy,
  effort = 1,
): ShotGrade[] {
  return gradeShots(
    viewFor(before, player),
    shots.map(({ cell }) => cell),
    hiddenBy,
    effort,
  );
}

export function shotsLost(grades: readonly ShotGrade[]): number {
  return sum(grades.map(({ cost }) => cost));
}

export interface ReasonCount {
  readonly kind: ReasonKind;
  /** How many shots had that reason, and what they cost together. */
  readonly shots: number;
  readonly cost: number;
}

/** Each kind of mistake that was made. */
export function reasonCounts(grades: readonly ShotGrade[]): ReasonCount[] {
  return REASON_KINDS.flatMap((kind) => {
    const alike = grades.filter(({ reason }) => reason?.kind === kind);
    return alike.length > 0 ? [{ kind, shots: alike.length, cost: shotsLost(alike) }] : [];
  });
}

export function commonestReason(grades: readonly ShotGrade[]): ReasonCount | undefined {
  return reasonCounts(grades).sort((a, b) => b.shots - a.shots || b.cost - a.cost)[0];
}
