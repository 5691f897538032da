import type { ReactElement } from "react";
import type { LogSummary } from "../../../src/app/history/log-summary.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { fileFaultText } from "../../../src/text/files.ts";
import type { Routes } from "../../routes.ts";
import { PageScene, READING } from "../page/PageScene.tsx";
import { HabitsScreen } from "./HabitsScreen.tsx";
import { statsLines } from "./stats-page.ts";

export class StatsScene extends PageScene {
  private summary: LogSummary | undefined;
  private showsHabits = false;

  constructor(routes: Routes, back: () => void) {
    super(routes, { title: "Stats", heading: "Your records", lines: READING }, back, [["tab", "habits"]]);
    const { tasks, log } = routes.services;
    tasks.run("summariseLog", log.path).then(
      (summary) => {
        this.summary = summary;
        this.fill({ lines: statsLines(summary, log) });
      },
      (error: unknown) => this.fill({ lines: [[["bad", fileFaultText("read", log.path, error)]]] }),
    );
  }

  override view(terminalSize: TerminalSize): ReactElement {
    return this.showsHabits && this.summary ? (
      <HabitsScreen terminalSize={terminalSize} summary={this.summary} />
    ) : (
      super.view(terminalSize)
    );
  }

  override press(key: Key): void {
    if (key.name === "tab" || key.name === "left" || key.name === "right")
      this.showsHabits = !this.showsHabits;
    else super.press(key);
  }
}
