import { isOver, shotCount } from "../rules/game.ts";
import { itemAt, lastOf } from "../rules/list.ts";
import { statesOf } from "../rules/moves.ts";
import { sameWords } from "../text/words.ts";
import { formatClosing, type LogEntry, parseEntry, SHARED_LINE } from "./entries.ts";
import { formatIn, sealName } from "./header.ts";
import { type LoggedMode, type ParsedHeader, parseHeader, startingGame } from "./logged-mode.ts";
import { type Damage, REFUSALS, Replay } from "./replay.ts";
import type { GameLine } from "./tidy.ts";

// The one place that decides which of a game's lines count. It passes over notes, lines that a crash tore, the move
// that lost a race between two processes, and the shorter copies in logs that were joined. All else must be true.

/**
 * Each first line starts a copy of the game, and the game is its longest copy. A line goes on the copy being read,
 * unless it comes next only in another. That happens when a game is resumed after an older copy was joined on.
 */
export function longestCopy(modes: readonly LoggedMode[], id: string, all: readonly GameLine[]): Copy {
  const isGameLine = ({ text }: GameLine): boolean =>
    SHARED_LINE.test(text) || modes.some(({ ownLines }) => ownLines?.test(text));
  const lines = withoutTornWrites(all.filter(isGameLine));
  const startsCopy = ({ text }: GameLine): boolean => formatIn(text) !== undefined;
  const copies: Copy[] = [];
  let current: Copy | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = itemAt(lines, index);
    if (startsCopy(line)) {
      const end = lines.findIndex((other, at) => at > index && startsCopy(other));
      current = new Copy(modes, id, lines.slice(index, end < 0 ? undefined : end));
      copies.push(current);
      index += (current.parsed?.length ?? 1) - 1;
      continue;
    }
    const entry = parseEntry(line.text);
    if (copies.length > 1 && !current?.isNext(line, entry))
      current = longestOf(copies.filter((copy) => copy.isNext(line, entry))) ?? current;
    // A crash tears only the last line that it writes, so a torn line ends its copy or comes before a resumption.
    const next = lines[index + 1];
    current?.take(line, entry, !next || startsResumption(next) || startsCopy(next));
  }
  for (const copy of copies) copy.finish(lastOf(lines));
  const longest = longestOf(copies) ?? new Copy(modes, id, all);
  for (const copy of copies) longest.takeHintsFrom(copy);
  return longest;
}

/** True of a torn one too. */
export function startsResumption({ text }: GameLine): boolean {
  return text.startsWith("Resumed ");
}

/** A finished copy is longer than any other. Of equals, the later one. */
function longestOf(copies: readonly Copy[]): Copy | undefined {
  const measures = ({ replay, damage, cutShort }: Copy): number[] => [
    Number(replay !== undefined && isOver(replay.game)),
    replay?.progress ?? -1,
    -(replay?.missingLines.length ?? 0),
    Number(replay ? !damage : !cutShort),
  ];
  const compare = (a: Copy, b: Copy): number =>
    measures(a)
      .map((value, index) => value - itemAt(measures(b), index))
      .find(Boolean) ?? 0;
  return copies.toSorted(compare).at(-1);
}

/** A write that failed part way is made again whole, right after the pieces that it left. */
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

  constructor(modes: readonly LoggedMode[], id: string, lines: readonly GameLine[]) {
    const parsed = parseHeader(modes, id, lines);
    if (!parsed.ok) {
      this.damage = parsed.fault;
      this.cutShort = parsed.fault.line === lastOf(lines).number;
      return;
    }
    const { mode, header, lineNumbers, length } = parsed.value;
    const game = startingGame(mode, header);
    this.parsed = parsed.value;
    if (game.ok) {
      this.replay = mode.replay?.(header, game.value) ?? new Replay(header, game.value);
      return;
    }
    const { player, ship, refusal } = game.fault;
    const sealed = lineNumbers.get(sealName(player));
    // Ships that are not sealed are the header's last lines.
    this.damage = sealed
      ? { line: sealed, reason: "the sealed fleet breaks the rules" }
      : {
          line: itemAt(lines, length - header.rules.ships.length + ship).number,
          reason: REFUSALS[refusal.kind],
        };
  }

  isNext(line: GameLine, entry: LogEntry | undefined): boolean {
    return !this.damage && this.replay?.isNext(line, entry) === true;
  }

  take(line: GameLine, entry: LogEntry | undefined, mayBeTorn: boolean): void {
    if (!this.replay || this.damage) return;
    const replay = this.replayFor(this.replay, line, entry);
    const fault = replay?.take(line, entry);
    if (!replay || !fault) return;
    const torn = mayBeTorn && fault.line === line.number && isCutShort(line, entry, fault.expected);
    if (!torn && !repeatsClosingLine(replay, line)) this.damage = { line: fault.line, reason: fault.reason };
  }

  finish(last: GameLine): void {
    const reason = this.damage ? undefined : this.replay?.finish();
    if (reason) this.damage = { line: last.number, reason };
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
  private replayFor(replay: Replay, line: GameLine, entry: LogEntry | undefined): Replay | undefined {
    if (this.loser?.isMidWrite && entry?.type !== "resumed") return this.loser;
    this.loser = undefined;
    if (!entry || entry.type === "closing") return replay;
    const after = entry.type === "fired" ? entry.number - 1 : entry.after;
    const late = after < shotCount(replay.game);
    if (entry.type === "resumed") {
      this.resumed = true;
      return late ? undefined : replay;
    }
    if (!this.resumed || replay.isNext(line, entry) || !(late || replay.game.outcome)) return replay;
    const seen = statesOf(replay.game).find((state) => shotCount(state) === after);
    this.loser = seen && new Replay(replay.header, seen);
    return this.loser ?? replay;
  }
}

/** The last character does not count: UTF-16 that is cut inside one turns it into another. */
function isCutShort(line: GameLine, entry: LogEntry | undefined, expected: string | undefined): boolean {
  if (expected === undefined) return !entry;
  return expected.startsWith(line.text.slice(0, -1)) || (!entry && startsResumption(line));
}

/** Resuming writes the closing lines again from the first that is missing. */
function repeatsClosingLine({ header, game }: Replay, { text }: GameLine): boolean {
  return game.outcome !== undefined && formatClosing(header, game).some((line) => sameWords(line, text));
}
