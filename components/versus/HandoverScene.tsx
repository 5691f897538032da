import { nameOf } from "../input/keys.ts";
import { askSure } from "../menus/choice.tsx";
import { PageScreen } from "../menus/page.tsx";
import type { Close, Navigator, Scene } from "../runtime/navigator.ts";
import type { Span } from "../widgets/TextRows.tsx";

/** Shows nothing of either fleet while the keyboard changes hands. */
export function handoverScene(
  nav: Navigator,
  { name, other }: { name: string; other: string },
  close: Close<true>,
): Scene {
  const lines: Span[][] = [
    [
      ["badge", ` ${name} `],
      ["strong", " Take the keyboard, and place your fleet."],
    ],
    [],
    [`${other}, look away.`],
    [["muted", "In the battle no hidden ship is shown, so both of you can watch."]],
  ];
  return {
    view: () => (
      <PageScreen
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
      if (key.name === "enter") close(true);
      else if (nameOf(key) === "q") nav.quit();
      else if (key.name === "escape")
        nav.run(async () => (await askSure(nav, "Leave before the battle?")) && close());
    },
  };
}
