import type { Cell } from "../core/cell.ts";
import type { Game, Player, Volley } from "../core/game.ts";
import type { Coords } from "../core/notation.ts";
import type { Header, ShooterVersion } from "./header.ts";

/**
 * A line that follows a game's header. Of a shot only the choice is parsed, and of a closing line
 * nothing: the rest is checked by formatting the line again from the fleets.
 */
export type LogEntry =
  | { readonly type: "fired"; readonly number: number; readonly player: Player; readonly cell: string }
  | { readonly type: "hinted" | "resigned"; readonly player: Player; readonly after: number }
  | {
      readonly type: "resumed";
      readonly time: string;
      readonly shooter: ShooterVersion | undefined;
      readonly after: number;
    }
  /** A line of an advised game. */
  | { readonly type: "told"; readonly number: number }
  /** A line that only a live game has. Targets that were sent have the number of their first move. */
  | { readonly type: "live"; readonly number: number | undefined }
  | { readonly type: "closing" };

/** Parses the header's next line, which is called `name`. It throws if `parse` gives nothing. */
export type ReadHeaderLine = <Value>(name: string, parse: (text: string) => Value | undefined) => Value;

/**
 * The grammar of one log format. Lines are without their game's id. A released format never changes,
 * so it writes every word itself and borrows none from the messages or from what people may type.
 */
export interface LogFormat {
  readonly version: number;
  /** Whether a line starts as a game's own lines do. Anything else is somebody's note. */
  isGameLine(text: string): boolean;
  /** Whether a line starts as a resumption does, even if it is torn. */
  startsResumption(text: string): boolean;
  /** A quick test for the statistics that a finished game ends on. */
  isStatistics(text: string): boolean;
  formatHeader(header: Header): string[];
  parseHeader(id: string, read: ReadHeaderLine): Header;
  formatVolley(header: Header, volley: Volley): string[];
  formatEvent(type: "hinted" | "resigned", player: Player, after: number): string;
  formatResumed(time: string, after: number, shooter: ShooterVersion | undefined): string;
  /** The lines that close a finished game. */
  formatClosing(header: Header, game: Game): string[];
  /** How many those are. */
  closingLength(header: Header): number;
  parseEntry(text: string): LogEntry | undefined;
  /** The cell may be off the board. */
  parseCell(coords: Coords, text: string): Cell | undefined;
}

/** The entries of a game that is played here. */
export type PlayEntry = Exclude<LogEntry, { type: "told" }>;
