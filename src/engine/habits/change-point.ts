import { itemAt, sum } from "../../rules/list.ts";

// Bayesian online change-point detection (Adams and MacKay).

/** The hypothesis that a habit began with a certain game and has held since. */
export interface Run {
  probability: number;
  games: number;
  /** For each kind, the ships that were of it, and the number that chance would have made so. */
  readonly seen: number[];
  readonly expected: number[];
}

/** The chance that a person who starts afresh has a habit in any one feature. */
const HABIT_CHANCE = 0.1;
/** The chance that a person starts afresh between two games. */
const CHANGE_CHANCE = 0.05;
/** Ships credited to every kind before any is seen, so that none is ever ruled out. */
const PSEUDO_COUNT = 0.5;

/** Weighs "no habit" in one feature against a habit that began with each of the games so far. */
export class ChangePointModel {
  private readonly runs: Run[] = [];
  private noHabit = 0;

  constructor(private readonly kinds: number) {
    this.startAfresh(1);
  }

  /** The chance that there is a habit. */
  get confidence(): number {
    return 1 - this.noHabit;
  }

  get likeliestRun(): Run {
    return this.runs.reduce((best, run) => (run.probability > best.probability ? run : best));
  }

  /** For each kind, how many times likelier than chance. Undefined while "no habit" is the better bet. */
  leanings(): number[] | undefined {
    if (this.confidence < this.noHabit) return undefined;
    return this.zeros().map(
      (_, kind) => this.noHabit + sum(this.runs.map((run) => run.probability * leaning(run, kind))),
    );
  }

  /** Takes in a ship of one kind. `shares` holds the chance that it had of being of each. */
  observe(kind: number, shares: readonly number[]): void {
    let total = this.noHabit;
    for (const run of this.runs) {
      // Scored on what it foresaw before it learns from this ship, or every run would look good.
      let scale = 0;
      shares.forEach((share, other) => {
        scale += share * leaning(run, other);
      });
      run.probability *= leaning(run, kind) / scale;
      total += run.probability;
      (run.seen[kind] as number)++;
      shares.forEach((share, other) => {
        (run.expected[other] as number) += share;
      });
    }
    this.noHabit /= total;
    for (const run of this.runs) run.probability /= total;
  }

  /** Looks ahead to the next game, by which the person may have changed their ways. */
  endGame(): void {
    for (const run of this.runs) run.games++;
    this.startAfresh(CHANGE_CHANCE);
  }

  private startAfresh(chance: number): void {
    for (const run of this.runs) run.probability *= 1 - chance;
    this.noHabit = this.noHabit * (1 - chance) + chance * (1 - HABIT_CHANCE);
    this.runs.push({
      probability: chance * HABIT_CHANCE,
      games: 0,
      seen: this.zeros(),
      expected: this.zeros(),
    });
  }

  private zeros(): number[] {
    return new Array<number>(this.kinds).fill(0);
  }
}

function leaning({ seen, expected }: Run, kind: number): number {
  return (itemAt(seen, kind) + PSEUDO_COUNT) / (itemAt(expected, kind) + PSEUDO_COUNT);
}
