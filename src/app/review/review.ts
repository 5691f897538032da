import { type Game, type Player, viewFor } from "../../core/game.ts";
import { itemAt, range } from "../../core/list.ts";
import { type Move, movesOf, positionsOf } from "../../core/moves.ts";
import type { Header } from "../../log/header.ts";
import type { TaskRunner } from "../workers/tasks.ts";
import { chancesOfVolley, type Grade } from "./grading.ts";
import { type HeatMap, heatMapOf } from "./heat-map.ts";

interface GradedVolley {
  readonly heat: HeatMap;
  readonly grades: readonly Grade[];
}

/** A game laid out move by move. It can be stepped through at once; grades arrive as they are worked out. */
export class Review {
  readonly steps: readonly Move[];
  /** The move being looked at: the grader works outwards from it. */
  focus = 0;
  private readonly positions: readonly Game[];
  private readonly graded = new Map<number, GradedVolley>();
  private readonly waiting: Set<number>;

  constructor(
    readonly header: Header,
    readonly game: Game,
  ) {
    this.positions = positionsOf(game);
    this.steps = movesOf(game);
    this.waiting = new Set(range(game.volleys.length));
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.game.volleys.length === 0 ? 1 : this.graded.size / this.game.volleys.length;
  }

  /** The grades so far, in the order of play. */
  get grades(): Grade[] {
    return this.game.volleys.flatMap((_, volley) => this.graded.get(volley)?.grades ?? []);
  }

  before(step: Move): Game {
    return itemAt(this.positions, step.volley);
  }

  after(step: Move): Game {
    return itemAt(this.positions, step.volley + 1);
  }

  heatAt(step: Move): HeatMap | undefined {
    return this.graded.get(step.volley)?.heat;
  }

  gradeAt(step: Move): Grade | undefined {
    return this.graded.get(step.volley)?.grades.find((grade) => grade.number === step.number);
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

  async grade(tasks: TaskRunner, onProgress?: () => void): Promise<void> {
    const work = async (): Promise<void> => {
      for (let volley = this.takeNearest(); volley !== undefined; volley = this.takeNearest()) {
        const fired = itemAt(this.game.volleys, volley);
        const view = viewFor(itemAt(this.positions, volley), fired.player);
        const heat = heatMapOf(view, await tasks.run("odds", view));
        this.graded.set(volley, { heat, grades: chancesOfVolley(view, fired, heat) });
        onProgress?.();
      }
    };
    await Promise.all(range(tasks.width).map(work));
  }

  stopGrading(): void {
    this.waiting.clear();
  }

  private takeNearest(): number | undefined {
    const centre = this.steps[this.focus]?.volley ?? 0;
    const [nearest] = [...this.waiting].sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
    if (nearest !== undefined) this.waiting.delete(nearest);
    return nearest;
  }
}
