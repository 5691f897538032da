import { lessonFrom } from "../ai/lesson.ts";
import { odds } from "../ai/odds.ts";
import { playBatch } from "./arena.ts";
import { takeCensus } from "./census.ts";
import { findGame } from "./find.ts";
import { aim } from "./seeded.ts";
import { verifyGame } from "./verify.ts";

/** Whatever can take long enough to hold up painting. Arguments and results are plain data. */
const TASKS = { aim, odds, lessonFrom, playBatch, findGame, takeCensus, verifyGame };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>;
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Thinker {
  /** How many tasks it can run at once. */
  readonly width: number;
  think<Name extends TaskName>(name: Name, ...input: TaskInput<Name>): Promise<TaskOutput<Name>>;
}

export function runTask<Name extends TaskName>(name: Name, input: TaskInput<Name>): TaskOutput<Name> {
  const table: { [Each in TaskName]: (...input: TaskInput<Each>) => TaskOutput<Each> } = TASKS;
  return table[name](...input);
}

/** For plain mode, where nothing is painted while the computer thinks. */
export const inlineThinker: Thinker = {
  width: 1,
  think: async (name, ...input) => runTask(name, input),
};
