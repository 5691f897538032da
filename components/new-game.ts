import { recentGames } from "../src/app/history/recent-games.ts";
import { firstPlayerText } from "../src/app/messages.ts";
import { freshSeed } from "../src/app/play/fresh-names.ts";
import { startMatch } from "../src/app/play/start.ts";
import { DEFAULT_SETTINGS, PLACEMENT_MODES, type PlacementMode, type Settings } from "../src/app/settings.ts";
import { PERSON } from "../src/core/game.ts";
import type { Fleet } from "../src/core/ship.ts";
import type { Routes } from "./routes.ts";
import { choiceScene } from "./screens/choice/ChoiceScene.tsx";
import { PlacingScene } from "./screens/placing/PlacingScene.tsx";

const PLACEMENT_DETAILS: Readonly<Record<PlacementMode, string>> = {
  manual: "Place each ship yourself",
  random: "Let the dice do it, and reroll until you like it",
};

/** The steps from choosing an opponent to the first shot, and the choices that carry over to the next game. */
export class NewGameSteps {
  private latest: Settings | undefined;

  /** `given` is settled by flags, and so not asked for. `seed` is for the first game only. */
  constructor(
    private readonly routes: Routes,
    private readonly given: Partial<Settings> = {},
    private seed = freshSeed(),
  ) {}

  /** What the welcome screen starts on. */
  defaults(logged: Settings | undefined): Settings {
    return this.latest ?? { ...(logged ?? DEFAULT_SETTINGS), ...this.given };
  }

  /** Starts with the first step that the flags leave open. */
  open(): void {
    const { given, routes } = this;
    if (!given.level) {
      routes.welcome();
      return;
    }
    // Only a menu that is shown remembers: a house rule or cheat must never carry over unseen.
    const last = given.placementMode ? undefined : recentGames(routes.services.log.path).lastSettings;
    this.start({ ...DEFAULT_SETTINGS, ...(last && { placementMode: last.placementMode }), ...given });
  }

  start(settings: Settings): void {
    const { routes } = this;
    const { placementMode } = this.given;
    this.latest = settings;
    if (placementMode === "random") {
      const offered = routes.services.tasks.run("offeredFleet", settings.rules, this.seed);
      routes.wait(offered, (fleet) => this.begin({ ...settings, placementMode }, fleet));
    } else if (placementMode) this.place({ ...settings, placementMode }, () => routes.welcome());
    else this.askPlacement(settings);
  }

  private askPlacement(settings: Settings): void {
    const { routes } = this;
    const items = PLACEMENT_MODES.map((placementMode, index) => {
      const chosen = { ...settings, placementMode };
      const choose = (): void => this.place(chosen, () => this.askPlacement(chosen));
      return {
        hotkey: String(index + 1),
        label: placementMode,
        detail: PLACEMENT_DETAILS[placementMode],
        choose,
      };
    });
    routes.show(
      choiceScene(routes, {
        title: `New game against ${settings.level}`,
        question: "How will you place your fleet?",
        items,
        selected: PLACEMENT_MODES.indexOf(settings.placementMode),
        back: () => routes.welcome(),
      }),
    );
  }

  private place(settings: Settings, back: () => void): void {
    const done = (fleet: Fleet): void => this.begin(settings, fleet);
    this.routes.show(new PlacingScene(this.routes, settings, this.seed, { done, back }));
  }

  private begin(settings: Settings, fleet: Fleet): void {
    const { routes } = this;
    this.latest = settings;
    routes.wait(startMatch(routes.services, settings, this.seed, fleet), (match) => {
      const { first } = match.header;
      this.seed = freshSeed();
      routes.battle(match, `${firstPlayerText(first)} That is ${first === PERSON ? "you" : "the computer"}.`);
    });
  }
}
