import { type GameRecord, parseGame } from "../log/record.ts";
import { GameSorter } from "../log/sorter.ts";
import { type FoundGame, findGame } from "../play/find-game.ts";
import type { Flow, Mode } from "../play/flow.ts";
import { type Verdict, verdictOn } from "../review/verify.ts";
import { itemAt } from "../rules/list.ts";
import { GameLog, type LogPlace } from "../store/game-log.ts";
import { orFail } from "../text/failure.ts";
import { ADVISED } from "./advisor/advisor.ts";
import { COMPUTER } from "./computer/computer.ts";
import { LIVE } from "./live/live.ts";
import { CHALLENGE, DAILY, SOLO } from "./solo/solo.ts";
import { VERSUS } from "./versus/versus.ts";
import { WEB } from "./web/web.ts";

/** Every way to play that leaves a game in the log. */
export const MODES: readonly Mode[] = [COMPUTER, SOLO, DAILY, CHALLENGE, VERSUS, LIVE, WEB, ADVISED];

export function openLog(place: LogPlace): GameLog {
  return new GameLog(place, MODES);
}

/** The log knows a mode only by its grammar. */
function modeOf({ header }: GameRecord): Mode {
  return itemAt(
    MODES,
    MODES.findIndex(({ kind }) => kind === header.kind),
  );
}

export function resumeGame({ record, command }: FoundGame, where?: Parameters<Mode["resume"]>[2]): Flow {
  return modeOf(record).resume(record, command, where);
}

/** The game of that number, or else the newest that is unfinished. */
export function resumeFromLog(number?: number): Flow {
  return async ({ log }) => resumeGame(orFail(findGame(log, await log.index(), "resume", number)));
}

/** Checks every game, or only the one of that number. `sorter` is left with the tally of the reading. */
export function* verifyLog(
  log: GameLog,
  only?: number,
  sorter = new GameSorter(MODES),
  onProgress?: (game: number, move?: number) => void,
): Generator<Verdict> {
  for (const grouped of sorter.sort(log.file.lines())) {
    onProgress?.(grouped.number);
    const logged =
      (only ?? grouped.number) === grouped.number ? parseGame(MODES, grouped, sorter.tally) : undefined;
    const onMove = (move: number): void => onProgress?.(grouped.number, move);
    if (logged) yield verdictOn(logged, (record) => modeOf(record).verify(record, { log, onMove }));
  }
}

/** The same for one game, as a task for a worker. */
export function verifyGame(place: LogPlace, number: number): Verdict | undefined {
  return [...verifyLog(openLog(place), number)][0];
}
