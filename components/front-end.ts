import { openLog } from "../src/modes/modes.ts";
import {
  type Conclusion,
  type FleetOrder,
  type Flow,
  FrontEnd,
  type FrontEndOptions,
  type PlacedFleet,
  runFlow,
  type Step,
} from "../src/play/flow.ts";
import type { Match } from "../src/play/match.ts";
import type { Session } from "../src/play/session.ts";
import type { Settings } from "../src/play/settings.ts";
import { opponentOf } from "../src/rules/game.ts";
import { asFailure } from "../src/store/files.ts";
import { DEFAULT_LOG } from "../src/store/game-log.ts";
import type { TerminalFeatures } from "../src/terminal/features.ts";
import { Failure } from "../src/text/failure.ts";
import { BattleScene } from "./battle/BattleScene.tsx";
import { EndScene } from "./battle/EndScene.tsx";
import { Effects } from "./battle/effects.ts";
import { ChatOverlay } from "./friends/ChatOverlay.ts";
import { askName } from "./friends/own-name.ts";
import { openPage, PAGE_WIDTH } from "./menus/page.tsx";
import { placeFleet } from "./placing/place-fleet.ts";
import type { App } from "./runtime/app.ts";
import { Left, type Navigator } from "./runtime/navigator.ts";
import type { Runtime } from "./runtime/Runtime.tsx";
import { showStep } from "./steps.ts";
import { type Choices, WelcomeScene } from "./welcome/WelcomeScene.tsx";
import { paragraph } from "./widgets/spans.ts";

export interface ScreenOptions
  extends FrontEndOptions,
    Pick<App, "hasNoLog" | "motion" | "showsChance" | "rings"> {
  readonly features: TerminalFeatures;
  /** What the flags have settled. */
  readonly given: Partial<Settings>;
}

/** Runs flows on the screens, and shows the first screen between them. */
export class ScreenFrontEnd extends FrontEnd implements App {
  showsChance: boolean;
  rings: boolean;
  readonly marks: "ascii" | "unicode";
  readonly nav: Navigator;
  readonly motion: boolean;
  readonly mouse: boolean;
  readonly hasNoLog: boolean;
  /** What has been chosen on the first screen in this run. */
  private readonly choices: Choices;
  private next: Flow | undefined;

  constructor(
    private readonly runtime: Runtime,
    options: ScreenOptions,
  ) {
    super(options);
    this.marks = options.features.ascii ? "ascii" : "unicode";
    this.nav = runtime.nav;
    this.motion = options.motion;
    this.mouse = options.features.mouse;
    this.hasNoLog = options.hasNoLog;
    const { hidesChance, mutesBell } = options.settingsFile.all;
    this.showsChance = options.showsChance && !hidesChance;
    this.rings = options.rings && !mutesBell;
    this.choices = { given: options.given };
  }

  get placesAtOnce(): boolean {
    return this.choices.given.placementMode === "random";
  }

  /** Goes on until the person quits. */
  async main(first: Flow | undefined): Promise<void> {
    for (this.next = first; !this.nav.hasQuit; ) {
      const flow = this.next;
      this.next = undefined;
      if (!flow) this.open.moveOn();
      try {
        await (flow
          ? runFlow(this, flow).catch((error) => this.explain(error))
          : this.nav.open(() => new WelcomeScene(this, this.choices)));
      } catch (error) {
        if (!(error instanceof Left)) throw error;
      }
    }
  }

  play(flow: Flow): void {
    this.next = flow;
    this.nav.home();
  }

  async chooseHistory(path: string | undefined): Promise<string | undefined> {
    const fault = await this.settingsFile.write({ chosen: path });
    if (fault) return fault;
    this.log = openLog({ ...this.log.place, path: path ?? DEFAULT_LOG, away: undefined });
    this.choices.settings = undefined;
    return void this.nav.home();
  }

  /** The first name that a flag gives is remembered too. */
  async ownName(given: string | undefined): Promise<string | undefined> {
    const { name } = this.settingsFile.all;
    if (given && !name) await this.settingsFile.write({ name: given });
    return given || name || askName(this);
  }

  attend(session: Session): () => void {
    const { runtime } = this;
    runtime.overlay = new ChatOverlay(this.nav, session);
    const stop = session.watch(() => {
      if (this.rings && !this.nav.hasQuit) runtime.alerter.call(session.alert);
      runtime.refresh();
    });
    return () => {
      stop();
      runtime.overlay = undefined;
      runtime.alerter.end();
    };
  }

  async introduce(): Promise<boolean> {
    return true;
  }

  placeFleet(order: FleetOrder): Promise<PlacedFleet | undefined> {
    return placeFleet(this, order, this.choices.given.placementMode);
  }

  async battle(
    match: Match,
    conclude: Conclusion,
    stakes?: () => Promise<string | undefined>,
  ): Promise<Flow | undefined> {
    this.open.add(match);
    const effects = new Effects(this);
    await this.nav.open((close) => new BattleScene(this, match, effects, stakes, close));
    if (match.status !== "over") {
      this.nav.quit();
      throw new Left();
    }
    // The person could not know that the other side would end the game, so their keys were meant for the battle.
    const { outcome, roles } = match.game;
    const ender = outcome && (outcome.by === "sinking" ? outcome.winner : opponentOf(outcome.winner));
    if (!ender || roles[ender] !== "person") this.nav.display.dropInput();
    return this.nav.open<Flow>((close) => new EndScene(this, match, effects, conclude, close));
  }

  step<Input, Output>(step: Step<Input, Output>, input: Input): Promise<Output> {
    return showStep(this, step, input);
  }

  /** A command that fails before it has shown anything ends as it would in plain mode. */
  private async explain(error: unknown): Promise<void> {
    const failure = asFailure("read", this.log.path, error);
    if (!(failure instanceof Failure)) throw failure;
    if (!this.runtime.scene) {
      this.open.faults.push(failure.message);
      this.nav.quit();
    }
    await openPage(this.nav, {
      title: "Sorry",
      heading: "That cannot be played",
      lines: paragraph(failure.message, PAGE_WIDTH, "warning"),
    });
  }
}
