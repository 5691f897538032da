import { HISTORY_GAMES, LEVEL_TABLE } from "../../ai/levels.ts";
import { habitSummary } from "../../ai/remarks/habit-summary.ts";
import { hidingRemark, studiedRemark } from "../../ai/remarks/remarks.ts";
import { targetFault } from "../../core/board.ts";
import { type Cell, sameCell } from "../../core/cell.ts";
import {
  apply,
  type Game,
  type GameEvent,
  hasHintNow,
  isSolo,
  type Player,
  personIn,
  shotCount,
  shotsBy,
  viewFor,
  volleySize,
} from "../../core/game.ts";
import { gameView } from "../../core/game-view.ts";
import { lastOf } from "../../core/list.ts";
import { type Notation, notationOf } from "../../core/notation.ts";
import { unwrap } from "../../core/result.ts";
import { formatOf } from "../../log/frozen/formats.ts";
import type { Header } from "../../log/header.ts";
import type { GameWriter } from "../../log/write/writer.ts";
import { explainTarget } from "../common/input-errors.ts";
import { firstPlayerText, resumedText } from "../common/messages.ts";
import { News } from "../common/news.ts";
import type { TaskRunner } from "../common/task-runner.ts";
import { type ComputerPlayer, chooseShots, shotRequest } from "../frozen/computer-player.ts";
import { pastGameOf } from "../games/opponent-history.ts";
import { hiderOf } from "../review/lessons.ts";
import { type ExitSummary, exitSummary } from "./exit-summary.ts";
import type { Hint } from "./hint.ts";
import { hintFor } from "./hint.ts";
import type { MatchStatus, MatchView } from "./match-view.ts";

export interface MatchParts {
  readonly header: Header;
  readonly computer?: ComputerPlayer | undefined;
  readonly game: Game;
  readonly writer: GameWriter;
  readonly tasks: TaskRunner;
  /** What to type to go on with this game later. */
  readonly resumeCommand: string;
  /** The lines that resume a game. They go with the next move, so that only looking at it leaves the log as it was. */
  readonly resumption?: readonly string[];
  /** What the person should be told before play starts. */
  readonly notice?: string | undefined;
}

/** A game in progress, with its opponent and its log. Every move is written to the log before it shows here. */
export class Match {
  readonly header: Header;
  readonly notation: Notation;
  readonly notice: string | undefined;
  readonly resumed: boolean;
  /** Told when the match changes by no act of the person here. */
  readonly news = new News();
  linkTrouble: string | undefined;
  private current: Game;
  private chosen: readonly Cell[] = [];
  private pendingLines: readonly string[];
  private conflict = false;

  constructor(private readonly parts: MatchParts) {
    this.header = parts.header;
    this.notation = notationOf(parts.header.rules, parts.header.coords);
    this.notice = parts.notice;
    this.resumed = parts.resumption !== undefined;
    this.current = parts.game;
    this.pendingLines = parts.resumption ?? [];
  }

  /** The game as this match found it. */
  get opening(): Game {
    return this.parts.game;
  }

  get game(): Game {
    return this.current;
  }

  get status(): MatchStatus {
    if (this.conflict) return "conflict";
    if (this.current.outcome) return "over";
    return this.current.seats[this.current.toMove];
  }

  get inPlay(): boolean {
    return ["person", "level", "remote"].includes(this.status);
  }

  /** The person at this machine who is to move, or else the one who waits. */
  get viewer(): Player {
    return this.status === "person" ? this.current.toMove : personIn(this.current);
  }

  /** The sentences that a battle opens on. Each front end has its own names for the players. */
  greeting(nameOf: (player: Player) => string): string[] {
    const { volleys, toMove } = this.current;
    if (this.resumed) return [this.status === "over" ? "This game is finished." : resumedText(this)];
    if (isSolo(this.current)) return ["Nobody fires back. Sink the fleet in as few shots as you can."];
    const studied = studiedRemark(this.parts.computer?.history ?? []);
    return [firstPlayerText(nameOf(volleys[0]?.player ?? toMove)), ...(studied ? [studied] : [])];
  }

