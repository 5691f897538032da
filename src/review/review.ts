import { comparedWithLevel, levelLike, type Scale } from "../engine/coach/level-like.ts";
import { gradeOf, type JudgedMove } from "../engine/coach/shots-lost.ts";
import { type Forecast, forecastOf } from "../engine/forecast/forecast.ts";
import { budgetOfGames, Par } from "../engine/levels/mean-shots.ts";
import { type Follower, leavingOneWorker } from "../engine/task-runner.ts";
import type { Header } from "../log/header.ts";
import { descriptionOf, type LoggedMode, type PlayedGame } from "../log/logged-mode.ts";
import { isGradable } from "../log/summary.ts";
import { type Game, isOver, isSolo, opponentOf, type Player, personIn, viewFor } from "../rules/game.ts";
import { itemAt } from "../rules/list.ts";
import { type Move, movesOf, statesOf, statsOf } from "../rules/moves.ts";
import { rulesFault } from "../rules/random-fleet.ts";
import { hitsToWin } from "../rules/rules.ts";
import type { View } from "../rules/view.ts";
import type { Library } from "./coach.ts";
import { courseOf, sidesIn } from "./course.ts";
import { explanationText, type Shooting } from "./explanation.ts";
import { canStudyHiding, HidingStudy } from "./hiding.ts";
import { type Lesson, lessonsFrom, mistakesIn } from "./lessons.ts";
import { type FoundOpponent, findOpponent } from "./opponent.ts";
import { ratingOf, shareLostIn, unhitIn } from "./rating.ts";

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
  hiding: HidingStudy | undefined;
  private isStudied = false;
  private findingLevel: Promise<FoundOpponent> | undefined;
  private studying: Promise<HidingStudy | undefined> | undefined;
  private scale: Scale | undefined;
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
    const ending = [
      judging(this.you),
      () => this.findScale(),
      () => this.chart(),
      game.names ? judging(this.them) : async () => (await this.study())?.measure(tasks, follower),
    ];
    const rest = [
      async () => (await this.study())?.teach(tasks, follower),
      judging(this.them),
      async () => game.outcome && this.par.find(tasks, isWanted),
    ];
    const parts = extent === "ending" ? ending : [...ending, ...rest];
    if (!follower) return void (await Promise.all(parts.map((part) => part())));
    for (const part of parts) {
      if (isWanted()) await part();
      follower.onPart?.();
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

  /** How you shot, beside the levels. Between two people there is no call for that. */
  get shooting(): Shooting | undefined {
    const { game, you, scale } = this;
    const judgements = this.judgementsOf(you);
    if (!scale || !judgements || !isGradable(game, you)) return undefined;
    const rated = [{ judgements, unhit: unhitIn(game) }];
    const [rating, like] = [ratingOf(game.rules, rated, scale.best), levelLike(shareLostIn(rated), scale)];
    return { rating, like, comparison: comparedWithLevel(like, rating, scale.levels) };
  }

  /** Whether your hiding is yet to be measured, or for the `whole` review, to be made into lessons. */
  awaitsHiding(extent: "ending" | "whole"): boolean {
    if (!this.isStudied) return canStudyHiding(this);
    return this.hiding !== undefined && !(extent === "ending" ? this.hiding.findings : this.hiding.lessons);
  }

  /** What decided a game that was played out against a level. */
  get explanation(): string | undefined {
    const { game, you, shooting, course } = this;
    const hiding = this.hiding?.findings;
    if (game.outcome?.by !== "sinking" || !this.judgementsOf(you) || !hiding || !course) return undefined;
    const loser = opponentOf(game.outcome.winner);
    // With no forecast, each hit that is missing is taken to need its share of a usual game.
    const margin =
      this.forecast?.shotsLeft[loser] ??
      hiding.usual.mean * (1 - statsOf(game, loser).hits / hitsToWin(game.rules));
    return explanationText({ won: loser !== you, margin, shooting, hiding });
  }

  get mistakes(): JudgedMove[] {
    return mistakesIn(this, this.judgementsOf(this.you) ?? []);
  }

  get lessons(): Lesson[] {
    return lessonsFrom(this.mistakes, this.hiding?.lessons ?? []);
  }

  private async findScale(): Promise<void> {
    const { game, you } = this;
    if (this.scale || game.names || !isGradable(game, you) || budgetOfGames(game.rules) === 0) return;
    // A challenge can bring rules so cramped that no random fleet is found for them.
    if (!(await this.library.tasks.run(rulesFault, game.rules)))
      this.scale = await this.library.coach.scale(game.rules);
  }

  private levelAsItWas(): Promise<FoundOpponent> {
    this.findingLevel ??= findOpponent(this.library.log, this);
    return this.findingLevel;
  }

  private study(): Promise<HidingStudy | undefined> {
    this.studying ??= (async () => {
      this.hiding = await HidingStudy.of(this.library.coach, this, await this.levelAsItWas());
      this.isStudied = true;
      return this.hiding;
    })();
    return this.studying;
  }

  private chart(): Promise<void> {
    const { game, you } = this;
    this.charting ??= (async () => {
      const sides = isSolo(game) ? undefined : await sidesIn(this.library, this, await this.levelAsItWas());
      this.forecast = sides && forecastOf(game, you, sides);
      this.course = sides ? await courseOf(game, you, sides, this.library.coach.pacer) : [];
    })();
    return this.charting;
  }
}
