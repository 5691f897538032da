import { nameOf } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { confirmScene } from "../choice/ChoiceScene.tsx";
import { PageScreen } from "../page/PageScreen.tsx";

/** Shows nothing of either fleet while the keyboard changes hands. */
export function handoverScene(routes: Routes, name: string, other: string, ready: () => void): Scene {
  const lines: Span[][] = [
    [
      ["badge", ` ${name} `],
      ["strong", " Take the keyboard, and place your fleet."],
    ],
    [],
    [`${other}, look away.`],
    [["muted", "In the battle no hidden ship is shown, so both of you can watch."]],
  ];
  const scene: Scene = {
    view: (terminalSize) => (
      <PageScreen
        terminalSize={terminalSize}
        title="One keyboard"
        heading={`${name}'s turn`}
        lines={lines}
        keys={[
          ["enter", "ready"],
          ["esc", "menu"],
          ["q", "quit"],
        ]}
      />
    ),
    press(key): void {
      if (key.name === "enter") ready();
      else if (nameOf(key) === "q") routes.quit();
      else if (key.name === "escape")
        routes.show(
          confirmScene(
            routes,
            "Leave before the battle?",
            () => routes.welcome(),
            () => routes.show(scene),
          ),
        );
    },
  };
  return scene;
}
