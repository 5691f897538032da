import type { Serializable } from "node:child_process";
import cluster, { type Worker } from "node:cluster";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { range } from "../src/rules/list.ts";

/** Runs `main`, which can `handOut` jobs to a process for each core. Jobs start in the order in which they were handed out. */
export async function withWorkers<Job extends Serializable, Result>(
  work: (job: Job) => Result,
  main: (handOut: (job: Job) => Promise<Result>) => Promise<void>,
): Promise<void> {
  // Each worker runs the same script, and so comes here too.
  if (cluster.isWorker) {
    process.on("message", (job: Job) => process.send?.(work(job)));
    process.send?.("ready");
    return;
  }
  cluster.setupPrimary({ serialization: "advanced" });
  cluster.on("exit", (worker) => {
    if (!worker.exitedAfterDisconnect) throw new Error("A worker stopped before the fit was done");
  });
  const workers = range(availableParallelism()).map(() => cluster.fork());
  // A worker that is busy would not notice for a long time that it has been left alone.
  process.on("exit", () => {
    for (const worker of workers) worker.process.kill();
  });
  const idle = [...workers];
  const waiting: ((worker: Worker) => void)[] = [];
  await Promise.all(workers.map((worker) => once(worker, "message")));
  await main(async (job) => {
    const worker = idle.pop() ?? (await new Promise<Worker>((resolve) => waiting.push(resolve)));
    worker.send(job);
    const [result] = (await once(worker, "message")) as [Result];
    const next = waiting.shift();
    if (next) next(worker);
    else idle.push(worker);
    return result;
  });
  cluster.disconnect();
}
