import { type Found, recentGames } from "../src/app/history/find-game.ts";
import { CONFLICT, firstPlayerText, resumedText } from "../src/app/messages.ts";
import { offeredFleet } from "../src/app/play/computer-player.ts";
import { exitSummary } from "../src/app/play/exit-summary.ts";
import type { Match } from "../src/app/play/match.ts";
import { resumeMatch, type Services, startMatch } from "../src/app/play/start.ts";
import { Review } from "../src/app/review/review.ts";
import {
  DEFAULT_SETTINGS,
  freshSeed,
  PLACEMENT_MODES,
  type PlacementMode,
  type Settings,
} from "../src/app/settings.ts";
import { PERSON } from "../src/core/game.ts";
import type { Fleet } from "../src/core/ship.ts";
import type { Runtime } from "./runtime/Runtime.tsx";
import type { Routes, Scene } from "./runtime/scene.ts";
import { BattleScene } from "./screens/battle/BattleScene.tsx";
import { choiceScene } from "./screens/choice/ChoiceScene.tsx";
import { PastGamesScene } from "./screens/past-games/PastGamesScene.tsx";
import { PlacingScene } from "./screens/placing/PlacingScene.tsx";
import { ReviewScene } from "./screens/review/ReviewScene.tsx";
import { StatsScene } from "./screens/stats/StatsScene.tsx";
import { WelcomeScene } from "./screens/welcome/WelcomeScene.tsx";

export type Start =
  | { readonly kind: "new"; readonly given: Partial<Settings>; readonly seed: string }
  | { readonly kind: "resume"; readonly match: Match }
  | { readonly kind: "review"; readonly found: Found };

const PLACEMENT_DETAILS: Readonly<Record<PlacementMode, string>> = {
  manual: "Place each ship yourself",
  random: "Let the dice do it, and reroll until you like it",
};

/** One run of the screens: which scene follows which, and what is remembered between them. */
export class Navigator implements Routes {
  private seed = freshSeed();
  /** Settled by flags, so not asked for. */
  private given: Partial<Settings> = {};
  private settings: Settings | undefined;
  /** The latest match, and before it any whose moves the log still lacks. */
  private matches: Match[] = [];

  constructor(
    private readonly runtime: Pick<Runtime, "show" | "refresh" | "close">,
    readonly services: Services,
    readonly motion: boolean,
  ) {}

  start(start: Start): void {
    if (start.kind === "resume") this.fight(start.match, resumedText(start.match.header, start.match.game));
    if (start.kind === "review") this.review(start.found.record, () => this.pastGames(() => this.welcome()));
    if (start.kind !== "new") return;
    this.given = start.given;
    this.seed = start.seed;
    if (!start.given.level) this.welcome();
    else {
      // Only a menu that is shown remembers: a house rule or cheat must never carry over unseen.
      const last = start.given.placement ? undefined : recentGames(this.services.logPath).lastSettings;
      this.prepare({ ...DEFAULT_SETTINGS, ...(last && { placement: last.placement }), ...start.given });
    }
  }

  /** Writes what the log still lacks, and says how things stand. */
  close(): { lines: string[]; faults: string[] } {
    this.flush();
    const faults = this.matches.filter((match) => match.logFailure).map((match) => exitSummary(match).log);
    const latest = this.matches.at(-1);
    if (!latest) return { lines: [], faults };
    if (latest.phase === "conflict") return { lines: [], faults: [CONFLICT] };
    const { result, log } = exitSummary(latest);
    return { lines: latest.logFailure ? [result] : [result, log], faults };
  }

  show(scene: Scene): void {
    this.runtime.show(scene);
  }

  refresh(): void {
    this.runtime.refresh();
  }

  quit(): void {
    this.runtime.close();
  }

  welcome(): void {
    this.flush();
    const { lastSettings, unfinished } = recentGames(this.services.logPath);
    this.show(
      new WelcomeScene(
        this,
        this.settings ?? { ...(lastSettings ?? DEFAULT_SETTINGS), ...this.given },
        unfinished,
      ),
    );
  }

  prepare(settings: Settings): void {
    this.settings = settings;
    const { placement } = this.given;
    if (placement === "random")
      this.begin({ ...settings, placement }, offeredFleet(settings.rules, this.seed));
    else if (placement)
      this.show(new PlacingScene(this, { ...settings, placement }, this.seed, () => this.welcome()));
    else this.askPlacement(settings);
  }

  begin(settings: Settings, fleet: Fleet): void {
    this.flush();
    const match = startMatch(this.services, settings, this.seed, fleet);
    const { first } = match.header;
    this.settings = settings;
    this.seed = freshSeed();
    this.fight(match, `${firstPlayerText(first)} That is ${first === PERSON ? "you" : "the computer"}.`);
  }

  resume(found: Found): string | undefined {
    const match = resumeMatch(this.services, found);
    if (!match.ok) return match.fault;
    this.fight(match.value, resumedText(match.value.header, match.value.game));
    return undefined;
  }

  review({ header, game }: Pick<Match, "header" | "game">, back: () => void): void {
    this.show(new ReviewScene(this, new Review(header, game), back));
  }

  pastGames(back: () => void): void {
    this.show(new PastGamesScene(this, back));
  }

  records(back: () => void): void {
    this.show(new StatsScene(this, back));
  }

  private askPlacement(settings: Settings): void {
    const items = PLACEMENT_MODES.map((placement, index) => {
      const chosen = { ...settings, placement };
      const choose = (): void =>
        this.show(new PlacingScene(this, chosen, this.seed, () => this.askPlacement(chosen)));
      return { hotkey: String(index + 1), label: placement, detail: PLACEMENT_DETAILS[placement], choose };
    });
    const selected = PLACEMENT_MODES.indexOf(settings.placement);
    const question = "How will you place your fleet?";
    this.show(
      choiceScene(this, {
        title: `New game against ${settings.level}`,
        question,
        items,
        selected,
        back: () => this.welcome(),
      }),
    );
  }

  private fight(match: Match, greeting: string): void {
    this.matches = [...this.matches.filter((earlier) => earlier.logFailure), match];
    const scene = new BattleScene(this, match, greeting);
    this.show(scene);
    scene.proceed();
  }

  flush(): void {
    for (const match of this.matches) match.flush();
  }
}
