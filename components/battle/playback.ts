import { type Commentary, stageOf } from "../../src/play/commentary.ts";
import type { MatchView } from "../../src/play/match.ts";
import type { Cell } from "../../src/rules/cell.ts";
import type { Volley } from "../../src/rules/game.ts";
import type { App } from "../runtime/app.ts";
import type { Effects } from "./effects.ts";

/** A match, with what is said of it at that moment. */
export interface ShownMatch extends MatchView, Pick<Commentary, "forecast" | "moment"> {}

/** How long the computer's aim rests on its target before the result shows. A shot that could end the game is drawn out. */
const AIM_MS = { usual: 300, last: 900 };

/** What the screen shows of a match. The computer's reply is held back for a moment, so that it can be seen. */
export class Playback {
  /** Where the computer aims, while its result is held back. */
  aims: readonly Cell[] = [];
  private held: { match: ShownMatch; readonly volleys: Volley[]; readonly timer: NodeJS.Timeout } | undefined;
  private onShown: (() => void) | undefined;

  constructor(
    private readonly host: Pick<App, "motion" | "nav">,
    private readonly effects: Effects,
    public shown: ShownMatch,
  ) {}

  take(match: ShownMatch, volleys: readonly Volley[]): void {
    if (this.host.motion && volleys.some(({ player }) => match.game.roles[player] === "level"))
      this.held ??= {
        match,
        volleys: [],
        timer: setTimeout(
          () => this.skip(),
          AIM_MS[stageOf(this.shown.game, "Player2") === "last-hit" ? "last" : "usual"],
        ),
      };
    if (!this.held) {
      this.show(match, volleys);
      return;
    }
    this.held.match = match;
    this.held.volleys.push(...volleys);
    this.aims = this.held.volleys.flatMap(({ shots }) => shots.map(({ cell }) => cell));
    this.host.nav.refresh();
  }

  skip(): void {
    const { held } = this;
    if (!held) return;
    clearTimeout(held.timer);
    this.held = undefined;
    this.aims = [];
    this.show(held.match, held.volleys);
    this.onShown?.();
  }

  /** Calls back once nothing is held back. */
  whenShown(then: () => void): void {
    if (this.held) this.onShown = then;
    else then();
  }

  private show(match: ShownMatch, volleys: readonly Volley[]): void {
    this.shown = match;
    for (const volley of volleys) this.effects.start(match.game, volley);
    this.host.nav.refresh();
  }
}
