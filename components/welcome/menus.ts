import type { Meeting } from "../../src/modes/live/header.ts";
import { parseInvite } from "../../src/modes/live/invite.ts";
import { hostLive, joinLive } from "../../src/modes/live/live.ts";
import { practise } from "../../src/modes/practice/practice.ts";
import { makeChallenge } from "../../src/modes/solo/challenge.ts";
import { type SharedBoard, sharedBoard } from "../../src/modes/solo/sharing.ts";
import { openCalendar, playShared, playSolo } from "../../src/modes/solo/solo.ts";
import { parseNames, playVersus, UNNAMED } from "../../src/modes/versus/versus.ts";
import { hostWeb } from "../../src/modes/web/web.ts";
import type { Flow } from "../../src/play/flow.ts";
import type { Settings } from "../../src/play/settings.ts";
import { accept, type Result } from "../../src/rules/result.ts";
import { entry, inNewGroup } from "../input/menu-state.ts";
import { ask } from "../menus/choice.tsx";
import { askText } from "../menus/prompt.tsx";
import type { App } from "../runtime/app.ts";
import { openPastGames } from "../stats/PastGamesScene.tsx";
import { openStats } from "../stats/StatsScene.tsx";

// The menus under the first screen. Each starts a flow, or opens a report.

/** Asks on top of the menu, so that going back leads to it, and starts the flow that comes of that. */
function starting(app: App, find: () => Promise<Flow | undefined>): () => void {
  return () =>
    app.nav.run(async () => {
      const flow = await find();
      if (flow) app.play(flow);
    });
}

export function practiceMenu(app: App, settings: Settings): Promise<undefined> {
  return ask(app.nav, "Practice", "How will you practise?", () => [
    entry("p", "Positions", "Ten shots to choose, in about two minutes", () => app.play(practise(settings))),
    entry("s", "Solo", "Sink a whole fleet, with nobody firing back", () => app.play(playSolo(settings))),
  ]);
}

export function gamesMenu(app: App, { rules, coords }: Settings): Promise<undefined> {
  const { nav } = app;
  return ask(nav, "Your games", "What would you like to see?", () => [
    entry("s", "Stats", "Your record, the ladder and your grade", () => nav.run(() => openStats(app, rules))),
    entry("g", "Past games", "Review, resume or verify a game", () => nav.run(() => openPastGames(app))),
    entry(
      "d",
      "Daily calendar",
      "Your scores, and the days you missed",
      starting(app, () => openCalendar(coords)(app)),
    ),
  ]);
}

export function friendsMenu(app: App, settings: Settings): Promise<undefined> {
  const { nav } = app;
  const { rules, coords } = settings;

  const versus = async (): Promise<Flow | undefined> => {
    const about = "Two names, with a comma between them. Enter alone goes on without.";
    const names = await askText(nav, {
      title: "One keyboard",
      question: "Who is playing?",
      about,
      parse: (text) => (text ? parseNames(text) : accept(UNNAMED)),
    });
    return names && playVersus(settings, names);
  };
  /** An invite is taken in either place, and so is a code: nobody should have to know which they were sent. */
  const pasting = (title: string, about: string, expectsInvite = false): (() => void) =>
    starting(app, async () => {
      const parse = (text: string): Result<Meeting | SharedBoard, string> => {
        const [meeting, board] = [parseInvite(text), sharedBoard(text, app.now())];
        return meeting.ok || (expectsInvite && !board.ok) ? meeting : board;
      };
      const sent = await askText(nav, { title, question: "What did your friend send?", about, parse });
      return sent && ("secret" in sent ? joinLive({ coords }, sent) : playShared(sent, coords));
    });
  const join = pasting("Join", "Paste the host's line, or the whole message.", true);
  const playCode = pasting(
    "Play a code",
    "Type the code, or paste the whole message. A shared daily or seed works too.",
  );
  const playing = (flow: Flow) => (): void => app.play(flow);
  return ask(nav, "Friends", "How will you play?", () => [
    entry("v", "Versus", "Two of you at this keyboard", starting(app, versus)),
    entry(
      "w",
      "Phone",
      "A friend scans a code, and plays in their browser",
      playing(hostWeb({ coords, rules })),
    ),
    entry(
      "h",
      "Host",
      "Play live on two terminals: get a line to send",
      playing(hostLive({ coords, rules })),
    ),
    entry("j", "Join", "Paste the line that a host has sent", join),
    inNewGroup(
      entry("c", "Challenge", "Hide a fleet, and get a code to send", playing(makeChallenge(settings))),
    ),
    entry("p", "Play a code", "Sink the fleet that a friend has hidden", playCode),
  ]);
}
