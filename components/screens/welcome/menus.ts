import type { Settings } from "../../../src/app/common/settings.ts";
import { sharedBoard } from "../../../src/app/play/shared-board.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { choiceScene } from "../choice/ChoiceScene.tsx";
import { type Prompt, PromptScene } from "../prompt/PromptScene.tsx";

export function friendsMenu(routes: Routes, settings: Settings, back: () => void): Scene {
  const codePrompt: Prompt = {
    title: "Play a code",
    question: "Which code did your friend send?",
    about: "Type the code, or paste the whole message. A shared daily or seed works too.",
    submit(text) {
      const choice = sharedBoard(text, routes.services.now(), settings.coords);
      if (choice.ok) routes.playSolo(choice.value);
      return choice.ok || text === "" ? undefined : choice.fault;
    },
    back: () => routes.show(scene),
  };
  const items = [
    {
      hotkey: "c",
      label: "Challenge",
      detail: "Hide a fleet, and get a code to send",
      choose: () => routes.challenge(settings),
    },
    {
      hotkey: "p",
      label: "Play a code",
      detail: "Sink the fleet that a friend has hidden",
      choose: () => routes.show(new PromptScene(codePrompt)),
    },
  ];
  const scene = choiceScene(routes, { title: "Friends", question: "How will you play?", items, back });
  return scene;
}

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
