import { farewell } from "../../src/app/farewell.ts";
import { type Found, recentGames } from "../../src/app/find.ts";
import type { Match } from "../../src/app/match.ts";
import { firstPlayerText, OVERTAKEN, resumedText } from "../../src/app/messages.ts";
import { Review } from "../../src/app/review.ts";
import { offeredFleet } from "../../src/app/seeded.ts";
import {
  DEFAULT_SETTINGS,
  freshSeed,
  PLACEMENTS,
  type Placement,
  type Settings,
} from "../../src/app/settings.ts";
import { resumeMatch, type Services, startMatch } from "../../src/app/start.ts";
import { PERSON } from "../../src/core/game.ts";
import type { Fleet } from "../../src/core/ship.ts";
import type { Stage } from "../stage/Stage.tsx";
import type { Routes, Scene } from "../stage/scene.ts";
import { BattleScene } from "./battle.tsx";
import { choiceScene } from "./choice.tsx";
import { PastGamesScene } from "./past-games.tsx";
import { PlacingScene } from "./placing.tsx";
import { RecordsScene } from "./records.tsx";
import { ReviewScene } from "./review.tsx";
import { WelcomeScene } from "./welcome.tsx";

export type Start =
  | { readonly kind: "new"; readonly given: Partial<Settings>; readonly seed: string }
  | { readonly kind: "resume"; readonly match: Match }
  | { readonly kind: "review"; readonly found: Found };

const PLACEMENT_DETAILS: Readonly<Record<Placement, string>> = {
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
    private readonly stage: Pick<Stage, "show" | "refresh" | "close">,
    readonly services: Services,
    readonly motion: boolean,
  ) {}

  start(start: Start): void {
    if (start.kind === "resume") this.fight(start.match, resumedText(start.match.opening, start.match.game));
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
    const faults = this.matches.filter((match) => match.logFailure).map((match) => farewell(match).log);
    const latest = this.matches.at(-1);
    if (!latest) return { lines: [], faults };
    if (latest.phase === "overtaken") return { lines: [], faults: [OVERTAKEN] };
    const { result, log } = farewell(latest);
    return { lines: latest.logFailure ? [result] : [result, log], faults };
  }

  show(scene: Scene): void {
    this.stage.show(scene);
  }

  refresh(): void {
    this.stage.refresh();
  }

  quit(): void {
    this.stage.close();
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
    const { first } = match.opening;
    this.settings = settings;
    this.seed = freshSeed();
    this.fight(match, `${firstPlayerText(first)} That is ${first === PERSON ? "you" : "the computer"}.`);
  }

  resume(found: Found): string | undefined {
    const match = resumeMatch(this.services, found);
    if (!match.ok) return match.fault;
    this.fight(match.value, resumedText(match.value.opening, match.value.game));
    return undefined;
  }

  review({ opening, game }: Pick<Match, "opening" | "game">, back: () => void): void {
    this.show(new ReviewScene(this, new Review(opening, game), back));
  }

  pastGames(back: () => void): void {
    this.show(new PastGamesScene(this, back));
  }

  records(back: () => void): void {
    this.show(new RecordsScene(this, back));
  }

  private askPlacement(settings: Settings): void {
    const items = PLACEMENTS.map((placement, index) => {
      const chosen = { ...settings, placement };
      const choose = (): void =>
        this.show(new PlacingScene(this, chosen, this.seed, () => this.askPlacement(chosen)));
      return { hotkey: String(index + 1), label: placement, detail: PLACEMENT_DETAILS[placement], choose };
    });
    const selected = PLACEMENTS.indexOf(settings.placement);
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
