import type { ReactElement } from "react";
import type { Match } from "../../../src/app/play/match.ts";
import { settingsOf } from "../../../src/app/settings.ts";
import type { Cell } from "../../../src/core/cell.ts";
import type { Input, Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { isArrow, moved, nameOf, PAN_DISTANCE } from "../../input/keys.ts";
import type { Routes } from "../../routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import type { Effects } from "../battle/effects.ts";
import { EndScreen } from "./EndScreen.tsx";
import { StrayKeys } from "./stray-keys.ts";

/** Enter does nothing here, so that a held or pasted one cannot skip the result. */
export class EndScene implements Scene {
  private habits: string | undefined;
  private focus: Cell;
  private readonly strayKeys: StrayKeys;

  constructor(
    private readonly routes: Routes,
    private readonly match: Match,
    private readonly effects: Effects,
  ) {
    this.strayKeys = new StrayKeys(routes, match.notation);
    this.focus = match.game.volleys.at(-1)?.shots.at(-1)?.cell ?? { row: 0, col: 0 };
    void match.habitSummary().then((habits) => {
      this.habits = habits;
      routes.refresh();
    });
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { match, habits, focus, effects } = this;
    return (
      <EndScreen
        terminalSize={terminalSize}
        match={match.view}
        habits={habits}
        focus={focus}
        flashes={effects.flashes}
      />
    );
  }

  holds(input: Input, next: Input | undefined): boolean {
    return this.strayKeys.holds(input, next);
  }

  press(key: Key): void {
    const { routes, match } = this;
    const name = nameOf(key);
    const back = (): void => {
      this.strayKeys.stop();
      routes.show(this);
    };
    match.flush();
    if (this.strayKeys.drops(key)) return;
    if (isArrow(name)) this.focus = moved(match.notation, this.focus, name, PAN_DISTANCE);
    if (name === "r") routes.newGame(settingsOf(match.header));
    if (name === "v") routes.review(match, back);
    if (name === "s") routes.stats(back);
    if (name === "m" || name === "escape") routes.welcome();
    if (name === "q") routes.quit();
  }
}
