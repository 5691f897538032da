import type { ReactElement } from "react";
import type { Survey } from "../../src/app/survey.ts";
import type { Key } from "../../src/terminal/keys.ts";
import type { Extent } from "../../src/terminal/terminal.ts";
import { fileFaultText } from "../../src/text/files.ts";
import { Habits } from "../screens/Habits.tsx";
import { recordsLines } from "../screens/records-page.ts";
import type { Director } from "../stage/scene.ts";
import { PageScene, READING } from "./page.tsx";

export class RecordsScene extends PageScene {
  private survey: Survey | undefined;
  private showsHabits = false;

  constructor(director: Director, back: () => void) {
    super(director, { title: "Stats", heading: "Your records", lines: READING }, back, [["tab", "habits"]]);
    const { thinker, logPath } = director.services;
    thinker.think("surveyLog", logPath).then(
      (survey) => {
        this.survey = survey;
        this.fill({ lines: recordsLines(survey, logPath) });
      },
      (error: unknown) => this.fill({ lines: [[["bad", fileFaultText("read", logPath, error)]]] }),
    );
  }

  override view(room: Extent): ReactElement {
    return this.showsHabits && this.survey ? <Habits room={room} survey={this.survey} /> : super.view(room);
  }

  override press(key: Key): void {
    if (key.name === "tab" || key.name === "left" || key.name === "right")
      this.showsHabits = !this.showsHabits;
    else super.press(key);
  }
}
