import { expectsEdge, type HiddenBy } from "../../ai/coach/expectation.ts";
import type { ShotGrade } from "../../ai/coach/grade.ts";
import { isSearchMistake, type ReasonKind } from "../../ai/coach/reasons.ts";
import { isOnEdge } from "../../core/cell.ts";
import type { OpenHeader } from "../../log/header.ts";
import { againstLevel, KIND_TABLE } from "../../log/kinds.ts";
import { type GradedMove, reasonCounts } from "./shots-lost.ts";

/** One kind of mistake, with every shot of the game that made it. */
export interface Lesson {
  readonly kind: ReasonKind;
  readonly moves: readonly GradedMove[];
  readonly cost: number;
  readonly worst: GradedMove;
}

const LESSONS = 3;
/** A kind of mistake that cost less in a whole game is not worth a lesson. */
export const WORTH_LEARNING = 0.5;
export const WORTH_RETRYING = 0.3;

export function hiderOf(header: OpenHeader): HiddenBy {
  return KIND_TABLE[header.kind].hiddenByPerson || (againstLevel(header) && header.level === "nemesis")
    ? "person"
    : "dice";
}

/** Under house rules the coach cannot tell how far a hider leans to the edge, so it calls no search there a mistake. */
export function excusesEdge(header: OpenHeader): boolean {
  return hiderOf(header) === "person" && !expectsEdge(header.rules, "person");
}

/** The person's mistakes, in the order of play. */
export function mistakesIn<Grade extends ShotGrade>(header: OpenHeader, grades: readonly Grade[]): Grade[] {
  const excused = ({ reason, cell }: Grade): boolean =>
    excusesEdge(header) && isSearchMistake(reason) && isOnEdge(header.rules, cell);
  return grades.filter((grade) => grade.reason && !excused(grade));
}

/** The costliest kinds first. Like mistakes are one lesson, so no lesson is given twice. */
export function lessonsFrom(header: OpenHeader, grades: readonly GradedMove[]): Lesson[] {
  const mistakes = mistakesIn(header, grades);
  return reasonCounts(mistakes)
    .filter(({ cost }) => cost >= WORTH_LEARNING)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, LESSONS)
    .map(({ kind, cost }) => {
      const moves = mistakes.filter(({ reason }) => reason?.kind === kind);
      return { kind, moves, cost, worst: worstOf(moves) };
    });
}

/** The mistakes to try again: of like ones in a row only the worst, and small ones only if there are no others. */
export function mistakesToRetry(header: OpenHeader, grades: readonly GradedMove[]): GradedMove[] {
  const runs: GradedMove[][] = [];
  for (const mistake of mistakesIn(header, grades)) {
    const before = grades[grades.indexOf(mistake) - 1];
    const run = runs.at(-1);
    if (run && run.at(-1) === before && before?.reason?.kind === mistake.reason?.kind) run.push(mistake);
    else runs.push([mistake]);
  }
  const worst = runs.map(worstOf);
  const large = worst.filter(({ cost }) => cost >= WORTH_RETRYING);
  return large.length > 0 ? large : worst;
}

function worstOf(moves: readonly GradedMove[]): GradedMove {
  return moves.reduce((worst, move) => (move.cost > worst.cost ? move : worst));
}
