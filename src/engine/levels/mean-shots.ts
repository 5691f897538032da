import { cellCount } from "../../rules/cell.ts";
import { clamp, range, sum } from "../../rules/list.ts";
import { stream } from "../../rules/random.ts";
import { randomFleet } from "../../rules/random-fleet.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { sinkFleet } from "../../rules/sink-fleet.ts";
import type { TaskRunner } from "../task-runner.ts";
import { type Level, shooterFor } from "./levels.ts";

// How many shots a level needs. Par is `expert`'s mean on the fleet in question.

/** From `battleship arena --games 20000 --seed final`. Under other rules they are played for. */
export const STANDARD_MEANS = { easy: 95.4, medium: 59.8, hard: 48.8, expert: 43.7 } as const;
export type ScaleLevel = keyof typeof STANDARD_MEANS;

/** How many games par is the mean of, under the standard rules. Par is shared between friends, so neither this nor `expert`'s play may change. */
const GAMES = 32;

const FEWEST_GAMES = 2;
const CHUNKS = 16;

/** A game's work grows with the square of the board, and with the fleet, so larger rules play fewer. */
function gamesUnder(rules: Rules): number {
  const scale = cellCount(STANDARD_RULES) / cellCount(rules);
  return clamp(
    Math.round((GAMES * scale * scale * STANDARD_RULES.ships.length) / rules.ships.length),
    FEWEST_GAMES,
    GAMES,
  );
}

/** The shots of games `from` up to `to`, added up. Without a fleet, each game draws its own. */
export function totalShots(
  level: Level,
  rules: Rules,
  fleet: Fleet | undefined,
  from: number,
  to: number,
): number {
  const shooter = shooterFor(level, rules, []);
  const shotsIn = (game: number): number => {
    const target = fleet ?? randomFleet(rules, stream("par", `fleet:${game}`));
    return sinkFleet(rules, target, shooter, stream("par", `shots:${game}`)).shots.length;
  };
  return sum(range(to).slice(from).map(shotsIn));
}

/** A level's mean on random fleets. */
export function usualShots(level: ScaleLevel, rules: Rules): number {
  if (equivalentRules(rules, STANDARD_RULES)) return STANDARD_MEANS[level];
  return totalShots(level, rules, undefined, 0, gamesUnder(rules)) / gamesUnder(rules);
}

/** `expert`'s mean on one fleet. It is played in chunks, so it can be put off and taken up again. */
export class Par {
  value: number | undefined;
  private readonly chunks: Promise<number>[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly fleet: Fleet,
  ) {}

  /** Stops between chunks once the answer is no longer `wanted`. */
  async find(tasks: TaskRunner, wanted = (): boolean => true): Promise<void> {
    // A fleet that was never revealed has no par.
    if (this.fleet.length === 0) return;
    const games = gamesUnder(this.rules);
    const size = Math.ceil(games / CHUNKS);
    const count = Math.ceil(games / size);
    const work = async (): Promise<void> => {
      while (this.chunks.length < count && wanted()) {
        const from = this.chunks.length * size;
        this.chunks.push(
          tasks.run(totalShots, "expert", this.rules, this.fleet, from, Math.min(games, from + size)),
        );
        await this.chunks.at(-1);
      }
    };
    await Promise.all(range(tasks.width).map(work));
    if (this.chunks.length === count) this.value = sum(await Promise.all(this.chunks)) / games;
  }
}
