import type { Cell } from "../../core/cell.ts";
import { apply, type Game, type Refusal, shotCount, volleySize } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { positionsOf } from "../../core/moves.ts";
import { type Notation, notationOf, parseCell } from "../../core/notation.ts";
import { quoted } from "../../text/printable.ts";
import { formatClosing, formatVolley, type LogEntry, parseEntry } from "../entries.ts";
import type { Header, ShooterVersion } from "../header.ts";
import type { GameLine } from "./line-store.ts";

export interface Damage {
  readonly line: number;
  readonly reason: string;
}

export interface Resumption {
  /** The shots fired before it. */
  readonly after: number;
  readonly stamp: ShooterVersion;
}

type Fired = Extract<LogEntry, { type: "fired" }>;

const QUOTED_LENGTH = 120;

export const REFUSALS: Readonly<Record<Refusal["kind"], string>> = {
  "off-board": "it is off the board",
  overlap: "two ships overlap",
  touch: "two ships touch",
  "already-fired": "that cell was already fired at",
  "already-chosen": "the volley names a cell twice",
  "game-over": "the game was already over",
  "still-placing": "the fleets are not placed",
  "out-of-turn": "it is the other player's turn",
  "wrong-ship": "it is not the ship that comes next",
  "wrong-volley-size": "the volley has the wrong number of shots",
};

function contradiction(line: GameLine, expected: string): Damage {
  return { line: line.number, reason: `the fleets give ${quoted(expected, QUOTED_LENGTH)}` };
}

/** The last character does not count: UTF-16 that is cut inside one turns it into another. */
function isCutShort(text: string, whole: string): boolean {
  return whole.startsWith(text.slice(0, -1));
}

/** Plays a game's moves through the rules, and holds each line to what the rules give. */
export class Replay {
  readonly resumptions: Resumption[] = [];
  /** The line of each shot, by its number less one. */
  readonly shotLines: number[] = [];
  /** The closing lines that the log has yet to show. */
  missingLines: string[] = [];
  skipped = 0;
  private readonly notation: Notation;
  private volley: { readonly line: GameLine; readonly cell: Cell }[] = [];
  /** Only a resumed game can have had two processes writing to it. */
  private contested = false;
  /** The move of a process that lost the race to write it, while the rest of its lines are due. */
  private overruled: Replay | undefined;

  constructor(
    private readonly header: Header,
    public game: Game,
  ) {
    this.notation = notationOf(header.rules, header.coords);
  }

  play(lines: readonly GameLine[]): Damage | undefined {
    for (const [index, line] of lines.entries()) {
      const next = lines[index + 1]?.text;
      // A crash tears only the last line it writes, so what follows a torn line is a resumption or nothing.
      const damage = this.take(line, next === undefined || next.startsWith("Resumed "));
      if (damage) return damage;
    }
    this.dropVolley();
    return undefined;
  }

  private take(line: GameLine, mayBeTorn: boolean): Damage | undefined {
    const entry = parseEntry(line.text);
    if (this.overruled?.isMidWrite && entry?.type !== "resumed") {
      this.skipped++;
      return this.overruled.take(line, mayBeTorn);
    }
    this.overruled = undefined;
    if (!entry || entry.type === "placed" || entry.type === "result")
      return this.close(line, entry, mayBeTorn);

    const made = shotCount(this.game);
    if (entry.type === "fired") {
      const late = entry.number <= made || this.game.outcome;
      return late ? this.overrule(line, entry.number - 1, mayBeTorn) : this.shoot(line, entry, mayBeTorn);
    }
    if (entry.after > made) return { line: line.number, reason: "moves are missing before it" };
    if (entry.type !== "resumed") {
      const late = entry.after < made || this.game.outcome;
      return late ? this.overrule(line, entry.after, mayBeTorn) : this.advance(line, apply(this.game, entry));
    }
    this.dropVolley();
    this.contested = true;
    if (entry.after === made) this.resumptions.push({ after: made, stamp: entry.stamp });
    return undefined;
  }

  private get isMidWrite(): boolean {
    return this.volley.length > 0 || this.missingLines.length > 0;
  }

  private shoot(
    line: GameLine,
    { number, player, cell: cellText }: Fired,
    mayBeTorn: boolean,
  ): Damage | undefined {
    const due = shotCount(this.game) + this.volley.length + 1;
    if (number !== due) return { line: line.number, reason: `move ${due} should come here` };
    const cell = parseCell(this.notation, cellText);
    if (!cell.ok) return { line: line.number, reason: "it names no cell of the board" };
    this.volley.push({ line, cell: cell.value });

    const fired = apply(this.game, { type: "fired", player, cells: this.volley.map((shot) => shot.cell) });
    if (!fired.ok) {
      const goesOn = fired.fault.kind === "wrong-volley-size" && this.volley.length < volleySize(this.game);
      return goesOn ? undefined : this.advance(line, fired);
    }
    const { volleys } = fired.value;
    const truths = formatVolley(fired.value, this.notation.coords, itemAt(volleys, volleys.length - 1));
    for (const [index, truth] of truths.entries()) {
      const written = itemAt(this.volley, index).line;
      if (written.text === truth) continue;
      const torn = written === line && mayBeTorn && isCutShort(line.text, truth);
      return torn ? this.dropVolley() : contradiction(written, truth);
    }
    for (const shot of this.volley.splice(0)) this.shotLines.push(shot.line.number);
    return this.advance(line, fired);
  }

  private advance(line: GameLine, next: ReturnType<typeof apply>): Damage | undefined {
    if (!next.ok) return { line: line.number, reason: REFUSALS[next.fault.kind] };
    this.game = next.value;
    this.missingLines = formatClosing(this.game, this.notation.coords);
    return undefined;
  }

  private close(line: GameLine, entry: LogEntry | undefined, mayBeTorn: boolean): Damage | undefined {
    const [due] = this.missingLines;
    if (line.text === due) {
      this.missingLines.shift();
      return undefined;
    }
    const torn = mayBeTorn && (due === undefined ? !entry : isCutShort(line.text, due));
    const repeated = formatClosing(this.game, this.notation.coords).includes(line.text);
    const note = !entry && !/^\d+\. \w+ fires |^\w+ (?:places |won:|lost:)/.test(line.text);
    if (torn || repeated || note) {
      this.skipped++;
      return undefined;
    }
    if (due !== undefined) return contradiction(line, due);
    if (!entry) return { line: line.number, reason: "it cannot be read" };
    return { line: line.number, reason: this.game.outcome ? REFUSALS["game-over"] : "the game is not over" };
  }

  /** The first move written stands. The other is passed over, but only if it was true to the position it saw. */
  private overrule(line: GameLine, after: number, mayBeTorn: boolean): Damage | undefined {
    const seen = this.contested && positionsOf(this.game).find((position) => shotCount(position) === after);
    if (!seen) {
      const reason = this.game.outcome ? REFUSALS["game-over"] : `move ${after + 1} was already made`;
      return { line: line.number, reason };
    }
    this.overruled = new Replay(this.header, seen);
    this.skipped++;
    return this.overruled.take(line, mayBeTorn);
  }

  private dropVolley(): undefined {
    this.skipped += this.volley.length;
    this.volley = [];
  }
}
