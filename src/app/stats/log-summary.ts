import { type Cell, cellCount, cellIndex } from "../../core/cell.ts";
import { parseChallenge } from "../../core/frozen/challenge-code.ts";
import { PLAYERS, personIn, shotsBy } from "../../core/game.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../../core/rules.ts";
import { shipCells } from "../../core/ship.ts";
import type { PracticeMemo } from "../../log/frozen/memos.ts";
import { againstLevel, againstPerson, KIND_TABLE } from "../../log/kinds.ts";
import type { SkippedLines } from "../../log/read/group-lines.ts";
import type { GameRecord, UnreadableGame } from "../../log/read/parse-game.ts";
import { readGames } from "../../log/read/reader.ts";
import { type GameSummary, summaryOf } from "./game-summary.ts";
import { SeenFleets } from "./seen-fleets.ts";

/** What one pass over the log keeps, for the games under one set of rules. */
export interface LogSummary {
  readonly rules: Rules;
  /** Every game under any rules, in the order they started. */
  readonly games: readonly GameSummary[];
  readonly unreadable: readonly UnreadableGame[];
  readonly skipped: number;
  /** Each set of rules that has been played. */
  readonly playedRules: readonly Rules[];
  /** For each cell, the counted games against the computer in which one of the person's ships lay there. */
  readonly hiding: readonly number[];
  /** For each cell, those in which it was among the person's first shots. */
  readonly firstShots: readonly number[];
  /** The same with solo games too, and how many games that makes. */
  readonly openings: { readonly counts: readonly number[]; readonly games: number };
  /** Every round of practice under any rules, oldest first. */
  readonly practice: readonly PracticeMemo[];
}

export const FIRST_SHOTS = 10;

/** `onGame` is handed each game, and told if it is a counted, finished one whose fleet has not been met so far. */
export function summariseLog(
  logPath: string,
  rules: Rules = STANDARD_RULES,
  onGame?: (record: GameRecord, isNewBoard: boolean) => void,
): LogSummary {
  const seen = new SeenFleets();
  // By id and time, since joined logs can hold a round twice.
  const rounds = new Map<string, PracticeMemo>();
  const count: SkippedLines = {
    skipped: 0,
    onMemo(memo, id) {
      if (memo.type === "practice") return void rounds.set(`${id} ${memo.time}`, memo);
      const made = parseChallenge(memo.code);
      if (made.ok) seen.meet(made.value.rules, made.value.fleet, { started: memo.time, number: 0 });
    },
  };
  const games: GameSummary[] = [];
  const unreadable: UnreadableGame[] = [];
  const playedRules: Rules[] = [];
  const hiding = new Array<number>(cellCount(rules)).fill(0);
  const firstShots = [...hiding];
  const openings = { counts: [...hiding], games: 0 };
  const mark = (counts: number[], cells: readonly Cell[]): void => {
    for (const cell of cells) (counts[cellIndex(rules, cell)] as number)++;
  };
  for (const logged of readGames(logPath, count)) {
    if (logged.kind !== "game") {
      unreadable.push(logged);
      continue;
    }
    const { number, header, game } = logged;
    const summary = summaryOf(logged, rules);
    games.push(summary);
    for (const player of PLAYERS)
      seen.meet(game.rules, header.fleets[player], { started: header.started, number });
    if (KIND_TABLE[header.kind].countsIn === "nowhere") continue;
    if (!playedRules.some((played) => equivalentRules(played, game.rules))) playedRules.push(game.rules);
    const counts = summary.category === "counted" && !againstPerson(summary);
    onGame?.(logged, counts && game.outcome !== undefined && !seen.wasSeen(summary));
    if (!counts) continue;
    const opening = shotsBy(game, personIn(game))
      .slice(0, FIRST_SHOTS)
      .map((shot) => shot.cell);
    mark(openings.counts, opening);
    openings.games++;
    if (!againstLevel(summary)) continue;
    mark(hiding, game.boards[personIn(game)].fleet.flatMap(shipCells));
    mark(firstShots, opening);
  }
  for (const list of [games, unreadable]) list.sort((a, b) => a.number - b.number);
  const marked = games.map((game) => (seen.wasSeen(game) ? { ...game, repeated: true } : game));
  const practice = [...rounds.values()].sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  return {
    rules,
    games: marked,
    unreadable,
    skipped: count.skipped,
    playedRules,
    hiding,
    firstShots,
    openings,
    practice,
  };
}
