import { hasVersion, LEVEL_TABLE, LEVELS, latestVersion } from "../../ai/levels.ts";
import { isOneOf } from "../../core/list.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import type { Fleet } from "../../core/ship.ts";
import type { ComputerHeader, ShooterVersion } from "../../log/header.ts";
import type { Settings } from "../common/settings.ts";
import { type ComputerPlayer, computerFleet } from "../frozen/computer-player.ts";
import {
  historyLookup,
  learntFrom,
  NO_HISTORY,
  type OpponentHistory,
  recentHistory,
} from "../games/opponent-history.ts";

// Getting the computer ready can mean reading the log or searching for a layout, so these run as tasks.

export interface ComputerSetup {
  readonly computer: ComputerPlayer;
  /** The same, as the log names it. */
  readonly shooter: ShooterVersion;
}

export function newComputer(
  logPath: string,
  { level, cheat, rules }: Settings,
  seed: string,
): ComputerSetup & { readonly fleet: Fleet } {
  const history = LEVEL_TABLE[level].learns ? recentHistory(logPath, rules) : NO_HISTORY;
  const setup = setupOf({ level, version: latestVersion(level), cheat, seed }, history);
  return { ...setup, fleet: computerFleet(setup.computer, rules) };
}

/** The computer of a logged game. It keeps its version, unless this release does not have that one. */
export function restoreComputer(
  logPath: string,
  header: ComputerHeader,
  logged: number,
): Result<ComputerSetup, string> {
  const { level, cheat, seed, rules } = header;
  if (!isOneOf(LEVELS, level))
    return refuse(`This version has no level ${level}. Upgrade Battleship to resume.`);
  const ids = header.shooter.learnt?.ids ?? [];
  const history = historyLookup(logPath, () => new Set(ids))(rules, ids);
  const version = hasVersion(level, logged) ? logged : latestVersion(level);
  return accept(setupOf({ level, version, cheat, seed }, history));
}

function setupOf(computer: Omit<ComputerPlayer, "history">, history: OpponentHistory): ComputerSetup {
  return {
    computer: { ...computer, history: [...history.values()] },
    shooter: { version: computer.version, learnt: learntFrom(history) },
  };
}
