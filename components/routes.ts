import type { FoundGame } from "../src/app/history/find-game.ts";
import type { Match } from "../src/app/play/match.ts";
import type { Services } from "../src/app/play/start.ts";
import type { Settings } from "../src/app/settings.ts";
import type { SceneHost } from "./runtime/scene.ts";

/** All that a scene can reach: the runtime, the world outside, and the ways to other scenes. */
export interface Routes extends SceneHost {
  readonly services: Services;
  readonly motion: boolean;
  welcome(): void;
  /** Leads to the battle, by whichever steps the flags have not settled. */
  newGame(settings: Settings): void;
  battle(match: Match, greeting: string): void;
  resume(found: FoundGame, refused: (reason: string) => void): void;
  review(played: Pick<Match, "header" | "game">, back: () => void): void;
  pastGames(back: () => void): void;
  stats(back: () => void): void;
}
