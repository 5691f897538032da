import type { ReactElement } from "react";
import type { FoundGame } from "../../../src/app/history/find-game.ts";
import type { RecentGames } from "../../../src/app/history/recent-games.ts";
import { houseRulesLabel, localTime } from "../../../src/app/messages.ts";
import { LEVEL_TABLE, LEVELS, MAX_CHEAT, type Settings } from "../../../src/app/settings.ts";
import { range } from "../../../src/core/list.ts";
import { roundNumber } from "../../../src/core/moves.ts";
import { notationOf } from "../../../src/core/notation.ts";
import type { Input, Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { nameOf } from "../../input/keys.ts";
import { cycled, type MenuItem, MenuState } from "../../input/menu-state.ts";
import type { Routes } from "../../routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { HouseRulesScene } from "../house-rules/HouseRulesScene.tsx";
import { helpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { WelcomeScreen } from "./WelcomeScreen.tsx";

export class WelcomeScene implements Scene {
  private readonly menu: MenuState;
  private notice: string | undefined;
  private unfinished: FoundGame | undefined;
  /** Whether the log is still being searched for the game to resume. */
  private searching = false;

  constructor(
    private readonly routes: Routes,
    private settings: Settings,
    { mayResume }: RecentGames,
  ) {
    this.menu = new MenuState(() => this.items(), LEVELS.indexOf(settings.level));
    if (mayResume) void this.findUnfinished();
  }

  holds(input: Input): boolean {
    return this.searching && input.name === "char" && nameOf(input) === "r";
  }

  view(terminalSize: TerminalSize): ReactElement {
    return (
      <WelcomeScreen
        terminalSize={terminalSize}
        rules={this.settings.rules}
        menu={this.menu.props}
        notice={this.notice}
      />
    );
  }

  press(key: Key): void {
    const { rules, coords } = this.settings;
    if (nameOf(key) === "q") this.routes.quit();
    else if (nameOf(key) === "?") showPage(this.routes, helpPage(rules, notationOf(rules, coords)), this);
    else this.menu.press(key);
  }

  private readonly return = (): void => this.routes.show(this);

  /** By the same search as `battleship resume`, so that the two agree. */
  private async findUnfinished(): Promise<void> {
    const { tasks, log } = this.routes.services;
    this.searching = true;
    // A log that cannot be read has nothing to offer. The screens that need it say why.
    const search = await tasks.run("findGame", log, "resume", undefined).catch(() => undefined);
    this.searching = false;
    if (search?.found.ok) {
      this.unfinished = search.found.value;
      if (this.menu.selected >= LEVELS.length) this.menu.selected++;
    }
    this.routes.refresh();
  }

  private items(): MenuItem[] {
    const { routes, settings } = this;
    const levels = LEVELS.map((level, index) => ({
      hotkey: String(index + 1),
      label: level,
      detail: LEVEL_TABLE[level].strength,
      choose: () => routes.newGame({ ...settings, level }),
    }));
    const house = [
      houseRulesLabel(settings.rules) || "standard",
      settings.coords === "letters" && "cells as B7",
    ];
    return [
      ...levels,
      ...this.resumeItem(),
      {
        startsGroup: !this.unfinished,
        hotkey: "c",
        label: "Cheat",
        value: settings.cheat === 0 ? "off" : String(settings.cheat),
        detail:
          settings.cheat === 0
            ? "The computer plays fair"
            : `ON: it peeks on ${settings.cheat} shots in ${MAX_CHEAT}. 1 is a nudge, ${MAX_CHEAT} is hell`,
        adjust: (step) => {
          this.settings = { ...settings, cheat: cycled(range(MAX_CHEAT + 1), settings.cheat, step) };
        },
      },
      {
        hotkey: "h",
        label: "House rules",
        detail: house.filter(Boolean).join(", "),
        choose: () => this.editRules(),
      },
      {
        hotkey: "g",
        label: "Past games",
        detail: "Review, resume or verify a game",
        choose: () => routes.pastGames(this.return),
      },
      {
        hotkey: "s",
        label: "Stats",
        detail: "Your records and habits",
        choose: () => routes.stats(this.return),
      },
    ];
  }

  private resumeItem(): MenuItem[] {
    const { unfinished } = this;
    if (!unfinished) return [];
    const { header, game } = unfinished.record;
    const choose = (): void =>
      this.routes.resume(unfinished, (reason) => {
        this.notice = reason;
      });
    const detail = `Unfinished: ${header.level}, turn ${roundNumber(game)}, ${localTime(header.started)}`;
    return [{ hotkey: "r", label: "Resume", detail, choose, startsGroup: true }];
  }

  private editRules(): void {
    const done = (settings: Settings): void => {
      this.settings = settings;
      this.menu.selected = LEVELS.indexOf(settings.level);
      this.return();
    };
    this.routes.show(new HouseRulesScene(this.routes, this.settings, done));
  }
}
