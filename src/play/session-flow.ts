import { setTimeout as sleep } from "node:timers/promises";
import { freshToken } from "../network/secrets.ts";
import { OWN_BOARD, seriesText, welcomeLines } from "../review/game-text.ts";
import { present } from "../rules/list.ts";
import type { Result } from "../rules/result.ts";
import { fit } from "../terminal/glyphs.ts";
import { Failure, orFail } from "../text/failure.ts";
import { printable } from "../text/printable.ts";
import { type Conclusion, type Flow, type FrontEnd, runFlow, type Step } from "./flow.ts";
import { isDistinct } from "./names.ts";
import type { Session, Terms } from "./session.ts";

// The flow of a game against a friend at another screen, whether that is a terminal or a browser.

/** Terms whose name may be left to the front end. */
export type AskedTerms = Omit<Terms, "name"> & { readonly name?: string | undefined };

/** Goes on under the person's name. `unnamed` stands in where they have none, and cannot be asked. */
export function asSelf(given: string | undefined, unnamed: string, flowFor: (name: string) => Flow): Flow {
  return async (front) => {
    const name = await front.ownName(given);
    return name === undefined ? undefined : flowFor(isDistinct(name) ? name : unnamed);
  };
}

export function playSession(open: (front: FrontEnd) => Promise<Result<Session, string>>): Flow {
  return async (front) => {
    const { log } = front;
    const unsafe = `Other users can read ${printable(log.path)}, which would hold your fleet and this game's secret. Name a log of your own with --log FILE.`;
    const fault = log.fault() ?? (log.file.makePrivate() ? undefined : unsafe);
    if (fault) throw new Failure(fault);
    const session = orFail(await open(front));
    const stopAttending = front.attend(session);
    try {
      await runFlow(front, playRound(session));
    } finally {
      stopAttending();
      await session.leave();
      if (session.fault) front.open.faults.push(session.fault);
    }
    return undefined;
  };
}

function playRound(session: Session): Flow {
  return async (front) => {
    const lobby = { session, placings: 0 };
    if (session.match) front.open.add(session.match);
    while (!session.hasBegun) {
      if (!(await front.step(WAIT_IN_LOBBY, lobby))) return undefined;
      const { rules, terms } = session;
      if (!rules || !session.needsFleet) continue;
      await front.introduce([...welcomeLines(rules, "remote"), ""]);
      // The seed is secret, so that the other side cannot work a random fleet out from it.
      const placed = await front.placeFleet({
        rules,
        coords: terms.coords,
        seed: freshToken(),
        title: "Live game",
        board: OWN_BOARD,
        next: "go into battle",
      });
      lobby.placings++;
      if (placed) session.place(placed.fleet);
    }
    await front.introduce([`You are Player1. Player2 is ${session.friendName}.`]);
    return session.match && front.battle(session.match, conclusion(session));
  };
}

/** `placings` counts the times that the person has been asked for a fleet. */
export interface Lobby {
  readonly session: Session;
  readonly placings: number;
}

/** Waits until the person is to place a fleet, or the game has begun. False if they leave, or the session fails. */
export const WAIT_IN_LOBBY: Step<Lobby, boolean> = async (dialogue, { session, placings }) => {
  const [invite, ...others] = session.invites;
  if (placings > 0 && session.needsFleet) return false;
  if (invite && placings === 0) {
    dialogue.say(
      invite,
      "Send your friend the line above.",
      ...others.map((other) => `If it does not connect, try: ${other}`),
      "",
    );
    if (session.notice) dialogue.warn(session.notice);
  }
  if (!session.needsFleet) dialogue.say(`Waiting for ${session.friendName}.`);
  for (
    let told = invite && session.notice;
    !session.hasBegun && !(session.rules && session.needsFleet);
    told = session.notice
  ) {
    if (session.ended) return false;
    if (session.notice && session.notice !== told) dialogue.warn(session.notice);
    const word = await dialogue.idle(
      session.news.next(),
      session.match && !session.linked ? ["quit", "resign"] : ["quit"],
    );
    if (word === "resign") session.abandon();
    if (word && !session.match) dialogue.say("No game was started.");
    if (word) return false;
  }
  return true;
};

/** How long plain mode waits for the end of a game to be confirmed. */
const CONFIRM_MS = 10_000;

/** Plain mode waits here for the end to be confirmed. The end screen renews itself, so it has no need to wait. */
export const WAIT_FOR_END: Step<Session> = async (dialogue, session) => {
  const late = sleep(CONFIRM_MS, "late", { ref: false });
  let isLate = false;
  void late.then(() => {
    isLate = true;
  });
  while (!isLate && !session.ended && !session.match?.closed) {
    const word = await dialogue.idle(
      Promise.race([late, session.news.next()]),
      session.match?.resumedAt?.outcome ? ["resign"] : [],
    );
    if (word === "resign") session.abandon();
    if (word) return;
  }
};

function conclusion(session: Session): Conclusion {
  const rematch: Flow = async () => {
    session.rematch();
    return playRound(session);
  };
  const abandon: Flow = async () => void session.abandon();
  return async (front, match, show) => {
    const tell = (): void => {
      const { finding, friendName } = session;
      const { closed, game } = match;
      const winners = present([...session.wins, (finding?.kind ?? "ok") === "ok" && game.outcome?.winner]);
      const label = session.friendWantsRematch
        ? `rematch: ${fit(friendName, 12).trimEnd()} wants one`
        : "rematch";
      const offers = [
        session.canRematch && { key: "r", label, flow: rematch },
        !closed && !session.linked && { key: "x", label: "stop waiting", flow: abandon },
      ];
      show({
        series: winners.length > 0 ? seriesText(game, winners) : undefined,
        finding,
        offers: present(offers),
      });
    };
    front.open.leaveInShell("session", async () =>
      match.closed
        ? []
        : [
            `${session.unconfirmed} Finish the game with: ${match.resumeCommand}`,
            "If your friend has finished, or is not coming back, stop waiting there with x, or with resign in plain mode.",
          ],
    );
    const stop = session.watch(() => (session.match === match ? tell() : stop()));
    await front.step(WAIT_FOR_END, session);
    tell();
  };
}
