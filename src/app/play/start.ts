import { LEVEL_TABLE, LEVELS } from "../../ai/levels.ts";
import { apply, COMPUTER, type Game, newGame, PERSON, type Player, shotCount } from "../../core/game.ts";
import { isOneOf } from "../../core/list.ts";
import { accept, type Result, refuse, unwrap } from "../../core/result.ts";
import type { Fleet } from "../../core/ship.ts";
import { formatPlaces, formatResumed } from "../../log/entries.ts";
import { formatHeader, formatTime, type Header } from "../../log/header.ts";
import { GameWriter } from "../../log/write/writer.ts";
import { listed } from "../../text/words.ts";
import type { Found } from "../history/find-game.ts";
import { historyLookup, NO_HISTORY, recentHistory, shooterVersionOf } from "../history/opponent-history.ts";
import { freshGameId, type Settings } from "../settings.ts";
import type { TaskRunner } from "../workers/tasks.ts";
import { type ComputerPlayer, computerFleet, firstPlayer } from "./computer-player.ts";
import { Match } from "./match.ts";

/** What a match needs of the world outside. */
export interface Services {
  readonly logPath: string;
  readonly tasks: TaskRunner;
  now(): Date;
}

export function startMatch(services: Services, settings: Settings, seed: string, fleet: Fleet): Match {
  const { logPath, tasks } = services;
  const { level, cheat, rules } = settings;
  const memory = LEVEL_TABLE[level].learns ? recentHistory(logPath, rules) : NO_HISTORY;
  const opponent: ComputerPlayer = { level, cheat, seed, history: [...memory.values()] };
  const header: Header = {
    ...settings,
    id: freshGameId(),
    started: formatTime(services.now()),
    stamp: shooterVersionOf(level, memory),
    seed,
    first: firstPlayer(seed),
    computerFleet: computerFleet(opponent, rules),
  };
  const game = withFleet(
    withFleet(newGame(rules, header.first), PERSON, fleet),
    COMPUTER,
    header.computerFleet,
  );
  const writer = new GameWriter(logPath, header.id);
  writer.append([...formatHeader(header), ...formatPlaces(game, header.coords, PERSON)]);
  return new Match({ header, opponent, game, writer, tasks, preface: [], notice: undefined });
}

export function resumeMatch(services: Services, { record, checkpoint }: Found): Result<Match, string> {
  const { logPath, tasks } = services;
  const { header, game, missingLines } = record;
  const { level, cheat, seed } = header;
  const before = record.resumptions.at(-1)?.stamp ?? header.stamp;
  if (!isOneOf(LEVELS, level))
    return refuse(`This version has no level ${level}. Upgrade Battleship to resume.`);
  const ids = header.stamp.learnt?.ids ?? [];
  const memory = historyLookup(logPath, (id) => ids.includes(id))(header.rules, ids);
  const stamp = shooterVersionOf(level, memory);
  const changes = [
    ...(stamp.version === before.version ? [] : ["the shooter's version"]),
    ...(stamp.learnt?.digest === before.learnt?.digest ? [] : [`${level}'s history`]),
  ];
  const notice = changes.length > 0 ? `Resumed, though ${listed(changes)} changed.` : undefined;
  const opponent: ComputerPlayer = { level, cheat, seed, history: [...memory.values()] };
  const lines = record.lines.map((line) => line.text);
  const writer = new GameWriter(logPath, header.id, { lines, shots: shotCount(game), checkpoint });
  const preface = [formatResumed(formatTime(services.now()), shotCount(game), stamp)];
  if (missingLines.length > 0) writer.append([...preface, ...missingLines]);
  return accept(new Match({ header, opponent, game, writer, tasks, preface, notice }));
}

function withFleet(game: Game, player: Player, fleet: Fleet): Game {
  return fleet.reduce((next, ship) => unwrap(apply(next, { type: "placed", player, ship })), game);
}
