import { setImmediate as nextTurn } from "node:timers/promises";
import type { HiddenBy } from "../../ai/coach/expectation.ts";
import { gradeInstead, type ShotGrade } from "../../ai/coach/grade.ts";
import type { Cell } from "../../core/cell.ts";
import { byPlayer, type Game, isSolo, opponentOf, type Player, personIn, viewFor } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { type Move, movesOf, statesOf } from "../../core/moves.ts";
import type { View } from "../../core/view.ts";
import type { Header, PlayedGame } from "../../log/header.ts";
import { againstLevel, againstPar } from "../../log/kinds.ts";
import type { TaskRunner } from "../common/task-runner.ts";
import { MeanShots, usualShots } from "../frozen/mean-shots.ts";
import { hiderOf } from "./lessons.ts";
import type { SoloScore } from "./share-text.ts";
import { type GradedMove, gradeVolley, shotsLost } from "./shots-lost.ts";

/** Grading lets the screen be painted this often. It changes no result. */
const SLICE_MS = 25;

/** A game laid out move by move, with what the coach makes of it. Slow parts are worked out on request, and kept. */
export class Review {
  readonly header: Header;
  readonly game: Game;
  readonly them: Player;
  readonly moves: readonly Move[];
  /** For the fleet that each player fired at. */
  readonly par: Readonly<Record<Player, MeanShots>>;
  /** For the person's fleet, from a `nemesis` that knows nothing of them. */
  readonly nemesisShots: MeanShots;
  /** What `expert` needs for a random fleet. */
  usualShots: number | undefined;
  private readonly states: readonly Game[];
  private readonly graded = new Map<number, ShotGrade[]>();

  /** At one keyboard either player can be `you`. */
  constructor(
    { header, game }: PlayedGame,
    readonly you: Player = personIn(game),
  ) {
    const { rules, boards } = game;
    this.header = header;
    this.game = game;
    this.states = statesOf(game);
    this.moves = movesOf(game);
    this.them = opponentOf(this.you);
    this.par = byPlayer((player) => new MeanShots("expert", rules, boards[opponentOf(player)].fleet));
    this.nemesisShots = new MeanShots("nemesis", rules, boards[this.you].fleet);
  }

  /** While a game can go on, the odds on the person's own shots would be a free hint. */
  withholds(player: Player): boolean {
    return this.game.seats[player] === "person" && !this.game.outcome;
  }

  /** A computer that peeked, or knew the person's habits, cannot be graded by what the board showed. */
  showsGradeOf(player: Player): boolean {
    const { header } = this;
    const knewMore = againstLevel(header) && (header.cheat > 0 || header.shooter.learnt !== undefined);
    return !this.withholds(player) && (player === this.you || !knewMore);
  }

  before(move: Move): Game {
    return itemAt(this.states, move.volley);
  }

  after(move: Move): Game {
    return itemAt(this.states, move.volley + 1);
  }

  /** A level is judged as if the fleet were random, since it is measured on such fleets. */
  hiderAt({ player }: Move): HiddenBy {
    return this.game.seats[player] === "level" ? "dice" : hiderOf(this.header);
  }

  /** What the shooter knew. */
  viewAt(move: Move): View {
    return viewFor(this.before(move), move.player);
  }

  gradeAt(move: Move): GradedMove {
    const volley = itemAt(this.game.volleys, move.volley);
    const grades = this.graded.get(move.volley) ?? gradeVolley(this.before(move), volley, this.hiderAt(move));
    this.graded.set(move.volley, grades);
    return { ...move, ...itemAt(grades, move.number - volley.firstNumber) };
  }

  /** The same, if it takes no work. */
  gradeIfKnown(move: Move): GradedMove | undefined {
    return this.graded.has(move.volley) ? this.gradeAt(move) : undefined;
  }

  /** What another cell would have cost in place of that move. */
  gradeInstead(move: Move, cell: Cell): GradedMove {
    return {
      ...move,
      ...gradeInstead(this.viewAt(move), cell, this.gradeAt(move).alongside, this.hiderAt(move)),
    };
  }

  /** Nothing until `grade` has been through that player's moves. */
  gradesOf(player: Player): GradedMove[] | undefined {
    const moves = this.moves.filter((move) => move.player === player);
    return moves.every(({ volley }) => this.graded.has(volley))
      ? moves.map((move) => this.gradeAt(move))
      : undefined;
  }

  /** On this thread: a whole game takes less time than a worker takes to start. */
  async grade(player: Player, wanted = (): boolean => true): Promise<void> {
    let sliceEnd = 0;
    for (const move of this.moves.filter((own) => own.player === player && !this.graded.has(own.volley))) {
      if (performance.now() > sliceEnd) {
        await nextTurn();
        sliceEnd = performance.now() + SLICE_MS;
      }
      if (!wanted()) return;
      this.gradeAt(move);
    }
  }

  /** All that the sentence on the result needs. */
  async explain(
    tasks: TaskRunner,
    onPart = (): void => undefined,
    wanted = (): boolean => true,
  ): Promise<void> {
    if (this.withholds(this.you)) return;
    await this.grade(this.you, wanted);
    onPart();
    await this.par[this.you].find(tasks, wanted);
    onPart();
  }

  /** The rest of the summary: the computer's shots, and how well the person's fleet was hidden. */
  async judgeFleet(
    tasks: TaskRunner,
    onPart = (): void => undefined,
    wanted = (): boolean => true,
  ): Promise<void> {
    if (isSolo(this.game) || this.withholds(this.them)) return;
    await this.grade(this.them, wanted);
    for (const mean of [this.par[this.them], this.nemesisShots]) await mean.find(tasks, wanted);
    if (wanted()) this.usualShots ??= await tasks.run(usualShots, "expert", this.game.rules);
    onPart();
  }

  /** For a finished solo game, once it has been explained. */
  get soloScore(): SoloScore | undefined {
    const { header, game } = this;
    const [grades, par] = [this.gradesOf(this.you), this.par[this.you].value];
    return againstPar(header) && grades && par !== undefined
      ? { header, game, par, shotsLost: shotsLost(grades) }
      : undefined;
  }

  /** A player's hits after each of their turns. */
  race(player: Player): number[] {
    const totals: number[] = [];
    let hits = 0;
    for (const [index, volley] of this.game.volleys.entries()) {
      if (volley.player !== player) continue;
      hits += volley.shots.filter((shot) => shot.hit).length;
      if (this.game.volleys[index + 1]?.player !== player) totals.push(hits);
    }
    return totals;
  }
}
