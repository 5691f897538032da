import { formatChallenge } from "../../core/frozen/challenge-code.ts";
import { shotCount } from "../../core/game.ts";
import { accept, type Result, unwrap } from "../../core/result.ts";
import type { Rules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import { formatFor, formatOf } from "../../log/frozen/formats.ts";
import { formatMemo } from "../../log/frozen/memos.ts";
import { type Header, type Names, type ShooterVersion, timestamp } from "../../log/header.ts";
import { againstLevel, type Kind, startingGame } from "../../log/kinds.ts";
import { GameWriter } from "../../log/write/writer.ts";
import { listed } from "../../text/words.ts";
import { daysAfter } from "../common/dates.ts";
import { freshGameId } from "../common/fresh-names.ts";
import { commandLine, type LogFile } from "../common/log-file.ts";
import type { Settings } from "../common/settings.ts";
import type { TaskRunner } from "../common/task-runner.ts";
import { firstPlayer } from "../frozen/computer-player.ts";
import { type SoloChoice, soloFleet } from "../frozen/solo-board.ts";
import { type DailySearch, findDaily } from "../games/find-daily.ts";
import type { FoundGame } from "../games/find-game.ts";
import { newComputer, restoreComputer } from "./computer-setup.ts";
import { Match, type MatchParts } from "./match.ts";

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
  const fields = newGameFields(services, "computer", settings.rules);
  return new Match({
    ...newParts(services, { ...fields, ...settings, kind: "computer", ...dealt }),
    computer,
  });
}

export function startVersus(
  services: Services,
  { rules, coords }: Settings,
  dealt: { names: Names; seed: string; fleets: Header["fleets"] },
): Match {
  const fields = {
    ...newGameFields(services, "versus", rules),
    rules,
    coords,
    first: firstPlayer(dealt.seed),
  };
  return new Match(newParts(services, { ...fields, kind: "versus", ...dealt }));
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
  const header = { ...newGameFields(services, board.kind, rules), ...board, rules, coords, ...dealt };
  return accept(new Match({ ...newParts(services, header), notice }));
}

export async function resumeMatch(
  services: Services,
  found: FoundGame,
  news?: string,
): Promise<Result<Match, string>> {
  const { log, tasks } = services;
  const { record } = found;
  const { header, missingLines } = record;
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
  const parts = resumedParts(services, found, shooter);
  if (missingLines.length > 0) parts.writer.append([...parts.resumption, ...missingLines]);
  return accept(new Match({ ...parts, computer, notice }));
}

export function resumedParts(
  { log, tasks, now }: Services,
  { record, checkpoint, numbered }: FoundGame,
  shooter?: ShooterVersion,
): MatchParts & { resumption: string[] } {
  const { header, game } = record;
  const lines = record.lines.map((line) => line.text);
  return {
    header,
    game,
    tasks,
    writer: new GameWriter(log.path, header.id, { lines, shots: shotCount(game), checkpoint }),
    resumeCommand: commandLine(log, numbered ? `resume --game ${record.number}` : "resume"),
    resumption: [formatOf(header).formatResumed(timestamp(now()), shotCount(game), shooter)],
  };
}

export function newGameFields(
  services: Services,
  kind: Kind,
  rules: Rules,
): Pick<Header, "id" | "format" | "started"> {
  return { id: freshGameId(), format: formatFor(kind, rules), started: timestamp(services.now()) };
}

/** Writes the header to the log. */
export function newParts({ log, tasks }: Services, header: Header): MatchParts {
  const game = unwrap(startingGame(header));
  const writer = new GameWriter(log.path, header.id);
  writer.append(formatOf(header).formatHeader(header));
  return { header, game, writer, tasks, resumeCommand: commandLine(log, "resume") };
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
