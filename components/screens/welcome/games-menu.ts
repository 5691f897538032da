import type { Settings } from "../../../src/app/common/settings.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { choiceScene } from "../choice/ChoiceScene.tsx";

export function gamesMenu(routes: Routes, { rules }: Settings, back: () => void): Scene {
  const items = [
    {
      hotkey: "s",
      label: "Stats",
      detail: "Your rating, records and habits",
      choose: () => routes.stats(rules, back),
    },
    {
      hotkey: "g",
      label: "Past games",
      detail: "Review, resume or verify a game",
      choose: () => routes.pastGames(back),
    },
  ];
  return choiceScene(routes, { title: "Your games", question: "What would you like to see?", items, back });
}
