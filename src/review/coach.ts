import { setImmediate as nextTurn } from "node:timers/promises";
import { type Judgement, judgeShots } from "../engine/coach/judgement.ts";
import type { HiddenBy } from "../engine/odds/odds.ts";
import type { TaskRunner } from "../engine/task-runner.ts";
import { descriptionOf, type PlayedGame } from "../log/logged-mode.ts";
import type { Shot } from "../rules/board.ts";
import { viewOf } from "../rules/deduce.ts";
import { type Player, personIn, shotCount } from "../rules/game.ts";
import type { GameLog } from "../store/game-log.ts";

/** Judging lets the screen be painted this often. It changes no result. */
const SLICE_MS = 4;
/** Twice the games of a rating, and some to spare. */
const GAMES_KEPT = 50;

/** Judges whole games without holding up the screen, and keeps the latest, since every figure of play rests on them. */
export class Coach {
  private readonly judged = new Map<string, Promise<Judgement[]>>();
  private closed = false;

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

  /** Work that is under way never settles, so it does not hold up the end of the program. */
  close(): void {
    this.closed = true;
  }

  /** A volley at a time, so that the computer's move never waits long behind it. */
  private async judgeAfresh(played: PlayedGame, player: Player): Promise<Judgement[]> {
    const { rules, volleys } = played.game;
    const judgements: Judgement[] = [];
    const shots: Shot[] = [];
    let sliceEnd = 0;
    for (const volley of volleys.filter((each) => each.player === player)) {
      if (performance.now() > sliceEnd) {
        await (this.closed ? new Promise(() => undefined) : nextTurn());
        sliceEnd = performance.now() + SLICE_MS;
      }
      const cells = volley.shots.map(({ cell }) => cell);
      judgements.push(
        ...(await this.tasks.run(
          judgeShots,
          viewOf(rules, { shots: [...shots] }),
          cells,
          hiderFacing(played, player),
        )),
      );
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
