import { LEVEL_TABLE, LEVELS } from "../ai/levels.ts";
import { apply, COMPUTER, type Game, newGame, PERSON, type Player, shotCount } from "../core/game.ts";
import { isOneOf } from "../core/list.ts";
import { accept, type Result, refuse, unwrap } from "../core/result.ts";
import type { Fleet } from "../core/ship.ts";
import { formatPlaces, formatResumed } from "../log/entries.ts";
import { formatOpening, formatTime, type Opening } from "../log/opening.ts";
import { GameWriter } from "../log/writer.ts";
import { listed } from "../text/words.ts";
import type { Found } from "./find.ts";
import { Match } from "./match.ts";
import { NO_MEMORY, recallFrom, recentMemory, stampOf } from "./memory.ts";
import { computerFleet, firstPlayer, type Opponent } from "./seeded.ts";
import { freshGameId, type Settings } from "./settings.ts";
import type { Thinker } from "./tasks.ts";

/** What a match needs of the world outside. */
export interface Services {
  readonly logPath: string;
  readonly thinker: Thinker;
  now(): Date;
}

export function startMatch(services: Services, settings: Settings, seed: string, fleet: Fleet): Match {
  const { logPath, thinker } = services;
  const { level, cheat, rules } = settings;
  const memory = LEVEL_TABLE[level].learns ? recentMemory(logPath, rules) : NO_MEMORY;
  const opponent: Opponent = { level, cheat, seed, history: [...memory.values()] };
  const opening: Opening = {
    ...settings,
    id: freshGameId(),
    started: formatTime(services.now()),
    stamp: stampOf(level, memory),
    seed,
    first: firstPlayer(seed),
    computerFleet: computerFleet(opponent, rules),
  };
  const game = withFleet(
    withFleet(newGame(rules, opening.first), PERSON, fleet),
    COMPUTER,
    opening.computerFleet,
  );
  const writer = new GameWriter(logPath, opening.id);
  writer.append([...formatOpening(opening), ...formatPlaces(game, opening.coords, PERSON)]);
  return new Match({ opening, opponent, game, writer, thinker, preface: [], notice: undefined });
}

export function resumeMatch(services: Services, { record, bookmark }: Found): Result<Match, string> {
  const { logPath, thinker } = services;
  const { opening, game, owed } = record;
  const { level, cheat, seed } = opening;
  const before = record.resumptions.at(-1)?.stamp ?? opening.stamp;
  if (!isOneOf(LEVELS, level))
    return refuse(`This version has no level ${level}. Upgrade Battleship to resume.`);
  const ids = opening.stamp.learnt?.ids ?? [];
  const memory = recallFrom(logPath, (id) => ids.includes(id))(opening.rules, ids);
  const stamp = stampOf(level, memory);
  const changes = [
    ...(stamp.version === before.version ? [] : ["the shooter's version"]),
    ...(stamp.learnt?.digest === before.learnt?.digest ? [] : [`${level}'s history`]),
  ];
  const notice = changes.length > 0 ? `Resumed, though ${listed(changes)} changed.` : undefined;
  const opponent: Opponent = { level, cheat, seed, history: [...memory.values()] };
  const lines = record.lines.map((line) => line.text);
  const writer = new GameWriter(logPath, opening.id, { lines, shots: shotCount(game), bookmark });
  const preface = [formatResumed(formatTime(services.now()), shotCount(game), stamp)];
  if (owed.length > 0) writer.append([...preface, ...owed]);
  return accept(new Match({ opening, opponent, game, writer, thinker, preface, notice }));
}

function withFleet(game: Game, player: Player, fleet: Fleet): Game {
  return fleet.reduce((next, ship) => unwrap(apply(next, { type: "placed", player, ship })), game);
}
