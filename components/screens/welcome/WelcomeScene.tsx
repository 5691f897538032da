import type { ReactElement } from "react";
import type { Found } from "../../../src/app/history/find-game.ts";
import { houseRulesLabel, localTime } from "../../../src/app/messages.ts";
import { LEVEL_TABLE, LEVELS, MAX_CHEAT, type Settings } from "../../../src/app/settings.ts";
import { range } from "../../../src/core/list.ts";
import { roundNumber } from "../../../src/core/moves.ts";
import { notationOf } from "../../../src/core/notation.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { nameOf } from "../../input/keys.ts";
import { cycled, type MenuItem, MenuState } from "../../input/menu-state.ts";
import type { Routes, Scene } from "../../runtime/scene.ts";
import { HouseRulesScene } from "../house-rules/HouseRulesScene.tsx";
import { helpPage } from "../page/help-pages.ts";
import { showPage } from "../page/PageScene.tsx";
import { WelcomeScreen } from "./WelcomeScreen.tsx";

export class WelcomeScene implements Scene {
  private readonly menu: MenuState;
  private notice: string | undefined;

  constructor(
    private readonly routes: Routes,
    private settings: Settings,
    private readonly unfinished: Found | undefined,
  ) {
    this.menu = new MenuState(() => this.items(), LEVELS.indexOf(settings.level));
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

  private items(): MenuItem[] {
    const { routes, settings } = this;
    const levels = LEVELS.map((level, index) => ({
      hotkey: String(index + 1),
      label: level,
      detail: LEVEL_TABLE[level].strength,
      choose: () => routes.prepare({ ...settings, level }),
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
        choose: () => routes.records(this.return),
      },
    ];
  }

  private resumeItem(): MenuItem[] {
    const { unfinished } = this;
    if (!unfinished) return [];
    const { header, game } = unfinished.record;
    const choose = (): void => {
      this.notice = this.routes.resume(unfinished);
    };
    const detail = `Unfinished: ${header.level}, turn ${roundNumber(game)}, ${localTime(header.started)}`;
    return [{ hotkey: "r", label: "Resume", detail, choose, startsGroup: true }];
  }

  private editRules(): void {
    const done = (settings: Settings): void => {
      this.settings = settings;
      this.menu.selected = LEVELS.indexOf(settings.level);
      this.return();
    };
    this.routes.show(new HouseRulesScene(this.settings, done));
  }
}
