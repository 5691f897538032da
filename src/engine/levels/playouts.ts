import { range } from "../../rules/list.ts";
import { stream } from "../../rules/random.ts";
import { randomFleet } from "../../rules/random-fleet.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { sinkFleet } from "../../rules/sink-fleet.ts";
import { Pacer } from "../pacer.ts";
import type { PastGame } from "../shooter.ts";
import type { TaskRunner } from "../task-runner.ts";
import { type Level, shooterFor } from "./levels.ts";

// How many shots a level needs for a fleet is found by playing it out, over and over (the Monte Carlo method).

/** A level firing at a fleet. Each of its games has a number, and a stream of the seed to itself. */
export interface Trial {
  readonly level: Level;
  readonly history: readonly PastGame[];
  readonly rules: Rules;
  /** Without one, each game draws its own. */
  readonly fleet: Fleet | undefined;
  readonly seed: string;
}

/** The shots of each game, from number `from` up to `to`. */
export function playOut({ level, history, rules, fleet, seed }: Trial, from: number, to: number): number[] {
  const shooter = shooterFor(level, rules, history);
  const shotsIn = (game: number): number => {
    const target = fleet ?? randomFleet(rules, stream(seed, `fleet:${game}`));
    return sinkFleet(rules, target, shooter, stream(seed, `shots:${game}`)).shots.length;
  };
  return range(to).slice(from).map(shotsIn);
}

/** A trial's games. They are played in chunks, so that the work can be put off and taken up again. */
export class Playouts {
  private readonly pacer = new Pacer();
  private readonly chunks: Promise<number[]>[] = [];

  constructor(
    private readonly trial: Trial,
    private readonly gamesAChunk: number,
  ) {}

  /** How many have been begun. */
  get games(): number {
    return this.chunks.length * this.gamesAChunk;
  }

  /** The shots of the first `games`. `goesOn` is asked before each chunk, and once it says no there is no answer. */
  async first(games: number, tasks: TaskRunner, goesOn: () => boolean): Promise<number[] | undefined> {
    const work = async (): Promise<void> => {
      while (this.games < games && goesOn()) {
        this.chunks.push(tasks.run(playOut, this.trial, this.games, this.games + this.gamesAChunk));
        await this.chunks.at(-1);
        // Where the games are played on this thread, a signal must still get through.
        await this.pacer.pause();
      }
    };
    await Promise.all(range(tasks.width).map(work));
    return this.games < games ? undefined : (await Promise.all(this.chunks)).flat().slice(0, games);
  }
}
