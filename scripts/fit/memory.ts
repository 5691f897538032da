import { lessLuck, worthOfLuck } from "../../bench/luck.ts";
import { estimate } from "../../src/app/arena/batch.ts";
import type { Outcome, Way } from "./trials.ts";

const GAMES_KEPT = 2_000;

/** The latest games against one way of hiding. One round alone has too few to tell what luck is worth. */
export class Memory {
  readonly way: Way;
  games: readonly Outcome[] = [];
  /** Of their shots less luck. */
  mean = 0;
  private worths = new Map<string, number>();

  constructor(way: Way) {
    this.way = way;
  }

  /** Returns the new games' shots less luck. Earlier games alone value that luck, so it adds no bias. */
  add(outcomes: readonly Outcome[]): number[] {
    const shots = outcomes.map((outcome) => lessLuck(outcome, this.worths));
    this.games = [...this.games, ...outcomes].slice(-GAMES_KEPT);
    this.worths = worthOfLuck(this.games);
    this.mean = estimate(this.games.map((game) => lessLuck(game, this.worths))).mean;
    return shots;
  }
}
