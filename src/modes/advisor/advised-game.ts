import type { HeatMap } from "../../engine/odds/heat-map.ts";
import type { TaskRunner } from "../../engine/task-runner.ts";
import type { PlayedGame } from "../../log/logged-mode.ts";
import { type Labels, labelsOf, type Notation, notationOf } from "../../notation/notation.ts";
import type { OpenGame } from "../../play/match.ts";
import { cellIndex, sameCell } from "../../rules/cell.ts";
import { itemAt, range } from "../../rules/list.ts";
import { unwrap } from "../../rules/result.ts";
import type { Rules } from "../../rules/rules.ts";
import { TURN_RULE_TABLE } from "../../rules/turn-rules.ts";
import { isOpen } from "../../rules/view.ts";
import type { Journal } from "../../store/journal.ts";
import { type AdvisedShot, adviceOn, allSunkText, newsLines, positionFaultText } from "./advice.ts";
import { type Answer, type AnsweredBoard, answeredBoard, fitAnswers, mendsFor } from "./answers.ts";
import { type Action, answersAfter, closingLine, formatAction, gameAfter } from "./lines.ts";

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
  heat: HeatMap | undefined;
  /** The shots that were last advised. They stand until each has its answer, since a salvo is called all at once. */
  private volley: readonly AdvisedShot[] = [];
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

  /** The advised shots that have no answer yet. */
  get due(): AdvisedShot[] {
    const { known } = this.board.candidates;
    return this.board.allSunk
      ? []
      : this.volley.filter(({ cell }) => isOpen(known[cellIndex(this.rules, cell)]));
  }

  /** Renews the heat map, and with a `count` the advice too. */
  async advise(count = 0): Promise<void> {
    const { shots, heat } = await this.tasks.run(adviceOn, this.rules, this.answers, count);
    this.heat = heat;
    if (count > 0) this.volley = shots;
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
    if (fit.ok) return this.take([meant]);
    this.refused = meant;
    return {
      kind: "refused",
      reason: positionFaultText(rules, labels, fit.fault),
      mends: await this.tasks.run(mendsFor, rules, answers, meant),
    };
  }

  /** Changes an earlier answer, and takes the one that was just refused. */
  mend(mend: Answer): Reply {
    return this.take([mend, ...(this.refused ? [this.refused] : [])]);
  }

  /** False if there is nothing to take back. A mend that fits only with the answer after it goes with that answer. */
  undo(): boolean {
    const { answers } = this;
    const last = answers.at(-1);
    if (!last) return false;
    const count =
      1 + range(answers.length).findIndex((more) => fitAnswers(this.rules, answers.slice(0, -1 - more)).ok);
    if (!this.volley.some(({ cell }) => sameCell(cell, last.cell))) this.volley = [];
    this.take(range(count).map(() => "undo"));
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
    if (this.fullSalvo === 1) this.volley = [];
    return { kind: "taken", news: newsLines(this.labels, before, this.board) };
  }
}