  get logFailure(): string | undefined {
    return this.parts.writer.failure;
  }

  get view(): MatchView {
    const { status, notation, chosen, logFailure, linkTrouble } = this;
    const { fleets: _hidden, ...header } = this.header;
    return {
      status,
      header,
      game: gameView(this.current, this.viewer),
      notation,
      chosen,
      logPath: this.parts.writer.path,
      resumeCommand: this.parts.resumeCommand,
      logFailure,
      linkTrouble,
    };
  }

  /** Adds to the volley, and fires it once it is full. Returns the reason if it refuses, and then nothing changes. */
  target(cells: readonly Cell[]): string | undefined {
    const size = volleySize(this.current);
    const chosen = [...this.chosen];
    for (const cell of cells) {
      const fault = targetFault(this.notation, shotsBy(this.current, this.viewer), chosen, cell);
      if (fault) return explainTarget(this.notation, fault);
      chosen.push(cell);
    }
    this.chosen = chosen;
    if (chosen.length === size) this.fire(chosen);
    return undefined;
  }

  untarget(cell: Cell): void {
    this.chosen = this.chosen.filter((other) => !sameCell(other, cell));
  }

  async computerFires(): Promise<void> {
    const { computer, tasks } = this.parts;
    if (!computer) throw new Error("Nobody fires back in a solo game");
    const cells = await tasks.run(chooseShots, shotRequest(computer, this.current));
    if (this.status === "level") this.commit({ type: "fired", player: this.current.toMove, cells });
  }

  /** Gives nothing in a conflict, since the log would not show that a hint was taken. */
  async hint(): Promise<Hint | undefined> {
    if (!hasHintNow(this.current, this.viewer)) this.commit({ type: "hinted", player: this.viewer });
    if (this.conflict) return undefined;
    return this.parts.tasks.run(
      hintFor,
      viewFor(this.current, this.viewer),
      this.chosen,
      hiderOf(this.header),
    );
  }

  resign(): void {
    this.commit({ type: "resigned", player: this.viewer });
  }

  /** What a learning level has made of the person, this game included, and where it hid. */
  async remarks(): Promise<string[]> {
    const { computer, tasks } = this.parts;
    if (!computer || !LEVEL_TABLE[computer.level].learns || this.status !== "over") return [];
    const history = [...computer.history, pastGameOf(this.current)].slice(-HISTORY_GAMES);
    const { rules } = this.current;
    const remarks = await Promise.all([
      tasks.run(habitSummary, rules, history),
      tasks.run(hidingRemark, rules, computer.history, this.header.fleets.Player2),
    ]);
    return remarks.filter((remark) => remark !== undefined);
  }

  /** Tries again to write whatever the log lacks. */
  flush(): void {
    this.conflict ||= this.parts.writer.append([]) === "conflict";
  }

  summary(): ExitSummary {
    return exitSummary(this.view);
  }

  protected fire(cells: readonly Cell[]): void {
    this.commit({ type: "fired", player: this.viewer, cells });
  }

  protected commit(event: GameEvent & { type: "fired" | "hinted" | "resigned" }): void {
    const format = formatOf(this.header);
    const next = unwrap(apply(this.current, event));
    this.record(next, [
      ...(event.type === "fired"
        ? format.formatVolley(this.header, lastOf(next.volleys))
        : [format.formatEvent(event.type, event.player, shotCount(next))]),
      // With a fleet that is not known, the closing lines wait for it.
      ...(next.outcome && !next.unknownFleet ? format.formatClosing(this.header, next) : []),
    ]);
  }

  /** The game moves on only once its lines have gone to the log. */
  protected record(next: Game, lines: readonly string[]): void {
    const all = [...this.pendingLines, ...lines];
    this.pendingLines = [];
    if (next.hints === this.current.hints) this.chosen = [];
    if (this.parts.writer.append(all) === "conflict") this.conflict = true;
    else this.current = next;
  }
}
