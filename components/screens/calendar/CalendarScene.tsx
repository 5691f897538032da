import type { ReactElement } from "react";
import { daysAfter, localDate } from "../../../src/app/common/dates.ts";
import { leavingOneWorker } from "../../../src/app/common/task-runner.ts";
import { MeanShots } from "../../../src/app/frozen/mean-shots.ts";
import { dailyChoice, soloFleet } from "../../../src/app/frozen/solo-board.ts";
import { type DailyAttempt, readDailyAttempts, scoredAttempts } from "../../../src/app/stats/daily.ts";
import type { Coords } from "../../../src/core/notation.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { fileFaultText } from "../../../src/text/files.ts";
import { arrowOf, nameOf } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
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

  constructor(
    private readonly routes: Routes,
    private readonly coords: Coords,
    private readonly back: () => void,
  ) {
    const { tasks, log, now } = routes.services;
    this.today = localDate(now());
    this.selected = this.today;
    tasks.run(readDailyAttempts, log.path).then(
      (attempts) => this.findPars(attempts),
      (error: unknown) => {
        this.fault = fileFaultText("read", log.path, error);
        routes.refresh();
      },
    );
  }

  view(terminalSize: TerminalSize): ReactElement {
    return (
      <CalendarScreen
        terminalSize={terminalSize}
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
    if (name === "enter") this.routes.daily(this.coords, this.selected);
    else if (name === "escape") this.back();
    else if (name === "q") this.routes.quit();
  }

  private async findPars(attempts: readonly DailyAttempt[]): Promise<void> {
    const { routes } = this;
    this.attempts = attempts;
    routes.refresh();
    for (const { date } of scoredAttempts(this.attempts).filter((attempt) => !pars.has(attempt.date))) {
      const { board, rules } = dailyChoice(date, date, this.coords);
      const par = new MeanShots("expert", rules, soloFleet(board, rules) ?? []);
      await par.find(leavingOneWorker(routes.services.tasks), () => !this.left);
      if (par.value === undefined) return;
      pars.set(date, Math.round(par.value));
      routes.refresh();
    }
  }
}
