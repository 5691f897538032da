import { type Cell, onBoard } from "../../core/cell.ts";
import {
  apply,
  type Game,
  type GameEvent,
  type Player,
  type Refusal,
  shotCount,
  volleySize,
} from "../../core/game.ts";
import { itemAt, lastOf } from "../../core/list.ts";
import { unwrap } from "../../core/result.ts";
import { quoted } from "../../text/printable.ts";
import { sameWords } from "../../text/words.ts";
import { formatOf } from "../frozen/formats.ts";
import type { Header, ShooterVersion } from "../header.ts";
import type { LogFormat, PlayEntry } from "../log-format.ts";
import type { GameLine } from "./log-lines.ts";
import type { Damage } from "./parse-header.ts";

export interface Resumption {
  readonly time: string;
  /** The shots fired before it. */
  readonly after: number;
  readonly shooter: ShooterVersion | undefined;
}

/** A line that is not true of the game. `expected` is what should stand in its place, if that is known. */
export interface Contradiction extends Damage {
  readonly expected?: string;
}

/** A `fires at` line, and the cell that it names. */
export interface WrittenShot {
  readonly line: GameLine;
  readonly cell: Cell;
}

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
  "wrong-answer": "the answer must come from the fleet's owner",
  impossible: "no fleet fits it",
  "wrong-volley-size": "the volley has the wrong number of shots",
};

/** Plays a game's lines through the rules, and holds each one to what the rules give. It forgives nothing. */
export class Replay {
  readonly resumptions: Resumption[] = [];
  /** The line of each shot, by its number less one. */
  readonly shotLines: number[] = [];
  /** The closing lines that have yet to come. */
  missingLines: string[] = [];
  /** How many lines have been taken. A volley's count once it is whole. */
  taken = 0;
  private readonly format: LogFormat;
  private volley: WrittenShot[] = [];

  constructor(
    readonly header: Header,
    public game: Game,
  ) {
    this.format = formatOf(header);
  }

  get isClosed(): boolean {
    return this.game.outcome !== undefined && this.missingLines.length === 0;
  }

  /** Whether the lines so far stop inside a volley, or inside the closing lines. */
  get isMidWrite(): boolean {
    return this.volley.length > 0 || this.missingLines.length > 0;
  }

  /** Whether a line goes on from just where the game stands. */
  isNext(line: GameLine, entry: PlayEntry): boolean {
    const shots = shotCount(this.game);
    if (entry.type === "closing") return sameWords(line.text, this.missingLines[0] ?? "");
    if (entry.type === "resumed") return entry.after === shots;
    if (this.game.outcome || entry.type === "live") return false;
    if (entry.type === "fired") return entry.number === shots + this.volley.length + 1;
    // Only people take hints and resign.
    return entry.after === shots && ["person", "remote"].includes(this.game.seats[entry.player]);
  }

  take(line: GameLine, entry: PlayEntry | undefined): Contradiction | undefined {
    if (!entry || entry.type === "live" || !this.isNext(line, entry)) return this.whyNot(line, entry);
    if (entry.type === "fired") return this.shoot(line, entry.player, entry.cell);
    if (entry.type === "closing") this.missingLines.shift();
    else if (entry.type === "resumed") {
      // A volley that a crash cut short is fired again.
      this.volley = [];
      this.resumptions.push(entry);
    } else this.advance(unwrap(apply(this.game, entry)));
    this.taken++;
    return undefined;
  }

  private whyNot(line: GameLine, entry: PlayEntry | undefined): Contradiction {
    const [due] = this.missingLines;
    const because = (reason: string): Contradiction => ({ line: line.number, reason });
    if (due !== undefined && (!entry || entry.type === "closing")) return mismatch(line, due);
    if (!entry) return because("it cannot be read");
    if (this.game.outcome) return because(REFUSALS["game-over"]);
    if (entry.type === "closing") return because("the game is not over");
    if (entry.type === "live") return because("it belongs in a live game");
    const shots = shotCount(this.game);
    const after = entry.type === "fired" ? entry.number - 1 : entry.after;
    if (after < shots) return because(`move ${after + 1} was already made`);
    return because(
      entry.type === "fired"
        ? `move ${shots + this.volley.length + 1} should come here`
        : "moves are missing before it",
    );
  }

  private shoot(line: GameLine, player: Player, cellText: string): Contradiction | undefined {
    const cell = this.format.parseCell(this.header.coords, cellText);
    if (!cell || !onBoard(this.header.rules, cell))
      return { line: line.number, reason: "it names no cell of the board" };
    const volley = [...this.volley, { line, cell }];
    const event = this.eventOf(player, volley);
    if (typeof event === "string") return { line: line.number, reason: event };
    const fired = apply(this.game, event);
    if (!fired.ok) {
      const goesOn = fired.fault.kind === "wrong-volley-size" && volley.length < volleySize(this.game);
      if (!goesOn) return { line: line.number, reason: REFUSALS[fired.fault.kind] };
      this.volley = volley;
      return undefined;
    }
    const truths = this.format.formatVolley(this.header, lastOf(fired.value.volleys));
    for (const [index, truth] of truths.entries()) {
      const written = itemAt(volley, index).line;
      if (!sameWords(written.text, truth)) return mismatch(written, truth);
    }
    for (const shot of volley) this.shotLines.push(shot.line.number);
    this.taken += volley.length;
    this.volley = [];
    this.advance(fired.value);
    return undefined;
  }

  /** The event that a volley's lines so far come to, or why they cannot stand here. */
  protected eventOf(player: Player, volley: readonly WrittenShot[]): GameEvent | string {
    return { type: "fired", player, cells: volley.map(({ cell }) => cell) };
  }

  protected advance(game: Game): void {
    this.game = game;
    if (game.outcome) this.missingLines = this.format.formatClosing(this.header, game);
  }
}

function mismatch(line: GameLine, expected: string): Contradiction {
  return { line: line.number, reason: `the fleets give ${quoted(expected, QUOTED_LENGTH)}`, expected };
}
