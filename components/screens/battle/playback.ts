import type { MatchView } from "../../../src/app/play/match-view.ts";
import type { Cell } from "../../../src/core/cell.ts";
import type { Volley } from "../../../src/core/game.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Effects } from "./effects.ts";

/** How long the computer's aim rests on its target before the result shows. */
const AIM_MS = 300;

/** What the screen shows of a match. The computer's reply is held back for a moment, so that it can be seen. */
export class Playback {
  /** Where the computer aims, while its result is held back. */
  aims: readonly Cell[] = [];
  private held: { match: MatchView; readonly volleys: Volley[]; readonly timer: NodeJS.Timeout } | undefined;
  private onShown: (() => void) | undefined;

  constructor(
    private readonly host: Pick<Routes, "motion" | "refresh">,
    readonly effects: Effects,
    public shown: MatchView,
  ) {}

  take(match: MatchView, volleys: readonly Volley[]): void {
    if (this.host.motion && volleys.some(({ player }) => match.game.seats[player] === "level"))
      this.held ??= { match, volleys: [], timer: setTimeout(() => this.skip(), AIM_MS) };
    if (!this.held) {
      this.show(match, volleys);
      return;
    }
    this.held.match = match;
    this.held.volleys.push(...volleys);
    this.aims = this.held.volleys.flatMap(({ shots }) => shots.map(({ cell }) => cell));
    this.host.refresh();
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

  private show(match: MatchView, volleys: readonly Volley[]): void {
    this.shown = match;
    for (const volley of volleys) this.effects.start(match.game, volley);
    this.host.refresh();
  }
}
