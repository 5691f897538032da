import { type Answer, type AnsweredView, answeredView } from "../../core/answers.ts";
import { byPlayer, type Game } from "../../core/game.ts";
import { itemAt, range } from "../../core/list.ts";
import { formatCell, type Notation, notationOf } from "../../core/notation.ts";
import { unwrap } from "../../core/result.ts";
import { formatAdvisedEnd, formatTold, type Told } from "../../log/frozen/format-3.ts";
import { formatOf } from "../../log/frozen/formats.ts";
import type { Header } from "../../log/header.ts";
import { type Advised, advisedGame, NOTHING_TOLD, withTold } from "../../log/read/advised.ts";
import { GameWriter } from "../../log/write/writer.ts";
import { commandLine } from "../common/log-file.ts";
import { CONFLICT, logLoss, logWarning } from "../common/messages.ts";
import type { Settings } from "../common/settings.ts";
import type { FoundGame } from "../games/find-game.ts";
import type { ExitSummary } from "../play/exit-summary.ts";
import type { OpenGame } from "../play/open-games.ts";
import { newGameFields, type Services } from "../play/start.ts";
import { allSunkText, positionFaultText } from "./advice.ts";

/** An answer as the person gave it. `ships` are those that their words could mean, if they named any. */
export type Said = Pick<Answer, "cell" | "result" | "fresh"> & {
  readonly ships?: readonly number[] | undefined;
};

/** Why an answer was not taken: it cannot be true, or it could be about any of these ships. */
export type NotTaken = { readonly reason: string } | { readonly which: readonly number[] };

/** A game that is played elsewhere. It enters the log with its first answer. */
export class AdvisedGame implements OpenGame {
  readonly notation: Notation;
  /** Set if another process has answered in the same game. Its answer stands, and this one stops. */
  conflict = false;
  private current: AnsweredView;

  private constructor(
    readonly header: Header,
    private advised: Advised,
    private readonly writer: GameWriter,
    readonly resumeCommand: string,
  ) {
    this.notation = notationOf(header.rules, header.coords);
    this.current = unwrap(answeredView(header.rules, advised.answers));
  }

  static start(services: Services, { rules, coords }: Pick<Settings, "rules" | "coords">): AdvisedGame {
    const fleets = byPlayer(() => []);
    const header: Header = {
      ...newGameFields(services, "advised", rules),
      kind: "advised",
      rules,
      coords,
      first: "Player1",
      fleets,
    };
    return new AdvisedGame(
      header,
      NOTHING_TOLD,
      new GameWriter(services.log.path, header.id),
      commandLine(services.log, "resume"),
    );
  }

  static resume({ log }: Services, { record, checkpoint, numbered }: FoundGame): AdvisedGame {
    const { header, advised = NOTHING_TOLD, lines, missingLines } = record;
    const writer = new GameWriter(log.path, header.id, {
      lines: lines.map(({ text }) => text),
      shots: advised.entries,
      checkpoint,
    });
    writer.append(missingLines);
    return new AdvisedGame(
      header,
      advised,
      writer,
      commandLine(log, numbered ? `resume --game ${record.number}` : "resume"),
    );
  }

  get position(): AnsweredView {
    return this.current;
  }

  get game(): Game {
    return advisedGame(this.header, this.advised, this.current.view);
  }

  get isOver(): boolean {
    return this.conflict || this.game.outcome !== undefined;
  }

  /** Why the log lacks answers, while it does. */
  get warning(): string | undefined {
    return this.writer.failure && logWarning(this.writer.path, this.writer.failure);
  }

  /** A ship is asked for only if the rules name it, and the answers so far leave a choice that matters. */
  answer({ ships, ...said }: Said): NotTaken | undefined {
    const { rules, coords } = this.header;
    const byName = rules.announce === "hits" || ships?.length === 1;
    const needsShip = said.result === "sunk" || (said.result === "hit" && byName);
    const offered = (ships ?? range(rules.ships.length)).map((ship) => ({
      ship,
      length: itemAt(rules.ships, ship).length,
    }));
    // Where only sinkings are named, like ships need not be told apart.
    const choices = offered.filter(
      ({ length }, index) => byName || offered.findIndex((other) => other.length === length) === index,
    );
    const tried = (needsShip ? choices : [undefined]).map((choice) => {
      const answer: Answer = {
        ...said,
        ...(choice && (byName ? { ship: choice.ship } : { length: choice.length })),
      };
      return {
        ship: choice?.ship ?? 0,
        answer,
        outcome: answeredView(rules, [...this.advised.answers, answer]),
      };
    });
    const lacking = ({ outcome }: (typeof tried)[number]): number =>
      outcome.ok ? outcome.value.incomplete.length : Number.POSITIVE_INFINITY;
    const fitting = tried.filter(
      (each) => each.outcome.ok && lacking(each) === Math.min(...tried.map(lacking)),
    );
    const [first] = fitting;
    if (fitting.length > 1) return { which: fitting.map(({ ship }) => ship) };
    if (first) return void this.tell(first.answer);
    const { outcome } = itemAt(tried, 0);
    if (tried.length === 1 && !outcome.ok) return { reason: positionFaultText(rules, coords, outcome.fault) };
    return {
      reason: `No fleet fits that: no ship could ${said.result === "sunk" ? "have sunk" : "be hit and stay afloat"} at ${formatCell(coords, said.cell)}.`,
    };
  }

  /** Gives the reason if there is nothing to take back. */
  undo(): string | undefined {
    if (this.advised.answers.length === 0) return "There is no answer to take back.";
    this.tell("undo");
    return undefined;
  }

  /** For a game that the other side won, or that is not wanted any more. */
  giveUp(): void {
    this.tell("give up");
  }

  get logFailure(): string | undefined {
    return this.writer.failure;
  }

  flush(): void {
    this.writer.append([]);
  }

  summary(): ExitSummary {
    const { path, failure } = this.writer;
    if (this.conflict || failure) return { lines: [], faults: [failure ? logLoss(path, failure) : CONFLICT] };
    const { outcome } = this.game;
    if (outcome)
      return {
        lines: [outcome.resigned ? "The game is closed." : allSunkText(this.current.view)],
        faults: [],
      };
    return {
      lines: this.advised.entries > 0 ? [`Game paused. Go on with: ${this.resumeCommand}`] : [],
      faults: [],
    };
  }

  private tell(told: Told): void {
    const { header } = this;
    const next = withTold(this.advised, told);
    const position = unwrap(answeredView(header.rules, next.answers));
    const game = advisedGame(header, next, position.view);
    const lines = [
      ...(next.entries === 1 ? formatOf(header).formatHeader(header) : []),
      formatTold(header, next.entries, told),
      ...(game.outcome ? [formatAdvisedEnd(game)] : []),
    ];
    if (this.writer.append(lines) === "conflict") this.conflict = true;
    else [this.advised, this.current] = [next, position];
  }
}
