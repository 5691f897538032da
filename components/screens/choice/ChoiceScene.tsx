import type { ReactElement } from "react";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { nameOf } from "../../input/keys.ts";
import { type MenuItem, MenuState } from "../../input/menu-state.ts";
import type { Scene, SceneHost } from "../../runtime/scene.ts";
import { ChoiceScreen } from "./ChoiceScreen.tsx";

interface Question {
  readonly title: string;
  readonly question: string;
  /** A function, if they change while the menu is open. */
  readonly items: readonly MenuItem[] | (() => readonly MenuItem[]);
  readonly selected?: number;
  back(): void;
}

export function choiceScene(host: SceneHost, { title, question, items, selected, back }: Question): Scene {
  const menu = new MenuState(typeof items === "function" ? items : () => items, selected);
  return {
    view: (terminalSize: TerminalSize): ReactElement => (
      <ChoiceScreen terminalSize={terminalSize} title={title} question={question} menu={menu.props} />
    ),
    press(key): void {
      if (key.name === "escape") back();
      else if (nameOf(key) === "q" && !menu.props.rows.some(({ hotkey }) => hotkey === "q")) host.quit();
      else menu.press(key);
    },
  };
}

/** Before something that cannot be undone. It starts on "No". */
export function confirmScene(host: SceneHost, question: string, yes: () => void, back: () => void): Scene {
  const items = [
    { hotkey: "n", label: "No", choose: back },
    { hotkey: "y", label: "Yes", choose: yes },
  ];
  return choiceScene(host, { title: "Are you sure?", question, items, back });
}
