import type { FoundGame } from "../src/app/history/find-game.ts";
import { recentGames } from "../src/app/history/recent-games.ts";
import { resumedText } from "../src/app/messages.ts";
import type { Match } from "../src/app/play/match.ts";
import { OpenMatches } from "../src/app/play/open-matches.ts";
import { resumeMatch, type Services } from "../src/app/play/start.ts";
import { playTurns } from "../src/app/play/turn-loop.ts";
import { Review } from "../src/app/review/review.ts";
import type { Settings } from "../src/app/settings.ts";
import { NewGameSteps } from "./new-game.ts";
import type { Routes } from "./routes.ts";
import type { Scene, SceneHost } from "./runtime/scene.ts";
import { BattleScene } from "./screens/battle/BattleScene.tsx";
import { Effects } from "./screens/battle/effects.ts";
import { EndScene } from "./screens/end/EndScene.tsx";
import { PastGamesScene } from "./screens/past-games/PastGamesScene.tsx";
import { ReviewScene } from "./screens/review/ReviewScene.tsx";
import { StatsScene } from "./screens/stats/StatsScene.tsx";
import { WelcomeScene } from "./screens/welcome/WelcomeScene.tsx";

export type Start =
  | { readonly kind: "new"; readonly given: Partial<Settings>; readonly seed: string }
  | { readonly kind: "resume"; readonly match: Match }
  | { readonly kind: "review"; readonly found: FoundGame };

/** Which scene follows which. */
export class Navigator implements Routes {
  readonly matches = new OpenMatches();
  private steps = new NewGameSteps(this);

  constructor(
    private readonly host: SceneHost,
    readonly services: Services,
    readonly motion: boolean,
  ) {}

  start(start: Start): void {
    if (start.kind === "resume") this.battle(start.match, resumedText(start.match));
    else if (start.kind === "review")
      this.review(start.found.record, () => this.pastGames(() => this.welcome()));
    else {
      this.steps = new NewGameSteps(this, start.given, start.seed);
      this.steps.open();
    }
  }

  show(scene: Scene): void {
    this.host.show(scene);
  }

  refresh(): void {
    this.host.refresh();
  }

  wait<Value>(work: Promise<Value>, then: (value: Value) => void): void {
    this.host.wait(work, then);
  }

  quit(): void {
    this.host.quit();
  }

  welcome(): void {
    this.matches.flush();
    const recent = recentGames(this.services.log.path);
    this.show(new WelcomeScene(this, this.steps.defaults(recent.lastSettings), recent));
  }

  newGame(settings: Settings): void {
    this.matches.flush();
    this.steps.start(settings);
  }

  battle(match: Match, greeting: string): void {
    const effects = new Effects(this);
    const scene = new BattleScene(
      this,
      match.view,
      effects,
      match.notice ? ["warning", match.notice] : ["strong", greeting],
    );
    this.matches.add(match);
    this.show(scene);
    void playTurns(match, scene).then(() => {
      if (match.phase === "over") this.show(new EndScene(this, match, effects));
      else this.quit();
    });
  }

  resume(found: FoundGame, refused: (reason: string) => void): void {
    this.wait(resumeMatch(this.services, found), (match) => {
      if (match.ok) this.battle(match.value, resumedText(match.value));
      else refused(match.fault);
    });
  }

  review({ header, game }: Pick<Match, "header" | "game">, back: () => void): void {
    this.show(new ReviewScene(this, new Review(header, game), back));
  }

  pastGames(back: () => void): void {
    this.show(new PastGamesScene(this, back));
  }

  stats(back: () => void): void {
    this.show(new StatsScene(this, back));
  }
}
