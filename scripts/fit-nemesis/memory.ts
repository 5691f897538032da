import { adjusted, worthOfSurprises } from "../../harness/control-variates.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import type { Outcome, Way } from "./trials.ts";

const GAMES_KEPT = 2_000;

/** The latest games against one way of hiding. One round alone has too few to tell what a surprise is worth. */
export class Memory {
  readonly way: Way;
  games: readonly Outcome[] = [];
  /** Of their adjusted shots. */
  mean = 0;
  private worths = new Map<string, number>();

  constructor(way: Way) {
    this.way = way;
  }

  /** Returns the new games' adjusted shots. Earlier games alone value the surprises, so it adds no bias. */
  add(outcomes: readonly Outcome[]): number[] {
    const shots = outcomes.map((outcome) => adjusted(outcome, this.worths));
    this.games = [...this.games, ...outcomes].slice(-GAMES_KEPT);
    this.worths = worthOfSurprises(this.games);
    this.mean = meanOf(this.games.map((game) => adjusted(game, this.worths))).mean;
    return shots;
  }
}
