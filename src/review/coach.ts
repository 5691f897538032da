import { FleetMeasure, type Opponent } from "../engine/coach/fleet-measure.ts";
import { type Judgement, judgeShots } from "../engine/coach/judgement.ts";
import type { Scale } from "../engine/coach/level-like.ts";
import type { Level } from "../engine/levels/levels.ts";
import { usualShots } from "../engine/levels/mean-shots.ts";
import type { HiddenBy } from "../engine/odds/odds.ts";
import { Pacer } from "../engine/pacer.ts";
import { isCrowded } from "../engine/search/crowded.ts";
import type { Mean } from "../engine/statistics.ts";
import type { TaskRunner } from "../engine/task-runner.ts";
import { descriptionOf, type PlayedGame } from "../log/logged-mode.ts";
import type { Shot } from "../rules/board.ts";
import { viewOf } from "../rules/deduce.ts";
import { type Player, personIn, shotCount } from "../rules/game.ts";
import type { Rules } from "../rules/rules.ts";
import type { Fleet } from "../rules/ship.ts";
import type { GameLog } from "../store/game-log.ts";

/** Twice the games of a rating, and some to spare. */
const GAMES_KEPT = 50;

/** Judges whole games without holding up the screen, and keeps the latest, since every figure of play rests on them. */
export class Coach {
  private readonly judged = new Map<string, Promise<Judgement[]>>();
  private readonly usual = new Map<string, Promise<Mean>>();
  private measuring: { readonly key: string; readonly measure: FleetMeasure } | undefined;
  readonly pacer = new Pacer();

  constructor(private readonly tasks: TaskRunner) {}

  /** One player's shots, in order. */
  judge(played: PlayedGame, player = personIn(played.game)): Promise<Judgement[]> {
    const key = [played.header.id, played.header.started, player, shotCount(played.game)].join();
    const judging = this.judged.get(key) ?? this.judgeAfresh(played, player);
    this.judged.delete(key);
    this.judged.set(key, judging);
    for (const oldest of [...this.judged.keys()].slice(0, -GAMES_KEPT)) this.judged.delete(oldest);
    return judging;
  }

  /** What a level needs for a stranger's random fleet. */
  usualShots(level: Level, rules: Rules): Promise<Mean> {
    const key = JSON.stringify([level, rules]);
    const usual = this.usual.get(key) ?? this.tasks.run(usualShots, level, rules);
    this.usual.set(key, usual);
    return usual;
  }

  /** The latest is kept, so that a review takes up the measure that its battle began. */
  async fleetMeasure({ level, history }: Opponent, rules: Rules, fleet: Fleet): Promise<FleetMeasure> {
    const usual = await this.usualShots(level, rules);
    const key = JSON.stringify([level, history, rules, fleet]);
    if (this.measuring?.key !== key)
      this.measuring = { key, measure: new FleetMeasure({ level, history }, rules, fleet, usual) };
    return this.measuring.measure;
  }

  async scale(rules: Rules): Promise<Scale> {
    const shots = async (level: Level): Promise<number> => (await this.usualShots(level, rules)).mean;
    const levels = {
      easy: await shots("easy"),
      medium: await shots("medium"),
      hard: await shots("hard"),
      expert: await shots("expert"),
    };
    return {
      levels,
      best: isCrowded(rules) ? Math.min(levels.expert, await shots("nemesis")) : levels.expert,
    };
  }

  /** A volley at a time, so that the computer's move never waits long behind it. */
  private async judgeAfresh(played: PlayedGame, player: Player): Promise<Judgement[]> {
    const { rules, volleys } = played.game;
    const judgements: Judgement[] = [];
    const shots: Shot[] = [];
    for (const volley of volleys.filter((each) => each.player === player)) {
      await this.pacer.pause();
      const cells = volley.shots.map(({ cell }) => cell);
      const view = viewOf(rules, { shots: [...shots] });
      judgements.push(...(await this.tasks.run(judgeShots, view, cells, hiderFacing(played, player))));
      shots.push(...volley.shots);
    }
    return judgements;
  }
}

/** A level is judged as if the fleet were random, since it is measured on such fleets. */
export function hiderFacing(played: PlayedGame, player: Player): HiddenBy {
  return played.game.roles[player] === "level" ? "dice" : descriptionOf(played).hiddenBy;
}

/** What is needed to judge the games of a log. */
export interface Library {
  readonly log: GameLog;
  readonly coach: Coach;
  readonly tasks: TaskRunner;
}
