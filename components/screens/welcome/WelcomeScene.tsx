import type { ReactElement } from "react";
import { LEVEL_TABLE, LEVELS } from "../../../src/ai/levels.ts";
import { localDate } from "../../../src/app/common/dates.ts";
import { cheatText, localTime } from "../../../src/app/common/messages.ts";
import type { Settings } from "../../../src/app/common/settings.ts";
import type { FoundGame } from "../../../src/app/games/find-game.ts";
import { findGame } from "../../../src/app/games/find-game.ts";
import type { RecentGames } from "../../../src/app/games/recent-games.ts";
import type { DailyStats } from "../../../src/app/stats/daily.ts";
import { dailyStats, readDailyAttempts } from "../../../src/app/stats/daily.ts";
import { turnNumber } from "../../../src/core/moves.ts";
import { notationOf } from "../../../src/core/notation.ts";
import { logSize } from "../../../src/log/access.ts";
import { againstLevel } from "../../../src/log/kinds.ts";
import type { Input, Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { printable } from "../../../src/text/printable.ts";
import { nameOf } from "../../input/keys.ts";
import { type MenuItem, MenuState } from "../../input/menu-state.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { tailOf } from "../../widgets/spans.ts";
import { rulesMenu } from "../advisor/rules-menu.ts";
import { helpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { friendsMenu } from "./friends-menu.ts";
import { gamesMenu, practiceMenu } from "./menus.ts";
import { optionsInUse, optionsMenu } from "./options-menu.ts";
import { WelcomeScreen } from "./WelcomeScreen.tsx";

export class WelcomeScene implements Scene {
  private readonly menu: MenuState;
  private notice: string | undefined;
  private unfinished: FoundGame | undefined;
  private daily: DailyStats | undefined;
  /** Whether the log is still being searched for the game to resume. */
  private searching = false;
  /** A log in another folder, which is offered in passing so that it costs no key to ignore. */
  private readonly offered: string | undefined;

  constructor(
    private readonly routes: Routes,
    private settings: Settings,
    { mayResume }: RecentGames,
  ) {
    this.menu = new MenuState(() => [...this.levels(), ...this.groups()], LEVELS.indexOf(settings.level));
    const { history } = routes;
    const last =
      history && !history.chosen && logSize(routes.services.log.path) === 0 ? history.last : undefined;
    this.offered = last && history?.offer(last) ? last : undefined;
    void this.readLog(mayResume);
  }

  view(terminalSize: TerminalSize): ReactElement {
    const sections = [LEVELS.length, this.leftRows] as const;
    return (
      <WelcomeScreen
        terminalSize={terminalSize}
        rules={this.settings.rules}
        menu={this.menu.props}
        sections={sections}
        notice={this.notice}
        offer={this.offered && `Press y to go on with your games in ${tailOf(printable(this.offered), 40)}`}
      />
    );
  }

  holds(input: Input): boolean {
    return this.searching && input.name === "char" && nameOf(input) === "r";
  }

  press(key: Key): void {
    const { rules, coords } = this.settings;
    const name = nameOf(key);
    const left = this.leftRows;
    const row = this.menu.selected - LEVELS.length;
    this.notice = undefined;
    if (name === "q") this.routes.quit();
    else if (name === "y" && this.offered) this.routes.chooseHistory(this.offered);
    else if (name === "?")
      showPage(this.routes, helpPage(rules, notationOf(rules, coords), this.routes.mouse), this);
    else if ((name === "right" || name === "left") && row >= 0)
      this.menu.selected =
        LEVELS.length + Math.min((row % left) + (name === "right" ? left : 0), this.groups().length - 1);
    else this.menu.press(key);
  }

  private get leftRows(): number {
    return Math.ceil(this.groups().length / 2);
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
    if (search?.found.ok) this.unfinished = search.found.value;
    this.routes.refresh();
    this.daily = await tasks.run(readDailyAttempts, log.path).then(
      (attempts) => dailyStats(attempts, localDate(now())),
      () => undefined,
    );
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

  private groups(): MenuItem[] {
    const { routes, settings } = this;
    return [
      {
        hotkey: "d",
        label: "Daily",
        detail: dailyText(this.daily),
        about: "Sink today's fleet, the same for everyone. The first attempt counts.",
        choose: () => routes.daily(settings.coords),
      },
      {
        hotkey: "p",
        label: "Practice",
        about: "Ten positions from your own mistakes, or a whole fleet with nobody firing back.",
        choose: () => routes.show(practiceMenu(routes, settings, this.return)),
      },
      {
        hotkey: "f",
        label: "Friends",
        about: "Play a person: at this keyboard, live on two machines, or by swapping codes.",
        choose: () => routes.show(friendsMenu(routes, settings, this.return)),
      },
      {
        hotkey: "a",
        label: "Advisor",
        about: "The best shot in a game that you play elsewhere: on a board, paper or phone.",
        choose: () => routes.show(rulesMenu(routes, settings, this.return)),
      },
      {
        hotkey: "g",
        label: "Your games",
        about: "Your rating and records, and every game to review, resume or verify.",
        choose: () => routes.show(gamesMenu(routes, settings, this.return)),
      },
      {
        hotkey: "o",
        label: "Options",
        detail: optionsInUse(settings, routes.seed.chosen),
        about:
          settings.cheat > 0
            ? cheatText(settings.cheat)
            : "House rules, letters or numbers, the seed, and whether the computer cheats.",
        choose: () => routes.show(optionsMenu(routes, settings, (chosen) => this.returnWith(chosen))),
      },
      ...this.resumeItem(),
    ];
  }

  private resumeItem(): MenuItem[] {
    const { unfinished } = this;
    if (!unfinished) return [];
    const { header, game } = unfinished.record;
    const refused = (reason: string): void => {
      this.notice = reason;
    };
    return [
      {
        hotkey: "r",
        label: "Resume",
        detail: `${againstLevel(header) ? header.level : header.kind}, turn ${turnNumber(game)}`,
        about: `Go on with your unfinished game of ${localTime(header.started)}.`,
        choose: () => this.routes.resume(unfinished, refused),
      },
    ];
  }

  /** Back on the opponent, so that Enter plays. */
  private returnWith(settings: Settings): void {
    this.settings = settings;
    this.menu.selected = LEVELS.indexOf(settings.level);
    this.return();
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
