import { HISTORY_GAMES, LEVEL_TABLE, type Level } from "../ai/levels.ts";
import type { PastGame } from "../ai/shooter.ts";
import { COMPUTER, type Game, PERSON, shotsBy } from "../core/game.ts";
import { stream } from "../core/random.ts";
import { type Rules, sameRules } from "../core/rules.ts";
import { formatShip } from "../core/ship-notation.ts";
import type { Stamp } from "../log/opening.ts";
import { readTail, readTranscripts } from "../log/reader.ts";
import { openingOf, rebuild } from "../log/record.ts";
import type { Transcript } from "../log/transcripts.ts";

/** The past games that a learning level is handed, oldest first, by id. */
export type Memory = ReadonlyMap<string, PastGame>;

interface Finished {
  readonly rules: Rules;
  readonly past: PastGame;
}

export const NO_MEMORY: Memory = new Map();

/** The last holds some 1,500 standard games. Starting a game never reads further back. */
const TAIL_BYTES = [2 ** 17, 2 ** 20, 2 ** 23];

export function pastGameOf(game: Game): PastGame {
  return {
    fleet: game.waters[PERSON].fleet,
    shots: shotsBy(game, PERSON).map((shot) => shot.cell),
    target: game.waters[COMPUTER].fleet,
  };
}

/** The latest finished games under the same rules. */
export function recentMemory(logPath: string, rules: Rules): Memory {
  let found: [string, PastGame][] = [];
  for (const bytes of TAIL_BYTES) {
    const tail = readTail(logPath, bytes);
    found = [];
    for (const transcript of tail.transcripts) {
      const opening = found.length < HISTORY_GAMES && openingOf(transcript);
      const finished = opening && sameRules(opening.rules, rules) && finishedGame(transcript);
      if (finished) found.unshift([transcript.id, finished.past]);
    }
    if (found.length === HISTORY_GAMES || tail.wholeLog) break;
  }
  return new Map(found);
}

/** Those of the named games that the log still holds. */
export type Recall = (rules: Rules, ids: readonly string[]) => Memory;

/** Reads the `wanted` games from the whole log, once, and only when some game is first asked for. */
export function recallFrom(logPath: string, wanted: (id: string) => boolean): Recall {
  let archive: Map<string, Finished> | undefined;
  const readArchive = (): Map<string, Finished> => {
    const games = new Map<string, Finished>();
    for (const transcript of readTranscripts(logPath, { skipped: 0 })) {
      const finished = wanted(transcript.id) && finishedGame(transcript);
      if (finished) games.set(transcript.id, finished);
    }
    return games;
  };
  return (rules, ids) => {
    const memory = new Map<string, PastGame>();
    for (const id of ids) {
      archive ??= readArchive();
      const finished = archive.get(id);
      if (finished && sameRules(finished.rules, rules)) memory.set(id, finished.past);
    }
    return memory;
  };
}

export function stampOf(level: Level, memory: Memory): Stamp {
  const learnt = memory.size > 0 ? { ids: [...memory.keys()], digest: digestOf(memory) } : undefined;
  return { version: LEVEL_TABLE[level].version, learnt };
}

/** The generator's own seed hash serves as the digest: it has to notice an edit, not to withstand an attack. */
function digestOf(memory: Memory): string {
  const games = [...memory.values()].map(({ fleet, shots, target }) => [
    [...fleet, ...target].map((ship) => formatShip("numbers", ship)),
    shots.map(({ row, col }) => [row, col]),
  ]);
  const hash = stream(JSON.stringify(games), "digest")() * 2 ** 32;
  return Math.floor(hash).toString(16).padStart(8, "0");
}

function finishedGame(transcript: Transcript): Finished | undefined {
  const logged = rebuild(transcript, { skipped: 0 });
  if (logged?.kind !== "game" || !logged.game.outcome) return undefined;
  return { rules: logged.game.rules, past: pastGameOf(logged.game) };
}
