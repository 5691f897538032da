import { setTimeout as sleep } from "node:timers/promises";
import type { GameRecord } from "../../log/record.ts";
import { welcomeLines } from "../../plain/front-end.ts";
import { type Conclusion, type Flow, type FrontEnd, type Mode, runFlow, type Step } from "../../play/flow.ts";
import { OWN_BOARD, seriesText } from "../../review/game-text.ts";
import { type Finding, failureAt } from "../../review/verify.ts";
import type { Result } from "../../rules/result.ts";
import { Failure, orFail } from "../../text/failure.ts";
import { capitalised } from "../../text/words.ts";
import { coinHash, honestyOf, otherSide, tossWinner } from "./commitments.ts";
import { formatLiveHeader, type LiveHeader, type Meeting, parseLiveHeader } from "./header.ts";
import { freshToken } from "./invite.ts";
import { LIVE_LINE, LiveReplay } from "./lines.ts";
import type { Where } from "./meet.ts";
import type { LiveSession, Terms } from "./session.ts";

/** Two people on two machines, each with a log of their own. docs/protocol.md says how it is kept fair. */
export const LIVE: Mode<LiveHeader> = {
  kind: "live",
  roles: { Player1: "person", Player2: "remote" },
  unknownFleet: "Player2",
  countsIn: "people",
  gameLine: /^live$/,
  ownLines: LIVE_LINE,
  formatHeader: formatLiveHeader,
  parseHeader: parseLiveHeader,
  replay: (header, game) => new LiveReplay(header, game),
  describe: ({ names }) => ({ title: names.Player2 || "Friend", hiddenBy: "person" }),
  resume: (record, command, where = {}) =>
    meet((ways, front) => ways.rejoinGame(front, LIVE, { record, command }, where)),
  verify: verifyLive,
};

export function hostLive(terms: Terms, where: Where = {}): Flow {
  return meet((ways, front) => ways.hostGame(front, LIVE, terms, where));
}

export function joinLive(terms: Terms, meeting: Meeting): Flow {
  return meet((ways, front) => ways.joinGame(front, LIVE, terms, meeting));
}

function meet(
  open: (ways: typeof import("./meet.ts"), front: FrontEnd) => Promise<Result<LiveSession, string>>,
): Flow {
  return async (front) => {
    const ways = await import("./meet.ts");
    const fault = ways.liveFault(front);
    if (fault) throw new Failure(fault);
    const session = orFail(await open(ways, front));
    try {
      await runFlow(front, playRound(session));
    } finally {
      await session.leave();
      if (session.fault) front.open.faults.push(session.fault);
    }
    return undefined;
  };
}

function playRound(session: LiveSession): Flow {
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
        next: "commit to it",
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
  readonly session: LiveSession;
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
export const WAIT_FOR_END: Step<LiveSession> = async (dialogue, session) => {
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

function conclusion(session: LiveSession): Conclusion {
  const rematch: Flow = async () => {
    session.rematch();
    return playRound(session);
  };
  const abandon: Flow = async () => void session.abandon();
  return async (front, match, show) => {
    const { seat, friendName } = session;
    const tell = (): void => {
      const { closed, game } = match;
      const winners = [
        ...session.wins,
        ...(game.outcome && seat?.honesty?.kind === "ok" ? [game.outcome.winner] : []),
      ];
      const offers = [
        session.canRematch && {
          key: "r",
          label: session.friendWantsRematch ? `rematch: ${friendName} wants one` : "rematch",
          flow: rematch,
        },
        !closed && !session.linked && { key: "x", label: "stop waiting", flow: abandon },
      ];
      show({
        series: winners.length > 0 ? seriesText(game, winners) : undefined,
        finding: findingFor(session),
        offers: offers.filter((offer) => offer !== false),
      });
    };
    front.open.leaveInShell("live", async () =>
      match.closed
        ? []
        : [
            `The end of this game is not confirmed. Finish it with: ${match.resumeCommand}`,
            "If your friend is not coming back, stop waiting there with x, or with resign in plain mode.",
          ],
    );
    const watch = async (): Promise<void> => {
      for (tell(); !session.ended && session.seat === seat; tell()) await session.news.next();
    };
    void watch();
    await front.step(WAIT_FOR_END, session);
    tell();
  };
}

function findingFor({ seat, linked, friendName, fault }: LiveSession): Finding {
  const honesty = seat?.honesty;
  if (fault)
    return {
      kind: honesty?.kind === "failed" ? "failed" : "unchecked",
      text: [fault, honesty?.text].filter(Boolean).join(" "),
    };
  return (
    honesty ?? {
      kind: "unchecked",
      text: `${linked ? "" : "The link is down. "}${capitalised(friendName)} has not revealed the fleet.`,
    }
  );
}

function verifyLive(record: GameRecord<LiveHeader>): Finding[] {
  const { header, game, replay } = record;
  const evidence = replay instanceof LiveReplay ? replay.evidence : {};
  const { commitment, coin } = evidence;
  if (!commitment || !coin) return [{ kind: "ok", text: "No shot has been fired." }];
  const isTrueToss =
    coinHash(otherSide(header.meeting.side), coin) === commitment.coin &&
    tossWinner(header, coin) === (game.volleys[0]?.player ?? game.toMove);
  if (!isTrueToss) return [failureAt(record, "secrets", "the two coins do not give who went first")];
  const toss: Finding = { kind: "ok", text: "Both sides' coins give who went first." };
  const until = game.calledOff
    ? "since the game was called off"
    : "until the game ends and its fleet is revealed";
  if (!game.outcome) return [toss, { kind: "unchecked", text: `The other side's answers, ${until}.` }];
  const { kind, text, move = 0 } = honestyOf(header, game, evidence);
  const line = replay.shotLines[move - 1];
  return [toss, { kind, text: line ? `line ${line}: ${text}` : text }];
}
