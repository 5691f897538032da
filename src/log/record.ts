import { apply, COMPUTER, type Game, newGame, PERSON } from "../core/game.ts";
import { itemAt } from "../core/list.ts";
import { notationOf } from "../core/notation.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import { parseShip } from "../core/ship-notation.ts";
import { formatPlaces, parseEntry } from "./entries.ts";
import type { GameLine } from "./line-store.ts";
import { LOG_FORMAT, OPENING_PARTS, type Opening, type OpeningPart, parseOpening } from "./opening.ts";
import { type Damage, REFUSALS, Replay, type Resumption } from "./replay.ts";
import type { Tally, Transcript } from "./transcripts.ts";

/** A game rebuilt from its lines alone, every one of which agrees with the rules and the fleets. */
export interface GameRecord {
  readonly kind: "game";
  readonly number: number;
  readonly opening: Opening;
  readonly game: Game;
  readonly resumptions: readonly Resumption[];
  /** Closing lines that a crash cut off. Resuming writes them. */
  readonly owed: readonly string[];
  /** The opening's lines come first, in the order of `OPENING_PARTS`. */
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

export function lineOfPart(record: GameRecord, part: OpeningPart): number {
  return itemAt(record.lines, OPENING_PARTS.indexOf(part)).number;
}

export function isResumable(record: GameRecord): boolean {
  return !record.game.outcome || record.owed.length > 0;
}

/** Cheap: no move is replayed. */
export function openingOf({ id, lines }: Transcript): Opening | undefined {
  const opening = readOpening(id, withoutPieces(lines.all));
  return opening.ok ? opening.value : undefined;
}

/** Gives nothing for a game whose opening was cut short by a crash: it never began. */
export function rebuild(transcript: Transcript, tally: Tally): LoggedGame | undefined {
  const { number, id, format } = transcript;
  const { all } = transcript.lines;
  const firstLine = itemAt(all, 0).number;
  if (format === undefined)
    return { kind: "damaged", number, id, line: firstLine, reason: "its opening is missing" };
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
  const { opening } = start.value;
  const replay = new Replay(opening, start.value.game);
  const damage = replay.play(lines.slice(OPENING_PARTS.length + opening.rules.ships.length));
  if (damage) return { kind: "damaged", number, id, ...damage };
  tally.skipped += replay.skipped;
  const { game, resumptions, owed, shotLines } = replay;
  return { kind: "game", number, opening, game, resumptions, owed, lines, shotLines };
}

/** A write that failed part way is made again whole, right after the pieces it left. */
function withoutPieces(lines: readonly GameLine[]): GameLine[] {
  const kept: GameLine[] = [];
  for (const line of lines.toReversed()) if (!kept.at(-1)?.text.startsWith(line.text)) kept.push(line);
  return kept.reverse();
}

function readOpening(id: string, lines: readonly GameLine[]): Result<Opening, OpeningPart> {
  return parseOpening(
    id,
    lines.slice(0, OPENING_PARTS.length).map((line) => line.text),
  );
}

function setUp(id: string, lines: readonly GameLine[]): Result<{ opening: Opening; game: Game }, Damage> {
  const lineAt = (index: number): GameLine => itemAt(lines, Math.min(index, lines.length - 1));
  const faultAt = (index: number, reason: string): Result<never, Damage> =>
    refuse({ line: lineAt(index).number, reason });

  const read = readOpening(id, lines);
  if (!read.ok) {
    return faultAt(
      OPENING_PARTS.indexOf(read.fault),
      `the opening's ${read.fault} line is missing or cannot be read`,
    );
  }
  const opening = read.value;
  let game = newGame(opening.rules, opening.first);
  for (const ship of opening.computerFleet) {
    const placed = apply(game, { type: "placed", player: COMPUTER, ship });
    if (!placed.ok) return faultAt(OPENING_PARTS.indexOf("seal"), "the sealed fleet breaks the rules");
    game = placed.value;
  }
  for (const [index, { name, length }] of opening.rules.ships.entries()) {
    const at = OPENING_PARTS.length + index;
    const entry = parseEntry(lines[at]?.text ?? "");
    const cells = entry?.type === "placed" ? entry.cells : "";
    const ship = parseShip(notationOf(opening.rules, opening.coords), length, cells);
    if (!ship.ok) return faultAt(at, `Player1's ${name} is missing or cannot be read`);
    const placed = apply(game, { type: "placed", player: PERSON, ship: ship.value });
    if (!placed.ok) return faultAt(at, REFUSALS[placed.fault.kind]);
    game = placed.value;
  }
  const wrong = formatPlaces(game, opening.coords, PERSON).findIndex(
    (text, index) => text !== lineAt(OPENING_PARTS.length + index).text,
  );
  return wrong < 0
    ? accept({ opening, game })
    : faultAt(OPENING_PARTS.length + wrong, REFUSALS["wrong-ship"]);
}
