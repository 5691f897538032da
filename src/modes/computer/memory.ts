import type { ComputerPlayer } from "../../engine/levels/computer-player.ts";
import { HISTORY_GAMES, LEVEL_TABLE, LEVELS, type Level } from "../../engine/levels/levels.ts";
import { type PastGame, pastGameOf } from "../../engine/shooter.ts";
import { longestCopy } from "../../log/copies.ts";
import type { PastGames, PlayedGame } from "../../log/logged-mode.ts";
import { type GameSummary, isFinished } from "../../log/summary.ts";
import { isOneOf } from "../../rules/list.ts";
import { stream } from "../../rules/random.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { type Rules, sameRules } from "../../rules/rules.ts";
import { shipCells } from "../../rules/ship.ts";
import type { GameLog } from "../../store/game-log.ts";
import { type ComputerHeader, isAgainstComputer, type ShooterVersion } from "./header.ts";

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

/** The past games that a learning level is handed, oldest first, by id. */
export type Memory = ReadonlyMap<string, PastGame>;

/** It holds some 1,500 standard games. Starting a game never reads further back. */
const RECENT_BYTES = 2 ** 23;

function couldTeach(played: Pick<PlayedGame, "header">, rules: Rules): boolean {
  return isAgainstComputer(played) && sameRules(played.header.rules, rules);
}

/** The latest finished games under the same rules. If the log's `summaries` are at hand, it looks for no more than there are. */
export function recentMemory(log: GameLog, rules: Rules, summaries?: readonly GameSummary[]): Memory {
  const held = summaries?.filter((game) => isFinished(game) && couldTeach(game, rules)).length;
  const wanted = Math.min(HISTORY_GAMES, held ?? HISTORY_GAMES);
  const found = new Map<string, PastGame>();
  for (const recent of wanted > 0 ? log.newestFirst(RECENT_BYTES) : []) {
    const { id } = recent.header;
    if (found.has(id) || !couldTeach(recent, rules)) continue;
    const { replay, damage } = longestCopy(log.modes, id, recent.lines);
    if (!damage && replay?.game.outcome) found.set(id, pastGameOf(replay.game));
    if (found.size === wanted) break;
  }
  return new Map([...found].reverse());
}

/** Those of the named games that the log still holds. */
export function recallMemory(log: PastGames, rules: Rules, ids: readonly string[]): Memory {
  const held = log.loadByIds(ids, (past) => past.game.outcome !== undefined && couldTeach(past, rules));
  return new Map(
    ids.flatMap((id) => {
      const played = held.find((past) => past.header.id === id);
      return played ? [[id, pastGameOf(played.game)] as const] : [];
    }),
  );
}

/** Today's version of a game's level, with the memory that its header names. */
export function opponentAsItIs(
  log: PastGames,
  { header, opponent }: Pick<PlayedGame<ComputerHeader>, "header" | "opponent">,
): Result<ComputerPlayer, string> {
  const { level, cheat, seed, rules, shooter } = header;
  if (!isOneOf(LEVELS, level)) return refuse(`this version has no level ${level}`);
  if (shooter.version > LEVEL_TABLE[level].version)
    return refuse(`this release has no version ${shooter.version} of ${level}`);
  // A memory that is claimed for a level without one must not excuse its shots.
  const learnt = LEVEL_TABLE[level].learns ? shooter.learnt : undefined;
  const history = opponent?.computer?.history ?? [...recallMemory(log, rules, learnt?.ids ?? []).values()];
  return learnt && digestOf(history) !== learnt.digest
    ? refuse(`the history that ${level} learnt from is gone or changed`)
    : accept({ level, cheat, seed, history });
}

/** A game against an older version of a level need not agree with today's. */
export function olderVersionText(level: Level, { version }: ShooterVersion): string | undefined {
  const isOlder = version >= 1 && version < LEVEL_TABLE[level].version;
  return isOlder ? `the game was against version ${version} of ${level}, which has changed since` : undefined;
}

/** A level that has changed since the game cannot be had as it was. A game that has been resumed has today's at hand. */
export function opponentAsItWas(
  log: PastGames,
  played: Pick<PlayedGame<ComputerHeader>, "header" | "opponent">,
): Result<ComputerPlayer, string> {
  const found = opponentAsItIs(log, played);
  const change = found.ok && !played.opponent && olderVersionText(found.value.level, played.header.shooter);
  return change ? refuse(change) : found;
}

/** A memory as the log names it. */
export function learntFrom(memory: Memory): ShooterVersion["learnt"] {
  return memory.size > 0 ? { ids: [...memory.keys()], digest: digestOf([...memory.values()]) } : undefined;
}
