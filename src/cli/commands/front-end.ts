import { existsSync } from "node:fs";
import type { Start } from "../../../components/run.ts";
import { History } from "../../app/common/history.ts";
import { DEFAULT_LOG, LOG_VARIABLE, type LogFile, unopenedText } from "../../app/common/log-file.ts";
import { inlineRunner } from "../../app/common/task-runner.ts";
import { type FoundGame, findGame, type Purpose } from "../../app/games/find-game.ts";
import type { Match } from "../../app/play/match.ts";
import type { Services } from "../../app/play/start.ts";
import { WorkerPool } from "../../app/workers/pool.ts";
import type { Result } from "../../core/result.ts";
import { logSize } from "../../log/access.ts";
import { terminalFeatures } from "../../terminal/features.ts";
import { type FrontEndFlags, type LogFlags, logFrom } from "../flags.ts";
import { Failure, type Host, print, withFile } from "../host.ts";
import { playOut } from "../plain/battle.ts";
import { Dialogue } from "../plain/dialogue.ts";
import { Progress } from "../progress.ts";

declare const WebAssembly: { Memory: new (pages: { initial: number }) => object };

/** One worker is enough for the computer's move; with two, a long task that was left running holds up nothing. */
const SCREEN_WORKERS = 2;
const SECOND_WORKER_MS = 700;

export function wantsPlain(host: Host, flags: FrontEndFlags): boolean {
  return (
    Boolean(flags.plain || flags.brief) ||
    host.env.TERM === "dumb" ||
    !host.isTerminal("stdin") ||
    !host.isTerminal("stdout")
  );
}

/** Ink is loaded here and nowhere else, so that no other command pays for it. */
async function loadScreens(host: Host): Promise<typeof import("../../../components/run.ts")> {
  try {
    // Ink lays out in WebAssembly, which reserves some 10 GB of addresses and aborts if it cannot.
    new WebAssembly.Memory({ initial: 1 });
  } catch {
    throw new Failure(
      "The screens need WebAssembly, which cannot start here. A limit on virtual memory (ulimit -v) can cause that. Add --plain to play without the screens.",
    );
  }
  // With DEV=true, which many projects set, Ink looks for React's developer tools.
  if (!host.showsStacks) delete process.env.DEV;
  const screens = await import("../../../components/run.ts");
  host.onScreens?.();
  return screens;
}

export async function showScreens(
  host: Host,
  flags: FrontEndFlags,
  startWith: (services: Services) => Start | Promise<Start>,
): Promise<void> {
  const { runScreens } = await loadScreens(host);
  const tasks = new WorkerPool(host.program, SCREEN_WORKERS, SECOND_WORKER_MS);
  const { stdin, stdout, env } = host;
  const options = {
    stdin,
    stdout,
    env,
    mouse: flags.mouse !== false,
    motion: flags.motion !== false,
    ascii: Boolean(flags.ascii),
  };
  const services: Services = { log: logFrom(host, flags), tasks, now: host.now };
  const history = new History(env);
  const sizeBefore = logSize(services.log.path);
  const hasNoLog = !flags.log && !env[LOG_VARIABLE] && !existsSync(DEFAULT_LOG);
  const { lines, faults, signal } = await runScreens(await startWith(services), {
    ...options,
    services,
    history: hasNoLog ? history : undefined,
  }).finally(() => tasks.close());
  // A log that was named only to be looked at may be someone else's.
  if (!flags.log || logSize(services.log.path) > sizeBefore) history.remember(services.log.path, hasNoLog);
  // Nobody is left to read after a hang-up, and a write would only fail.
  if (signal !== "SIGHUP") print(stdout, lines);
  if (faults.length > 0) throw new Failure(faults.join("\n"));
  // Whoever sent the signal should see that it ended the process.
  const wasEnded = signal === "SIGTERM" || signal === "SIGHUP";
  if (wasEnded && terminalFeatures(stdout, env).resendsSignals) process.kill(process.pid, signal);
}

/** Reads the whole log, and says how far it has come if that takes long. */
export function searchLog<Found>(
  host: Host,
  flags: FrontEndFlags,
  search: (log: LogFile, onGame: (games: number) => void) => Found,
): Found {
  const log = logFrom(host, flags);
  const progress = new Progress(host);
  const found = withFile("read", log.path, () =>
    search(log, (games) => progress.show(`Reading the log: game ${games}`)),
  );
  progress.clear();
  return found;
}

export function chooseGame(host: Host, flags: LogFlags, purpose: Purpose): FoundGame {
  const { found, warnings } = searchLog(host, flags, (log, onGame) =>
    findGame(log, purpose, flags.game, onGame),
  );
  print(host.stderr, warnings);
  if (!found.ok) throw new Failure(found.fault);
  return found.value;
}

export function requireLog(host: Host, flags: FrontEndFlags): void {
  const unopened = unopenedText(logFrom(host, flags));
  if (unopened) throw new Failure(unopened);
}

export function talkPlainly(
  host: Host,
  flags: FrontEndFlags,
  talk: (dialogue: Dialogue, services: Services) => Promise<void>,
): Promise<void> {
  const services: Services = { log: logFrom(host, flags), tasks: inlineRunner, now: host.now };
  return Dialogue.hold(host, Boolean(flags.brief), (dialogue) => talk(dialogue, services));
}

/** Goes straight to the battle, in whichever front end is wanted. */
export function playMatch(
  host: Host,
  flags: FrontEndFlags,
  start: (services: Services) => Promise<Result<Match, string>>,
): Promise<void> {
  const open = async (services: Services): Promise<Match> => {
    const match = await start(services);
    if (!match.ok) throw new Failure(match.fault);
    return match.value;
  };
  requireLog(host, flags);
  if (!wantsPlain(host, flags))
    return showScreens(host, flags, async (services) => ({ kind: "match", match: await open(services) }));
  return talkPlainly(host, flags, async (dialogue, services) => playOut(dialogue, await open(services)));
}
