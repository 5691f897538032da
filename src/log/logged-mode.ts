import type { ComputerPlayer } from "../engine/levels/computer-player.ts";
import type { HiddenBy } from "../engine/odds/odds.ts";
import { apply, type Game, newGame, PLAYERS, type Player, type Refusal, type Roles } from "../rules/game.ts";
import { itemAt } from "../rules/list.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import {
  formatIn,
  formatStart,
  type Header,
  type HeaderStart,
  parseRules,
  type ReadHeaderLine,
  startTimeIn,
} from "./header.ts";
import type { Damage, Replay } from "./replay.ts";
import type { GameLine } from "./tidy.ts";

/** What the log and its readers need to know of a mode. `Mode` adds how it is played. */
export interface LoggedMode<Own extends Header = Header> {
  /** Its name, which is also the `kind` of its headers. */
  readonly kind: string;
  readonly roles: Roles;
  /** The player whose fleet is not known here, if there is one. */
  readonly unknownFleet?: Player;
  /** The part of `stats` that its games count in. A game that counts nowhere has no review either. */
  readonly countsIn: "levels" | "solo" | "people" | "nowhere";
  /** Matches what follows `Game: ` in its headers. */
  readonly gameLine: RegExp;
  /** Matches the start of any line that no other mode has. */
  readonly ownLines?: RegExp;
  /** What follows `Game: `, and then the lines that follow the rules. */
  formatHeader(header: Own): [gameLine: string, ...lines: string[]];
  parseHeader(start: HeaderStart, read: ReadHeaderLine, gameLine: RegExpExecArray): Own;
  /** For a mode with moves of its own. */
  replay?(header: Own, game: Game): Replay<Own>;
  describe(header: Own): Description;
  /** The level that fires back, with the history that it had when the game began, or why that cannot be had. */
  opponentAsItWas?(
    log: PastGames,
    played: Pick<PlayedGame<Own>, "header" | "opponent">,
  ): Result<ComputerPlayer, string>;
}

/** Where a mode finds the earlier games that one of its headers names. */
export interface PastGames {
  loadByIds(ids: readonly string[], suits: (played: PlayedGame) => boolean): readonly PlayedGame[];
}

/** What the screens and the coach say of one game, whatever its mode. */
export interface Description {
  /** The opponent, both players, or the name of a board. */
  readonly title: string;
  readonly hiddenBy: HiddenBy;
  /** The level that fires back. */
  readonly computer?: {
    readonly level: string;
    /** On how many shots in 10 it peeks. */
    readonly cheat: number;
    /** How many of the person's games it has studied. */
    readonly studied: number;
    readonly facedRandomFleet: boolean;
  };
}

/** A game with all that was settled before it. */
export interface PlayedGame<Own extends Header = Header> {
  readonly mode: LoggedMode;
  readonly header: Own;
  readonly game: Game;
  /** Player2's seat, while the game is being played. */
  readonly opponent?: { readonly computer?: ComputerPlayer } | undefined;
}

export function descriptionOf({ mode, header }: Pick<PlayedGame, "mode" | "header">): Description {
  return mode.describe(header);
}

export function headerLines({ mode, header }: Pick<PlayedGame, "mode" | "header">): string[] {
  const [gameLine, ...lines] = mode.formatHeader(header);
  return [...formatStart(header, gameLine), ...lines];
}

/** The game before its first shot, or the ship that breaks the rules. */
export function startingGame(
  mode: LoggedMode,
  header: Header,
): Result<Game, { player: Player; ship: number; refusal: Refusal }> {
  let game = newGame(header.rules, mode.roles, header.first, mode.unknownFleet);
  if (header.names) game = { ...game, names: header.names };
  for (const player of PLAYERS.toReversed()) {
    for (const [index, ship] of header.fleets[player].entries()) {
      const placed = apply(game, { type: "placed", player, ship });
      if (!placed.ok) return refuse({ player, ship: index, refusal: placed.fault });
      game = placed.value;
    }
  }
  return accept(game);
}

export interface ParsedHeader extends Pick<PlayedGame, "mode" | "header"> {
  /** The number of each of its lines, by the name that it was read under. */
  readonly lineNumbers: ReadonlyMap<string, number>;
  /** How many lines it has. */
  readonly length: number;
}

class UnreadableLine extends Error {}

/** Format 1 has only one mode, and no line to name it. */
const FORMAT_1_GAME = "Game: against the computer.";

/** Reads the header at the start of these lines. Its fleets are not yet checked against the rules. */
export function parseHeader(
  modes: readonly LoggedMode[],
  id: string,
  lines: readonly GameLine[],
): Result<ParsedHeader, Damage> {
  const lineNumbers = new Map<string, number>();
  let next = 0;
  const read: ReadHeaderLine = (name, parse) => {
    const line = lines[next];
    const value = line && parse(line.text);
    if (!line || value === undefined) throw new UnreadableLine(name);
    lineNumbers.set(name, line.number);
    next++;
    return value;
  };
  const modeIn = (text: string): { mode: LoggedMode; match: RegExpExecArray } | undefined => {
    const named = /^Game: (.+)\.$/.exec(text)?.[1] ?? "";
    for (const mode of modes) {
      const match = mode.gameLine.exec(named);
      if (match) return { mode, match };
    }
    return undefined;
  };
  try {
    const format = formatIn(lines[0]?.text ?? "") ?? 0;
    const started = read("start", startTimeIn);
    const { mode, match } = (format === 1 && modeIn(FORMAT_1_GAME)) || read("game", modeIn);
    const header = mode.parseHeader({ id, format, started, ...parseRules(format, read) }, read, match);
    return accept({ mode, header, lineNumbers, length: next });
  } catch (error) {
    if (!(error instanceof UnreadableLine)) throw error;
    const { number } = itemAt(lines, Math.min(next, lines.length - 1));
    return refuse({
      line: number,
      reason: `the header's ${error.message} line is missing or cannot be read`,
    });
  }
}
