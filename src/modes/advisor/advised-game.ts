import { chanceText, type HeatMap } from "../../engine/odds/heat-map.ts";
import type { TaskRunner } from "../../engine/task-runner.ts";
import type { PlayedGame } from "../../log/logged-mode.ts";
import { type Labels, labelsOf, type Notation, notationOf } from "../../notation/notation.ts";
import type { OpenGame } from "../../play/match.ts";
import { type Cell, cellIndex } from "../../rules/cell.ts";
import { itemAt, range } from "../../rules/list.ts";
import { unwrap } from "../../rules/result.ts";
import type { Rules } from "../../rules/rules.ts";
import { TURN_RULE_TABLE } from "../../rules/turn-rules.ts";
import { isOpen } from "../../rules/view.ts";
import type { Journal } from "../../store/journal.ts";
import { type AdvisedShot, adviceOn, allSunkText, newsLines, positionFaultText } from "./advice.ts";
import { type Answer, type AnsweredBoard, answeredBoard, fitAnswers, mendsFor } from "./answers.ts";
import { type Action, answersAfter, closingLine, formatAction, gameAfter } from "./lines.ts";
import { callAt, callsAtEnd, lastSalvo } from "./salvo.ts";

/** What came of an answer. If it could be about several ships, the person is asked which. */
export type Reply =
  | { readonly kind: "taken"; readonly news: readonly string[] }
  | { readonly kind: "which"; readonly ships: readonly number[] }
  /** Each of the `mends` is a change to an earlier answer that would let this one fit. */
  | { readonly kind: "refused"; readonly reason: string; readonly mends: readonly Answer[] };

/** A game that is played elsewhere, for both front ends. It enters the log with its first answer. */
export class AdvisedGame implements OpenGame {
  readonly rules: Rules;
  readonly notation: Notation;
  readonly labels: Labels;
  /** The most shots that a turn can have. */
  readonly fullSalvo: number;
  board: AnsweredBoard;
  /** The latest that was worked out, and the board that it is for. */
  private odds: { readonly heat: HeatMap; readonly board: AnsweredBoard } | undefined;
  /** Advice that has had no answer yet. A salvo goes into the log with its first. */
  private advised: readonly Cell[] | undefined;
  private refused: Answer | undefined;
  private closed = false;

  constructor(
    private readonly tasks: TaskRunner,
    private readonly start: PlayedGame,
    readonly journal: Journal,
    readonly resumeCommand: string,
    private actions: readonly Action[] = [],
  ) {
    const { rules, coords } = start.header;
    this.rules = rules;
    this.notation = notationOf(rules, coords);
    this.labels = labelsOf(this.notation);
    this.fullSalvo = TURN_RULE_TABLE[rules.turns].volleySize(rules.ships.length);
    this.board = unwrap(answeredBoard(rules, this.answers));
  }

  get answers(): Answer[] {
    return answersAfter(this.actions);
  }

  /** Whether nothing more can be said. A game that is all sunk is not yet that: its last answer can be taken back. */
  get isStopped(): boolean {
    return this.journal.conflict || this.actions.at(-1) === "give up";
  }

  /** It stays in sight until the next is worked out. */
  get heat(): HeatMap | undefined {
    return this.odds?.heat;
  }

  /** The shots that were last advised. Those of a salvo stand until each has its answer. */
  get volley(): readonly Cell[] {
    return this.advised ?? (this.fullSalvo > 1 ? lastSalvo(this.answers) : []);
  }

  /** Those of them that have no answer yet. */
  get due(): AdvisedShot[] {
    const { heat, rules, board } = this;
    return (board.allSunk ? [] : this.volley)
      .filter((cell) => isOpen(board.candidates.known[cellIndex(rules, cell)]))
      .map((cell) => ({ cell, chance: heat && chanceText(heat, cellIndex(rules, cell)) }));
  }

  /** Brings the heat map up to date, and with a `count` gives fresh advice. */
  async advise(count = 0): Promise<void> {
    const { board } = this;
    if (count === 0 && this.odds?.board === board) return;
    const { shots, heat } = await this.tasks.run(adviceOn, this.rules, this.answers, count);
    this.odds = { heat, board };
    if (count > 0) this.advised = shots.map(({ cell }) => cell);
  }

