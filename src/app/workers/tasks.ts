import { expectedOdds } from "../../ai/coach/expectation.ts";
import { LEVEL_TABLE } from "../../ai/levels.ts";
import { habitSummary } from "../../ai/remarks/habit-summary.ts";
import { hidingRemark } from "../../ai/remarks/remarks.ts";
import { isRoomy, rulesFault } from "../../core/frozen/random-fleet.ts";
import { STANDARD_RULES, sameRules } from "../../core/rules.ts";
import { logSize } from "../../log/access.ts";
import { adviceOn } from "../advisor/advice.ts";
import { playBatch } from "../arena/batch.ts";
import { nextShipFault } from "../common/manual-placement.ts";
import { chooseShots, offeredFleet } from "../frozen/computer-player.ts";
import { totalShots, usualShots } from "../frozen/mean-shots.ts";
import { soloFleet } from "../frozen/solo-board.ts";
import { findDaily } from "../games/find-daily.ts";
import { findGame } from "../games/find-game.ts";
import { findLiveGame } from "../games/find-live.ts";
import { newComputer, restoreComputer } from "../play/computer-setup.ts";
import { hintFor } from "../play/hint.ts";
import { dealRound } from "../practice/deal.ts";
import { readDailyAttempts } from "../stats/daily.ts";
import { summariseLog } from "../stats/log-summary.ts";
import { milestonesOf } from "../stats/milestones.ts";
import { shotsLostIn } from "../stats/past-costs.ts";
import { statsReport } from "../stats/stats-report.ts";
import { verifyGame } from "../verify/verify.ts";

/** A learning level reads a log up to this size, some 50 games, in less time than a worker takes to start. */
const SHORT_LOG_BYTES = 2 ** 18;
/** A log of a few games is searched before the first frame, which then needs no second one. */
const TINY_LOG_BYTES = 2 ** 15;

export interface Task {
  run(...input: unknown[]): unknown;
  /** For some input a task ends at once, and handing it to a worker would only add a wait. */
  isQuick?(...input: unknown[]): boolean;
}

function task<Run extends (...input: never[]) => unknown>(
  run: Run,
  isQuick?: (...input: Parameters<Run>) => boolean,
): Task {
  return { run, isQuick } as Task;
}

/** Whatever can take long enough to hold up painting. A worker is told a task's place in this list. */
export const TASKS: readonly Task[] = [
  task(chooseShots, ({ computer }) => !LEVEL_TABLE[computer.level].searches),
  task(
    newComputer,
    (logPath, { level, rules }) =>
      isRoomy(rules) &&
      (!LEVEL_TABLE[level].learns ||
        (sameRules(rules, STANDARD_RULES) && logSize(logPath) < SHORT_LOG_BYTES)),
  ),
  task(restoreComputer, (_, { shooter }) => !shooter.learnt),
  task(findGame, (log) => logSize(log.path) < TINY_LOG_BYTES),
  task(findDaily, (logPath) => logSize(logPath) < SHORT_LOG_BYTES),
  task(findLiveGame, (logPath) => logSize(logPath) < SHORT_LOG_BYTES),
  task(readDailyAttempts, (logPath) => logSize(logPath) < TINY_LOG_BYTES),
  task(soloFleet, ({ kind }, rules) => kind === "challenge" || isRoomy(rules)),
  task(usualShots, (_, rules) => sameRules(rules, STANDARD_RULES)),
  task(offeredFleet, (rules) => isRoomy(rules)),
  task(rulesFault, isRoomy),
  task(nextShipFault, (rules) => isRoomy(rules)),
  task(expectedOdds),
  task(adviceOn),
  task(hintFor),
  task(totalShots),
  task(statsReport),
  task(milestonesOf),
  task(habitSummary),
  task(hidingRemark),
  task(playBatch),
  task(summariseLog),
  task(verifyGame),
  task(dealRound),
  task(shotsLostIn),
];
