import type { Judgement } from "../engine/coach/judgement.ts";
import { isSearchMistake, type ReasonKind } from "../engine/coach/reasons.ts";
import { type JudgedMove, reasonCounts } from "../engine/coach/shots-lost.ts";
import { expectsEdge } from "../engine/odds/odds.ts";
import { descriptionOf, type PlayedGame } from "../log/logged-mode.ts";
import { isOnEdge } from "../rules/cell.ts";
import type { HidingLesson } from "./hiding.ts";

/** One kind of mistake, with every shot of the game that made it. */
export interface ShotLesson {
  readonly about: "shooting";
  readonly kind: ReasonKind;
  readonly moves: readonly JudgedMove[];
  readonly cost: number;
  readonly worst: JudgedMove;
}

export type Lesson = ShotLesson | HidingLesson;

const LESSONS = 3;
/** A kind of mistake that cost less in a whole game is not worth a lesson. */
export const WORTH_LEARNING = 0.5;
export const WORTH_RETRYING = 0.3;

/**
 * Like mistakes are one lesson, so no lesson is given twice. If none is worth learning, the costliest shot is still
 * worth another try. The most shots at stake come first.
 */
function shotLessons(mistakes: readonly JudgedMove[]): ShotLesson[] {
  const lessons = reasonCounts(mistakes).map(({ kind, cost }): ShotLesson => {
    const moves = mistakes.filter(({ reason }) => reason?.kind === kind);
    return { about: "shooting", kind, moves, cost, worst: worstOf(moves) };
  });
  const large = lessons.filter(({ cost }) => cost >= WORTH_LEARNING);
  return large.length > 0 ? large : lessons.filter(({ worst }) => worst === worstOf(mistakes));
}

/** Lessons on both halves of the game, in order of the shots at stake. */
export function lessonsFrom(mistakes: readonly JudgedMove[], onHiding: readonly HidingLesson[]): Lesson[] {
  const hasSearchHabit = onHiding.some(({ kind }) => kind === "search");
  return [...onHiding, ...shotLessons(safeToTeach(mistakes, hasSearchHabit))]
    .sort((a, b) => b.cost - a.cost)
    .slice(0, LESSONS);
}

/** Advice on where to search leads to the same cells in every game, so it is not for someone whose set order `nemesis` is using. */
export function safeToTeach<Each extends Judgement>(
  mistakes: readonly Each[],
  hasSearchHabit: boolean,
): readonly Each[] {
  return hasSearchHabit ? mistakes.filter(({ reason }) => !isSearchMistake(reason)) : mistakes;
}

/** The mistakes to try again: of like ones in a row only the worst, and small ones only if there are no others. */
export function mistakesToRetry(played: Described, judgements: readonly JudgedMove[]): JudgedMove[] {
  const runs: JudgedMove[][] = [];
  for (const mistake of mistakesIn(played, judgements)) {
    const before = judgements[judgements.indexOf(mistake) - 1];
    const run = runs.at(-1);
    if (run && run.at(-1) === before && before?.reason?.kind === mistake.reason?.kind) run.push(mistake);
    else runs.push([mistake]);
  }
  const worst = runs.map(worstOf);
  const large = worst.filter(({ cost }) => cost >= WORTH_RETRYING);
  return large.length > 0 ? large : worst;
}

function worstOf(moves: readonly JudgedMove[]): JudgedMove {
  return moves.reduce((worst, move) => (move.cost > worst.cost ? move : worst));
}

type Described = Pick<PlayedGame, "mode" | "header">;

/**
 * The person's mistakes, in the order of play. Under house rules the coach cannot tell how far a person's fleet leans
 * to the edge, so it calls no search there a mistake.
 */
export function mistakesIn<Each extends Judgement>(played: Described, judgements: readonly Each[]): Each[] {
  const { rules } = played.header;
  const excusesEdge = descriptionOf(played).hiddenBy === "person" && !expectsEdge(rules, "person");
  return judgements.filter(
    ({ reason, cell }) => reason && !(excusesEdge && isSearchMistake(reason) && isOnEdge(rules, cell)),
  );
}
