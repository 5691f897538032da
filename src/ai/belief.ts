import { itemAt, sum } from "../core/list.ts";

/** The theory that a habit began with a certain game and has held since. */
export interface Spell {
  probability: number;
  games: number;
  /** For each kind, the ships that were of it, and the number that chance would have made so. */
  readonly seen: number[];
  readonly expected: number[];
}

/** The chance that a person who starts afresh has a habit in any one trait. */
const HABIT_CHANCE = 0.1;
/** The chance that a person starts afresh between two games. */
const CHANGE_CHANCE = 0.05;
/** Ships credited to every kind before any is seen, so that none is ever ruled out. */
const BENEFIT_OF_DOUBT = 0.5;

/** What is believed of one trait: Bayes' rule over "no habit" and a spell starting at each game. */
export class Belief {
  private readonly kinds: number;
  private readonly spells: Spell[] = [];
  private noHabit = 0;

  constructor(kinds: number) {
    this.kinds = kinds;
    this.startAfresh(1);
  }

  /** The chance that there is a habit. */
  get confidence(): number {
    return 1 - this.noHabit;
  }

  get likeliestSpell(): Spell {
    return this.spells.reduce((best, spell) => (spell.probability > best.probability ? spell : best));
  }

  /** For each kind, how many times likelier than chance. Undefined while "no habit" is the better bet. */
  leanings(): number[] | undefined {
    if (this.confidence < this.noHabit) return undefined;
    return this.zeros().map(
      (_, kind) => this.noHabit + sum(this.spells.map((spell) => spell.probability * leaning(spell, kind))),
    );
  }

  /** Takes in a ship of one kind. `shares` holds the chance that it had of being of each. */
  observe(kind: number, shares: readonly number[]): void {
    let total = this.noHabit;
    for (const spell of this.spells) {
      // Scored on what it foresaw before it learns from this ship, or every spell would look good.
      let scale = 0;
      shares.forEach((share, other) => {
        scale += share * leaning(spell, other);
      });
      spell.probability *= leaning(spell, kind) / scale;
      total += spell.probability;
      (spell.seen[kind] as number)++;
      shares.forEach((share, other) => {
        (spell.expected[other] as number) += share;
      });
    }
    this.noHabit /= total;
    for (const spell of this.spells) spell.probability /= total;
  }

  /** Looks ahead to the next game, by which the person may have changed their ways. */
  endGame(): void {
    for (const spell of this.spells) spell.games++;
    this.startAfresh(CHANGE_CHANCE);
  }

  private startAfresh(chance: number): void {
    for (const spell of this.spells) spell.probability *= 1 - chance;
    this.noHabit = this.noHabit * (1 - chance) + chance * (1 - HABIT_CHANCE);
    this.spells.push({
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

function leaning({ seen, expected }: Spell, kind: number): number {
  return (itemAt(seen, kind) + BENEFIT_OF_DOUBT) / (itemAt(expected, kind) + BENEFIT_OF_DOUBT);
}
