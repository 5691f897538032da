import { AdvisedGame } from "../src/app/advisor/advised-game.ts";
import { localDate } from "../src/app/common/dates.ts";
import { NextSeed } from "../src/app/common/fresh-names.ts";
import type { History } from "../src/app/common/history.ts";
import { DEFAULT_LOG, unopenedText } from "../src/app/common/log-file.ts";
import { playerName } from "../src/app/common/messages.ts";
import { DEFAULT_HOSTING, DEFAULT_SETTINGS, type Settings } from "../src/app/common/settings.ts";
import type { SoloChoice } from "../src/app/frozen/solo-board.ts";
import { dailyChoice } from "../src/app/frozen/solo-board.ts";
import type { FoundGame } from "../src/app/games/find-game.ts";
import { asLive } from "../src/app/games/find-live.ts";
import { recentGames } from "../src/app/games/recent-games.ts";
import type { LiveSession } from "../src/app/live/session.ts";
import type { ExitSummary } from "../src/app/play/exit-summary.ts";
import type { Match } from "../src/app/play/match.ts";
import { OpenGames } from "../src/app/play/open-games.ts";
import { Series } from "../src/app/play/series.ts";
import { soloLines } from "../src/app/play/solo-lines.ts";
import {
  rememberChallenge,
  resumeMatch,
  type Services,
  startMatch,
  startSolo,
  startVersus,
} from "../src/app/play/start.ts";
import { playTurns } from "../src/app/play/turn-loop.ts";
import { PracticeRound } from "../src/app/practice/round.ts";
import { Review } from "../src/app/review/review.ts";
import { isSolo } from "../src/core/game.ts";
import type { Coords } from "../src/core/notation.ts";
import { accept, type Result, refuse } from "../src/core/result.ts";
import type { Rules } from "../src/core/rules.ts";
import type { Fleet } from "../src/core/ship.ts";
import type { Meeting, Names } from "../src/log/header.ts";
import { againstPerson, isLive } from "../src/log/kinds.ts";
import { errorCode, fileFaultText } from "../src/text/files.ts";
import { meetInLobby, placeInTurn } from "./people-steps.ts";
import { placeFleet } from "./placing-steps.ts";
import { Runtime, type RuntimeOptions } from "./runtime/Runtime.tsx";
import type { Routes } from "./runtime/routes.ts";
import { AdvisorScene } from "./screens/advisor/AdvisorScene.tsx";
import { rulesMenu } from "./screens/advisor/rules-menu.ts";
import { BattleScene } from "./screens/battle/BattleScene.tsx";
import type { Effects } from "./screens/battle/effects.ts";
import { CalendarScene } from "./screens/calendar/CalendarScene.tsx";
import { ChallengeScene } from "./screens/challenge/ChallengeScene.tsx";
import { EndScene } from "./screens/end/EndScene.tsx";
import { PeopleEndScene } from "./screens/end/PeopleEndScene.tsx";
import { PageScene } from "./screens/page/PageScene.tsx";
import { PAGE_WIDTH } from "./screens/page/PageScreen.tsx";
import { PastGamesScene } from "./screens/past-games/PastGamesScene.tsx";
import { PracticeScene } from "./screens/practice/PracticeScene.tsx";
import { ReviewScene } from "./screens/review/ReviewScene.tsx";
import { StatsScene } from "./screens/stats/StatsScene.tsx";
import { WelcomeScene } from "./screens/welcome/WelcomeScene.tsx";
import { paragraph } from "./widgets/spans.ts";

export type Start =
  /** `given` is settled by flags. */
  | {
      readonly kind: "new" | "challenge" | "advise" | "practice";
      readonly given: Partial<Settings>;
      readonly seed: string | undefined;
    }
  | {
      readonly kind: "versus";
      readonly given: Partial<Settings>;
      readonly seed: string | undefined;
      readonly names: Names;
    }
  | { readonly kind: "live"; readonly given: Partial<Settings>; readonly session: LiveSession }
  | { readonly kind: "match"; readonly match: Match }
  | { readonly kind: "review"; readonly found: FoundGame }
  | { readonly kind: "resume"; readonly found: FoundGame };

/** Which scene follows which. */
export class Navigator extends Runtime implements Routes {
  readonly seed = new NextSeed(undefined);
  readonly mouse: boolean;
  private readonly matches = new OpenGames();
  /** The latest solo game and every challenge, to leave in the shell. */
  private lastSolo: Review | undefined;
  private readonly challenges: ChallengeScene[] = [];
  private session: LiveSession | undefined;
  private readonly marks: "ascii" | "unicode";
  private readonly series = new Series();
  private given: Partial<Settings> = {};
  /** The latest choices of this run. */
  private settings: Settings | undefined;

