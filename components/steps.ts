import { CHOOSE_ADVISED } from "../src/modes/advisor/advisor.ts";
import { ADVISE } from "../src/modes/advisor/plain.ts";
import { PRACTISE } from "../src/modes/practice/practice.ts";
import { SHOW_CHALLENGE } from "../src/modes/solo/challenge.ts";
import { CHOOSE_DAY } from "../src/modes/solo/solo.ts";
import { HAND_OVER } from "../src/modes/versus/versus.ts";
import type { Step } from "../src/play/flow.ts";
import { WAIT_FOR_END, WAIT_IN_LOBBY } from "../src/play/session-flow.ts";
import { AdvisorScene } from "./advisor/AdvisorScene.tsx";
import { chooseAdvisedGame } from "./advisor/rules-menu.ts";
import { waitInLobby } from "./friends/LobbyScene.tsx";
import { PracticeScene } from "./practice/PracticeScene.tsx";
import type { App } from "./runtime/app.ts";
import { CalendarScene } from "./solo/CalendarScene.tsx";
import { challengeScene } from "./solo/ChallengeScene.tsx";
import { handoverScene } from "./versus/HandoverScene.tsx";

type Screen<Input, Output> = (app: App, input: Input) => Promise<Output>;

/** Pairs a mode's step with the screen that replaces its plain-text form, and checks that both have the same input and output. */
function screenFor<Input, Output>(
  step: Step<Input, Output>,
  screen: Screen<Input, Output>,
): [unknown, unknown] {
  return [step, screen];
}

const SCREENS = new Map([
  screenFor(ADVISE, (app, game) => app.nav.open((close) => new AdvisorScene(app.nav, game, close))),
  screenFor(CHOOSE_ADVISED, chooseAdvisedGame),
  screenFor(CHOOSE_DAY, (app) => app.nav.open<string>((close) => new CalendarScene(app, close))),
  screenFor(
    HAND_OVER,
    async ({ nav }, names) => (await nav.open<true>((close) => handoverScene(nav, names, close))) ?? false,
  ),
  screenFor(
    PRACTISE,
    async (app, round) =>
      (await app.nav.open<true>((close) => new PracticeScene(app, round, close))) ?? false,
  ),
  screenFor(SHOW_CHALLENGE, ({ nav }, challenge) =>
    nav.open((close) => challengeScene(nav, challenge, close)),
  ),
  screenFor(WAIT_FOR_END, async () => undefined),
  screenFor(WAIT_IN_LOBBY, waitInLobby),
]);

export function showStep<Input, Output>(app: App, step: Step<Input, Output>, input: Input): Promise<Output> {
  // A map cannot give each key a type of its own, but `screenFor` has checked that this screen fits this step.
  const screen = SCREENS.get(step) as Screen<Input, Output> | undefined;
  if (!screen) throw new Error("This step is not listed in SCREENS");
  return screen(app, input);
}
