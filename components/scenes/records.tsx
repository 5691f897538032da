import type { ReactElement } from "react";
import type { Census } from "../../src/app/census.ts";
import type { Key } from "../../src/terminal/keys.ts";
import type { Extent } from "../../src/terminal/terminal.ts";
import { fileFaultText } from "../../src/text/files.ts";
import { Habits } from "../screens/Habits.tsx";
import { recordsLines } from "../screens/records-page.ts";
import type { Director } from "../stage/scene.ts";
import { PageScene, READING } from "./page.tsx";

export class RecordsScene extends PageScene {
  private census: Census | undefined;
  private showsHabits = false;

  constructor(director: Director, back: () => void) {
    super(director, { title: "Stats", heading: "Your records", lines: READING }, back, [["tab", "habits"]]);
    const { thinker, logPath } = director.services;
    thinker.think("takeCensus", logPath).then(
      (census) => {
        this.census = census;
        this.fill({ lines: recordsLines(census, logPath) });
      },
      (error: unknown) => this.fill({ lines: [[["bad", fileFaultText("read", logPath, error)]]] }),
    );
  }

  override view(room: Extent): ReactElement {
    return this.showsHabits && this.census ? <Habits room={room} census={this.census} /> : super.view(room);
  }

  override press(key: Key): void {
    if (key.name === "tab" || key.name === "left" || key.name === "right")
      this.showsHabits = !this.showsHabits;
    else super.press(key);
  }
}
