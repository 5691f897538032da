import { HISTORY_GAMES, LEVEL_TABLE } from "../../ai/levels.ts";
import { targetFault } from "../../core/board.ts";
import { type Cell, sameCell } from "../../core/cell.ts";
import {
  apply,
  COMPUTER,
  type Game,
  type GameEvent,
  PERSON,
  shotCount,
  shotsBy,
  viewFor,
  volleySize,
} from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { type Notation, notationOf, parseCell } from "../../core/notation.ts";
import { unwrap } from "../../core/result.ts";
import { formatAside, formatClosing, formatVolley } from "../../log/entries.ts";
import type { Header } from "../../log/header.ts";
import type { GameWriter } from "../../log/write/writer.ts";
import { pastGameOf } from "../history/opponent-history.ts";
import { explainCellText, explainTarget } from "../input-errors.ts";
import { type HeatMap, heatMapOf } from "../review/heat-map.ts";
import type { TaskRunner } from "../workers/tasks.ts";
import { type ComputerPlayer, chooseShots, shotRequest } from "./computer-player.ts";

export type Phase = "person" | "computer" | "over" | "conflict";

export interface MatchParts {
  readonly header: Header;
  readonly opponent: ComputerPlayer;
  readonly game: Game;
  readonly writer: GameWriter;
  readonly tasks: TaskRunner;
  /** Lines to write with the next move, so that only looking at a resumed game leaves the log as it was. */
  readonly preface: readonly string[];
  /** What the person should be told before play starts. */
  readonly notice: string | undefined;
}

/** A game in progress, for both front ends. Every move is written to the log before it shows here. */
export class Match {
  readonly header: Header;
  readonly notation: Notation;
  readonly notice: string | undefined;
  private current: Game;
  private targets: readonly Cell[] = [];
  private preface: readonly string[];
  private conflict = false;
  private hintedAfter: number | undefined;

  constructor(private readonly parts: MatchParts) {
    this.header = parts.header;
    this.notation = notationOf(parts.header.rules, parts.header.coords);
    this.notice = parts.notice;
    this.current = parts.game;
    this.preface = parts.preface;
  }

  get game(): Game {
    return this.current;
  }

  get phase(): Phase {
    if (this.conflict) return "conflict";
    if (this.current.outcome) return "over";
    return this.current.toMove === PERSON ? "person" : "computer";
  }

  /** The targets so far of a salvo that is not yet full. */
  get chosen(): readonly Cell[] {
    return this.targets;
  }

  get logPath(): string {
    return this.parts.writer.path;
  }

  /** Why the log lacks moves, while it does. */
  get logFailure(): string | undefined {
    return this.parts.writer.failure;
  }

  /** Fires, or adds to the salvo. Returns the reason if it refuses, and then nothing changes. */
  target(cell: Cell): string | undefined {
    const fault = targetFault(this.notation, shotsBy(this.current, PERSON), this.targets, cell);
    if (fault) return explainTarget(this.notation, fault);
    this.targets = [...this.targets, cell];
    if (this.targets.length === volleySize(this.current)) {
      this.commit({ type: "fired", player: PERSON, cells: this.targets });
    }
    return undefined;
  }

  targetText(text: string): string | undefined {
    const cell = parseCell(this.notation, text);
    return cell.ok ? this.target(cell.value) : explainCellText(this.notation, cell.fault);
  }

  untarget(cell: Cell): void {
    this.targets = this.targets.filter((other) => !sameCell(other, cell));
  }

  async computerFires(): Promise<void> {
    const { opponent, tasks } = this.parts;
    const request = shotRequest(opponent, this.current);
    const cells = LEVEL_TABLE[opponent.level].searches
      ? await tasks.run("chooseShots", request)
      : chooseShots(request);
    if (this.phase === "computer") this.commit({ type: "fired", player: COMPUTER, cells });
  }

  async hint(): Promise<HeatMap> {
    if (this.hintedAfter !== shotCount(this.current)) this.commit({ type: "hinted" });
    this.hintedAfter = shotCount(this.current);
    const view = viewFor(this.current, PERSON);
    return heatMapOf(view, await this.parts.tasks.run("odds", view));
  }

  resign(): void {
    this.commit({ type: "resigned" });
  }

  /** What a learning level has made of the person, this game included. */
  async lesson(): Promise<string | undefined> {
    const { opponent, tasks } = this.parts;
    if (!LEVEL_TABLE[opponent.level].learns || this.phase !== "over") return undefined;
    const history = [...opponent.history, pastGameOf(this.current)].slice(-HISTORY_GAMES);
    return tasks.run("habitSummary", this.current.rules, history);
  }

  /** Tries again to write whatever the log lacks. */
  flush(): void {
    if (!this.conflict) this.conflict = this.parts.writer.append([]) === "conflict";
  }

  private commit(event: Exclude<GameEvent, { type: "placed" }>): void {
    const { coords } = this.header;
    const next = unwrap(apply(this.current, event));
    const lines =
      event.type === "fired"
        ? formatVolley(next, coords, itemAt(next.volleys, next.volleys.length - 1))
        : [formatAside(event.type, shotCount(next))];
    const outcome = this.parts.writer.append([...this.preface, ...lines, ...formatClosing(next, coords)]);
    this.preface = [];
    if (event.type !== "hinted") this.targets = [];
    if (outcome === "conflict") this.conflict = true;
    else this.current = next;
  }
}
