import { shotCount } from "../../core/game.ts";
import { itemAt, lastOf } from "../../core/list.ts";
import { statesOf } from "../../core/moves.ts";
import { sameWords } from "../../text/words.ts";
import { formatOf, versionInFirstLine } from "../frozen/formats.ts";
import { isAdvised, isLive, startingGame } from "../kinds.ts";
import type { LogFormat, PlayEntry } from "../log-format.ts";
import { LiveReplay } from "./live-replay.ts";
import type { GameLine } from "./log-lines.ts";
import { type Damage, type ParsedHeader, parseHeader } from "./parse-header.ts";
import { REFUSALS, Replay } from "./replay.ts";

// The one place that decides which of a game's lines count. Notes, what a crash tore, the move that lost
// a race between two processes, and the shorter copies in joined logs are passed over. All else must be true.

/**
 * Each first line starts a copy of the game, and the game is its longest copy. A line goes on the copy
 * being read, unless it comes next only in another: that is how a game is resumed after an older copy.
 */
export function longestCopy(format: LogFormat, id: string, all: readonly GameLine[]): Copy {
  const lines = withoutTornWrites(all.filter(({ text }) => format.isGameLine(text)));
  const startsCopy = ({ text }: GameLine): boolean => versionInFirstLine(text) !== undefined;
  const copies: Copy[] = [];
  let current: Copy | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = itemAt(lines, index);
    if (startsCopy(line)) {
      const end = lines.findIndex((other, at) => at > index && startsCopy(other));
      current = new Copy(format, id, lines.slice(index, end < 0 ? undefined : end));
      copies.push(current);
      index += (current.parsed?.length ?? 1) - 1;
      continue;
    }
    const parsed = format.parseEntry(line.text);
    const entry = parsed?.type === "told" ? undefined : parsed;
    if (entry && !current?.isNext(line, entry))
      current = longestOf(copies.filter((copy) => copy.isNext(line, entry))) ?? current;
    // A crash tears only the last line that it writes, so a torn line ends its copy or comes before a resumption.
    const next = lines[index + 1];
    current?.take(line, entry, !next || format.startsResumption(next.text) || startsCopy(next));
  }
  const longest = longestOf(copies) ?? new Copy(format, id, all);
  for (const copy of copies) longest.takeHintsFrom(copy);
  return longest;
}

/** A finished copy is longer than any other. Of equals, the later one. */
function longestOf(copies: readonly Copy[]): Copy | undefined {
  const measures = ({ replay, damage, cutShort }: Copy): number[] => [
    replay?.game.outcome ? 1 : 0,
    replay ? shotCount(replay.game) : -1,
    -(replay?.missingLines.length ?? 0),
    Number(replay ? !damage : !cutShort),
  ];
  const compare = (a: Copy, b: Copy): number =>
    measures(a)
      .map((value, index) => value - itemAt(measures(b), index))
      .find(Boolean) ?? 0;
  return copies.toSorted(compare).at(-1);
}

/** A write that failed part way is made again whole, right after the pieces it left. */
function withoutTornWrites(lines: readonly GameLine[]): GameLine[] {
  const kept: GameLine[] = [];
  for (const line of lines.toReversed()) if (!kept.at(-1)?.text.startsWith(line.text)) kept.push(line);
  return kept.reverse();
}

/** One copy of a game, as far as it has been read. */
export class Copy {
  readonly parsed: ParsedHeader | undefined;
  /** Nothing if the header cannot be read. */
  readonly replay: Replay | undefined;
  /** Whether it stops inside its header. */
  readonly cutShort: boolean = false;
  damage: Damage | undefined;
  /** Only a resumed game can have had two processes writing to it. */
  private resumed = false;
  /** The move of the process that lost a race, while the rest of its lines are due. */
  private loser: Replay | undefined;

  constructor(format: LogFormat, id: string, lines: readonly GameLine[]) {
    const parsed = parseHeader(format, id, lines);
    if (!parsed.ok) {
      this.damage = parsed.fault;
      this.cutShort = parsed.fault.line === lastOf(lines).number;
      return;
    }
    const { header, lineNumbers, length } = parsed.value;
    const game = startingGame(header);
    this.parsed = parsed.value;
    // An advised game has no fleet to hold its lines to.
    if (isAdvised(header)) return;
    if (game.ok) {
      this.replay = new (isLive(header) ? LiveReplay : Replay)(header, game.value);
      return;
    }
    const { player, ship, refusal } = game.fault;
    const sealed = lineNumbers.get(player === "Player2" ? "seal" : "Player1's seal");
    // Ships that are not sealed are the header's last lines.
    this.damage = sealed
      ? { line: sealed, reason: "the sealed fleet breaks the rules" }
      : {
          line: itemAt(lines, length - header.rules.ships.length + ship).number,
          reason: REFUSALS[refusal.kind],
        };
  }

  isNext(line: GameLine, entry: PlayEntry): boolean {
    return !this.damage && this.replay?.isNext(line, entry) === true;
  }

  take(line: GameLine, entry: PlayEntry | undefined, mayBeTorn: boolean): void {
    if (!this.replay || this.damage) return;
    const replay = this.replayFor(this.replay, entry);
    const fault = replay?.take(line, entry);
    if (!replay || !fault) return;
    const torn =
      mayBeTorn &&
      fault.line === line.number &&
      isCutShort(formatOf(replay.header), line, entry, fault.expected);
    if (!torn && !repeatsClosingLine(replay, line)) this.damage = { line: fault.line, reason: fault.reason };
  }

  /** A hint was seen, whichever copy it stands in. */
  takeHintsFrom({ replay: other }: Copy): void {
    const { replay } = this;
    if (!replay || !other || other === replay) return;
    const { hints } = replay.game;
    const more = other.game.hints.filter(
      ({ after }) => after <= shotCount(replay.game) && !hints.some((hint) => hint.after === after),
    );
    replay.game = { ...replay.game, hints: [...hints, ...more].sort((a, b) => a.after - b.after) };
  }

  /** In a race the first move written stands. The other must still be true to the position that it saw. */
  private replayFor(replay: Replay, entry: PlayEntry | undefined): Replay | undefined {
    if (this.loser?.isMidWrite && entry?.type !== "resumed") return this.loser;
    this.loser = undefined;
    if (!entry || entry.type === "closing" || entry.type === "live") return replay;
    const after = entry.type === "fired" ? entry.number - 1 : entry.after;
    const late = after < shotCount(replay.game);
    if (entry.type === "resumed") {
      this.resumed = true;
      return late ? undefined : replay;
    }
    if (!this.resumed || !(late || replay.game.outcome)) return replay;
    const seen = statesOf(replay.game).find((state) => shotCount(state) === after);
    this.loser = seen && new Replay(replay.header, seen);
    return this.loser ?? replay;
  }
}

/** The last character does not count: UTF-16 that is cut inside one turns it into another. */
function isCutShort(
  format: LogFormat,
  { text }: GameLine,
  entry: PlayEntry | undefined,
  expected: string | undefined,
): boolean {
  if (expected === undefined) return !entry;
  return expected.startsWith(text.slice(0, -1)) || (!entry && format.startsResumption(text));
}

/** Resuming writes the closing lines again from the first that is missing. */
function repeatsClosingLine({ header, game }: Replay, { text }: GameLine): boolean {
  return (
    game.outcome !== undefined &&
    formatOf(header)
      .formatClosing(header, game)
      .some((line) => sameWords(line, text))
  );
}
