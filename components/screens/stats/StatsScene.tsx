import type { ReactElement } from "react";
import { localDate } from "../../../src/app/common/dates.ts";
import { houseRulesLabel } from "../../../src/app/common/messages.ts";
import type { LogSummary } from "../../../src/app/stats/log-summary.ts";
import { statsReport } from "../../../src/app/stats/stats-report.ts";
import { itemAt } from "../../../src/core/list.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../../../src/core/rules.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { fileFaultText } from "../../../src/text/files.ts";
import { nameOf } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { PageScene, READING } from "../page/PageScene.tsx";
import { HabitsScreen } from "./HabitsScreen.tsx";
import { statsLines } from "./stats-page.ts";

const KEYS: readonly KeyHint[] = [
  ["tab", "habits"],
  ["p", "practise"],
  ["r", "other rules"],
];

export class StatsScene extends PageScene {
  private summary: LogSummary | undefined;
  private showsHabits = false;

  constructor(
    private readonly routes: Routes,
    private rules: Rules,
    back: () => void,
  ) {
    super(routes, { title: "Stats", heading: "Your records", lines: () => READING }, back, KEYS);
    this.load();
  }

  override view(terminalSize: TerminalSize): ReactElement {
    return this.showsHabits && this.summary ? (
      <HabitsScreen terminalSize={terminalSize} summary={this.summary} />
    ) : (
      super.view(terminalSize)
    );
  }

  override press(key: Key): void {
    const name = nameOf(key);
    if (name === "tab" || name === "left" || name === "right") this.showsHabits = !this.showsHabits;
    else if (name === "r") this.nextRules();
    else if (name === "p") this.routes.practice(this.rules);
    else super.press(key);
  }

  /** Goes round the standard rules and each other set that has been played. */
  private nextRules(): void {
    if (!this.summary) return;
    const choices = [
      STANDARD_RULES,
      ...this.summary.playedRules.filter((rules) => !equivalentRules(rules, STANDARD_RULES)),
    ];
    this.rules = itemAt(
      choices,
      (choices.findIndex((rules) => equivalentRules(rules, this.rules)) + 1) % choices.length,
    );
    this.load();
  }

  private load(): void {
    const { tasks, log, now } = this.routes.services;
    this.summary = undefined;
    this.fill({
      heading: `Your records: ${houseRulesLabel(this.rules) || "standard rules"}`,
      lines: () => READING,
    });
    tasks.run(statsReport, log.path, this.rules, localDate(now())).then(
      (report) => {
        this.summary = report.summary;
        this.fill({ lines: (room) => statsLines(report, log, room) });
      },
      (error: unknown) => this.fill({ lines: [[["bad", fileFaultText("read", log.path, error)]]] }),
    );
  }
}
