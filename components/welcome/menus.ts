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
import { ask } from "../menus/choice.tsx";
import { askText } from "../menus/prompt.tsx";
import type { App } from "../runtime/app.ts";
import { openPastGames } from "../stats/PastGamesScene.tsx";
import { openStats } from "../stats/StatsScene.tsx";

// The menus under the first screen. Each starts a flow, or opens a report.

export function practiceMenu(app: App, settings: Settings): Promise<undefined> {
  return ask(app.nav, "Practice", "How will you practise?", () => [
    {
      hotkey: "p",
      label: "Positions",
      detail: "Ten shots to choose, in about two minutes",
      choose: () => app.play(practise(settings)),
    },
    {
      hotkey: "s",
      label: "Solo",
      detail: "Sink a whole fleet, with nobody firing back",
      choose: () => app.play(playSolo(settings)),
    },
  ]);
}

export function gamesMenu(app: App, { rules, coords }: Settings): Promise<undefined> {
  const { nav } = app;
  return ask(nav, "Your games", "What would you like to see?", () => [
    {
      hotkey: "s",
      label: "Stats",
      detail: "Your record, the ladder and your grade",
      choose: () => nav.run(() => openStats(app, rules)),
    },
    {
      hotkey: "g",
      label: "Past games",
      detail: "Review, resume or verify a game",
      choose: () => nav.run(() => openPastGames(app)),
    },
    {
      hotkey: "d",
      label: "Daily calendar",
      detail: "Your scores, and the days you missed",
      choose: () => app.play(openCalendar(coords)),
    },
  ]);
}

export function friendsMenu(app: App, settings: Settings): Promise<undefined> {
  const { nav } = app;
  const { rules, coords } = settings;
  const starting = (find: () => Promise<Flow | undefined>) => (): void =>
    nav.run(async () => {
      const flow = await find();
      if (flow) app.play(flow);
    });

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
  const fromMessage = async (
    title: string,
    about: string,
    expectsInvite: boolean,
  ): Promise<Flow | undefined> => {
    const parse = (text: string): Result<Meeting | SharedBoard, string> => {
      const [meeting, board] = [parseInvite(text), sharedBoard(text, app.now())];
      return meeting.ok || (expectsInvite && !board.ok) ? meeting : board;
    };
    const sent = await askText(nav, { title, question: "What did your friend send?", about, parse });
    return sent && ("secret" in sent ? joinLive({ coords }, sent) : playShared(sent, coords));
  };
  return ask(nav, "Friends", "How will you play?", () => [
    { hotkey: "v", label: "Versus", detail: "Two of you at this keyboard", choose: starting(versus) },
    {
      hotkey: "w",
      label: "Phone",
      detail: "A friend scans a code, and plays in their browser",
      choose: () => app.play(hostWeb({ coords, rules })),
    },
    {
      hotkey: "h",
      label: "Host",
      detail: "Play live on two terminals: get a line to send",
      choose: () => app.play(hostLive({ coords, rules })),
    },
    {
      hotkey: "j",
      label: "Join",
      detail: "Paste the line that a host has sent",
      choose: starting(() => fromMessage("Join", "Paste the host's line, or the whole message.", true)),
    },
    {
      startsGroup: true,
      hotkey: "c",
      label: "Challenge",
      detail: "Hide a fleet, and get a code to send",
      choose: () => app.play(makeChallenge(settings)),
    },
    {
      hotkey: "p",
      label: "Play a code",
      detail: "Sink the fleet that a friend has hidden",
      choose: starting(() =>
        fromMessage(
          "Play a code",
          "Type the code, or paste the whole message. A shared daily or seed works too.",
          false,
        ),
      ),
    },
  ]);
}