  /** `ships` are those that the person's words could mean. With `asks` false, a ship that is in doubt is left unnamed. */
  async answer(given: Answer, ships?: readonly number[], asks = true): Promise<Reply> {
    const { rules, labels, answers } = this;
    // The shots of a salvo may be answered in any order, so none is known to come after another.
    const answer = { ...given, fresh: given.fresh && this.fullSalvo === 1 };
    const byName = rules.announce === "hits" || ships?.length === 1;
    const named = (ship: number): Answer => ({
      ...answer,
      ...(byName ? { ship } : { length: itemAt(rules.ships, ship).length }),
    });
    const hasShip =
      answer.result === "sunk" ||
      (answer.result === "hit" && (ships !== undefined || rules.announce === "hits"));
    const choices = (hasShip ? (ships ?? range(rules.ships.length)) : []).filter(
      (ship, index, all) =>
        byName || all.findIndex((other) => named(other).length === named(ship).length) === index,
    );
    const lackOf = (tried: Answer): number => {
      const fit = fitAnswers(rules, [...answers, tried]);
      return fit.ok ? fit.value.lacking.length : Number.POSITIVE_INFINITY;
    };
    const lacks = choices.map((ship) => lackOf(named(ship)));
    const fitting = choices.filter(
      (_, index) => Number.isFinite(lacks[index]) && lacks[index] === Math.min(...lacks),
    );
    if (asks && fitting.length > 1) return { kind: "which", ships: fitting };
    // Only a ship that the person named is logged. One that merely follows may be overturned by a later answer.
    const ship = ships && fitting.length < 2 ? (fitting[0] ?? choices[0]) : undefined;
    const meant = ship === undefined ? answer : named(ship);
    const fit = fitAnswers(rules, [...answers, meant]);
    if (fit.ok) return this.take([...this.calls(), meant]);
    this.refused = meant;
    return {
      kind: "refused",
      reason: positionFaultText(rules, labels, fit.fault),
      mends: await this.tasks.run(mendsFor, rules, answers, meant),
    };
  }

  /** Changes an earlier answer, and takes the one that was just refused. */
  mend(mend: Answer): Reply {
    return this.take([...this.calls(), mend, ...(this.refused ? [this.refused] : [])]);
  }

  /** False if there is nothing to take back. A mend that fits only with the answer after it goes with that answer. */
  undo(): boolean {
    const { answers } = this;
    const last = answers.length - 1 - (this.fullSalvo > 1 ? callsAtEnd(answers) : 0);
    if (last < 0) return false;
    const kept = range(last + 1).findLastIndex((count) => fitAnswers(this.rules, answers.slice(0, count)).ok);
    this.take(range(answers.length - kept).map(() => "undo"));
    return true;
  }

  /** For a game that the other side won, or that is not wanted any more. */
  giveUp(): void {
    if (this.actions.length > 0) this.take(["give up"]);
    else this.actions = ["give up"];
  }

  /** The closing line waits until now, so that a last sinking that was a slip can be taken back. */
  leave(): string[] {
    const game = gameAfter(this.start.game, this.actions);
    const isLogged = this.actions.some((action) => action !== "give up");
    if (game.outcome && isLogged && !this.closed) this.journal.append([closingLine(game)]);
    this.closed ||= game.outcome !== undefined;
    this.journal.flush();
    if (this.journal.faults.length > 0) return [];
    if (game.outcome) return [this.board.allSunk ? allSunkText(this.board.view) : "The game is closed."];
    return isLogged ? [`Game paused. Go on with: ${this.resumeCommand}`] : [];
  }

  /** What logs a salvo that has just been advised. It takes the place of one that has no answer. */
  private calls(): Action[] {
    if (!this.advised || this.fullSalvo === 1) return [];
    return [...range(callsAtEnd(this.answers)).map((): Action => "undo"), ...this.advised.map(callAt)];
  }

  private take(more: readonly Action[]): Reply {
    const { board: before, actions } = this;
    if (
      this.journal.append(
        more.map((action, index) => formatAction(this.start.header, actions.length + index + 1, action)),
      )
    ) {
      this.actions = [...actions, ...more];
      this.board = unwrap(answeredBoard(this.rules, this.answers));
    }
    this.advised = undefined;
    return { kind: "taken", news: newsLines(this.labels, before, this.board) };
  }
}
