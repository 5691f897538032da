import { itemAt } from "../rules/list.ts";
import { longestCopy } from "./copies.ts";
import { FORMAT, formatIn, type Header } from "./header.ts";
import { type LoggedMode, type PlayedGame, parseHeader } from "./logged-mode.ts";
import type { Damage, Replay } from "./replay.ts";
import type { GameLine, LogLine } from "./tidy.ts";

/** The lines that carry one game's id, in the order of the file. They are not yet checked. */
export interface GameLines {
  /** From 1, in the order of the games' first lines. */
  readonly number: number;
  readonly id: string;
  /** The format that its first line names. Unknown if that line is missing. */
  readonly format: number | undefined;
  readonly lines: GameLine[];
  /** About the memory that its lines would take. Those past `MAX_GAME_BYTES` are not kept. */
  readonly bytes: number;
}

/** The longest game there can be takes about a hundredth of this. */
export const MAX_GAME_BYTES = 16 * 2 ** 20;

/** A game rebuilt from its lines alone, every one of which agrees with the rules and the fleets. */
export interface GameRecord<Own extends Header = Header, OwnReplay extends Replay = Replay>
  extends PlayedGame<Own> {
  readonly kind: "game";
  readonly number: number;
  /** What else the lines held: resumptions, closing lines that are missing, and whatever the mode adds. */
  readonly replay: OwnReplay;
  /** All that the file holds under the game's id. */
  readonly lines: readonly GameLine[];
  /** Where each line of the header stands, by its name. */
  readonly headerLines: ReadonlyMap<string, number>;
}

export interface UnreadableGame extends Damage {
  readonly kind: "damaged" | "newer";
  readonly number: number;
  readonly id: string;
  /** Its `Game:` line, if it has one. */
  readonly gameLine?: string | undefined;
}

export type LoggedGame = GameRecord | UnreadableGame;

/** A game whose header has been read, but whose moves are not yet replayed. */
export interface RecentGame extends Pick<PlayedGame, "mode" | "header"> {
  /** All that stands under its id from its first line on. */
  readonly lines: readonly GameLine[];
}

/** The games whose headers stand whole in lines that come last first. A game with several copies is given for each. */
export function* recentGames(
  modes: readonly LoggedMode[],
  backwards: Iterable<LogLine>,
): Generator<RecentGame> {
  const byId = new Map<string, GameLine[]>();
  for (const line of backwards) {
    const { id, text } = line;
    const later = byId.get(id) ?? [];
    byId.set(id, later);
    later.push(line);
    if ((formatIn(text) ?? Number.POSITIVE_INFINITY) > FORMAT) continue;
    const lines = later.toReversed();
    const parsed = parseHeader(modes, id, lines);
    if (parsed.ok) yield { mode: parsed.value.mode, header: parsed.value.header, lines };
  }
}

/** Gives nothing for a game whose header was cut short by a crash: it never began. Lines passed over are added to `tally`. */
export function parseGame(
  modes: readonly LoggedMode[],
  grouped: GameLines,
  tally = { skipped: 0 },
): LoggedGame | undefined {
  const { number, id, format, lines } = grouped;
  const line = itemAt(lines, 0).number;
  if (format === undefined) return { kind: "damaged", number, id, line, reason: "its header is missing" };
  if (format > FORMAT) {
    const reason = `it is in log format ${format}, newer than this version reads. Upgrade Battleship to open it`;
    return { kind: "newer", number, id, line, reason };
  }
  const { parsed, replay, damage, cutShort } = longestCopy(modes, id, lines);
  // A game that was closed within the limit has lost nothing by it.
  if (grouped.bytes > MAX_GAME_BYTES && !replay?.isClosed)
    return { kind: "damaged", number, id, line, reason: "its lines pass the limit of 16 MiB for one game" };
  if (damage && !cutShort)
    return {
      kind: "damaged",
      number,
      id,
      gameLine: lines.find(({ text }) => text.startsWith("Game: "))?.text,
      ...damage,
    };
  tally.skipped += lines.length - (parsed?.length ?? 0) - (replay?.taken ?? 0);
  if (!parsed || !replay) return undefined;
  const { mode, header, lineNumbers } = parsed;
  return { kind: "game", number, mode, header, game: replay.game, replay, lines, headerLines: lineNumbers };
}

export function unreadableText({ kind, number, id, line, reason }: UnreadableGame): string {
  return `Game ${number} (${id}) ${kind === "damaged" ? "is damaged at" : "starts at"} line ${line}: ${reason}.`;
}
