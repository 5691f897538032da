import type { NextSeed } from "../../src/app/common/fresh-names.ts";
import type { History } from "../../src/app/common/history.ts";
import type { Settings } from "../../src/app/common/settings.ts";
import type { SoloChoice } from "../../src/app/frozen/solo-board.ts";
import type { FoundGame } from "../../src/app/games/find-game.ts";
import type { Services } from "../../src/app/play/start.ts";
import type { Review } from "../../src/app/review/review.ts";
import type { Coords } from "../../src/core/notation.ts";
import type { Rules } from "../../src/core/rules.ts";
import type { Fleet } from "../../src/core/ship.ts";
import type { Meeting, Names } from "../../src/log/header.ts";
import type { SceneHost } from "./scene.ts";

/** All that a scene can reach: the runtime, the world outside, and the ways to other scenes. */
export interface Routes extends SceneHost {
  readonly services: Services;
  readonly motion: boolean;
  readonly mouse: boolean;
  readonly seed: NextSeed;
  /** Only in a folder with no log of its own. */
  readonly history: History | undefined;
  /** Makes that the log of every such folder. With none, each has its own again. */
  chooseHistory(path: string | undefined): void;
  welcome(): void;
  /** Leads to the battle, by whichever steps the flags have not settled. `lastFleet` is offered again. */
  newGame(settings: Settings, lastFleet?: Fleet): void;
  /** Straight to a battle with that fleet. */
  rematch(settings: Settings, fleet: Fleet): void;
  /** A solo game on the next seed. */
  solo(settings: Pick<Settings, "rules" | "coords">): void;
  playSolo(choice: SoloChoice): void;
  /** Today's, unless a date is given. */
  daily(coords: Coords, date?: string): void;
  calendar(coords: Coords, back: () => void): void;
  /** A round under those rules, in the notation that was last used. */
  practice(rules: Rules): void;
  advise(settings: Pick<Settings, "rules" | "coords">): void;
  challenge(settings: Settings): void;
  versus(settings: Settings, names: Names): void;
  host(settings: Settings, name: string): void;
  join(settings: Settings, name: string, meeting: Meeting): void;
  resume(found: FoundGame, refused: (reason: string) => void): void;
  review(review: Review, back: () => void): void;
  pastGames(back: () => void): void;
  stats(rules: Rules, back: () => void): void;
}
