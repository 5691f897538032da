import { HISTORY_GAMES, LEVEL_TABLE } from "../ai/levels.ts";
import { type Cell, sameCell } from "../core/cell.ts";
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
} from "../core/game.ts";
import { itemAt } from "../core/list.ts";
import { type Notation, notationOf, parseCell } from "../core/notation.ts";
import { unwrap } from "../core/result.ts";
import { targetFault } from "../core/waters.ts";
import { formatAside, formatClosing, formatVolley } from "../log/entries.ts";
import type { Opening } from "../log/opening.ts";
import type { GameWriter } from "../log/writer.ts";
import { type Heat, heatOf } from "./heat.ts";
import { pastGameOf } from "./memory.ts";
import { explainCellText, explainTarget } from "./refusals.ts";
import { aim, briefingFor, type Opponent } from "./seeded.ts";
import type { Thinker } from "./tasks.ts";

export type Phase = "person" | "computer" | "over" | "overtaken";

export interface MatchParts {
  readonly opening: Opening;
  readonly opponent: Opponent;
  readonly game: Game;
  readonly writer: GameWriter;
  readonly thinker: Thinker;
  /** Lines to write with the next move, so that only looking at a resumed game leaves the log as it was. */
  readonly preface: readonly string[];
  /** What the person should be told before play starts. */
  readonly notice: string | undefined;
}

/** A game in progress, for both front ends. Every move is written to the log before it shows here. */
export class Match {
  readonly opening: Opening;
  readonly notation: Notation;
  readonly notice: string | undefined;
  private current: Game;
  private targets: readonly Cell[] = [];
  private preface: readonly string[];
  private overtaken = false;
  private hintedAfter: number | undefined;

  constructor(private readonly parts: MatchParts) {
    this.opening = parts.opening;
    this.notation = notationOf(parts.opening.rules, parts.opening.coords);
    this.notice = parts.notice;
    this.current = parts.game;
    this.preface = parts.preface;
  }

  get game(): Game {
    return this.current;
  }

  get phase(): Phase {
    if (this.overtaken) return "overtaken";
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
    const { opponent, thinker } = this.parts;
    const briefing = briefingFor(opponent, this.current);
    const cells = LEVEL_TABLE[opponent.level].searches ? await thinker.think("aim", briefing) : aim(briefing);
    if (this.phase === "computer") this.commit({ type: "fired", player: COMPUTER, cells });
  }

  async hint(): Promise<Heat> {
    if (this.hintedAfter !== shotCount(this.current)) this.commit({ type: "hinted" });
    this.hintedAfter = shotCount(this.current);
    const view = viewFor(this.current, PERSON);
    return heatOf(view, await this.parts.thinker.think("odds", view));
  }

  resign(): void {
    this.commit({ type: "resigned" });
  }

  /** What a learning level has made of the person, this game included. */
  async lesson(): Promise<string | undefined> {
    const { opponent, thinker } = this.parts;
    if (!LEVEL_TABLE[opponent.level].learns || this.phase !== "over") return undefined;
    const history = [...opponent.history, pastGameOf(this.current)].slice(-HISTORY_GAMES);
    return thinker.think("lessonFrom", this.current.rules, history);
  }

  /** Tries again to write whatever the log lacks. */
  flush(): void {
    if (!this.overtaken) this.overtaken = this.parts.writer.append([]) === "overtaken";
  }

  private commit(event: Exclude<GameEvent, { type: "placed" }>): void {
    const { coords } = this.opening;
    const next = unwrap(apply(this.current, event));
    const lines =
      event.type === "fired"
        ? formatVolley(next, coords, itemAt(next.volleys, next.volleys.length - 1))
        : [formatAside(event.type, shotCount(next))];
    const outcome = this.parts.writer.append([...this.preface, ...lines, ...formatClosing(next, coords)]);
    this.preface = [];
    if (event.type !== "hinted") this.targets = [];
    if (outcome === "overtaken") this.overtaken = true;
    else this.current = next;
  }
}