  constructor(
    options: RuntimeOptions,
    public services: Services,
    readonly motion: boolean,
    readonly history: History | undefined,
  ) {
    super(options);
    this.mouse = options.features.mouse;
    this.marks = options.features.ascii ? "ascii" : "unicode";
  }

  start(start: Start): void {
    if (start.kind === "match") this.battle(start.match);
    else if (start.kind === "resume") this.resume(start.found, () => this.welcome());
    else if (start.kind === "review")
      this.review(new Review(start.found.record), () => this.pastGames(() => this.welcome()));
    else if (start.kind === "live") {
      this.given = start.given;
      this.lobby(start.session);
    } else {
      this.given = start.given;
      this.seed.chosen = start.seed;
      if (start.kind === "versus") this.versus(this.settingsWithoutMenu(), start.names);
      else if (start.kind === "practice") this.practice(this.settingsWithoutMenu().rules);
      else if (start.kind === "challenge") this.challenge(this.settingsWithoutMenu());
      else if (start.kind === "advise" && start.given.rules) this.advise(this.settingsWithoutMenu());
      else if (start.kind === "advise")
        this.show(rulesMenu(this, this.settingsWithoutMenu(), () => this.welcome()));
      else if (start.given.level) this.newGame(this.settingsWithoutMenu());
      else this.welcome();
    }
  }

  /** Ends whatever is open, and gives what to leave in the shell. */
  async leave(inHaste: boolean): Promise<ExitSummary> {
    const { session, challenges, lastSolo } = this;
    session?.leave();
    const { lines, faults } = this.matches.close();
    if (!inHaste) await Promise.all(challenges.map((challenge) => challenge.findPar()));
    const score =
      lastSolo && !inHaste
        ? await soloLines(this.services.tasks, this.services.log.path, lastSolo, this.marks)
        : [];
    return {
      lines: [...lines, ...score, ...challenges.flatMap((challenge) => challenge.lines)],
      faults: [...new Set([...faults, ...(session?.fault ? [session.fault] : [])])],
    };
  }

  welcome(): void {
    this.session?.leave();
    this.session = undefined;
    this.matches.flush();
    const recent = recentGames(this.services.log.path);
    this.show(new WelcomeScene(this, this.settings ?? { ...recent.lastSettings, ...this.given }, recent));
  }

  newGame(settings: Settings, lastFleet?: Fleet): void {
    const done = (chosen: Settings, fleet: Fleet): void => this.rematch(chosen, fleet);
    this.settings = settings;
    placeFleet(this, settings, this.given.placementMode, {
      title: `New game against ${settings.level}`,
      next: "start the battle",
      lastFleet,
      done,
    });
  }

  rematch(settings: Settings, fleet: Fleet): void {
    this.settings = settings;
    this.matches.flush();
    this.play(() => startMatch(this.services, settings, this.seed.value, fleet).then(accept));
    this.seed.useUp();
  }

  solo({ rules, coords }: Pick<Settings, "rules" | "coords">): void {
    this.playSolo({ board: { kind: "solo", seed: this.seed.value }, rules, coords });
    this.seed.useUp();
  }

  playSolo(choice: SoloChoice): void {
    this.play(() => startSolo(this.services, choice));
  }

  daily(coords: Coords, date?: string): void {
    const today = localDate(this.services.now());
    this.playSolo(dailyChoice(date ?? today, today, coords));
  }

  calendar(coords: Coords, back: () => void): void {
    this.show(new CalendarScene(this, coords, back));
  }

  practice(rules: Rules): void {
    const { coords } = this.settings ?? this.settingsWithoutMenu();
    this.matches.flush();
    this.begin(
      () => PracticeRound.deal(this.services, { rules, coords }, this.seed.chosen),
      (round) => {
        this.matches.add(round);
        this.show(new PracticeScene(this, round));
      },
    );
    this.seed.useUp();
  }

  chooseHistory(path: string | undefined): void {
    // If the choice cannot be kept, a printed command must name the log.
    const needsFlag = !this.history?.choose(path) && path !== undefined;
    this.services = { ...this.services, log: { ...this.services.log, path: path ?? DEFAULT_LOG, needsFlag } };
    this.welcome();
  }

  challenge(settings: Settings): void {
    const done = (chosen: Settings, fleet: Fleet): void => {
      const scene = new ChallengeScene(this, chosen.rules, fleet);
      rememberChallenge(this.services, chosen.rules, fleet);
      this.seed.useUp();
      this.challenges.push(scene);
      this.show(scene);
    };
    this.settings = settings;
    placeFleet(this, settings, this.given.placementMode, {
      title: "Challenge a friend",
      next: "get its code",
      done,
    });
  }

