import type { GameRecord } from "../src/log/record.ts";
import type { Flow } from "../src/play/flow.ts";
import { Review } from "../src/review/review.ts";
import { ScreenFrontEnd, type ScreenOptions } from "./front-end.ts";
import { openReview } from "./review/ReviewScene.tsx";
import { Runtime, type RuntimeOptions } from "./runtime/Runtime.tsx";
import { openPastGames } from "./stats/PastGamesScene.tsx";

/** What the screens open on. */
export type Start = "first screen" | { readonly flow: Flow } | { readonly review: GameRecord };

export interface ExitReport {
  /** To leave in the shell. */
  readonly lines: readonly string[];
  /** For stderr. With any, the exit status is 1. */
  readonly faults: readonly string[];
  readonly signal: NodeJS.Signals | undefined;
}

/** How long a flow has to tidy up after the person has quit, as by sending a live game's last words. */
const TIDY_MS = 1000;

/** Settles when the person has left and the terminal is as it was. */
export async function runScreens(start: Start, options: RuntimeOptions & ScreenOptions): Promise<ExitReport> {
  const runtime = new Runtime(options);
  const app = new ScreenFrontEnd(runtime, options);
  const closing = runtime.run();
  const review = async (record: GameRecord): Promise<undefined> => {
    await openReview(app, new Review(app, record));
    await openPastGames(app);
  };
  const running = app.main(
    start === "first screen" ? undefined : "flow" in start ? start.flow : () => review(start.review),
  );
  const signal = await Promise.race([closing, running.then(() => closing)]);
  runtime.nav.end();
  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(resolve, TIDY_MS);
    running.then(resolve, reject).finally(() => clearTimeout(timer));
  });
  const report = await app.open.close(signal !== undefined);
  app.log.pacer.stop();
  app.coach.pacer.stop();
  return { ...report, signal };
}
