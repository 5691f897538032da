import type { MadeChallenge } from "../../src/modes/solo/challenge.ts";
import { challengeLines } from "../../src/modes/solo/sharing.ts";
import { fleetList, rulesText } from "../../src/notation/rules-text.ts";
import { actionPage, Copier, PAGE_WIDTH, type PageContent, section } from "../menus/page.tsx";
import type { Close, Navigator, Scene } from "../runtime/navigator.ts";
import { paragraph } from "../widgets/spans.ts";
import { muted } from "../widgets/TextRows.tsx";

/** The code to send a friend. The fleet is not shown, since they may be looking on, or be sent a picture. */
export function challengeScene(
  nav: Navigator,
  { rules, fleet, par, found }: MadeChallenge,
  close: Close,
): Scene {
  const copier = new Copier(nav);
  const message = (): string[] => challengeLines(rules, fleet, par.value);
  const content = (): PageContent => ({
    title: "Challenge a friend",
    heading: "Your fleet is hidden. Send a friend this",
    lines: [
      ...message().flatMap((line, row) => paragraph(line, PAGE_WIDTH, row > 0 ? "accent" : "strong")),
      [muted(copier.note || "These lines are left in the shell when you quit.")],
      [],
      ...section("Rules", rulesText(rules, "nobody").slice(0, -1).join(" ")),
      ...section("Fleet", fleetList(rules.ships)),
      ...section("To win", "They send a code back. Whoever needs fewer shots has won."),
    ],
  });
  void found.then(() => nav.refresh());
  const page = actionPage(content, {
    c: ["copy", () => copier.copy(message())],
    m: ["menu", () => close()],
    q: ["quit", () => nav.quit()],
    esc: ["", () => close()],
  });
  return { ...page, lendsMouse: () => true };
}
