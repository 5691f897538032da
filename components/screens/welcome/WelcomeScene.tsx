import type { ReactElement } from "react";
import { MAX_CHEAT } from "../../../src/ai/frozen/shooters/cheat.ts";
import { LEVEL_TABLE, LEVELS } from "../../../src/ai/levels.ts";
import { localDate } from "../../../src/app/common/dates.ts";
import { seedFault } from "../../../src/app/common/input-errors.ts";
import { cheatText, houseRulesLabel, localTime } from "../../../src/app/common/messages.ts";
import type { Settings } from "../../../src/app/common/settings.ts";
import type { FoundGame } from "../../../src/app/games/find-game.ts";
import { findGame } from "../../../src/app/games/find-game.ts";
import type { RecentGames } from "../../../src/app/games/recent-games.ts";
import { sharedBoard } from "../../../src/app/play/shared-board.ts";
import type { DailyStats } from "../../../src/app/stats/daily.ts";
import { readDailyStats } from "../../../src/app/stats/daily.ts";
import { range } from "../../../src/core/list.ts";
import { turnNumber } from "../../../src/core/moves.ts";
import { notationOf } from "../../../src/core/notation.ts";
import { againstLevel } from "../../../src/log/kinds.ts";
import type { Input, Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { printable } from "../../../src/text/printable.ts";
import { nameOf } from "../../input/keys.ts";
import { cycled, type MenuItem, MenuState } from "../../input/menu-state.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { HouseRulesScene } from "../house-rules/HouseRulesScene.tsx";
import { helpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { PromptScene } from "../prompt/PromptScene.tsx";
import { WelcomeScreen } from "./WelcomeScreen.tsx";

export class WelcomeScene implements Scene {
  private readonly menu: MenuState;
  private notice: string | undefined;
  private unfinished: FoundGame | undefined;
  private daily: DailyStats | undefined;
  /** Whether the log is still being searched for the game to resume. */
  private searching = false;

  constructor(
    private readonly routes: Routes,
    private settings: Settings,
    { mayResume }: RecentGames,
  ) {
    this.menu = new MenuState(
      () => [...this.levels(), ...this.ways(), ...this.options()],
      LEVELS.indexOf(settings.level),
    );
    void this.readLog(mayResume);
  }

  view(terminalSize: TerminalSize): ReactElement {
    const sections = [LEVELS.length, this.ways().length] as const;
    return (
      <WelcomeScreen
        terminalSize={terminalSize}
        rules={this.settings.rules}
        menu={this.menu.props}
        sections={sections}
        notice={this.notice}
      />
    );
  }

  holds(input: Input): boolean {
    return this.searching && input.name === "char" && nameOf(input) === "r";
  }

  press(key: Key): void {
    const { rules, coords } = this.settings;
    const name = nameOf(key);
    const ways = this.ways().length;
    const row = this.menu.selected - LEVELS.length;
    this.notice = undefined;
    if (name === "q") this.routes.quit();
    else if (name === "?")
      showPage(this.routes, helpPage(rules, notationOf(rules, coords), this.routes.mouse), this);
    else if (name === "right" && row >= 0 && row < ways) this.menu.selected += ways;
    else if (name === "left" && row >= ways && !this.options()[row - ways]?.adjust)
      this.menu.selected = LEVELS.length + Math.min(row - ways, ways - 1);
    else this.menu.press(key);
  }

  private readonly return = (): void => this.routes.show(this);

  /** A log that cannot be read has nothing to offer. The screens that need it say why. */
  private async readLog(mayResume: boolean): Promise<void> {
    const { tasks, log, now } = this.routes.services;
    this.searching = mayResume;
    // By the same search as `battleship resume`, so that the two agree.
    const search = mayResume
      ? await tasks.run(findGame, log, "resume", undefined).catch(() => undefined)
      : undefined;
    this.searching = false;
    if (search?.found.ok) {
      if (this.menu.selected >= LEVELS.length + this.ways().length) this.menu.selected++;
      this.unfinished = search.found.value;
    }
    this.routes.refresh();
    this.daily = await tasks.run(readDailyStats, log.path, localDate(now())).catch(() => undefined);
    this.routes.refresh();
  }

  private levels(): MenuItem[] {
    return LEVELS.map((level, index) => ({
      hotkey: String(index + 1),
      label: level,
      detail: LEVEL_TABLE[level].strength,
      choose: () => this.routes.newGame({ ...this.settings, level }),
    }));
  }

  private ways(): MenuItem[] {
    const { routes, settings, unfinished } = this;
    const items: MenuItem[] = [
      {
        hotkey: "d",
        label: "Daily",
        detail: dailyText(this.daily),
        about: "Sink today's fleet, the same for everyone. The first attempt counts.",
        choose: () => routes.daily(settings.coords),
      },
      {
        hotkey: "o",
        label: "Solo",
        detail: "against par",
        about: "Sink one fleet under your house rules, with nobody firing back.",
        choose: () => routes.solo(settings),
      },
      {
        hotkey: "f",
        label: "Challenge",
        detail: "a friend",
        about: "Hide a fleet, and get a code for a friend to play.",
        choose: () => routes.challenge(settings),
      },
      {
        hotkey: "p",
        label: "Play a code",
        detail: "from a friend",
        about: "Sink the fleet that a friend has hidden.",
        choose: () => this.askCode(),
      },
    ];
    if (!unfinished) return items;
    const { header, game } = unfinished.record;
    const refused = (reason: string): void => {
      this.notice = reason;
    };
    const resume = {
      hotkey: "r",
      label: "Resume",
      detail: `${againstLevel(header) ? header.level : header.kind}, turn ${turnNumber(game)}`,
    };
    return [
      ...items,
      {
        ...resume,
        about: `Go on with your unfinished game of ${localTime(header.started)}.`,
        choose: () => routes.resume(unfinished, refused),
      },
    ];
  }

  private options(): MenuItem[] {
    const { routes, settings } = this;
    const { cheat } = settings;
    const house = [houseRulesLabel(settings.rules) || "standard", settings.coords === "letters" && "B7"];
    return [
      {
        hotkey: "h",
        label: "House rules",
        detail: house.filter(Boolean).join(", "),
        about: "Presets, the board, the fleet, turns, and cells as 1 6 or B7.",
        choose: () => this.editRules(),
      },
      {
        hotkey: "c",
        label: "Cheat",
        value: cheat === 0 ? "off" : String(cheat),
        detail: cheat === 0 ? "" : "ON",
        about: cheat === 0 ? "The computer plays fair, unless you let it peek." : cheatText(cheat),
        adjust: (step) => {
          this.settings = { ...settings, cheat: cycled(range(MAX_CHEAT + 1), cheat, step) };
        },
      },
      {
        hotkey: "e",
        label: "Seed",
        detail: printable(routes.seed.chosen ?? "fresh"),
        about: "The same seed gives the same game.",
        choose: () => this.askSeed(),
      },
      {
        hotkey: "g",
        label: "Past games",
        about: "Review, resume or verify a game.",
        choose: () => routes.pastGames(this.return),
      },
      {
        hotkey: "s",
        label: "Stats",
        about: "Your rating, records and habits.",
        choose: () => routes.stats(settings.rules, this.return),
      },
    ];
  }

  /** Back on the opponent, so that Enter plays. */
  private returnToLevel(): void {
    this.menu.selected = LEVELS.indexOf(this.settings.level);
    this.return();
  }

  private editRules(): void {
    const done = (settings: Settings): void => {
      this.settings = settings;
      this.returnToLevel();
    };
    this.routes.show(new HouseRulesScene(this.routes, this.settings, done));
  }

  private askCode(): void {
    const submit = (text: string): string | undefined => {
      const choice = sharedBoard(text, this.routes.services.now(), this.settings.coords);
      if (choice.ok) this.routes.playSolo(choice.value);
      return choice.ok || text === "" ? undefined : choice.fault;
    };
    const about = "Type the code, or paste the whole message. A shared daily or seed works too.";
    this.routes.show(
      new PromptScene({
        title: "Play a code",
        question: "Which code did your friend send?",
        about,
        submit,
        back: this.return,
      }),
    );
  }

  private askSeed(): void {
    const submit = (text: string): string | undefined => {
      const fault = seedFault(text);
      if (fault) return fault;
      this.routes.seed.chosen = text || undefined;
      this.returnToLevel();
      return undefined;
    };
    const about =
      "Any text will do. It is for your next game only, against the computer or solo. Leave it empty for a fresh one.";
    this.routes.show(
      new PromptScene({ title: "Seed", question: "Which seed?", about, submit, back: this.return }),
    );
  }
}

function dailyText(daily: DailyStats | undefined): string {
  if (!daily) return "";
  const { today, streak } = daily;
  const state = !today
    ? "new today"
    : { won: `done in ${today.shots}`, lost: "given up", unfinished: "begun" }[today.result];
  return streak > 0 ? `${state}, streak ${streak}` : state;
}
