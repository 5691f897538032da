import { FleetMeasure, type Opponent, realDifference } from "../engine/coach/fleet-measure.ts";
import {
  chaseMap,
  darkestCells,
  firstLookMap,
  ownSearchMap,
  withShipInTheDark,
} from "../engine/coach/hiding-maps.ts";
import { type HeldHabits, type HidingHabit, habitsUsed } from "../engine/habits/held.ts";
import { LEVEL_TABLE, type Level } from "../engine/levels/levels.ts";
import { budgetOfGames } from "../engine/levels/mean-shots.ts";
import { pastGameOf } from "../engine/shooter.ts";
import type { Mean } from "../engine/statistics.ts";
import type { Follower, TaskRunner } from "../engine/task-runner.ts";
import { descriptionOf, type PlayedGame } from "../log/logged-mode.ts";
import type { Cell } from "../rules/cell.ts";
import type { Game } from "../rules/game.ts";
import { present } from "../rules/list.ts";
import { placementOf, shareSide } from "../rules/placements.ts";
import { stream } from "../rules/random.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../rules/rules.ts";
import { type Fleet, shipCells } from "../rules/ship.ts";
import type { Coach, Library } from "./coach.ts";
import type { FoundOpponent } from "./opponent.ts";

// The other half of a game: how well the person hid, and which of their habits `nemesis` used.

/** What hiding and habits were worth in one game. */
export interface HidingFindings {
  readonly level: Level;
  /** What the opponent needs for the person's fleet, and for a stranger's random one. */
  readonly shots: Mean;
  readonly usual: Mean;
  /** The difference between the two, or 0 unless it is real and matters. */
  readonly gain: number;
  /** Whether the dice placed the fleet. */
  readonly isRandom: boolean;
  /** The habit that made the fleet easy to find, if one did. */
  readonly habit: HidingHabit | undefined;
  /** The shots that searching in a set order cost the person. */
  readonly searchCost: number;
}

/**
 * `habit` and `search` are habits that `nemesis` used, and `guessable` is a fleet that it would have found quickly
 * anyway. `corner` is the blind spot of `expert`, and `packed` is what helps `medium` and `hard`.
 */
export type HidingLessonKind = "habit" | "search" | "guessable" | "corner" | "packed";

export interface HidingLesson {
  readonly about: "hiding";
  readonly kind: HidingLessonKind;
  /** The shots at stake. */
  readonly cost: number;
  readonly findings: HidingFindings;
  /** The ships that it speaks of, and under them where the first shots go, by `cellIndex`. */
  readonly fleet: Fleet;
  readonly map: readonly number[];
  /** The cells that its answer points to: where a ship would have lain better, or where the person looks last. */
  readonly cells: readonly Cell[];
}

/** The game must be over, against a level that played fair, and small enough to be played out many times. */
export function canStudyHiding(played: PlayedGame): boolean {
  const { game } = played;
  return (
    descriptionOf(played).computer?.cheat === 0 && game.outcome !== undefined && budgetOfGames(game.rules) > 0
  );
}

/**
 * Plays out a little of the person's fleet while they think, so that the end of the game has less to wait for.
 * Only under the standard rules is that sure to be too brief to notice.
 */
export async function measureAhead({ coach, tasks }: Library, { game, opponent }: PlayedGame): Promise<void> {
  const computer = opponent?.computer;
  if (computer?.cheat !== 0 || !equivalentRules(game.rules, STANDARD_RULES)) return;
  const measure = await coach.fleetMeasure(computer, game.rules, game.boards.Player1.fleet);
  await measure.playAhead(tasks);
}

export class HidingStudy {
  findings: HidingFindings | undefined;
  lessons: readonly HidingLesson[] | undefined;
  private cornered: FleetMeasure | undefined;

  constructor(
    private readonly opponent: Opponent,
    private readonly game: Game,
    private readonly own: FleetMeasure,
    /** Whether the dice placed the person's fleet. */
    private readonly isRandom: boolean,
  ) {}

