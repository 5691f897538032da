import type { TriedCell } from "../../engine/coach/judgement.ts";
import { type HeatMap, heatMapAt } from "../../engine/odds/heat-map.ts";
import { timestamp } from "../../log/header.ts";
import { formatMemo, practiceRules } from "../../log/memos.ts";
import { localDate } from "../../notation/dates.ts";
import { explainTarget } from "../../notation/input-errors.ts";
import { type Notation, notationOf } from "../../notation/notation.ts";
import { headerStart, type Services } from "../../play/flow.ts";
import { freshSeed } from "../../play/fresh-names.ts";
import type { OpenGame } from "../../play/match.ts";
import type { BoardChoices } from "../../play/settings.ts";
import { targetFault } from "../../rules/board.ts";
import type { Cell } from "../../rules/cell.ts";
import { itemAt, lastOf } from "../../rules/list.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { Journal } from "../../store/journal.ts";
import { Failure } from "../../text/failure.ts";
import { dealRound, ROUND_LENGTH } from "./deal.ts";
import { NO_PAST, readPast } from "./past.ts";
import { judgeAnswer, type PracticePosition } from "./positions.ts";

/** Ten positions, and how they have gone. It is one line of the log, written when it ends or is left. */
export class PracticeRound implements OpenGame {
  readonly notation: Notation;
  readonly judgements: TriedCell[] = [];
  readonly journal: Journal;
  private written = false;

  private constructor(
    private readonly services: Services,
    readonly settings: BoardChoices,
    readonly positions: readonly PracticePosition[],
  ) {
    this.notation = notationOf(settings.rules, settings.coords);
    this.journal = new Journal(services.log.file, headerStart(services, settings).id);
  }

  /** A round with a seed takes nothing from the log, so it is the same for everyone. */
  static async deal(
    services: Services,
    settings: BoardChoices,
    seed: string | undefined,
  ): Promise<PracticeRound> {
    const past =
      seed === undefined ? await readPast(services, settings.rules, localDate(services.now())) : NO_PAST;
    const positions = await services.tasks.run(dealRound, settings.rules, seed ?? freshSeed(), past);
    if (positions.length < ROUND_LENGTH)
      throw new Failure(
        "These rules leave too few clear choices to practise. Try a larger board, or longer ships.",
      );
    return new PracticeRound(services, settings, positions);
  }

  get scoreText(): string {
    return `Solved ${this.judgements.filter(({ reason }) => !reason).length} of ${this.judgements.length}.`;
  }

  /** Answers the next position. A refused cell costs nothing. */
  answer(cell: Cell): Result<TriedCell, string> {
    const position = itemAt(this.positions, this.judgements.length);
    const fault = targetFault(this.notation, position.view.shots, [], cell);
    if (fault) return refuse(explainTarget(this.notation, fault));
    this.judgements.push(judgeAnswer(position, cell));
    if (this.judgements.length === this.positions.length) this.leave();
    return accept(lastOf(this.judgements));
  }

  heatOf({ view }: PracticePosition): Promise<HeatMap> {
    return this.services.tasks.run(heatMapAt, view, "dice");
  }

  leave(): string[] {
    const attempts = this.judgements.map(({ reason }, index) => ({
      name: itemAt(this.positions, index).name,
      solved: !reason,
    }));
    const memo = formatMemo({
      type: "practice",
      time: timestamp(this.services.now()),
      rules: practiceRules(this.settings.rules),
      attempts,
    });
    this.journal.append(this.written || attempts.length === 0 ? [] : [memo]);
    this.written ||= attempts.length > 0;
    return [this.scoreText];
  }
}
