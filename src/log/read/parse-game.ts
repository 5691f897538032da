import type { Game } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import type { Evidence } from "../../core/live.ts";
import { formatNumbered } from "../frozen/formats.ts";
import type { Header } from "../header.ts";
import { isAdvised } from "../kinds.ts";
import { type Advised, readAdvised } from "./advised.ts";
import type { GameLines, SkippedLines } from "./group-lines.ts";
import { MAX_GAME_BYTES } from "./group-lines.ts";
import { LiveReplay } from "./live-replay.ts";
import type { GameLine } from "./log-lines.ts";
import { type Damage, parseHeader } from "./parse-header.ts";
import { longestCopy } from "./repair.ts";
import type { Resumption } from "./replay.ts";

/** A game rebuilt from its lines alone, every one of which agrees with the rules and the fleets. */
export interface GameRecord {
  readonly kind: "game";
  readonly number: number;
  readonly header: Header;
  readonly game: Game;
  readonly resumptions: readonly Resumption[];
  /** Closing lines that a crash cut off. Resuming writes them. */
  readonly missingLines: readonly string[];
  /** All that the file holds under the game's id. */
  readonly lines: readonly GameLine[];
  /** Where each line of the header stands, by its name. */
  readonly headerLines: ReadonlyMap<string, number>;
  /** The line of each shot, by its number less one. */
  readonly shotLines: readonly number[];
  /** Only for an advised game. */
  readonly advised?: Advised;
  /** Only for a live game. */
  readonly evidence?: Evidence | undefined;
}

export interface UnreadableGame extends Damage {
  readonly kind: "damaged" | "newer";
  readonly number: number;
  readonly id: string;
}

export type LoggedGame = GameRecord | UnreadableGame;

export function isResumable(record: GameRecord): boolean {
  return !record.game.outcome || record.missingLines.length > 0;
}

/** Cheap: no move is replayed unless the first copy of the header is broken. */
export function headerOf({ id, format: version, lines }: GameLines): Header | undefined {
  const format = version === undefined ? undefined : formatNumbered(version);
  if (!format) return undefined;
  const parsed = parseHeader(format, id, lines);
  return parsed.ok ? parsed.value.header : longestCopy(format, id, lines).parsed?.header;
}

/** Gives nothing for a game whose header was cut short by a crash: it never began. */
export function parseGame(grouped: GameLines, count: SkippedLines = { skipped: 0 }): LoggedGame | undefined {
  const { number, id, format: version, lines } = grouped;
  const line = itemAt(lines, 0).number;
  if (version === undefined) return { kind: "damaged", number, id, line, reason: "its header is missing" };
  if (grouped.bytes > MAX_GAME_BYTES)
    return { kind: "damaged", number, id, line, reason: "its lines pass the limit of 16 MiB for one game" };
  const format = formatNumbered(version);
  if (!format) {
    const reason = `it is in log format ${version}, newer than this version reads. Upgrade Battleship to open it`;
    return { kind: "newer", number, id, line, reason };
  }
  const { parsed, replay, damage, cutShort } = longestCopy(format, id, lines);
  if (parsed && isAdvised(parsed.header)) {
    const read = readAdvised(parsed.header, lines);
    if (!read.ok) return { kind: "damaged", number, id, ...read.fault };
    const { taken, ...game } = read.value;
    count.skipped += lines.length - parsed.length - taken;
    return {
      kind: "game",
      number,
      header: parsed.header,
      lines,
      headerLines: parsed.lineNumbers,
      resumptions: [],
      shotLines: [],
      ...game,
    };
  }
  if (damage && !cutShort) return { kind: "damaged", number, id, ...damage };
  count.skipped += lines.length - (parsed?.length ?? 0) - (replay?.taken ?? 0);
  if (!parsed || !replay) return undefined;
  const { header, game, resumptions, missingLines, shotLines } = replay;
  const headerLines = parsed.lineNumbers;
  const evidence = replay instanceof LiveReplay ? replay.evidence : undefined;
  return {
    kind: "game",
    number,
    header,
    game,
    resumptions,
    missingLines,
    lines,
    headerLines,
    shotLines,
    evidence,
  };
}
