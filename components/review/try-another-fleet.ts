import { LEVEL_TABLE } from "../../src/engine/levels/levels.ts";
import { playWithFleet } from "../../src/modes/computer/computer.ts";
import { isAgainstComputer, settingsOf } from "../../src/modes/computer/header.ts";
import { recentMemory } from "../../src/modes/computer/memory.ts";
import type { PlacedFleet } from "../../src/play/flow.ts";
import { FleetTrial } from "../../src/review/fleet-trial.ts";
import type { HidingLesson } from "../../src/review/hiding.ts";
import type { Review } from "../../src/review/review.ts";
import { PlacingScene } from "../placing/PlacingScene.tsx";
import type { App } from "../runtime/app.ts";

/** Lets the person move a lesson's ships, and play the next game with them. True if they go back, having solved the lesson. */
export async function tryAnotherFleet(app: App, review: Review, lesson: HidingLesson): Promise<boolean> {
  if (!isAgainstComputer(review)) return false;
  const { nav, tasks, log, seed } = app;
  const settings = settingsOf(review.header);
  const { level, rules, coords } = settings;
  const history = LEVEL_TABLE[level].learns ? [...recentMemory(log, rules).values()] : [];
  const trial = new FleetTrial(tasks, { level, history }, rules, lesson, () => nav.refresh());
  const order = {
    rules,
    coords,
    seed: seed.value,
    title: "Try another fleet",
    next: `play ${level} with it`,
  };
  const chosen = await nav
    .open<PlacedFleet>((close) => new PlacingScene(app, order, { fleet: lesson.fleet, trial }, close))
    .finally(() => trial.show(undefined));
  if (chosen) app.play(playWithFleet({ ...settings, placementMode: chosen.placementMode }, chosen.fleet));
  return trial.isSolved;
}
