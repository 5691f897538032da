import { expectedOdds } from "../../ai/coach/expectation.ts";
import { gradeInstead, type ShotGrade } from "../../ai/coach/grade.ts";
import { targetFault } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import { type Coords, formatCell, type Notation, notationOf } from "../../core/notation.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import type { Rules } from "../../core/rules.ts";
import { type Attempt, formatMemo, practiceRules } from "../../log/frozen/memos.ts";
import { timestamp } from "../../log/header.ts";
import { GameWriter } from "../../log/write/writer.ts";
import { localDate } from "../common/dates.ts";
import { freshGameId, freshSeed } from "../common/fresh-names.ts";
import { explainTarget } from "../common/input-errors.ts";
import { logLoss } from "../common/messages.ts";
import type { Settings } from "../common/settings.ts";
import type { ExitSummary } from "../play/exit-summary.ts";
import type { OpenGame } from "../play/open-games.ts";
import type { Services } from "../play/start.ts";
import { type HeatMap, heatMapOf } from "../review/heat-map.ts";
import { HABITS, reasonText } from "../review/reason-text.ts";
import { shotsText } from "../review/review-text.ts";
import { dealRound, ROUND_LENGTH } from "./deal.ts";
import type { PracticePosition } from "./positions.ts";

/** Ten positions, and how they have gone. It is one line of the log, written when it ends or is left. */
export class PracticeRound implements OpenGame {
  readonly notation: Notation;
  readonly grades: ShotGrade[] = [];
  private readonly writer: GameWriter;
  private written = false;

  private constructor(
    private readonly services: Services,
    readonly settings: Pick<Settings, "rules" | "coords">,
    readonly positions: readonly PracticePosition[],
  ) {
    this.notation = notationOf(settings.rules, settings.coords);
    this.writer = new GameWriter(services.log.path, freshGameId());
  }

  /** A round with a seed takes nothing from the log, so it is the same for everyone. */
  static async deal(
    services: Services,
    settings: { rules: Rules; coords: Coords },
    seed: string | undefined,
  ): Promise<Result<PracticeRound, string>> {
    const { tasks, log, now } = services;
    const past = seed === undefined ? { path: log.path, today: localDate(now()) } : undefined;
    const positions = await tasks.run(dealRound, settings.rules, seed ?? freshSeed(), past);
    return positions.length === ROUND_LENGTH
      ? accept(new PracticeRound(services, settings, positions))
      : refuse("These rules leave too few clear choices to practise. Try a larger board, or longer ships.");
  }

  /** The position to answer, until the round is over. */
  get position(): PracticePosition | undefined {
    return this.positions[this.grades.length];
  }

  get scoreText(): string {
    return `Solved ${this.grades.filter(({ reason }) => !reason).length} of ${this.grades.length}.`;
  }

  get logFailure(): string | undefined {
    return this.writer.failure;
  }

  get logPath(): string {
    return this.writer.path;
  }

  /** A refused cell costs nothing. */
  answer({ view }: PracticePosition, cell: Cell): Result<ShotGrade, string> {
    const fault = targetFault(this.notation, view.shots, [], cell);
    if (fault) return refuse(explainTarget(this.notation, fault));
    const grade = gradeInstead(view, cell, []);
    this.grades.push(grade);
    if (!this.position) this.flush();
    return accept(grade);
  }

  async heatOf({ view }: PracticePosition): Promise<HeatMap> {
    return heatMapOf(view, await this.services.tasks.run(expectedOdds, view, "dice"));
  }

  flush(): void {
    const attempts = this.grades.flatMap(({ reason }, index): Attempt[] =>
      this.positions.slice(index, index + 1).map(({ name }) => ({ name, solved: !reason })),
    );
    const memo = {
      type: "practice",
      time: timestamp(this.services.now()),
      rules: practiceRules(this.settings.rules),
      attempts,
    } as const;
    this.writer.append(this.written || attempts.length === 0 ? [] : [formatMemo(memo)]);
    this.written ||= attempts.length > 0;
  }

  summary(): ExitSummary {
    const { logFailure, writer } = this;
    return { lines: [this.scoreText], faults: logFailure ? [logLoss(writer.path, logFailure)] : [] };
  }
}

/** The verdict on an answer, with the habit first, and then why. */
export function answerText(coords: Coords, grade: ShotGrade): [verdict: string, why: string] {
  const { cell, best, cost, reason } = grade;
  const at = formatCell(coords, cell);
  if (reason)
    return [`${HABITS[reason.kind]} ${at} costs ${shotsText(cost)}.`, reasonText(coords, grade) ?? ""];
  return cost === 0
    ? [`Right: ${at} costs nothing.`, "No cell is better."]
    : [`Right: ${at} costs only ${shotsText(cost)}.`, `${formatCell(coords, best)} is a shade better.`];
}
