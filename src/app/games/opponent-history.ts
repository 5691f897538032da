import type { PastGame } from "../../ai/frozen/shooter.ts";
import { HISTORY_GAMES } from "../../ai/levels.ts";
import { type Game, opponentOf, personIn, shotsBy } from "../../core/game.ts";
import { type Rules, sameRules } from "../../core/rules.ts";
import type { ShooterVersion } from "../../log/header.ts";
import { againstLevel } from "../../log/kinds.ts";
import type { GameLines } from "../../log/read/group-lines.ts";
import { headerOf, parseGame } from "../../log/read/parse-game.ts";
import { readGameLines, readTail } from "../../log/read/reader.ts";
import { digestOf } from "../frozen/history-digest.ts";

/** The past games that a learning level is handed, oldest first, by id. */
export type OpponentHistory = ReadonlyMap<string, PastGame>;

interface Finished {
  readonly rules: Rules;
  readonly past: PastGame;
}

export const NO_HISTORY: OpponentHistory = new Map();

/** The last holds some 1,500 standard games. Starting a game never reads further back. */
const TAIL_BYTES = [2 ** 17, 2 ** 20, 2 ** 23];

export function pastGameOf(game: Game): PastGame {
  const person = personIn(game);
  return {
    fleet: game.boards[person].fleet,
    shots: shotsBy(game, person).map((shot) => shot.cell),
    target: game.boards[opponentOf(person)].fleet,
  };
}

/** The latest finished games under the same rules. */
export function recentHistory(logPath: string, rules: Rules): OpponentHistory {
  let found: [string, PastGame][] = [];
  for (const bytes of TAIL_BYTES) {
    const tail = readTail(logPath, bytes);
    found = [];
    for (const grouped of tail.games) {
      const header = found.length < HISTORY_GAMES && headerOf(grouped);
      const finished =
        header && againstLevel(header) && sameRules(header.rules, rules) && finishedGame(grouped);
      if (finished) found.unshift([grouped.id, finished.past]);
    }
    if (found.length === HISTORY_GAMES || tail.wholeLog) break;
  }
  return new Map(found);
}

/** Those of the named games that the log still holds. */
export type HistoryLookup = (rules: Rules, ids: readonly string[]) => OpponentHistory;

/** Reads the `wanted` games from the whole log, once, and only when some game is first asked for. */
export function historyLookup(logPath: string, wanted: () => ReadonlySet<string>): HistoryLookup {
  let archive: Map<string, Finished> | undefined;
  const readArchive = (): Map<string, Finished> => {
    const ids = wanted();
    const games = new Map<string, Finished>();
    for (const grouped of readGameLines(logPath, { skipped: 0 })) {
      const finished = ids.has(grouped.id) && finishedGame(grouped);
      if (finished) games.set(grouped.id, finished);
    }
    return games;
  };
  return (rules, ids) => {
    const history = new Map<string, PastGame>();
    for (const id of ids) {
      archive ??= readArchive();
      const finished = archive.get(id);
      if (finished && sameRules(finished.rules, rules)) history.set(id, finished.past);
    }
    return history;
  };
}

/** A history as the log names it. */
export function learntFrom(history: OpponentHistory): ShooterVersion["learnt"] {
  return history.size > 0 ? { ids: [...history.keys()], digest: digestOf([...history.values()]) } : undefined;
}

function finishedGame(grouped: GameLines): Finished | undefined {
  const logged = parseGame(grouped);
  if (logged?.kind !== "game" || !logged.game.outcome || !againstLevel(logged.header)) return undefined;
  return { rules: logged.game.rules, past: pastGameOf(logged.game) };
}

/** Every game that some game of the log, or only game `number`, learnt from. */
export function idsLearntFrom(logPath: string, number: number | undefined): Set<string> {
  const ids = new Set<string>();
  for (const grouped of readGameLines(logPath, { skipped: 0 })) {
    if (number !== undefined && grouped.number !== number) continue;
    const header = headerOf(grouped);
    if (header && againstLevel(header)) for (const id of header.shooter.learnt?.ids ?? []) ids.add(id);
  }
  return ids;
}
