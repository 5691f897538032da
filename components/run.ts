import type { ReadStream, WriteStream } from "node:tty";
import type { History } from "../src/app/common/history.ts";
import type { ExitSummary } from "../src/app/play/exit-summary.ts";
import type { Services } from "../src/app/play/start.ts";
import { terminalFeatures } from "../src/terminal/features.ts";
import { Navigator, type Start } from "./navigator.ts";

export type { Start };

export interface ScreenOptions {
  readonly stdin: ReadStream;
  readonly stdout: WriteStream;
  readonly env: NodeJS.ProcessEnv;
  readonly services: Services;
  /** Given only in a folder with no log. */
  readonly history: History | undefined;
  readonly mouse: boolean;
  readonly motion: boolean;
  readonly ascii: boolean;
}

export interface ExitReport extends ExitSummary {
  readonly signal: NodeJS.Signals | undefined;
}

/** Settles when the person has left and the terminal is as it was. */
export async function runScreens(start: Start, options: ScreenOptions): Promise<ExitReport> {
  const { stdin, stdout, env, services, history, mouse, motion, ascii } = options;
  const features = terminalFeatures(stdout, env);
  const navigator = new Navigator(
    { stdin, stdout, features: { ...features, ascii, mouse: mouse && features.mouse } },
    services,
    motion,
    history,
  );
  navigator.start(start);
  const signal = await navigator.run();
  // Par may still have to be worked out, and a process that was told to end should not wait for it.
  return { ...(await navigator.leave(signal !== undefined)), signal };
}
