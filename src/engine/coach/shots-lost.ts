import type { Board } from "../../rules/board.ts";
import type { Cell } from "../../rules/cell.ts";
import { sum } from "../../rules/list.ts";
import type { Move } from "../../rules/moves.ts";
import type { Rules } from "../../rules/rules.ts";
import { sinkFleet } from "../../rules/sink-fleet.ts";
import type { View } from "../../rules/view.ts";
import { type Judgement, judgeShots } from "./judgement.ts";
import { REASON_KINDS, type ReasonKind } from "./reasons.ts";

export type JudgedMove = Move & Judgement;

/** Grades every shot at a board on which nobody fired back, as in the arena. */
export function judgeBoard(rules: Rules, { fleet, shots }: Board): Judgement[] {
  const judgements: Judgement[] = [];
  const replay = (view: View, count: number): Cell[] => {
    const cells = shots.slice(view.shots.length, view.shots.length + count).map(({ cell }) => cell);
    judgements.push(...judgeShots(view, cells, "dice"));
    return cells;
  };
  sinkFleet(rules, fleet, replay, undefined);
  return judgements;
}

export function shotsLost(judgements: readonly Judgement[]): number {
  return sum(judgements.map(({ cost }) => cost));
}

export interface ReasonCount {
  readonly kind: ReasonKind;
  /** How many shots had that reason, and what they cost together. */
  readonly shots: number;
  readonly cost: number;
}

/** Each kind of mistake that was made, the costliest first. */
export function reasonCounts(judgements: readonly Judgement[]): ReasonCount[] {
  return REASON_KINDS.flatMap((kind) => {
    const alike = judgements.filter(({ reason }) => reason?.kind === kind);
    return alike.length > 0 ? [{ kind, shots: alike.length, cost: shotsLost(alike) }] : [];
  }).sort((a, b) => b.cost - a.cost);
}

export function commonestReason(judgements: readonly Judgement[]): ReasonCount | undefined {
  return reasonCounts(judgements).sort((a, b) => b.shots - a.shots)[0];
}

/** The one figure for how well a game was played: the share of its shots that were not lost, out of 100. */
export function gradeOf(judgements: readonly Judgement[]): number | undefined {
  return judgements.length > 0 ? 100 * (1 - shotsLost(judgements) / judgements.length) : undefined;
}
