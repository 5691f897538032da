import type { Settings } from "../src/app/common/settings.ts";
import { offeredFleet } from "../src/app/frozen/computer-player.ts";
import type { Fleet } from "../src/core/ship.ts";
import { PLACEMENT_MODES, type PlacementMode } from "../src/log/header.ts";
import type { MenuItem } from "./input/menu-state.ts";
import type { Routes } from "./runtime/routes.ts";
import { choiceScene } from "./screens/choice/ChoiceScene.tsx";
import { PlacingScene } from "./screens/placing/PlacingScene.tsx";

/** What a fleet is being placed for. */
interface Goal {
  readonly title: string;
  /** To follow "Press enter to". */
  readonly next: string;
  /** The board's title, where the person may not be Player1. */
  readonly board?: string;
  readonly lastFleet?: Fleet | undefined;
  /** Of the random fleets, if it is not the next game's. */
  readonly seed?: string;
  done(settings: Settings, fleet: Fleet): void;
  /** Where Escape leads, if not to the first screen. */
  back?(): void;
}

const PLACEMENT_DETAILS: Readonly<Record<PlacementMode, string>> = {
  manual: "Place each ship yourself",
  random: "Let the dice do it, and reroll until you like it",
};

/** From the choice of settings to a whole fleet. `givenMode` is settled by a flag, and so not asked for. */
export function placeFleet(
  routes: Routes,
  settings: Settings,
  givenMode: PlacementMode | undefined,
  goal: Goal,
): void {
  const { seed = routes.seed.value, back: leave = () => routes.welcome() } = goal;
  const place = (chosen: Settings, back: () => void): void =>
    routes.show(
      new PlacingScene(routes, chosen, seed, {
        next: goal.next,
        board: goal.board,
        done: (fleet) => goal.done(chosen, fleet),
        back,
      }),
    );

  const askMode = (from: Settings): void => {
    const { lastFleet } = goal;
    const items: MenuItem[] = PLACEMENT_MODES.map((placementMode, index) => {
      const chosen = { ...from, placementMode };
      return {
        hotkey: String(index + 1),
        label: placementMode,
        detail: PLACEMENT_DETAILS[placementMode],
        choose: () => place(chosen, () => askMode(chosen)),
      };
    });
    if (lastFleet)
      items.push({
        hotkey: "3",
        label: "same",
        detail: "The same fleet as in your last game",
        choose: () => goal.done(from, lastFleet),
      });
    const selected = PLACEMENT_MODES.indexOf(from.placementMode);
    routes.show(
      choiceScene(routes, {
        title: goal.title,
        question: "How will you place your fleet?",
        items,
        selected,
        back: leave,
      }),
    );
  };

  if (givenMode === "random") {
    const offered = routes.services.tasks.run(offeredFleet, settings.rules, seed);
    routes.wait(offered, (fleet) => goal.done({ ...settings, placementMode: givenMode }, fleet));
  } else if (givenMode) place({ ...settings, placementMode: givenMode }, leave);
  else askMode(settings);
}
