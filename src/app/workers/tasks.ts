import { habitSummary } from "../../ai/learning/habit-summary.ts";
import { hidingRemark } from "../../ai/learning/remarks.ts";
import { LEVEL_TABLE } from "../../ai/levels.ts";
import { odds } from "../../ai/probability/odds.ts";
import { isRoomy, rulesFault } from "../../core/random-fleet.ts";
import { STANDARD_RULES, sameRules } from "../../core/rules.ts";
import { logSize } from "../../log/access.ts";
import { playBatch } from "../arena/batch.ts";
import { findGame } from "../history/find-game.ts";
import { summariseLog } from "../history/log-summary.ts";
import { milestonesOf } from "../history/milestones.ts";
import { statsReport } from "../history/stats-report.ts";
import { verifyGame } from "../history/verify.ts";
import { chooseShots, offeredFleet } from "../play/computer-player.ts";
import { newComputer, restoreComputer } from "../play/computer-setup.ts";
import { hintFor } from "../play/hint.ts";
import { nextShipFault } from "../play/manual-placement.ts";
import { totalShots, usualShots } from "../review/mean-shots.ts";
import { findDaily, readDailyStats } from "../solo/daily.ts";
import { soloFleet } from "../solo/solo-board.ts";

/** Whatever can take long enough to hold up painting. Arguments and results are plain data. */
const TASKS = {
  chooseShots,
  newComputer,
  restoreComputer,
  offeredFleet,
  rulesFault,
  nextShipFault,
  odds,
  hintFor,
  totalShots,
  usualShots,
  soloFleet,
  findDaily,
  readDailyStats,
  statsReport,
  milestonesOf,
  habitSummary,
  hidingRemark,
  playBatch,
  findGame,
  summariseLog,
  verifyGame,
};

/** A learning level reads a log up to this size, some 50 games, in less time than a worker takes to start. */
const SHORT_LOG_BYTES = 2 ** 18;
/** A log of a few games is searched before the first frame, which then needs no second one. */
const TINY_LOG_BYTES = 2 ** 15;

/** For some input a task ends at once, and handing it to a worker would only add a wait. */
const IS_QUICK: { readonly [Name in TaskName]?: (...input: TaskInput<Name>) => boolean } = {
  chooseShots: ({ computer }) => !LEVEL_TABLE[computer.level].searches,
  newComputer: (logPath, { level, rules }) =>
    isRoomy(rules) &&
    (!LEVEL_TABLE[level].learns || (sameRules(rules, STANDARD_RULES) && logSize(logPath) < SHORT_LOG_BYTES)),
  restoreComputer: (_, { shooter }) => !shooter.learnt,
  findGame: (log) => logSize(log.path) < TINY_LOG_BYTES,
  findDaily: (logPath) => logSize(logPath) < SHORT_LOG_BYTES,
  readDailyStats: (logPath) => logSize(logPath) < TINY_LOG_BYTES,
  soloFleet: ({ kind }, rules) => kind === "challenge" || isRoomy(rules),
  usualShots: (_, rules) => sameRules(rules, STANDARD_RULES),
  offeredFleet: (rules) => isRoomy(rules),
  rulesFault: isRoomy,
  nextShipFault: (rules) => isRoomy(rules),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>;
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface TaskRunner {
  /** How many tasks it can run at once. */
  readonly width: number;
  run<Name extends TaskName>(name: Name, ...input: TaskInput<Name>): Promise<TaskOutput<Name>>;
}

export function isQuick<Name extends TaskName>(name: Name, input: TaskInput<Name>): boolean {
  const test: ((...input: TaskInput<Name>) => boolean) | undefined = IS_QUICK[name];
  return test?.(...input) ?? false;
}

export function runTask<Name extends TaskName>(name: Name, input: TaskInput<Name>): TaskOutput<Name> {
  const table: { [Each in TaskName]: (...input: TaskInput<Each>) => TaskOutput<Each> } = TASKS;
  return table[name](...input);
}

/** The same runner for a long job, which should leave a worker free for what the person does next. */
export function sparing(tasks: TaskRunner): TaskRunner {
  return { width: Math.max(1, tasks.width - 1), run: (name, ...input) => tasks.run(name, ...input) };
}

/** For plain mode, where nothing is painted while the computer thinks. */
export const inlineRunner: TaskRunner = {
  width: 1,
  run: async (name, ...input) => runTask(name, input),
};
