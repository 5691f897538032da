import { shotCount } from "../../core/game.ts";
import { accept, type Result, unwrap } from "../../core/result.ts";
import type { Fleet } from "../../core/ship.ts";
import { formatOf, LATEST_FORMAT } from "../../log/formats.ts";
import { type Header, startingGame, timestamp } from "../../log/header.ts";
import { GameWriter } from "../../log/write/writer.ts";
import { listed } from "../../text/words.ts";
import type { FoundGame } from "../history/find-game.ts";
import { commandLine, type LogFile } from "../log-file.ts";
import type { Settings } from "../settings.ts";
import type { TaskRunner } from "../workers/tasks.ts";
import { firstPlayer } from "./computer-player.ts";
import { freshGameId } from "./fresh-names.ts";
import { Match } from "./match.ts";

/** What a match needs of the world outside. */
export interface Services {
  readonly log: LogFile;
  readonly tasks: TaskRunner;
  now(): Date;
}

export async function startMatch(
  services: Services,
  settings: Settings,
  seed: string,
  personFleet: Fleet,
): Promise<Match> {
  const { log, tasks } = services;
  const { computer, shooter, fleet } = await tasks.run("newComputer", log.path, settings, seed);
  const header: Header = {
    ...settings,
    id: freshGameId(),
    format: LATEST_FORMAT.version,
    started: timestamp(services.now()),
    shooter,
    seed,
    first: firstPlayer(seed),
    personFleet,
    computerFleet: fleet,
  };
  const game = unwrap(startingGame(header));
  const writer = new GameWriter(log.path, header.id);
  writer.append(LATEST_FORMAT.formatHeader(header));
  return new Match({
    header,
    computer,
    game,
    writer,
    tasks,
    resumeCommand: commandLine(log, "resume"),
    pendingLines: [],
    notice: undefined,
  });
}

export async function resumeMatch(
  services: Services,
  { record, checkpoint, numbered }: FoundGame,
): Promise<Result<Match, string>> {
  const { log, tasks } = services;
  const { header, game, missingLines } = record;
  const before = record.resumptions.at(-1)?.shooter ?? header.shooter;
  const restored = await tasks.run("restoreComputer", log.path, header, before.version);
  if (!restored.ok) return restored;
  const { computer, shooter } = restored.value;
  const changes = [
    ...(shooter.version === before.version ? [] : ["the shooter's version"]),
    ...(shooter.learnt?.digest === before.learnt?.digest ? [] : [`${computer.level}'s history`]),
  ];
  const notice = changes.length > 0 ? `Resumed, though ${listed(changes)} changed.` : undefined;
  const lines = record.lines.map((line) => line.text);
  const writer = new GameWriter(log.path, header.id, { lines, shots: shotCount(game), checkpoint });
  const pendingLines = [formatOf(header).formatResumed(timestamp(services.now()), shotCount(game), shooter)];
  if (missingLines.length > 0) writer.append([...pendingLines, ...missingLines]);
  const resumeCommand = commandLine(log, numbered ? `resume --game ${record.number}` : "resume");
  return accept(new Match({ header, computer, game, writer, tasks, resumeCommand, pendingLines, notice }));
}
