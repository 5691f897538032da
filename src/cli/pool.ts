import { setTimeout as sleep } from "node:timers/promises";
import { type MessagePort, Worker } from "node:worker_threads";
import { inlineRunner, type TaskRunner } from "../engine/task-runner.ts";
import { itemAt } from "../rules/list.ts";
import { causeOf, errorCode } from "../store/files.ts";
import { TASKS } from "./tasks.ts";

interface Request {
  readonly task: number;
  readonly input: unknown[];
}

type Reply =
  | { readonly output: unknown }
  | { readonly failure: string; readonly stack: string | undefined; readonly code: string | undefined };

interface Job {
  readonly request: Request;
  overdue: boolean;
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/** Long enough for a frame that is due to be painted. */
const FRAME_MS = 5;
/** V8 would otherwise let each worker's young generation grow to 48 MB. */
const YOUNG_GENERATION_MB = 6;
/** Far more than any task needs. Under a lower ceiling V8 collects garbage sooner. */
const OLD_GENERATION_MB = 512;

/** Runs tasks on worker threads. A worker starts when it is first needed, and an idle one keeps nothing alive. */
export class WorkerPool implements TaskRunner {
  private readonly running = new Map<Worker, Job | undefined>();
  private readonly queue: Job[] = [];

  /** `program` is a file that calls `serveTasks` when it is run as a worker. A worker takes some 35 MB, so
   * a task waits up to `patienceMs` for a busy one before another is started. */
  constructor(
    private readonly program: string,
    readonly width: number,
    private readonly patienceMs = 0,
  ) {}

  run<Input extends unknown[], Output>(run: (...input: Input) => Output, ...input: Input): Promise<Output> {
    const task = TASKS.findIndex((listed) => listed.run === run);
    if (task < 0) throw new Error(`${run.name} is not listed in TASKS`);
    const { isQuick, isBrief } = itemAt(TASKS, task);
    if (isQuick?.(...input)) return inlineRunner.run(run, ...input);
    if (isBrief?.(...input)) return sleep(FRAME_MS).then(() => run(...input));
    return new Promise((resolve, reject) => {
      const job: Job = { request: { task, input }, overdue: this.patienceMs === 0, resolve, reject };
      this.queue.push(job);
      if (!job.overdue)
        setTimeout(() => {
          job.overdue = true;
          this.dispatch();
        }, this.patienceMs).unref();
      // Starting a worker takes a few milliseconds, which a frame that is due should not wait for.
      setImmediate(() => this.dispatch());
    });
  }

  /** Tasks still under way never settle. */
  close(): void {
    this.queue.length = 0;
    for (const worker of this.running.keys()) void worker.removeAllListeners("message").terminate();
    this.running.clear();
  }

  private dispatch(): void {
    for (let job = this.queue[0]; job; job = this.queue[0]) {
      const idle = [...this.running].find(([, busyWith]) => !busyWith)?.[0];
      const worker = idle ?? (this.running.size < (job.overdue ? this.width : 1) ? this.spawn() : undefined);
      if (!worker) return;
      this.running.set(worker, this.queue.shift());
      worker.ref();
      worker.postMessage(job.request);
    }
  }

  private spawn(): Worker {
    const worker = new Worker(this.program, {
      resourceLimits: {
        maxYoungGenerationSizeMb: YOUNG_GENERATION_MB,
        maxOldGenerationSizeMb: OLD_GENERATION_MB,
      },
    });
    worker.on("message", (reply: Reply) => {
      const job = this.running.get(worker);
      this.running.set(worker, undefined);
      worker.unref();
      if ("output" in reply) job?.resolve(reply.output);
      else job?.reject(Object.assign(new Error(reply.failure), { code: reply.code, stack: reply.stack }));
      this.dispatch();
    });
    worker.on("error", (error: Error) => {
      this.running.get(worker)?.reject(error);
      this.running.delete(worker);
      this.dispatch();
    });
    return worker;
  }
}

export function serveTasks(port: MessagePort): void {
  const answer = ({ task, input }: Request): Reply => {
    try {
      return { output: itemAt(TASKS, task).run(...input) };
    } catch (error) {
      return {
        failure: causeOf(error),
        stack: error instanceof Error ? error.stack : undefined,
        code: errorCode(error),
      };
    }
  };
  port.on("message", (request: Request) => port.postMessage(answer(request)));
}
