import { MAX_CHEAT } from "../../../src/ai/frozen/shooters/cheat.ts";
import { seedFault } from "../../../src/app/common/input-errors.ts";
import { houseRulesLabel } from "../../../src/app/common/messages.ts";
import type { Settings } from "../../../src/app/common/settings.ts";
import { range } from "../../../src/core/list.ts";
import { COORDS } from "../../../src/core/notation.ts";
import { printable } from "../../../src/text/printable.ts";
import { cycled, type MenuItem } from "../../input/menu-state.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { tailOf } from "../../widgets/spans.ts";
import { choiceScene } from "../choice/ChoiceScene.tsx";
import { HouseRulesScene } from "../house-rules/HouseRulesScene.tsx";
import { type Prompt, PromptScene } from "../prompt/PromptScene.tsx";

/** All that is not as usual, so that no cheat or house rule is ever out of sight. */
export function optionsInUse({ cheat, rules, coords }: Settings, seed: string | undefined): string {
  const unusual = [
    cheat > 0 && "IT CHEATS",
    houseRulesLabel(rules),
    seed !== undefined && "your seed",
    coords === "letters" && "letters",
  ];
  return unusual.filter(Boolean).join(", ");
}

/** For whoever let the offer pass, or has thought better of it. */
function historyItem(routes: Routes): MenuItem[] {
  const { chosen, last } = routes.history ?? {};
  if (!chosen && !last) return [];
  const detail = chosen
    ? "stop: give each folder its own log"
    : `go on with ${tailOf(printable(last ?? ""), 32)}`;
  return [
    {
      hotkey: "y",
      label: "One history",
      detail,
      choose: () => routes.chooseHistory(chosen ? undefined : last),
    },
  ];
}

export function optionsMenu(routes: Routes, original: Settings, done: (settings: Settings) => void): Scene {
  let settings = original;
  const leave = (): void => done(settings);
  const seedPrompt: Prompt = {
    title: "Seed",
    question: "Which seed?",
    about:
      "Any text will do. It is for your next game only, against the computer or solo. Leave it empty for a fresh one.",
    submit(text) {
      if (seedFault(text)) return seedFault(text);
      routes.seed.chosen = text || undefined;
      leave();
      return undefined;
    },
    back: () => routes.show(scene),
  };
  const items = (): MenuItem[] => [
    {
      hotkey: "h",
      label: "House rules",
      detail: houseRulesLabel(settings.rules) || "standard",
      choose: () => routes.show(new HouseRulesScene(routes, settings, done)),
    },
    {
      hotkey: "l",
      label: "Cells",
      value: settings.coords,
      detail: settings.coords === "letters" ? "such as B7" : "such as 1 6",
      adjust(step) {
        settings = { ...settings, coords: cycled(COORDS, settings.coords, step) };
      },
    },
    {
      hotkey: "c",
      label: "The computer cheats",
      value: settings.cheat === 0 ? "never" : `on ${settings.cheat} in ${MAX_CHEAT} shots`,
      detail: settings.cheat === 0 ? "" : "it peeks at your ships",
      adjust(step) {
        settings = { ...settings, cheat: cycled(range(MAX_CHEAT + 1), settings.cheat, step) };
      },
    },
    {
      hotkey: "e",
      label: "Seed",
      detail: printable(routes.seed.chosen ?? "fresh; the same seed gives the same game"),
      choose: () => routes.show(new PromptScene(seedPrompt)),
    },
    ...historyItem(routes),
    { startsGroup: true, hotkey: "d", label: "Done", choose: leave },
  ];
  const scene = choiceScene(routes, { title: "Options", question: "How will you play?", items, back: leave });
  return scene;
}
