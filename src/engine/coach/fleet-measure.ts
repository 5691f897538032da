import type { Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import type { ComputerPlayer } from "../levels/computer-player.ts";
import { LEVEL_TABLE } from "../levels/levels.ts";
import { budgetOfGames } from "../levels/mean-shots.ts";
import { Playouts } from "../levels/playouts.ts";
import { type Mean, meanOf } from "../statistics.ts";
import type { Follower, TaskRunner } from "../task-runner.ts";

// How well a fleet is hidden: the shots that one opponent needs for it.

/** A level, with what it has learnt. */
export type Opponent = Pick<ComputerPlayer, "level" | "history">;

/** After the first games, more are played a few at a time, until the mean is precise enough (sequential sampling). */
const FIRST_GAMES = 40;
const MORE_GAMES = 8;
/** The standard error that will do, as a share of what the level usually needs: 1.4 shots for `expert`. */
const PRECISION = 0.032;
/** Each step of progress costs a frame, so there are few. */
const PROGRESS_STEPS = 5;

/** A difference is real at this many standard errors, and matters at this share of a game. */
const MORE_THAN_NOISE = 2.5;
const MATTERS = 0.1;

/** How many more shots the first takes than the second, or 0 unless that is real and matters. */
export function realDifference(shots: Mean, other: Mean): number {
  const difference = shots.mean - other.mean;
  const noise = MORE_THAN_NOISE * Math.hypot(shots.standardError, other.standardError);
  return Math.abs(difference) >= Math.max(noise, MATTERS * other.mean) ? difference : 0;
}

/** Plays an opponent against one fleet. The games have streams of their own, so every machine gets the same figure. */
export class FleetMeasure {
  shots: Mean | undefined;
  private readonly playouts: Playouts;
  private readonly budget: number;

  /** `usual` is what the level needs for a stranger's random fleet. */
  constructor(
    { level, history }: Opponent,
    rules: Rules,
    readonly fleet: Fleet,
    readonly usual: Mean,
    seed = "hiding",
  ) {
    const gamesAChunk = LEVEL_TABLE[level].searches ? 1 : 4;
    this.playouts = new Playouts({ level, history, rules, fleet, seed }, gamesAChunk);
    this.budget = budgetOfGames(rules);
  }

  /** From 0 up to nearly 1. */
  get progress(): number {
    const steps = Math.floor((PROGRESS_STEPS * this.playouts.games) / Math.min(FIRST_GAMES, this.budget));
    return Math.min(steps, PROGRESS_STEPS - 1) / PROGRESS_STEPS;
  }

  /** Plays one chunk of games, which `find` then need not wait for. */
  async playAhead(tasks: TaskRunner): Promise<void> {
    await this.playouts.first(Math.min(this.playouts.games + 1, this.budget), tasks, () => !this.shots);
  }

  /** It stops when the follower has gone, and can be taken up again. */
  async find(tasks: TaskRunner, follower?: Follower): Promise<void> {
    let told = this.progress;
    const goesOn = (): boolean => {
      if (told !== this.progress) follower?.onPart?.();
      told = this.progress;
      return follower?.isWanted?.() ?? true;
    };
    for (let games = FIRST_GAMES; !this.shots; games += MORE_GAMES) {
      const played = await this.playouts.first(Math.min(games, this.budget), tasks, goesOn);
      if (!played) return;
      const shots = meanOf(played);
      if (shots.standardError <= PRECISION * this.usual.mean || games >= this.budget) this.shots = shots;
    }
  }
}
