import { habitSummary } from "../../ai/learning/habit-summary.ts";
import { odds } from "../../ai/probability/odds.ts";
import { playBatch } from "../arena/batch.ts";
import { findGame } from "../history/find-game.ts";
import { summariseLog } from "../history/log-summary.ts";
import { verifyGame } from "../history/verify.ts";
import { chooseShots } from "../play/computer-player.ts";

/** Whatever can take long enough to hold up painting. Arguments and results are plain data. */
const TASKS = { chooseShots, odds, habitSummary, playBatch, findGame, summariseLog, verifyGame };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>;
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface TaskRunner {
  /** How many tasks it can run at once. */
  readonly width: number;
  run<Name extends TaskName>(name: Name, ...input: TaskInput<Name>): Promise<TaskOutput<Name>>;
}

export function runTask<Name extends TaskName>(name: Name, input: TaskInput<Name>): TaskOutput<Name> {
  const table: { [Each in TaskName]: (...input: TaskInput<Each>) => TaskOutput<Each> } = TASKS;
  return table[name](...input);
}

/** For plain mode, where nothing is painted while the computer thinks. */
export const inlineRunner: TaskRunner = {
  width: 1,
  run: async (name, ...input) => runTask(name, input),
};
