import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import type { FleetOrder, PlacedFleet } from "../../src/play/flow.ts";
import { DEFAULT_SETTINGS, PLACEMENT_MODES, type PlacementMode } from "../../src/play/settings.ts";
import type { Fleet } from "../../src/rules/ship.ts";
import { entry } from "../input/menu-state.ts";
import { ask, type Items } from "../menus/choice.tsx";
import type { App } from "../runtime/app.ts";
import { PlacingScene } from "./PlacingScene.tsx";

/** Asks how a fleet is to be placed, unless a flag has `given` that, and lets the person place it. Escape goes back a step. */
export async function placeFleet(
  app: Pick<App, "nav" | "tasks" | "mouse">,
  order: FleetOrder,
  given: PlacementMode | undefined,
): Promise<PlacedFleet | undefined> {
  const { rules, seed, title, lastFleet, handOver } = order;
  if (given === "random")
    return { placementMode: given, fleet: await app.tasks.run(offeredFleet, rules, seed) };
  if (handOver && !(await handOver())) return undefined;
  const items: Items<PlacementMode | Fleet> = (done) => [
    entry("1", "manual", "Place each ship yourself", () => done("manual")),
    entry("2", "random", "Let the dice do it, and reroll until you like it", () => done("random")),
    lastFleet && entry("3", "same", "The same fleet as in your last game", () => done(lastFleet)),
  ];
  for (let placementMode = order.placementMode ?? DEFAULT_SETTINGS.placementMode; ; ) {
    const selected = PLACEMENT_MODES.indexOf(placementMode);
    const way = given ?? (await ask(app.nav, title, "How will you place your fleet?", items, selected));
    if (typeof way === "object") return { placementMode, fleet: way };
    const start = way === "random" ? { fleet: await app.tasks.run(offeredFleet, rules, seed) } : undefined;
    const placed =
      way && (await app.nav.open<PlacedFleet>((close) => new PlacingScene(app, order, start, close)));
    if (placed) return placed;
    // Going back from the first step hands the keyboard over again, so that the other player's fleet is not lost.
    if (!way || given) return handOver && placeFleet(app, order, given);
    placementMode = way;
  }
}
