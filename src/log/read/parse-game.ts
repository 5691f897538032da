import { apply, COMPUTER, type Game, newGame, PERSON } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { notationOf } from "../../core/notation.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { parseShip } from "../../core/ship-notation.ts";
import { formatPlaces, parseEntry } from "../entries.ts";
import { HEADER_PARTS, type Header, type HeaderPart, LOG_FORMAT, parseHeader } from "../header.ts";
import type { GameLines, SkippedLines } from "./group-lines.ts";
import type { GameLine } from "./line-store.ts";
import { type Damage, REFUSALS, Replay, type Resumption } from "./replay.ts";

/** A game rebuilt from its lines alone, every one of which agrees with the rules and the fleets. */
export interface GameRecord {
  readonly kind: "game";
  readonly number: number;
  readonly header: Header;
  readonly game: Game;
  readonly resumptions: readonly Resumption[];
  /** Closing lines that a crash cut off. Resuming writes them. */
  readonly missingLines: readonly string[];
  /** The header's lines come first, in the order of `OPENING_PARTS`. */
  readonly lines: readonly GameLine[];
  /** The line of each shot, by its number less one. */
  readonly shotLines: readonly number[];
}

export interface UnreadableGame extends Damage {
  readonly kind: "damaged" | "newer";
  readonly number: number;
  readonly id: string;
}

export type LoggedGame = GameRecord | UnreadableGame;

export function lineOfPart(record: GameRecord, part: HeaderPart): number {
  return itemAt(record.lines, HEADER_PARTS.indexOf(part)).number;
}

export function isResumable(record: GameRecord): boolean {
  return !record.game.outcome || record.missingLines.length > 0;
}

/** Cheap: no move is replayed. */
export function headerOf({ id, lines }: GameLines): Header | undefined {
  const header = readOpening(id, withoutPieces(lines.all));
  return header.ok ? header.value : undefined;
}

/** Gives nothing for a game whose header was cut short by a crash: it never began. */
export function parseGame(grouped: GameLines, tally: SkippedLines): LoggedGame | undefined {
  const { number, id, format } = grouped;
  const { all } = grouped.lines;
  const firstLine = itemAt(all, 0).number;
  if (format === undefined)
    return { kind: "damaged", number, id, line: firstLine, reason: "its header is missing" };
  if (format > LOG_FORMAT) {
    const reason = `it is in log format ${format}, newer than this version reads. Upgrade Battleship to open it`;
    return { kind: "newer", number, id, line: firstLine, reason };
  }
  const lines = withoutPieces(all);
  tally.skipped += all.length - lines.length;

  const start = setUp(id, lines);
  if (!start.ok) {
    const cutShort = start.fault.line === lines.at(-1)?.number;
    if (cutShort) tally.skipped += lines.length;
    return cutShort ? undefined : { kind: "damaged", number, id, ...start.fault };
  }
  const { header } = start.value;
  const replay = new Replay(header, start.value.game);
  const damage = replay.play(lines.slice(HEADER_PARTS.length + header.rules.ships.length));
  if (damage) return { kind: "damaged", number, id, ...damage };
  tally.skipped += replay.skipped;
  const { game, resumptions, missingLines, shotLines } = replay;
  return { kind: "game", number, header, game, resumptions, missingLines: missingLines, lines, shotLines };
}

/** A write that failed part way is made again whole, right after the pieces it left. */
function withoutPieces(lines: readonly GameLine[]): GameLine[] {
  const kept: GameLine[] = [];
  for (const line of lines.toReversed()) if (!kept.at(-1)?.text.startsWith(line.text)) kept.push(line);
  return kept.reverse();
}

function readOpening(id: string, lines: readonly GameLine[]): Result<Header, HeaderPart> {
  return parseHeader(
    id,
    lines.slice(0, HEADER_PARTS.length).map((line) => line.text),
  );
}

function setUp(id: string, lines: readonly GameLine[]): Result<{ header: Header; game: Game }, Damage> {
  const lineAt = (index: number): GameLine => itemAt(lines, Math.min(index, lines.length - 1));
  const faultAt = (index: number, reason: string): Result<never, Damage> =>
    refuse({ line: lineAt(index).number, reason });

  const read = readOpening(id, lines);
  if (!read.ok) {
    return faultAt(
      HEADER_PARTS.indexOf(read.fault),
      `the header's ${read.fault} line is missing or cannot be read`,
    );
  }
  const header = read.value;
  let game = newGame(header.rules, header.first);
  for (const ship of header.computerFleet) {
    const placed = apply(game, { type: "placed", player: COMPUTER, ship });
    if (!placed.ok) return faultAt(HEADER_PARTS.indexOf("seal"), "the sealed fleet breaks the rules");
    game = placed.value;
  }
  for (const [index, { name, length }] of header.rules.ships.entries()) {
    const at = HEADER_PARTS.length + index;
    const entry = parseEntry(lines[at]?.text ?? "");
    const cells = entry?.type === "placed" ? entry.cells : "";
    const ship = parseShip(notationOf(header.rules, header.coords), length, cells);
    if (!ship.ok) return faultAt(at, `Player1's ${name} is missing or cannot be read`);
    const placed = apply(game, { type: "placed", player: PERSON, ship: ship.value });
    if (!placed.ok) return faultAt(at, REFUSALS[placed.fault.kind]);
    game = placed.value;
  }
  const wrong = formatPlaces(game, header.coords, PERSON).findIndex(
    (text, index) => text !== lineAt(HEADER_PARTS.length + index).text,
  );
  return wrong < 0 ? accept({ header, game }) : faultAt(HEADER_PARTS.length + wrong, REFUSALS["wrong-ship"]);
}
