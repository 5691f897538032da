import type { Rules } from "../core/rules.ts";
import type { PastGame } from "./shooter.ts";

/** One sentence on what `nemesis` has learnt of the person. With no games there is nothing to say. */
export function lessonFrom(_rules: Rules, history: readonly PastGame[]): string | undefined {
  return history.length === 0 ? undefined : "You have shown no clear habit in where you hide, so far.";
}
