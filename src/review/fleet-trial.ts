import { FleetMeasure, type Opponent, realDifference } from "../engine/coach/fleet-measure.ts";
import type { TaskRunner } from "../engine/task-runner.ts";
import type { Rules } from "../rules/rules.ts";
import { type Fleet, sameFleet } from "../rules/ship.ts";
import { capitalised, percent } from "../text/words.ts";
import type { HidingFindings } from "./hiding.ts";

/** Measures each whole fleet that the person lays out after a lesson, against the opponent of their next game. */
export class FleetTrial {
  /** Whether any has been really better than the lesson's. */
  hasImproved = false;
  private measure: FleetMeasure | undefined;

  constructor(
    private readonly tasks: TaskRunner,
    private readonly opponent: Opponent,
    private readonly rules: Rules,
    private readonly before: HidingFindings,
    private readonly onChange: () => void,
  ) {}

  /** Gives up on the fleet before. With none, nothing is measured. */
  show(fleet: Fleet | undefined): void {
    const { tasks, opponent, rules, before, onChange } = this;
    if (fleet && this.measure && sameFleet(fleet, this.measure.fleet)) return;
    const measure = fleet && new FleetMeasure(opponent, rules, fleet, before.usual);
    this.measure = measure;
    void measure?.find(tasks, { onPart: onChange, isWanted: () => this.measure === measure }).then(() => {
      this.hasImproved ||= this.measure === measure && this.isBetter;
      onChange();
    });
  }

  get isBetter(): boolean {
    return this.measure?.shots !== undefined && realDifference(this.measure.shots, this.before.shots) > 0;
  }

  get figureText(): string {
    const { opponent, measure } = this;
    if (!measure?.shots)
      return `Trying this fleet against ${opponent.level}… ${percent(measure?.progress ?? 0)}`;
    const now = opponent.history.length > 0 ? " now" : "";
    return `${capitalised(opponent.level)} would${now} need about ${Math.round(measure.shots.mean)} shots for this fleet.`;
  }

  get comparisonText(): string {
    const { shots, usual } = this.before;
    return `For the fleet in your game it was ${Math.round(shots.mean)}, and for most fleets it is ${Math.round(usual.mean)}.`;
  }
}
