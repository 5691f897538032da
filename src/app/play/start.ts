import { formatChallenge } from "../../core/frozen/challenge-code.ts";
import { shotCount } from "../../core/game.ts";
import { accept, type Result, unwrap } from "../../core/result.ts";
import type { Rules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import { formatFor, formatOf } from "../../log/frozen/formats.ts";
import { formatMemo } from "../../log/frozen/memos.ts";
import { type Header, timestamp } from "../../log/header.ts";
import { againstLevel, type Kind, startingGame } from "../../log/kinds.ts";
import { GameWriter } from "../../log/write/writer.ts";
import { listed } from "../../text/words.ts";
import { daysAfter } from "../common/dates.ts";
import { freshGameId } from "../common/fresh-names.ts";
import { commandLine, type LogFile } from "../common/log-file.ts";
import type { Settings } from "../common/settings.ts";
import type { TaskRunner } from "../common/task-runner.ts";
import { type ComputerPlayer, firstPlayer } from "../frozen/computer-player.ts";
import { type SoloChoice, soloFleet } from "../frozen/solo-board.ts";
import { type DailySearch, findDaily } from "../games/find-daily.ts";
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
  return begin(
    services,
    { ...newGameFields(services, "computer", settings.rules), ...settings, kind: "computer", ...dealt },
    computer,
  );
}

/**
 * The rules must have room for their fleet. Only the first attempt at a daily counts, so one that was begun
 * is never begun again. `search` is that for the daily, if it has been made already.
 */
export async function startSolo(
  services: Services,
  { board, rules, coords }: SoloChoice,
  search?: DailySearch,
): Promise<Result<Match, string>> {
  const { tasks, log } = services;
  let notice: string | undefined;
  if (board.kind === "daily") {
    const { attempt, dayBeforeUnfinished } = search ?? (await tasks.run(findDaily, log.path, board.date));
    const dayBefore = daysAfter(board.date, -1);
    if (attempt && !attempt.ok) return attempt;
    if (attempt?.value.record.game.outcome)
      notice = "You have played this daily already. Only the first attempt counts.";
    else if (dayBeforeUnfinished)
      notice = `The day before is unfinished: ${commandLine(log, `daily --date ${dayBefore}`)}`;
    if (attempt) return resumeMatch(services, attempt.value, notice);
  }
  const fleet = await tasks.run(soloFleet, board, rules);
  if (!fleet) throw new RangeError("There is no room for the fleet");
  const dealt = { first: "Player1", fleets: { Player1: [], Player2: fleet } } as const;
  return accept(
    begin(
      services,
      { ...newGameFields(services, board.kind, rules), ...board, rules, coords, ...dealt },
      undefined,
      notice,
    ),
  );
}

export async function resumeMatch(
  services: Services,
  { record, checkpoint, numbered }: FoundGame,
  news?: string,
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
  const notice = changes.length > 0 ? `Resumed, though ${listed(changes)} changed.` : news;
  const lines = record.lines.map((line) => line.text);
  const writer = new GameWriter(log.path, header.id, { lines, shots: shotCount(game), checkpoint });
  const pendingLines = [formatOf(header).formatResumed(timestamp(services.now()), shotCount(game), shooter)];
  if (missingLines.length > 0) writer.append([...pendingLines, ...missingLines]);
  const resumeCommand = commandLine(log, numbered ? `resume --game ${record.number}` : "resume");
  return accept(
    new Match({ header, computer, game, writer, tasks, resumeCommand, notice, resumption: pendingLines }),
  );
}

export function newGameFields(
  services: Services,
  kind: Kind,
  rules: Rules,
): Pick<Header, "id" | "format" | "started"> {
  return { id: freshGameId(), format: formatFor(kind, rules), started: timestamp(services.now()) };
}

function begin(
  { log, tasks }: Services,
  header: Header,
  computer: ComputerPlayer | undefined,
  notice?: string,
): Match {
  const game = unwrap(startingGame(header));
  const writer = new GameWriter(log.path, header.id);
  writer.append(formatOf(header).formatHeader(header));
  return new Match({
    header,
    computer,
    game,
    writer,
    tasks,
    notice,
    resumeCommand: commandLine(log, "resume"),
  });
}

/** So that the person's own fleet sets no record. A challenge needs no log, so a failed write is let go. */
export function rememberChallenge({ log, now }: Services, rules: Rules, fleet: Fleet): void {
  const memo = formatMemo({
    type: "challenge",
    time: timestamp(now()),
    code: formatChallenge({ rules, fleet }),
  });
  new GameWriter(log.path, freshGameId()).append([memo]);
}
