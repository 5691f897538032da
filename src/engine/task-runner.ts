/** Runs what could hold up painting. A task must be listed in `src/cli/tasks.ts`, and take and give plain data. */
export interface TaskRunner {
  /** How many tasks it can run at once. */
  readonly width: number;
  run<Input extends unknown[], Output>(task: (...input: Input) => Output, ...input: Input): Promise<Output>;
}

/** Whoever waits for a long job while its parts are still coming. */
export interface Follower {
  onPart?(): void;
  /** False once they have gone, so that no more is worked out for them. */
  isWanted?(): boolean;
}

/** The same runner for a long job, which should leave a worker free for what the person does next. */
export function leavingOneWorker(tasks: TaskRunner): TaskRunner {
  return { width: Math.max(1, tasks.width - 1), run: (task, ...input) => tasks.run(task, ...input) };
}

/** For plain mode, where nothing is painted while the computer thinks. */
export const inlineRunner: TaskRunner = {
  width: 1,
  run: async (task, ...input) => task(...input),
};
