import type { ReactElement } from "react";
import type { MadeChallenge } from "../../src/modes/solo/challenge.ts";
import { challengeLines } from "../../src/modes/solo/sharing.ts";
import { fleetList, rulesText } from "../../src/notation/rules-text.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { nameOf } from "../input/keys.ts";
import { Copier, PAGE_WIDTH, PageScreen } from "../menus/page.tsx";
import type { Close, Navigator, Scene } from "../runtime/navigator.ts";
import type { KeyHint } from "../widgets/KeyBar.tsx";
import { labelled, paragraph } from "../widgets/spans.ts";
import type { Span } from "../widgets/TextRows.tsx";

const KEYS: readonly KeyHint[] = [
  ["c", "copy"],
  ["m", "menu"],
  ["q", "quit"],
];

/** The code to send a friend. The fleet is not shown, since they may be looking on, or be sent a picture. */
export class ChallengeScene implements Scene {
  private readonly copier: Copier;

  constructor(
    private readonly nav: Navigator,
    private readonly challenge: MadeChallenge,
    private readonly close: Close,
  ) {
    this.copier = new Copier(nav);
    void challenge.found.then(() => nav.refresh());
  }

  private get lines(): string[] {
    const { rules, fleet, par } = this.challenge;
    return challengeLines(rules, fleet, par.value);
  }

  view(): ReactElement {
    const { rules } = this.challenge;
    const lines: Span[][] = [
      ...this.lines.flatMap((line, row) => paragraph(line, PAGE_WIDTH, row > 0 ? "accent" : "strong")),
      [["muted", this.copier.note || "These lines are left in the shell when you quit."]],
      [],
      ...labelled("accent", "Rules", rulesText(rules, "nobody").slice(0, -1).join(" "), PAGE_WIDTH),
      ...labelled("accent", "Fleet", fleetList(rules.ships), PAGE_WIDTH),
      ...labelled(
        "accent",
        "To win",
        "They send a code back. Whoever needs fewer shots has won.",
        PAGE_WIDTH,
      ),
    ];
    return (
      <PageScreen
        title="Challenge a friend"
        heading="Your fleet is hidden. Send a friend this"
        lines={lines}
        keys={KEYS}
      />
    );
  }

  lendsMouse(): boolean {
    return true;
  }

  press(key: Key): void {
    const name = nameOf(key);
    if (name === "q") this.nav.quit();
    else if (name === "m" || name === "escape") this.close();
    else if (name === "c") void this.copier.copy(this.lines);
  }
}
