import { edgeFleet } from "../../src/engine/habits/hiding.ts";
import { itemAt, range } from "../../src/rules/list.ts";
import { adjoin, placementOf, placementsAmong } from "../../src/rules/placements.ts";
import { pick, type Random, randomBelow, weightedDraw } from "../../src/rules/random.ts";
import { STANDARD_RULES as RULES } from "../../src/rules/rules.ts";
import type { Fleet } from "../../src/rules/ship.ts";

// An adversary for the fit: a pool of fleets, bred from those that last longest against the latest weights.

const POOL_SIZE = 300;
const CHILDREN = 20;
const NEWCOMERS = 2;
const GAMES_FOR_A_NEW_FLEET = 3;
/** This many fleets that may yet prove the hardest get more games in each round. */
const HOPEFULS = 25;
const GAMES_FOR_A_HOPEFUL = 4;

// Before its first game a fleet has a guess, in shots, that counts as a few games.
const NEWCOMERS_GUESS = 47;
const CHILD_FALLS_SHORT = 4.5;
const GUESS_IN_GAMES = 5;
/** How far one game may lie above a fleet's mean: about one and a half standard deviations. */
const HOPE = 10;
/** The weights move, so in each round a past game keeps only this share of its weight. */
const FADING = 0.98;
/** In shots. A fleet this much easier is e times less likely to be drawn as a parent, or as one to learn from. */
const PARENT_TEMPERATURE = 1.5;
const HARDEST_TEMPERATURE = 0.7;

/** A fleet, with how long it has lasted lately. */
class RatedFleet {
  readonly fleet: Fleet;
  private readonly guess: number;
  private games = 0;
  private shots = 0;

  constructor(fleet: Fleet, guess: number) {
    this.fleet = fleet;
    this.guess = guess;
  }

  get mean(): number {
    return (this.shots + GUESS_IN_GAMES * this.guess) / (this.games + GUESS_IN_GAMES);
  }

  /** An upper confidence bound. */
  get atMost(): number {
    return this.mean + HOPE / Math.sqrt(this.games + GUESS_IN_GAMES);
  }

  record(shots: number): void {
    this.games++;
    this.shots += shots;
  }

  fade(): void {
    this.games *= FADING;
    this.shots *= FADING;
  }
}

export class HardFleets {
  private pool: RatedFleet[] = [];
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  /** Adds new fleets, and returns those that should be tried in this round, once for each game. */
  explore(): RatedFleet[] {
    const { random } = this;
    for (const rated of this.pool) rated.fade();
    const kept = this.pool.toSorted((a, b) => b.atMost - a.atMost).slice(0, POOL_SIZE);
    const newcomers = range(NEWCOMERS).map(() => new RatedFleet(edgeFleet(RULES, random), NEWCOMERS_GUESS));
    this.pool = [...kept, ...newcomers];
    const children = this.draw(CHILDREN, PARENT_TEMPERATURE).map(
      ({ fleet, mean }) => new RatedFleet(childOf(fleet, random), mean - CHILD_FALLS_SHORT),
    );
    this.pool.push(...children);
    return [
      ...range(GAMES_FOR_A_NEW_FLEET).flatMap(() => [...newcomers, ...children]),
      ...range(GAMES_FOR_A_HOPEFUL).flatMap(() => kept.slice(0, HOPEFULS)),
    ];
  }

  /** Draws with replacement, and mostly from the very hardest. */
  hardest(count: number): RatedFleet[] {
    return this.draw(count, HARDEST_TEMPERATURE);
  }

  private draw(count: number, temperature: number): RatedFleet[] {
    const odds = this.pool.map(({ mean }) => Math.exp(mean / temperature));
    const next = weightedDraw(this.random, odds);
    return range(count).map(() => itemAt(this.pool, next()));
  }
}

/** Moves one ship. Half the time it goes beside another, since the hardest fleets are built of ships that touch. */
function childOf(fleet: Fleet, random: Random): Fleet {
  const placements = fleet.map((ship) => placementOf(RULES, ship));
  const index = randomBelow(random, fleet.length);
  const offered = placementsAmong(RULES, placements, index);
  const other = pick(random, placements.toSpliced(index, 1));
  const beside = offered.filter((placement) => adjoin(placement, other));
  return fleet.with(index, pick(random, beside.length > 0 && random() < 0.5 ? beside : offered).ship);
}
