import type { ReactElement } from "react";
import type { Extent } from "../../src/terminal/terminal.ts";
import { Choice } from "../screens/Choice.tsx";
import type { Director, Scene } from "../stage/scene.ts";
import { nameOf } from "./keys.ts";
import { type MenuItem, MenuState } from "./menu.ts";

interface Question {
  readonly title: string;
  readonly question: string;
  readonly items: readonly MenuItem[];
  readonly selected?: number;
  back(): void;
}

export function choiceScene(director: Director, { title, question, items, selected, back }: Question): Scene {
  const menu = new MenuState(() => items, selected);
  return {
    view: (room: Extent): ReactElement => (
      <Choice room={room} title={title} question={question} menu={menu.props} />
    ),
    press(key): void {
      if (key.name === "escape") back();
      else if (nameOf(key) === "q") director.quit();
      else menu.press(key);
    },
  };
}

/** Before something that cannot be undone. It starts on "No". */
export function confirmScene(director: Director, question: string, yes: () => void, back: () => void): Scene {
  const items = [
    { hotkey: "n", label: "No", choose: back },
    { hotkey: "y", label: "Yes", choose: yes },
  ];
  return choiceScene(director, { title: "Are you sure?", question, items, back });
}
