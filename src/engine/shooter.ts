import { type Cell, cellAt, type Size } from "../rules/cell.ts";
import { type Game, opponentOf, personIn, shotsBy } from "../rules/game.ts";
import { pick, type Random } from "../rules/random.ts";
import type { Rules } from "../rules/rules.ts";
import type { Fleet } from "../rules/ship.ts";
import { isOpen, type Knowledge, type View } from "../rules/view.ts";

/** Chooses `count` different open cells. It keeps nothing from one call to the next. */
export type Shooter = (view: View, count: number, random: Random) => Cell[];

/** Chooses the computer's own fleet. */
export type Hider = (rules: Rules, history: readonly PastGame[], random: Random) => Fleet;

/** What `nemesis` remembers of a finished game: both fleets were shown when it ended. */
export interface PastGame {
  /** Where the person hid. */
  readonly fleet: Fleet;
  /** Where the person fired, in order. */
  readonly shots: readonly Cell[];
  /** The fleet the person fired at. */
  readonly target: Fleet;
}

export function pastGameOf(game: Game): PastGame {
  const person = personIn(game);
  return {
    fleet: game.boards[person].fleet,
    shots: shotsBy(game, person).map((shot) => shot.cell),
    target: game.boards[opponentOf(person)].fleet,
  };
}

/** Sums that differ only by the order they were added in are equal. */
const TIE = 1e-9;

/**
 * Picks a volley one cell at a time, by scores from 0 up that may depend on the cells already chosen.
 * Ties are broken at random. Water that is proved empty comes last, when a salvo has nowhere else to go.
 */
export function pickBest(
  { rules, known }: { readonly rules: Size; readonly known: readonly Knowledge[] },
  count: number,
  random: Random,
  scoresAfter: (chosen: readonly number[]) => ArrayLike<number>,
): Cell[] {
  const chosen: number[] = [];
  while (chosen.length < count) {
    const scores = scoresAfter(chosen);
    let best: number[] = [];
    let top = Number.NEGATIVE_INFINITY;
    for (let cell = 0; cell < known.length; cell++) {
      if (!isOpen(known[cell]) || chosen.includes(cell)) continue;
      const score = known[cell] === "clear" ? -1 : (scores[cell] as number);
      if (score > top + TIE) {
        top = score;
        best = [cell];
      } else if (score >= top - TIE) best.push(cell);
    }
    chosen.push(pick(random, best));
  }
  return chosen.map((cell) => cellAt(rules, cell));
}
