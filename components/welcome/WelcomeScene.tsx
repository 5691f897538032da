import type { ReactElement } from "react";
import { LEVEL_TABLE, LEVELS, type Level } from "../../src/engine/levels/levels.ts";
import { descriptionOf } from "../../src/log/logged-mode.ts";
import { type GameSummary, newestOf } from "../../src/log/summary.ts";
import { CHOOSE_ADVISED } from "../../src/modes/advisor/advisor.ts";
import { playComputer } from "../../src/modes/computer/computer.ts";
import {
  type Ladder,
  ladderOf,
  nextAbove,
  nextToBeat,
  SERIES_WINS,
  seriesScore,
} from "../../src/modes/computer/ladder.ts";
import { hasFinishedAGame, lastChoices } from "../../src/modes/computer/last-choices.ts";
import { resumeFromLog } from "../../src/modes/modes.ts";
import { type DailyStats, dailyAttempts, dailyStats } from "../../src/modes/solo/daily.ts";
import { playDaily } from "../../src/modes/solo/solo.ts";
import { localDate, localTime } from "../../src/notation/dates.ts";
import { notationOf } from "../../src/notation/notation.ts";
import { PRESET_TEXT } from "../../src/notation/rules-text.ts";
import { coordsFor, type Settings } from "../../src/play/settings.ts";
import { cheatText } from "../../src/review/game-text.ts";
import { PRESET_TABLE, type Preset, presetOf } from "../../src/rules/presets.ts";
import { isFile } from "../../src/store/settings-file.ts";
import type { Input, Key } from "../../src/terminal/keys.ts";
import { printable } from "../../src/text/printable.ts";
import { nameOf } from "../input/keys.ts";
import { cycled, type MenuItem, MenuState } from "../input/menu-state.ts";
import { helpPage } from "../menus/help-pages.ts";
import { showPage } from "../menus/page.tsx";
import { chooseOptions, keepSetting, optionsInUse } from "../options/options-menu.ts";
import type { App } from "../runtime/app.ts";
import type { Scene } from "../runtime/navigator.ts";
import { tailOf } from "../widgets/spans.ts";
import { friendsMenu, gamesMenu, practiceMenu } from "./menus.ts";
import { WelcomeScreen } from "./WelcomeScreen.tsx";

/** What lasts from one visit to the first screen to the next. */
export interface Choices {
  /** Settled by flags. */
  readonly given: Partial<Settings>;
  settings?: Settings | undefined;
  /** The level of the latest game in the log, when the first screen last looked. */
  lastLevel?: Level;
}

const MANNER_WIDTH = 25;

export class WelcomeScene implements Scene {
  private readonly menu: MenuState;
  private readonly hasPlayed: boolean;
  private settings: Settings;
  /** Nothing until the log has been read, which the first frame does not wait for. */
  private games: readonly GameSummary[] | undefined;
  private unfinished: GameSummary | undefined;
  private ladder: Ladder | undefined;
  private daily: DailyStats | undefined;
  private touched = false;
  /** A log in another folder, which is offered in passing so that it costs no key to ignore. */
  private readonly offered: string | undefined;

  constructor(
    private readonly app: App,
    private readonly choices: Choices,
  ) {
    const last = lastChoices(app.log);
    const kept = choices.settings ?? { ...last, ...choices.given };
    // A game may have been played since, as against the next level.
    this.settings =
      choices.settings && last.level !== choices.lastLevel ? { ...kept, level: last.level } : kept;
    choices.lastLevel = last.level;
    this.hasPlayed = hasFinishedAGame(app.log);
    this.menu = new MenuState(
      () => [...this.levels(), ...this.groups()],
      LEVELS.indexOf(this.settings.level),
    );
    const remembered = app.hasNoLog && app.log.file.size === 0 ? app.settingsFile.all : {};
    this.offered =
      !remembered.chosen && remembered.last !== remembered.offered && isFile(remembered.last)
        ? remembered.last
        : undefined;
    void this.readLog();
  }

  view(): ReactElement {
    const { away } = this.app.log.place;
    const offer =
      this.offered && `Press y to go on with your games in ${tailOf(printable(this.offered), 40)}`;
    return (
      <WelcomeScreen
        rules={this.settings.rules}
        welcomes={!this.hasPlayed}
        menu={this.menu.props}
        sections={[LEVELS.length, this.leftRows]}
        notice={away ? "Your chosen history is not there, so no game can start. See the options." : offer}
        onRules={(step) => this.changeRules(step)}
      />
    );
  }

  holds(input: Input): boolean {
    return !this.games && input.name === "char" && nameOf(input) === "r";
  }

  press(key: Key): void {
    const { app, offered, leftRows: left } = this;
    const { rules, coords } = this.settings;
    const name = nameOf(key);
    const row = this.menu.selected - LEVELS.length;
    this.touched = true;
    if (name === "q") app.nav.quit();
    else if (name === "y" && offered) keepSetting(app, () => app.chooseHistory(offered));
    else if (name === "?") showPage(app.nav, helpPage(rules, notationOf(rules, coords), app.mouse));
    else if (name !== "right" && name !== "left") this.menu.press(key);
    else if (row < 0) this.changeRules(name === "right" ? 1 : -1);
    else
      this.menu.selected =
        LEVELS.length + Math.min((row % left) + (name === "right" ? left : 0), this.groups().length - 1);
  }

