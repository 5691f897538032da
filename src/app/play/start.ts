import { shotCount } from "../../core/game.ts";
import type { Coords } from "../../core/notation.ts";
import { accept, type Result, unwrap } from "../../core/result.ts";
import type { Fleet } from "../../core/ship.ts";
import { formatOf, LATEST_FORMAT } from "../../log/frozen/formats.ts";
import { type Header, timestamp } from "../../log/header.ts";
import { againstLevel, startingGame } from "../../log/kinds.ts";
import { GameWriter } from "../../log/write/writer.ts";
import { listed } from "../../text/words.ts";
import { localDate } from "../common/dates.ts";
import { freshGameId } from "../common/fresh-names.ts";
import { commandLine, type LogFile } from "../common/log-file.ts";
import type { Settings } from "../common/settings.ts";
import type { TaskRunner } from "../common/task-runner.ts";
import { type ComputerPlayer, firstPlayer } from "../frozen/computer-player.ts";
import { dailyChoice, type SoloChoice, soloFleet } from "../frozen/solo-board.ts";
import { findDaily } from "../games/find-daily.ts";
import type { FoundGame } from "../games/find-game.ts";
import { newComputer, restoreComputer } from "./computer-setup.ts";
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
  const { computer, shooter, fleet } = await services.tasks.run(
    newComputer,
    services.log.path,
    settings,
    seed,
  );
  const dealt = { shooter, seed, first: firstPlayer(seed), fleets: { Player1: personFleet, Player2: fleet } };
  return begin(services, { ...newGameFields(services), ...settings, kind: "computer", ...dealt }, computer);
}

/** The rules must have room for their fleet. */
export async function startSolo(services: Services, { board, rules, coords }: SoloChoice): Promise<Match> {
  const fleet = await services.tasks.run(soloFleet, board, rules);
  if (!fleet) throw new RangeError("There is no room for the fleet");
  return begin(
    services,
    {
      ...newGameFields(services),
      ...board,
      rules,
      coords,
      first: "Player1",
      fleets: { Player1: [], Player2: fleet },
    },
    undefined,
  );
}

/** The first attempt is the one that counts, so a day that was begun is never begun again. */
export async function openDaily(services: Services, date: string, coords: Coords): Promise<Match> {
  const found = await services.tasks.run(findDaily, services.log.path, date);
  if (found) return unwrap(await resumeMatch(services, found));
  return startSolo(services, dailyChoice(date, localDate(services.now()), coords));
}

export async function resumeMatch(
  services: Services,
  { record, checkpoint, numbered }: FoundGame,
): Promise<Result<Match, string>> {
  const { log, tasks } = services;
  const { header, game, missingLines } = record;
  const before = againstLevel(header) ? (record.resumptions.at(-1)?.shooter ?? header.shooter) : undefined;
  const restored =
    againstLevel(header) && before
      ? await tasks.run(restoreComputer, log.path, header, before.version)
      : accept(undefined);
  if (!restored.ok) return restored;
  const { computer, shooter } = restored.value ?? {};
  const changes = [
    ...(shooter?.version === before?.version ? [] : ["the shooter's version"]),
    ...(shooter?.learnt?.digest === before?.learnt?.digest ? [] : [`${computer?.level}'s history`]),
  ];
  const notice = changes.length > 0 ? `Resumed, though ${listed(changes)} changed.` : undefined;
  const lines = record.lines.map((line) => line.text);
  const writer = new GameWriter(log.path, header.id, { lines, shots: shotCount(game), checkpoint });
  const pendingLines = [formatOf(header).formatResumed(timestamp(services.now()), shotCount(game), shooter)];
  if (missingLines.length > 0) writer.append([...pendingLines, ...missingLines]);
  const resumeCommand = commandLine(log, numbered ? `resume --game ${record.number}` : "resume");
  return accept(
    new Match({ header, computer, game, writer, tasks, resumeCommand, resumption: { pendingLines, notice } }),
  );
}

function newGameFields(services: Services): Pick<Header, "id" | "format" | "started"> {
  return { id: freshGameId(), format: LATEST_FORMAT.version, started: timestamp(services.now()) };
}

function begin({ log, tasks }: Services, header: Header, computer: ComputerPlayer | undefined): Match {
  const game = unwrap(startingGame(header));
  const writer = new GameWriter(log.path, header.id);
  writer.append(formatOf(header).formatHeader(header));
  return new Match({ header, computer, game, writer, tasks, resumeCommand: commandLine(log, "resume") });
}