  versus(settings: Settings, names: Names): void {
    this.settings = settings;
    placeInTurn(this, settings, this.given.placementMode, names, (fleets) => {
      this.play(async () =>
        accept(startVersus(this.services, settings, { names, fleets, seed: this.seed.value })),
      );
      this.seed.useUp();
    });
  }

  host({ rules, coords }: Settings, name: string): void {
    this.meet(({ hostGame }) => hostGame(this.services, { name, coords, rules }, DEFAULT_HOSTING));
  }

  join({ coords }: Settings, name: string, meeting: Meeting): void {
    this.meet(({ joinGame }) => joinGame(this.services, { name, coords }, meeting));
  }

  private meet(
    way: (ways: typeof import("../src/app/live/meet.ts")) => Promise<Result<LiveSession, string>>,
  ): void {
    this.begin(
      () => import("../src/app/live/meet.ts").then(way),
      (session) => this.lobby(session),
    );
  }

  private lobby(session: LiveSession): void {
    this.session = session;
    void meetInLobby(this, this.settingsWithoutMenu(), this.given.placementMode, session, (match) =>
      this.battle(match),
    );
  }

  advise(settings: Pick<Settings, "rules" | "coords">): void {
    this.showAdvisor(AdvisedGame.start(this.services, settings));
  }

  private showAdvisor(game: AdvisedGame): void {
    this.matches.add(game);
    this.show(new AdvisorScene(this, game));
  }

  resume(found: FoundGame, refused: (reason: string) => void): void {
    const live = asLive(found);
    if (live) this.meet(({ resumeLiveGame }) => resumeLiveGame(this.services, live));
    else if (found.record.advised) this.showAdvisor(AdvisedGame.resume(this.services, found));
    else
      this.wait(resumeMatch(this.services, found), (match) =>
        match.ok ? this.battle(match.value) : refused(match.fault),
      );
  }

  review(review: Review, back: () => void): void {
    this.show(new ReviewScene(this, review, back));
  }

  pastGames(back: () => void): void {
    this.show(new PastGamesScene(this, back));
  }

  stats(rules: Rules, back: () => void): void {
    this.show(new StatsScene(this, rules, back));
  }

  /** A house rule or a cheat must never carry over unseen, so only what is harmless is remembered. */
  private settingsWithoutMenu(): Settings {
    const { placementMode, coords } = recentGames(this.services.log.path).lastSettings;
    return { ...DEFAULT_SETTINGS, placementMode, coords, ...this.given };
  }

  private play(open: () => Promise<Result<Match, string>>): void {
    this.begin(open, (match) => this.battle(match));
  }

  /** The menu can be reached from commands that need no log, so the log is tried here. */
  private begin<Opened>(open: () => Promise<Result<Opened, string>>, use: (opened: Opened) => void): void {
    const { log } = this.services;
    const unopened = unopenedText(log);
    const opening = unopened
      ? Promise.resolve(refuse(unopened))
      : open().catch((error: unknown) => {
          if (errorCode(error) === undefined) throw error;
          return refuse(fileFaultText("read", log.path, error));
        });
    this.wait<Result<Opened, string>>(opening, (opened) => {
      if (opened.ok) return use(opened.value);
      const lines = paragraph(opened.fault, PAGE_WIDTH, "warning");
      this.show(
        new PageScene(this, { title: "New game", heading: "The game cannot start", lines }, () =>
          this.welcome(),
        ),
      );
    });
  }

  private battle(match: Match): void {
    const scene = new BattleScene(
      this,
      match.view,
      match.notice
        ? ["warning", match.notice]
        : ["strong", match.greeting((player) => playerName(match.game, player)).join(" ")],
    );
    this.matches.add(match);
    this.show(scene);
    void playTurns(match, scene).then(() => {
      if (match.status === "over") scene.playback.whenShown(() => this.end(match, scene.playback.effects));
      else this.quit();
    });
  }

  private end(match: Match, effects: Effects): void {
    const review = new Review(match);
    // The person could not know that the other side would end the game, so their keys were meant for the battle.
    const { winner, resigned } = match.game.outcome ?? {};
    if (winner !== match.viewer && !resigned) this.dropInput();
    this.series.add(match);
    if (isSolo(match.game)) this.lastSolo = review;
    const { header } = match;
    const ending = { match, review, effects, series: this.series.score };
    if (!againstPerson(header)) return void this.show(new EndScene(this, ending));
    const session = isLive(header) ? this.session : undefined;
    const rematch = (): void => {
      if (!session)
        return void this.versus(
          { ...this.settingsWithoutMenu(), rules: header.rules, coords: header.coords },
          header.names,
        );
      session.rematch();
      this.lobby(session);
    };
    this.show(new PeopleEndScene(this, ending, session, rematch));
  }
}
