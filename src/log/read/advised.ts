import { type Answer, answeredGame, answeredView } from "../../core/answers.ts";
import { apply, type Game } from "../../core/game.ts";
import { lastOf } from "../../core/list.ts";
import { accept, type Result, refuse, unwrap } from "../../core/result.ts";
import type { View } from "../../core/view.ts";
import { FORMAT_3, formatAdvisedEnd, parseTold, type Told } from "../frozen/format-3.ts";
import type { Header } from "../header.ts";
import { KIND_TABLE } from "../kinds.ts";
import type { GameLine } from "./log-lines.ts";
import type { Damage } from "./parse-header.ts";

/** An advised game as its lines leave it. */
export interface Advised {
  /** Those that have not been taken back, in the order given. */
  readonly answers: readonly Answer[];
  /** How many numbered lines it has. */
  readonly entries: number;
  readonly gaveUp: boolean;
}

export const NOTHING_TOLD: Advised = { answers: [], entries: 0, gaveUp: false };

export function withTold({ answers, entries }: Advised, told: Told): Advised {
  const next = told === "undo" ? answers.slice(0, -1) : told === "give up" ? answers : [...answers, told];
  return { answers: next, entries: entries + 1, gaveUp: told === "give up" };
}

export function advisedGame({ kind }: Header, { gaveUp }: Advised, view: View): Game {
  const game = answeredGame(view, KIND_TABLE[kind].seats);
  return gaveUp && !game.outcome ? unwrap(apply(game, { type: "resigned", player: "Player1" })) : game;
}

/**
 * Reads the lines after the header. Of those with one number the first stands, unless it is a torn piece of
 * a later one. `taken` counts the lines that were used.
 */
export function readAdvised(
  header: Header,
  lines: readonly GameLine[],
): Result<{ advised: Advised; game: Game; missingLines: string[]; taken: number }, Damage> {
  const entries = new Map<number, { line: GameLine; told: Told }>();
  for (const line of lines) {
    const [entry, told] = [FORMAT_3.parseEntry(line.text), parseTold(header, line.text)];
    const earlier = entry?.type === "told" ? entries.get(entry.number) : undefined;
    if (entry?.type === "told" && told && (!earlier || line.text.startsWith(earlier.line.text)))
      entries.set(entry.number, { line, told });
  }
  let advised = NOTHING_TOLD;
  for (const [number, { line, told }] of [...entries].sort(([a], [b]) => a - b)) {
    if (number !== advised.entries + 1)
      return refuse({ line: line.number, reason: "answers are missing before it" });
    advised = withTold(advised, told);
  }
  const answered = answeredView(header.rules, advised.answers);
  if (!answered.ok) return refuse({ line: lastOf(lines).number, reason: "no fleet fits its answers" });
  const game = advisedGame(header, advised, answered.value.view);
  const closing = game.outcome ? [formatAdvisedEnd(game)] : [];
  const missingLines = closing.filter((due) => !lines.some(({ text }) => text === due));
  return accept({ advised, game, missingLines, taken: entries.size + closing.length - missingLines.length });
}
