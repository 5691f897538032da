import type { ReactElement } from "react";
import { Par } from "../../src/engine/levels/mean-shots.ts";
import { leavingOneWorker } from "../../src/engine/task-runner.ts";
import { DAILY_BOARD } from "../../src/modes/solo/boards.ts";
import { type DailyAttempt, dailyAttempts, scoredAttempts } from "../../src/modes/solo/daily.ts";
import { daysAfter, localDate } from "../../src/notation/dates.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { fileFaultText } from "../../src/store/files.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { arrowOf, nameOf } from "../input/keys.ts";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import { CalendarScreen } from "./CalendarScreen.tsx";

const STEPS: Readonly<Record<string, number>> = {
  left: -1,
  right: 1,
  up: -7,
  down: 7,
  "page-up": -28,
  "page-down": 28,
};
/** A date's par never changes, so it is worked out once a run. */
const pars = new Map<string, number>();

/** The daily boards by date, any of which can be played, and how their scores stand against par. */
export class CalendarScene implements Scene {
  private readonly today: string;
  private selected: string;
  private attempts: readonly DailyAttempt[] = [];
  private fault: string | undefined;
  private left = false;

  /** It closes with the day to play. */
  constructor(
    private readonly app: Pick<App, "nav" | "tasks" | "log" | "now">,
    private readonly close: Close<string>,
  ) {
    this.today = localDate(app.now());
    this.selected = this.today;
    app.log.index().then(
      ({ games }) => this.findPars(dailyAttempts(games)),
      (error: unknown) => {
        this.fault = fileFaultText("read", app.log.path, error);
        app.nav.refresh();
      },
    );
  }

  view(): ReactElement {
    return (
      <CalendarScreen
        today={this.today}
        selected={this.selected}
        attempts={this.attempts}
        scored={scoredAttempts(this.attempts)}
        pars={pars}
        fault={this.fault}
        onDay={(date, clicked) => {
          if (date <= this.today) this.selected = date;
          if (date <= this.today && clicked) this.press({ name: "enter" });
        }}
      />
    );
  }

  press(key: Key): void {
    const name = arrowOf(undefined, key) ?? nameOf(key);
    const date = daysAfter(this.selected, STEPS[name] ?? 0);
    if (date <= this.today) this.selected = date;
    this.left = ["enter", "escape", "q"].includes(name);
    if (name === "enter") this.close(this.selected);
    else if (name === "escape") this.close();
    else if (name === "q") this.app.nav.quit();
  }

  private async findPars(attempts: readonly DailyAttempt[]): Promise<void> {
    const { nav, tasks } = this.app;
    this.attempts = attempts;
    nav.refresh();
    for (const { date } of scoredAttempts(this.attempts).filter((attempt) => !pars.has(attempt.date))) {
      const par = new Par(STANDARD_RULES, DAILY_BOARD.fleet({ date, late: false }, STANDARD_RULES) ?? []);
      await par.find(leavingOneWorker(tasks), () => !this.left);
      if (par.value === undefined) return;
      pars.set(date, Math.round(par.value));
      nav.refresh();
    }
  }
}
