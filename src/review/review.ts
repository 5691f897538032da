import { gradeOf, type JudgedMove } from "../engine/coach/shots-lost.ts";
import { type Forecast, forecastOf } from "../engine/forecast/forecast.ts";
import { Par } from "../engine/levels/mean-shots.ts";
import { leavingOneWorker } from "../engine/task-runner.ts";
import type { Header } from "../log/header.ts";
import { descriptionOf, type LoggedMode, type PlayedGame } from "../log/logged-mode.ts";
import { isGradable } from "../log/summary.ts";
import { type Game, isOver, isSolo, opponentOf, type Player, personIn, viewFor } from "../rules/game.ts";
import { itemAt } from "../rules/list.ts";
import { type Move, movesOf, statesOf } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { Library } from "./coach.ts";
import { contendersIn, courseOf } from "./course.ts";
import { type Lesson, lessonsFrom } from "./lessons.ts";

/** Whoever draws a review while its parts are still coming. */
export interface Follower {
  onPart(): void;
  /** False once they have gone, so that no more is worked out for them. */
  isWanted?(): boolean;
}

/** A game laid out move by move, with what the coach makes of it. Its slow parts are missing until `workOut` has found them. */
export class Review implements PlayedGame {
  readonly mode: LoggedMode;
  readonly header: Header;
  readonly game: Game;
  readonly opponent: PlayedGame["opponent"];
  readonly them: Player;
  readonly moves: readonly Move[];
  /** For the fleet that `you` fired at. */
  readonly par: Par;
  /** Your chance of winning before the first volley and after each, once it has been charted. It may be empty. */
  course: readonly number[] | undefined;
  /** How far each side had to go at the end. */
  forecast: Forecast | undefined;
  private charting: Promise<void> | undefined;
  private readonly states: readonly Game[];
  private readonly judged = new Map<Player, readonly JudgedMove[]>();

  /** At one keyboard either player can be `you`. */
  constructor(
    private readonly library: Library,
    { mode, header, game, opponent }: PlayedGame,
    readonly you: Player = personIn(game),
  ) {
    this.mode = mode;
    this.header = header;
    this.game = game;
    this.opponent = opponent;
    this.states = statesOf(game);
    this.moves = movesOf(game);
    this.them = opponentOf(you);
    this.par = new Par(game.rules, game.boards[this.them].fleet);
  }

  /**
   * Finds the parts that the end of a game shows, or all of them. Each is found once, however often it is asked for.
   * For a follower they come one by one, in the order of their place on the screen.
   */
  async workOut(extent: "ending" | "whole", follower?: Follower): Promise<void> {
    const { game, library } = this;
    const tasks = follower ? leavingOneWorker(library.tasks) : library.tasks;
    const isWanted = (): boolean => follower?.isWanted?.() ?? true;
    const judging = (player: Player) => async () => this.showsJudgementOf(player) && this.judge(player);
    const ending = [judging(this.you), () => this.chart(), ...(game.names ? [judging(this.them)] : [])];
    const rest = [judging(this.them), async () => game.outcome && this.par.find(tasks, isWanted)];
    const parts = extent === "ending" ? ending : [...ending, ...rest];
    if (!follower) return void (await Promise.all(parts.map((part) => part())));
    for (const part of parts) {
      if (isWanted()) await part();
      follower.onPart();
    }
  }

  /** While a game can go on, a judgement of the person's own shots would be a free hint. */
  withholds(player: Player): boolean {
    return this.game.roles[player] === "person" && !isOver(this.game);
  }

  /** A computer that peeked, or knew the person's habits, cannot be judged by what the board showed. */
  showsJudgementOf(player: Player): boolean {
    const { cheat = 0, studied = 0 } = descriptionOf(this).computer ?? {};
    return !this.withholds(player) && (player === this.you || cheat + studied === 0);
  }

  before(move: Move): Game {
    return itemAt(this.states, move.volley);
  }

  after(move: Move): Game {
    return itemAt(this.states, move.volley + 1);
  }

  /** What the shooter knew. */
  viewAt(move: Move): View {
    return viewFor(this.before(move), move.player);
  }

  async judge(player = this.you): Promise<readonly JudgedMove[]> {
    const judgements = await this.library.coach.judge(this, player);
    const own = this.moves.filter((move) => move.player === player);
    const judged =
      this.judged.get(player) ?? own.map((move, index) => ({ ...itemAt(judgements, index), ...move }));
    this.judged.set(player, judged);
    return judged;
  }

  /** Nothing until `judge` has been through that player's moves, or if they are not to be shown. */
  judgementsOf(player: Player): readonly JudgedMove[] | undefined {
    return this.showsJudgementOf(player) ? this.judged.get(player) : undefined;
  }

  judgementAt(move: Move): JudgedMove | undefined {
    return this.judgementsOf(move.player)?.find(({ number }) => number === move.number);
  }

  /** Out of 100. A game that was given up in its first shots has none. */
  gradeOf(player: Player): number | undefined {
    const grade = isGradable(this.game, player) ? gradeOf(this.judgementsOf(player) ?? []) : undefined;
    return grade === undefined ? undefined : Math.round(grade);
  }

  get lessons(): Lesson[] {
    return lessonsFrom(this, this.judgementsOf(this.you) ?? []);
  }

  private chart(): Promise<void> {
    const { game, you } = this;
    this.charting ??= (async () => {
      const contenders = isSolo(game) ? undefined : await contendersIn(this.library, this);
      this.forecast = contenders && forecastOf(game, you, contenders);
      this.course = contenders ? courseOf(game, you, contenders) : [];
    })();
    return this.charting;
  }
}
