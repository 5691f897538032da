import { playBatch } from "../arena/batch.ts";
import { firstLookMap } from "../engine/coach/hiding-maps.ts";
import { hintFor, judgeInstead, judgeShots } from "../engine/coach/judgement.ts";
import { habitsHeld, habitsUsed } from "../engine/habits/held.ts";
import { chooseShots, computerFleet, offeredFleet } from "../engine/levels/computer-player.ts";
import { LEVEL_TABLE, type Level } from "../engine/levels/levels.ts";
import { usualShots } from "../engine/levels/mean-shots.ts";
import { playOut } from "../engine/levels/playouts.ts";
import { heatMapAt } from "../engine/odds/heat-map.ts";
import { isCrowded } from "../engine/search/crowded.ts";
import { adviceOn } from "../modes/advisor/advice.ts";
import { mendsFor } from "../modes/advisor/answers.ts";
import { verifyGame } from "../modes/modes.ts";
import { dealRound } from "../modes/practice/deal.ts";
import { nextShipFault } from "../play/placing.ts";
import { cellCount } from "../rules/cell.ts";
import { presetOf } from "../rules/presets.ts";
import { isRoomy, rulesFault } from "../rules/random-fleet.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../rules/rules.ts";

export interface Task {
  run(...input: unknown[]): unknown;
  /** For some input a task ends at once, and handing it to a worker would only add a wait. */
  isQuick?(...input: unknown[]): boolean;
  /** For other input it takes a few milliseconds. That is worth painting a frame first, but not the memory of a worker. */
  isBrief?(...input: unknown[]): boolean;
}

function task<Run extends (...input: never[]) => unknown>(
  run: Run,
  isQuick?: (...input: Parameters<Run>) => boolean,
  isBrief?: (...input: Parameters<Run>) => boolean,
): Task {
  return { run, isQuick, isBrief } as Task;
}

/** Whatever can take long enough to hold up painting. A worker is told a task's place in this list. */
export const TASKS: readonly Task[] = [
  task(
    chooseShots,
    ({ computer }) => !LEVEL_TABLE[computer.level].searches,
    ({ computer, view }) => needsNoWorker(computer.level, view.rules),
  ),
  task(computerFleet, (_, rules) => isSmallAndRoomy(rules)),
  task(judgeShots, ({ rules }) => isSmallAndRoomy(rules)),
  task(judgeInstead, ({ rules }) => isSmallAndRoomy(rules)),
  task(usualShots, (_, rules) => presetOf(rules) !== undefined),
  task(offeredFleet, (rules) => isRoomy(rules)),
  task(rulesFault, isRoomy),
  task(nextShipFault, (rules) => isRoomy(rules)),
  task(heatMapAt),
  task(adviceOn),
  task(mendsFor),
  task(hintFor),
  task(
    playOut,
    // Whoever plays many of these gives way between them, so they need no wait of their own.
    ({ level, rules }, from, to) =>
      needsNoWorker(level, rules) && (to - from === 1 || !LEVEL_TABLE[level].searches),
  ),
  task(firstLookMap, ({ level }, rules) => needsNoWorker(level, rules)),
  task(habitsHeld, (_, history) => history.length === 0),
  task(habitsUsed),
  task(playBatch),
  task(verifyGame),
  task(dealRound),
];

/** Under the standard rules, a level that learns nothing chooses a shot within a few milliseconds, so the main thread can do it. */
function needsNoWorker(level: Level, rules: Rules): boolean {
  return !LEVEL_TABLE[level].learns && equivalentRules(rules, STANDARD_RULES);
}

function isSmallAndRoomy(rules: Rules): boolean {
  return isRoomy(rules) && !isCrowded(rules) && cellCount(rules) <= cellCount(STANDARD_RULES);
}
