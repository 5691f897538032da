import { HISTORY_GAMES } from "../../engine/levels/levels.ts";
import type { PastGame } from "../../engine/shooter.ts";
import { type GameLines, headerOf, parseGame } from "../../log/record.ts";
import { type Game, opponentOf, personIn, shotsBy } from "../../rules/game.ts";
import { stream } from "../../rules/random.ts";
import { type Rules, sameRules } from "../../rules/rules.ts";
import { shipCells } from "../../rules/ship.ts";
import type { GameLog } from "../../store/game-log.ts";
import { isAgainstComputer, type ShooterVersion } from "./header.ts";

/** The random generator's hash of its seed serves as the digest. It has only to notice an edit, not to withstand an attack. */
function digestOf(history: readonly PastGame[]): string {
  const games = history.map(({ fleet, shots, target }) => [
    [...fleet, ...target].map((ship) =>
      shipCells(ship)
        .map(({ row, col }) => `${row},${col}`)
        .join(" "),
    ),
    shots.map(({ row, col }) => [row, col]),
  ]);
  const hash = stream(JSON.stringify(games), "digest")() * 2 ** 32;
  return Math.floor(hash).toString(16).padStart(8, "0");
}

export function pastGameOf(game: Game): PastGame {
  const person = personIn(game);
  return {
    fleet: game.boards[person].fleet,
    shots: shotsBy(game, person).map((shot) => shot.cell),
    target: game.boards[opponentOf(person)].fleet,
  };
}

/** The past games that a learning level is handed, oldest first, by id. */
export type Memory = ReadonlyMap<string, PastGame>;

/** The last holds some 1,500 standard games. Starting a game never reads further back. */
const TAIL_BYTES = [2 ** 17, 2 ** 20, 2 ** 23];

/** The latest finished games under the same rules. */
export function recentMemory(log: GameLog, rules: Rules): Memory {
  let found: [string, PastGame][] = [];
  for (const bytes of TAIL_BYTES) {
    found = [];
    for (const grouped of log.tail(bytes)) {
      const past = found.length < HISTORY_GAMES && finishedGame(log, grouped, rules);
      if (past) found.unshift([grouped.id, past]);
    }
    if (found.length === HISTORY_GAMES || bytes >= log.file.size) break;
  }
  return new Map(found);
}

/** For each log, the games that any of its games learnt from. `verify` asks for them over and over. */
const archives = new WeakMap<
  GameLog,
  { readonly size: number; readonly games: Map<string, { rules: Rules; past: PastGame }> }
>();

/** Those of the named games that the log still holds. */
export function recallMemory(log: GameLog, rules: Rules, ids: readonly string[]): Memory {
  if (ids.length === 0) return new Map();
  const { size } = log.file;
  if (archives.get(log)?.size !== size) archives.set(log, { size, games: readArchive(log) });
  return new Map(
    ids.flatMap((id) => {
      const game = archives.get(log)?.games.get(id);
      return game && sameRules(game.rules, rules) ? [[id, game.past] as const] : [];
    }),
  );
}

function readArchive(log: GameLog): Map<string, { rules: Rules; past: PastGame }> {
  const wanted = new Set<string>();
  for (const grouped of log.games()) {
    const parsed = headerOf(log.modes, grouped);
    if (parsed && isAgainstComputer(parsed))
      for (const id of parsed.header.shooter.learnt?.ids ?? []) wanted.add(id);
  }
  const games = new Map<string, { rules: Rules; past: PastGame }>();
  for (const grouped of log.games()) {
    const rules = wanted.has(grouped.id) && headerOf(log.modes, grouped)?.header.rules;
    const past = rules && finishedGame(log, grouped, rules);
    if (past) games.set(grouped.id, { rules, past });
  }
  return games;
}

function finishedGame({ modes }: GameLog, grouped: GameLines, rules: Rules): PastGame | undefined {
  const parsed = headerOf(modes, grouped);
  const logged =
    parsed && isAgainstComputer(parsed) && sameRules(parsed.header.rules, rules)
      ? parseGame(modes, grouped)
      : undefined;
  return logged?.kind === "game" && logged.game.outcome ? pastGameOf(logged.game) : undefined;
}

/** A memory as the log names it. */
export function learntFrom(memory: Memory): ShooterVersion["learnt"] {
  return memory.size > 0 ? { ids: [...memory.keys()], digest: digestOf([...memory.values()]) } : undefined;
}
