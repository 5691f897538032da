import { FleetMeasure, type Opponent, realDifference } from "../engine/coach/fleet-measure.ts";
import type { TaskRunner } from "../engine/task-runner.ts";
import type { Rules } from "../rules/rules.ts";
import { type Fleet, sameFleet } from "../rules/ship.ts";
import { capitalised, percent } from "../text/words.ts";
import type { HidingLesson } from "./hiding.ts";

/** Measures each whole fleet that the person lays out after a lesson, against the opponent of their next game. */
export class FleetTrial {
  /** Whether any has solved the lesson. */
  isSolved = false;
  private measure: FleetMeasure | undefined;

  constructor(
    private readonly tasks: TaskRunner,
    private readonly opponent: Opponent,
    private readonly rules: Rules,
    private readonly lesson: HidingLesson,
    private readonly onChange: () => void,
  ) {}

  /** Gives up on the fleet before. With none, nothing is measured. */
  show(fleet: Fleet | undefined): void {
    const { tasks, opponent, rules, lesson, onChange } = this;
    if (fleet && this.measure && sameFleet(fleet, this.measure.fleet)) return;
    const measure = fleet && new FleetMeasure(opponent, rules, fleet, lesson.findings.usual);
    this.measure = measure;
    void measure?.find(tasks, { onPart: onChange, isWanted: () => this.measure === measure }).then(() => {
      this.isSolved ||= this.measure === measure && this.isSolution;
      onChange();
    });
  }

  /**
   * Only a well hidden fleet has found `expert`'s blind spot, and any other lesson is solved by an ordinary one. The
   * lesson's own fleet solves nothing, even if `nemesis` has forgotten it since.
   */
  get isSolution(): boolean {
    const { measure, lesson } = this;
    if (!measure?.shots || sameFleet(measure.fleet, lesson.fleet)) return false;
    const gain = realDifference(measure.shots, lesson.findings.usual);
    return lesson.kind === "corner" ? gain > 0 : gain >= 0 && measure.shots.mean > lesson.findings.shots.mean;
  }

  get figureText(): string {
    const { opponent, measure } = this;
    if (!measure?.shots)
      return `Trying this fleet against ${opponent.level}… ${percent(measure?.progress ?? 0)}`;
    const now = opponent.history.length > 0 ? " now" : "";
    return `${capitalised(opponent.level)} would${now} need about ${Math.round(measure.shots.mean)} shots for this fleet.`;
  }

  get comparisonText(): string {
    const { shots, usual } = this.lesson.findings;
    return `For the fleet in your game it was ${Math.round(shots.mean)}, and for most fleets it is ${Math.round(usual.mean)}.`;
  }
}
