import { askSure } from "../menus/choice.tsx";
import { actionPage } from "../menus/page.tsx";
import type { Close, Navigator, Scene } from "../runtime/navigator.ts";
import { muted, type Span, strong } from "../widgets/TextRows.tsx";

/** Shows nothing of either fleet while the keyboard changes hands. */
export function handoverScene(
  nav: Navigator,
  { name, other }: { name: string; other: string },
  close: Close<true>,
): Scene {
  const lines: Span[][] = [
    [["badge", ` ${name} `], strong(" Take the keyboard, and place your fleet.")],
    [],
    [`${other}, look away.`],
    [muted("In the battle no hidden ship is shown, so both of you can watch.")],
  ];
  return actionPage(() => ({ title: "One keyboard", heading: `${name}'s turn`, lines }), {
    enter: ["ready", () => close(true)],
    esc: ["menu", () => nav.run(async () => (await askSure(nav, "Leave before the battle?")) && close())],
    q: ["quit", () => nav.quit()],
  });
}
