import type { ReadStream, WriteStream } from "node:tty";
import type { ExitSummary } from "../src/app/play/exit-summary.ts";
import type { Services } from "../src/app/play/start.ts";
import { Navigator, type Start } from "./navigator.ts";
import { Runtime } from "./runtime/Runtime.tsx";
import { type Palette, themeOf } from "./theme.ts";

export type { Start };

export interface ScreenOptions {
  readonly stdin: ReadStream;
  readonly stdout: WriteStream;
  readonly env: NodeJS.ProcessEnv;
  readonly services: Services;
  readonly mouse: boolean;
  readonly motion: boolean;
}

export interface ExitReport extends ExitSummary {
  readonly signal: NodeJS.Signals | undefined;
}

/** Settles when the person has left and the terminal is as it was. */
export function runScreens(start: Start, options: ScreenOptions): Promise<ExitReport> {
  const { stdin, stdout, env, services, mouse, motion } = options;
  return new Promise((resolve) => {
    const runtime = new Runtime({
      stdin,
      stdout,
      mouse,
      theme: themeOf(paletteOf(stdout, env)),
      onClose: (signal) => resolve({ ...navigator.matches.close(), signal }),
    });
    const navigator = new Navigator(runtime, services, motion);
    navigator.start(start);
    runtime.open();
  });
}

function paletteOf(stdout: WriteStream, env: NodeJS.ProcessEnv): Palette {
  if (env.NO_COLOR) return "none";
  // With CI set Node assumes a build log, but this is a terminal.
  const { CI: _ci, NO_COLOR: _empty, ...rest } = env;
  // Node 20 knows tmux only by its older name.
  const depth = /-256color$/.test(env.TERM ?? "") ? 8 : stdout.getColorDepth(rest);
  return depth >= 8 ? "256" : depth >= 4 ? "16" : "none";
}
