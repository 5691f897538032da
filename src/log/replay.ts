import type { Cell } from "../rules/cell.ts";
import {
  apply,
  type Game,
  type GameEvent,
  isOver,
  type Player,
  type Refusal,
  shotCount,
  volleySize,
} from "../rules/game.ts";
import { itemAt, lastOf } from "../rules/list.ts";
import { unwrap } from "../rules/result.ts";
import { quoted } from "../text/printable.ts";
import { sameWords } from "../text/words.ts";
import { formatClosing, formatVolley, type LogEntry, parseLoggedCell, type Resumption } from "./entries.ts";
import type { Header } from "./header.ts";
import type { GameLine } from "./tidy.ts";

/** Why a game cannot be read, and the line that shows it. */
export interface Damage {
  readonly line: number;
  readonly reason: string;
  /** What should stand in its place, if that is known. */
  readonly expected?: string;
}

/** A `fires at` line, and the cell that it names. */
export interface WrittenShot {
  readonly line: GameLine;
  readonly cell: Cell;
}

/** Anything out of the ordinary in how a finished game counts. */
export interface Standing {
  /** A word for lists of games. */
  readonly tag?: string | undefined;
  readonly countsNowhere?: boolean;
  /** Both sides of one game share this. If they share a log too, the lowest `side` is the one that counts. */
  readonly sharedAs?: { readonly game: string; readonly side: number };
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
  "wrong-volley-size": "the volley has the wrong number of shots",
};

/** Plays a game's lines through the rules, and holds each to what the rules give. A mode with lines of its own extends it. */
export class Replay<Own extends Header = Header> {
  readonly resumptions: Resumption[] = [];
  /** The line of each shot, by its number less one. */
  readonly shotLines: number[] = [];
  /** The closing lines that have yet to come. */
  missingLines: string[] = [];
  /** How many lines have been taken. A volley's lines count once it is whole. */
  taken = 0;
  private volley: WrittenShot[] = [];

  constructor(
    readonly header: Own,
    public game: Game,
  ) {}

  /** How far the game has come, to tell the longest of its copies. */
  get progress(): number {
    return shotCount(this.game);
  }

  get isClosed(): boolean {
    return isOver(this.game) && this.missingLines.length === 0;
  }

  /** Whether the lines so far stop inside a volley, or inside the closing lines. */
  get isMidWrite(): boolean {
    return this.volley.length > 0 || this.missingLines.length > 0;
  }

  get standing(): Standing {
    return {};
  }

  /** Whether a line goes on from just where the game stands. */
  isNext(line: GameLine, entry: LogEntry | undefined): boolean {
    const { game } = this;
    if (!entry) return this.effectOf(line.text) !== undefined;
    if (entry.type === "closing") return sameWords(line.text, this.missingLines[0] ?? "");
    if (entry.type === "fired")
      return (
        entry.number === shotCount(game) + this.volley.length + 1 && (!game.outcome || game.aimed.length > 0)
      );
    if (entry.after !== shotCount(game)) return false;
    return (
      entry.type === "resumed" ||
      (["person", "remote"].includes(game.roles[entry.player]) && apply(game, entry).ok)
    );
  }

  take(line: GameLine, entry: LogEntry | undefined): Damage | undefined {
    if (!entry) return this.takeModeLine(line);
    if (!this.isNext(line, entry)) return this.whyNot(line, entry);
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

  /** Called after the last line, for checks that would be too slow after each. Gives the reason if the game is damaged. */
  finish(): string | undefined {
    return undefined;
  }

  /** What a line of the mode's own does, if it can come here. */
  protected effectOf(_text: string): (() => void) | undefined {
    return undefined;
  }

  /** The event that a volley's lines so far come to, or why they cannot stand here. */
  protected eventOf(player: Player, volley: readonly WrittenShot[]): GameEvent | string {
    return { type: "fired", player, cells: volley.map(({ cell }) => cell) };
  }

  protected advance(game: Game): void {
    this.game = game;
    if (isOver(game)) this.missingLines = game.outcome ? formatClosing(this.header, game) : [];
  }

  private takeModeLine(line: GameLine): Damage | undefined {
    const effect = this.effectOf(line.text);
    if (!effect) return this.whyNot(line, undefined);
    effect();
    this.taken++;
    return undefined;
  }

  private whyNot(line: GameLine, entry: LogEntry | undefined): Damage {
    const [due] = this.missingLines;
    const because = (reason: string): Damage => ({ line: line.number, reason });
    if (due !== undefined && (!entry || entry.type === "closing")) return mismatch(line, due);
    if (!entry) return because("it cannot be read");
    if (isOver(this.game)) return because(REFUSALS["game-over"]);
    if (entry.type === "closing") return because("the game is not over");
    const shots = shotCount(this.game);
    const after = entry.type === "fired" ? entry.number - 1 : entry.after;
    if (after < shots) return because(`move ${after + 1} was already made`);
    if (after === shots && entry.type !== "fired") return because("that player cannot do this here");
    return because(
      entry.type === "fired"
        ? `move ${shots + this.volley.length + 1} should come here`
        : "moves are missing before it",
    );
  }

  private shoot(line: GameLine, player: Player, cellText: string): Damage | undefined {
    const cell = parseLoggedCell(this.header, cellText);
    if (!cell) return { line: line.number, reason: "it names no cell of the board" };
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
    for (const [index, truth] of formatVolley(this.header, lastOf(fired.value.volleys)).entries()) {
      const written = itemAt(volley, index).line;
      if (!sameWords(written.text, truth)) return mismatch(written, truth);
    }
    for (const shot of volley) this.shotLines.push(shot.line.number);
    this.taken += volley.length;
    this.volley = [];
    this.advance(fired.value);
    return undefined;
  }
}

function mismatch(line: GameLine, expected: string): Damage {
  return { line: line.number, reason: `the fleets give ${quoted(expected, QUOTED_LENGTH)}`, expected };
}
