import { existsSync } from "node:fs";
import type { Start } from "../../components/run.ts";
import { inlineRunner, type TaskRunner } from "../engine/task-runner.ts";
import { PlainFrontEnd } from "../plain/front-end.ts";
import { type FoundGame, findGame, type Purpose } from "../play/find-game.ts";
import { type Flow, type FrontEndOptions, runFlow } from "../play/flow.ts";
import { asFailure } from "../store/files.ts";
import { DEFAULT_LOG, type GameLog, LOG_VARIABLE } from "../store/game-log.ts";
import type { LogIndex } from "../store/indexer.ts";
import { SettingsFile } from "../store/settings-file.ts";
import { Dialogue, print } from "../terminal/dialogue.ts";
import { terminalFeatures } from "../terminal/features.ts";
import { Failure, orFail } from "../text/failure.ts";
import { type Flags, settingsFrom } from "./flags.ts";
import type { Host } from "./host.ts";
import { WorkerPool } from "./pool.ts";
import { Progress } from "./progress.ts";

declare const WebAssembly: { Memory: new (pages: { initial: number }) => object };

/** One worker is enough for the computer's move. With two, a long task that was left running holds up nothing. */
const SCREEN_WORKERS = 2;
const SECOND_WORKER_MS = 700;

export function wantsPlain(host: Host, flags: Flags): boolean {
  return (
    Boolean(flags.plain || flags.brief) ||
    host.env.TERM === "dumb" ||
    !host.isTerminal("stdin") ||
    !host.isTerminal("stdout")
  );
}

function frontEndOptions(
  { env, now, pageFolder }: Host,
  log: GameLog,
  tasks: TaskRunner,
  { seed }: Flags,
): FrontEndOptions {
  return { log, tasks, now, pageFolder, settingsFile: new SettingsFile(env), seed };
}

/** Runs a flow in whichever front end is wanted. */
export async function runInFrontEnd(host: Host, log: GameLog, flags: Flags, flow: Flow): Promise<void> {
  if (!wantsPlain(host, flags)) return showScreens(host, log, flags, { flow });
  await Dialogue.hold(host, Boolean(flags.brief), async (dialogue) => {
    const front = new PlainFrontEnd(
      dialogue,
      flags.placement,
      frontEndOptions(host, log, inlineRunner, flags),
    );
    await runFlow(front, flow).catch((error: unknown) => {
      void front.open.close(true);
      throw asFailure("read", log.path, error);
    });
    const { lines, faults } = await front.open.close();
    dialogue.say(...lines);
    if (faults.length > 0) throw new Failure(faults.join("\n"));
  });
}

export async function showScreens(host: Host, log: GameLog, flags: Flags, start: Start): Promise<void> {
  const { runScreens } = await loadScreens(host);
  const { stdin, stdout, env } = host;
  const tasks = new WorkerPool(host.program, SCREEN_WORKERS, SECOND_WORKER_MS);
  const options = frontEndOptions(host, log, tasks, flags);
  const sizeBefore = log.file.size;
  const hasNoLog = !flags.log && !env[LOG_VARIABLE] && !existsSync(DEFAULT_LOG);
  const features = terminalFeatures(stdout, env);
  const { lines, faults, signal } = await runScreens(start, {
    stdin,
    stdout,
    features: { ...features, ascii: Boolean(flags.ascii), mouse: flags.mouse !== false && features.mouse },
    hasNoLog,
    given: settingsFrom(flags),
    motion: flags.motion !== false,
    showsChance: flags.chance !== false,
    rings: flags.bell !== false,
    ...options,
  }).finally(() => tasks.close());
  // A log that was named only to be looked at may be someone else's.
  if (!flags.log || log.file.size > sizeBefore) await options.settingsFile.rememberLog(log.path, hasNoLog);
  // Nobody is left to read after a hang-up, and a write would only fail.
  if (signal !== "SIGHUP") print(stdout, lines);
  if (faults.length > 0) throw new Failure(faults.join("\n"));
  // Whoever sent the signal should see that it ended the process.
  if ((signal === "SIGTERM" || signal === "SIGHUP") && features.resendsSignals)
    process.kill(process.pid, signal);
}

/** Ink is loaded here and nowhere else, so that no other command pays for it. */
async function loadScreens(host: Host): Promise<typeof import("../../components/run.ts")> {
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
  const screens = await import("../../components/run.ts");
  host.onScreens?.();
  return screens;
}

/** Reads the whole log, and says how far it has come if that takes long. */
export async function readIndex(host: Host, log: GameLog): Promise<LogIndex> {
  if (log.place.away) throw new Failure(log.place.away);
  const progress = new Progress(host);
  try {
    return await log.index((games) => progress.show(`Reading the log: game ${games}`));
  } catch (error) {
    throw asFailure("read", log.path, error);
  } finally {
    progress.clear();
  }
}

export async function chooseGame(
  host: Host,
  log: GameLog,
  purpose: Purpose,
  number: number | undefined,
): Promise<FoundGame> {
  const index = await readIndex(host, log);
  const found = findGame(log, index, purpose, number);
  // Only a later game could have been the one that was meant.
  const later = index.unreadable.filter(
    (game) => !number && game.number > (found.ok ? found.value.record.number : 0),
  );
  print(host.stderr, log.passedOver({ unreadable: later, tally: index.tally }));
  return orFail(found);
}
