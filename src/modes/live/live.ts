import type { Place } from "../../network/addresses.ts";
import type { Flow, FrontEnd, Mode } from "../../play/flow.ts";
import type { Session } from "../../play/session.ts";
import { type AskedTerms, asSelf, playSession } from "../../play/session-flow.ts";
import { type Finding, failureAt } from "../../review/verify.ts";
import { type Result, refuse } from "../../rules/result.ts";
import { coinHash, honestyOf, otherSide, tossWinner } from "./commitments.ts";
import { formatLiveHeader, type LiveHeader, type Meeting, parseLiveHeader } from "./header.ts";
import { LIVE_LINE, type LiveRecord, LiveReplay } from "./lines.ts";

/** Two people on two machines, each with a log of their own. docs/design/protocol.md says how it is kept fair. */
export const LIVE: Mode<LiveHeader, LiveReplay> = {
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

export function hostLive(terms: AskedTerms, where: Partial<Place> = {}): Flow {
  return asSelf(terms.name, "Host", (name) =>
    meet((ways, front) => ways.hostGame(front, LIVE, { ...terms, name }, where)),
  );
}

export function joinLive(terms: AskedTerms, meeting: Meeting): Flow {
  return asSelf(terms.name, "Guest", (name) =>
    meet((ways, front) => ways.joinGame(front, LIVE, { ...terms, name }, meeting)),
  );
}

function meet(
  open: (ways: typeof import("./meet.ts"), front: FrontEnd) => Promise<Result<Session, string>>,
): Flow {
  return playSession(async (front) =>
    "bun" in process.versions || "deno" in process.versions
      ? refuse("A live game needs Node: Bun and Deno have no TLS with a shared secret.")
      : open(await import("./meet.ts"), front),
  );
}

function verifyLive(record: LiveRecord): Finding[] {
  const { header, game, replay } = record;
  const { evidence } = replay;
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
