import cluster from "node:cluster";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import type { Weights } from "../../src/engine/policy/policy.ts";
import { chunked, range } from "../../src/rules/list.ts";
import { type Outcome, playTrial, type Trial } from "./trials.ts";

const TRIALS_AT_A_TIME = 10;

export type PlayAll = (weights: Weights, trials: readonly Trial[]) => Promise<Outcome[]>;

/** Runs `main` with a process for each core to play its games. Outcomes keep their order, so cores change no result. */
export async function withWorkers(main: (playAll: PlayAll) => Promise<void>): Promise<void> {
  // Each worker runs the same script, and so comes here too.
  if (cluster.isWorker) {
    process.on("message", ([weights, trials]: Parameters<PlayAll>) =>
      process.send?.(trials.map((trial) => playTrial(weights, trial))),
    );
    process.send?.("ready");
    return;
  }
  cluster.setupPrimary({ serialization: "advanced" });
  cluster.on("exit", (worker) => {
    if (!worker.exitedAfterDisconnect) throw new Error("A worker stopped before the fit was done");
  });
  const workers = range(availableParallelism()).map(() => cluster.fork());
  await Promise.all(workers.map((worker) => once(worker, "message")));
  await main(async (weights, trials) => {
    const waiting = chunked(trials, TRIALS_AT_A_TIME).entries();
    const outcomes: Outcome[][] = [];
    await Promise.all(
      workers.map(async (worker) => {
        for (const [index, chunk] of waiting) {
          worker.send([weights, chunk]);
          [outcomes[index]] = (await once(worker, "message")) as [Outcome[]];
        }
      }),
    );
    return outcomes.flat();
  });
  cluster.disconnect();
}
