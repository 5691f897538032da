import type { Settings } from "../../../src/app/common/settings.ts";
import { PRESET_TABLE, type Preset, presetCoords } from "../../../src/core/presets.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { choiceScene } from "../choice/ChoiceScene.tsx";
import { HouseRulesScene } from "../house-rules/HouseRulesScene.tsx";

const PRESET_DETAILS: Readonly<Record<Preset, string>> = {
  classic: "10x10, five ships, and a sunk ship is shown",
  "board-game": "10x10, five ships, named on every hit",
  "sea-battle-8": "8x8, seven ships that never touch",
  "sea-battle-9": "9x9, eight ships that never touch",
  russian: "10x10, ten ships that never touch, four of one cell",
  german: "10x10, ten ships that never touch, none of one cell",
  salvo: "The classic game, with a shot for each ship afloat",
  quick: "7x7, three ships",
};

/** The rules of a new advised game. */
export function rulesMenu(routes: Routes, settings: Settings, back: () => void): Scene {
  const presets = (Object.keys(PRESET_DETAILS) as Preset[]).map((preset, index) => ({
    hotkey: String(index + 1),
    label: preset,
    detail: PRESET_DETAILS[preset],
    choose: () =>
      routes.advise({ rules: PRESET_TABLE[preset], coords: presetCoords(preset) ?? settings.coords }),
  }));
  const items = [
    ...presets,
    {
      hotkey: "o",
      label: "other rules",
      choose: () => routes.show(new HouseRulesScene(routes, settings, (chosen) => routes.advise(chosen))),
    },
    {
      startsGroup: true,
      hotkey: "g",
      label: "go on",
      detail: "with a game that is open",
      choose: () => routes.pastGames(() => routes.show(scene)),
    },
  ];
  const scene = choiceScene(routes, {
    title: "Advisor",
    question: "Which game are you playing?",
    items,
    back,
  });
  return scene;
}
