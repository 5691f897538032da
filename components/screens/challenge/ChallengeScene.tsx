import type { ReactElement } from "react";
import { fleetList, rulesText } from "../../../src/app/common/messages.ts";
import { leavingOneWorker } from "../../../src/app/common/task-runner.ts";
import { MeanShots } from "../../../src/app/frozen/mean-shots.ts";
import { challengeLines } from "../../../src/app/review/share-text.ts";
import type { Rules } from "../../../src/core/rules.ts";
import type { Fleet } from "../../../src/core/ship.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { nameOf } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { COPIED, labelled, paragraph } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { PAGE_WIDTH, PageScreen } from "../page/PageScreen.tsx";

/** The code to send a friend. The fleet is not shown, since they may be looking on, or be sent a picture. */
export class ChallengeScene implements Scene {
  private readonly par: MeanShots;
  private copied = false;

  constructor(
    private readonly routes: Routes,
    private readonly rules: Rules,
    private readonly fleet: Fleet,
  ) {
    this.par = new MeanShots("expert", rules, fleet);
    void this.par.find(leavingOneWorker(routes.services.tasks)).then(() => routes.refresh());
  }

  get lines(): string[] {
    return challengeLines(this.rules, this.fleet, this.par.value);
  }

  async findPar(): Promise<void> {
    await this.par.find(this.routes.services.tasks);
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { rules } = this;
    const lines: Span[][] = [
      ...this.lines.flatMap((line, row) => paragraph(line, PAGE_WIDTH, row > 0 ? "accent" : "strong")),
      [["muted", this.copied ? COPIED : "These lines are left in the shell when you quit."]],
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
        terminalSize={terminalSize}
        title="Challenge a friend"
        heading="Your fleet is hidden. Send a friend this"
        lines={lines}
        keys={[
          ["c", "copy"],
          ["m", "menu"],
          ["q", "quit"],
        ]}
      />
    );
  }

  press(key: Key): void {
    const name = nameOf(key);
    if (name === "q") this.routes.quit();
    else if (name === "m" || name === "escape") this.routes.welcome();
    else if (name === "c") {
      this.routes.copy(this.lines.join("\n"));
      this.copied = true;
    }
  }
}
