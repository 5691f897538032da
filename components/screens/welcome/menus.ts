import type { Settings } from "../../../src/app/common/settings.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { choiceScene } from "../choice/ChoiceScene.tsx";

export function practiceMenu(routes: Routes, settings: Settings, back: () => void): Scene {
  const items = [
    {
      hotkey: "p",
      label: "Positions",
      detail: "Ten shots to choose, in about two minutes",
      choose: () => routes.practice(settings.rules),
    },
    {
      hotkey: "s",
      label: "Solo",
      detail: "Sink a whole fleet, with nobody firing back",
      choose: () => routes.solo(settings),
    },
  ];
  return choiceScene(routes, { title: "Practice", question: "How will you practise?", items, back });
}

export function gamesMenu(routes: Routes, { rules, coords }: Settings, back: () => void): Scene {
  const here = (): void => routes.show(menu);
  const items = [
    {
      hotkey: "s",
      label: "Stats",
      detail: "Your rating, records and habits",
      choose: () => routes.stats(rules, here),
    },
    {
      hotkey: "g",
      label: "Past games",
      detail: "Review, resume or verify a game",
      choose: () => routes.pastGames(here),
    },
    {
      hotkey: "d",
      label: "Daily calendar",
      detail: "Your scores, and the days you missed",
      choose: () => routes.calendar(coords, here),
    },
  ];
  const menu = choiceScene(routes, {
    title: "Your games",
    question: "What would you like to see?",
    items,
    back,
  });
  return menu;
}