  private get leftRows(): number {
    return Math.ceil(this.groups().length / 2);
  }

  /** The settings for a game under the chosen rules. A flag for letters or numbers outranks a preset's. */
  private get forGame(): Settings {
    return {
      ...this.settings,
      coords: this.choices.given.coords
        ? this.settings.coords
        : coordsFor(this.settings.rules, this.settings),
    };
  }

  private change(settings: Settings): void {
    this.settings = settings;
    this.choices.settings = settings;
    this.ladder = this.games && ladderOf(this.games, settings.rules);
  }

  private changeRules(step: number): void {
    const presets = Object.keys(PRESET_TEXT) as Preset[];
    this.change({
      ...this.settings,
      rules:
        PRESET_TABLE[cycled<Preset | undefined>(presets, presetOf(this.settings.rules), step) ?? "classic"],
    });
  }

  /** A log that cannot be read has nothing to offer. The screens that need it say why. */
  private async readLog(): Promise<void> {
    const { log, nav, now, settingsFile } = this.app;
    await nav.display.painted();
    if (this.offered) void settingsFile.write({ offered: this.offered });
    this.games = log.file.size > 0 ? await log.summaries() : [];
    this.unfinished = newestOf(this.games.filter(({ resumable }) => resumable));
    this.daily = dailyStats(dailyAttempts(this.games), localDate(now()));
    this.ladder = ladderOf(this.games, this.settings.rules);
    // Someone who has just beaten a level starts on the next.
    const { level } = this.settings;
    const next = nextAbove(this.ladder, level);
    if (!this.touched && next && this.ladder[level].ended?.won === SERIES_WINS)
      this.menu.selected = LEVELS.indexOf(next);
    nav.refresh();
  }

  private levels(): MenuItem[] {
    const { ladder } = this;
    return LEVELS.map((level, index) => {
      const { beaten, series } = ladder?.[level] ?? {};
      const standing = beaten ? "beaten" : ladder && level === nextToBeat(ladder) ? "next to beat" : "";
      return {
        hotkey: String(index + 1),
        label: level,
        detail: LEVEL_TABLE[level].manner.padEnd(MANNER_WIDTH),
        tag: [standing, series && seriesScore(series)].filter(Boolean).join(", "),
        choose: () => {
          this.change({ ...this.settings, level });
          this.app.play(playComputer(this.forGame));
        },
      };
    });
  }

  private groups(): MenuItem[] {
    const { app, settings, forGame } = this;
    const opening =
      (menu: (app: App, settings: Settings) => Promise<unknown>, chosen: Settings) => (): void =>
        app.nav.run(() => menu(app, chosen));
    return [
      {
        hotkey: "d",
        label: "Daily",
        detail: dailyText(this.daily),
        about: "Sink today's fleet, the same for everyone. The first attempt counts.",
        choose: () => app.play(playDaily(settings.coords)),
      },
      {
        hotkey: "p",
        label: "Practice",
        about: "Ten positions from your own mistakes, or a fleet with nobody firing back.",
        choose: opening(practiceMenu, forGame),
      },
      {
        hotkey: "f",
        label: "Friends",
        about: "Play a person: at this keyboard, live on two machines, or by swapping codes.",
        choose: opening(friendsMenu, forGame),
      },
      {
        hotkey: "a",
        label: "Advisor",
        about: "The best shot in a game that you play elsewhere: on a board, paper or phone.",
        choose: () => app.play((front) => front.step(CHOOSE_ADVISED, settings)),
      },
      {
        hotkey: "g",
        label: "Your games",
        about: "Your record and grade, and every game to review, resume or verify.",
        choose: opening(gamesMenu, settings),
      },
      {
        hotkey: "o",
        label: "Options",
        detail: optionsInUse(settings, app.seed.chosen),
        about:
          settings.cheat > 0
            ? cheatText(settings.cheat)
            : "House rules, letters or numbers, the seed, and whether the computer cheats.",
        choose: () => app.nav.run(() => this.openOptions()),
      },
      ...this.resumeItem(),
    ];
  }

  /** Afterwards the selection is back on the level, so that Enter plays. */
  private async openOptions(): Promise<void> {
    this.change(await chooseOptions(this.app, this.settings));
    this.menu.selected = LEVELS.indexOf(this.settings.level);
  }

  /** It is the game that `battleship resume` would take. */
  private resumeItem(): MenuItem[] {
    const game = this.unfinished;
    if (!game) return [];
    // The advisor's games, which count nowhere, are played outside this program, so the log does not know their turn.
    const turn = game.turn > 0 && game.mode.countsIn !== "nowhere" ? `, turn ${game.turn}` : "";
    return [
      {
        hotkey: "r",
        label: "Resume",
        detail: descriptionOf(game).title + turn,
        about: `Go on with your unfinished game of ${localTime(game.header.started)}.`,
        choose: () => this.app.play(resumeFromLog()),
      },
    ];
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