  /** Nothing if the game cannot be studied, as when the games that `nemesis` had learnt from are gone. */
  static async of(
    coach: Coach,
    played: PlayedGame,
    opponent: FoundOpponent,
  ): Promise<HidingStudy | undefined> {
    const { game } = played;
    const { computer } = descriptionOf(played);
    if (!computer || !opponent?.ok || !canStudyHiding(played)) return undefined;
    const own = await coach.fleetMeasure(opponent.value, game.rules, game.boards.Player1.fleet);
    return new HidingStudy(opponent.value, game, own, computer.facedRandomFleet);
  }

  /** Of the fleet that is being played out, from 0 up to nearly 1. */
  get progress(): number {
    return (this.cornered ?? this.own).progress;
  }

  async measure(tasks: TaskRunner, follower?: Follower): Promise<void> {
    const { opponent, game, own } = this;
    const { usual } = own;
    const { level, history } = opponent;
    await own.find(tasks, follower);
    if (this.findings || !own.shots) return;
    const used: Partial<HeldHabits> =
      history.length > 0 ? await tasks.run(habitsUsed, game.rules, history, pastGameOf(game)) : {};
    // A level that searches at random does better only where a chase runs into another ship. Any other difference is noise.
    const canMatter =
      LEVEL_TABLE[level].searches || (level !== "easy" && hasShipsTouching(game.rules, own.fleet));
    const gain = canMatter ? realDifference(own.shots, usual) : 0;
    const habit = gain < 0 ? used.hiding : undefined;
    this.findings = {
      level,
      shots: own.shots,
      usual,
      gain,
      isRandom: this.isRandom,
      habit,
      searchCost: (used.searchCost ?? 0) * usual.mean,
    };
  }

  async teach(tasks: TaskRunner, follower?: Follower): Promise<void> {
    await this.measure(tasks, follower);
    const { findings } = this;
    if (this.lessons || !findings) return;
    const onFleet = await this.lessonOnFleet(findings, tasks, follower);
    // The follower has gone before the better fleet was measured, so the lessons wait for the next.
    if (this.cornered && !this.cornered.shots) return;
    this.lessons ??= present([onFleet, this.lessonOnSearch(findings)]);
  }

  private lessonOnSearch(findings: HidingFindings): HidingLesson | undefined {
    if (findings.searchCost === 0) return undefined;
    const { rules, boards } = this.game;
    const map = ownSearchMap(rules, this.opponent.history);
    return {
      about: "hiding",
      kind: "search",
      cost: findings.searchCost,
      findings,
      fleet: boards.Player2.fleet,
      map,
      cells: darkestCells(rules, map),
    };
  }

  private async lessonOnFleet(
    findings: HidingFindings,
    tasks: TaskRunner,
    follower?: Follower,
  ): Promise<HidingLesson | undefined> {
    const { opponent, game } = this;
    const { level, gain, habit } = findings;
    const { fleet, usual } = this.own;
    const lesson = { about: "hiding", cost: -gain, findings, fleet, cells: [] } as const;
    // Someone who leaves it to the dice hears of hiding only if they have a habit, or lost with a poor fleet.
    const isWelcome =
      !this.isRandom || habit || (gain < 0 && game.outcome?.winner === "Player2" && level === "expert");
    if (!isWelcome || gain > 0 || (gain === 0 && level !== "expert")) return undefined;
    if (!LEVEL_TABLE[level].searches) return { ...lesson, kind: "packed", map: chaseMap(game.rules, fleet) };
    const map = await tasks.run(firstLookMap, opponent, game.rules);
    if (level !== "expert") return { ...lesson, kind: habit ? "habit" : "guessable", map };
    const dark = withShipInTheDark(game.rules, fleet, map, stream(JSON.stringify(fleet), "corner"));
    this.cornered ??= new FleetMeasure(opponent, game.rules, dark.fleet, usual);
    await this.cornered.find(tasks, follower);
    const cost = this.cornered.shots ? realDifference(this.cornered.shots, findings.shots) : 0;
    return cost > 0 ? { ...lesson, kind: "corner", cost, map, cells: shipCells(dark.moved) } : undefined;
  }
}

function hasShipsTouching(rules: Rules, fleet: Fleet): boolean {
  const ships = fleet.map((ship) => placementOf(rules, ship));
  return ships.some((ship, index) => ships.slice(0, index).some((other) => shareSide(ship, other)));
}
