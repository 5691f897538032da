import type { LoggedMode } from "../../log/logged-mode.ts";
import type { GameSummary } from "../../log/summary.ts";
import { DEFAULT_HOSTING, type Place } from "../../network/addresses.ts";
import { freshSecret } from "../../network/secrets.ts";
import type { Services } from "../../play/flow.ts";
import { type Terms, winnersOf } from "../../play/session.ts";
import type { Player } from "../../rules/game.ts";
import { accept, type Result } from "../../rules/result.ts";
import { otherSide } from "./commitments.ts";
import { GuestSession } from "./guest.ts";
import { isLive, type LiveHeader, type Meeting } from "./header.ts";
import { HostSession } from "./host.ts";
import { isLiveRecord } from "./lines.ts";
import type { LiveSession, Reopened } from "./session.ts";
import { dial } from "./tls.ts";

// The three ways into a live game. This file is loaded only for one, since TLS would add to every start.

type Opening = Promise<Result<LiveSession, string>>;

export function hostGame(
  services: Services,
  mode: LoggedMode<LiveHeader>,
  terms: Terms,
  where: Partial<Place>,
): Opening {
  return new HostSession(
    services,
    mode,
    { side: "host", ...DEFAULT_HOSTING, ...where, secret: freshSecret() },
    terms,
  ).start();
}

/** An invite whose game is unfinished goes on with that game. */
export async function joinGame(
  services: Services,
  mode: LoggedMode<LiveHeader>,
  terms: Terms,
  meeting: Meeting,
): Opening {
  const reopened = await openSide(services, meeting.secret, "guest");
  const wins = await seriesSoFar(services, meeting, reopened);
  return accept(
    new GuestSession(
      services,
      mode,
      meeting,
      { ...(reopened ? termsOf(reopened) : terms), wins },
      reopened,
    ).start(),
  );
}

/** Where one log holds both sides of a game, the first to resume it hosts, and the second finds that host and joins. */
export async function rejoinGame(
  services: Services,
  mode: LoggedMode<LiveHeader>,
  own: Reopened,
  where: Partial<Place>,
): Opening {
  const { side, secret } = own.record.header.meeting;
  const isNumbered = own.command !== services.log.command("resume");
  const other = isNumbered ? undefined : await openSide(services, secret, otherSide(side));
  const [host, guest] = side === "host" ? [own, other] : [other, own];
  const calling = guest && { ...meetingOf(guest), ...(host && { port: meetingOf(host).port }) };
  const isHost = host && !(calling && (await isAnswering(calling)));
  const reopened = isHost ? host : (guest ?? own);
  const terms = { ...termsOf(reopened), wins: await seriesSoFar(services, meetingOf(reopened), reopened) };
  if (isHost) return new HostSession(services, mode, { ...meetingOf(host), ...where }, terms, host).start();
  return accept(new GuestSession(services, mode, calling ?? meetingOf(own), terms, guest).start());
}

function isAnswering(meeting: Meeting): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = dial(meeting, (fault) => {
      socket.destroy();
      resolve(!fault);
    });
  });
}

/** One side's games on an invite. */
async function gamesOf(
  { log }: Services,
  { secret, side }: Pick<Meeting, "secret" | "side">,
): Promise<GameSummary[]> {
  const { games } = await log.index();
  return games
    .filter(isLive)
    .filter(({ header: { meeting } }) => meeting.secret === secret && meeting.side === side);
}

/** The newest of them that is unfinished. */
async function openSide(
  services: Services,
  secret: string,
  side: Meeting["side"],
): Promise<Reopened | undefined> {
  const { log } = services;
  const open = (await gamesOf(services, { secret, side })).filter(({ resumable }) => resumable);
  const [record] = log.load(open.slice(-1)).filter(isLiveRecord);
  return record && { record, command: log.command("resume") };
}

async function seriesSoFar(
  services: Services,
  meeting: Meeting,
  reopened: Reopened | undefined,
): Promise<Player[]> {
  const games = await gamesOf(services, meeting);
  return winnersOf(games.filter(({ header }) => header.id !== reopened?.record.header.id));
}

function meetingOf({ record }: Reopened): Meeting {
  return record.replay.meeting;
}

function termsOf({ record: { header } }: Reopened): Terms {
  return { name: header.names.Player1, coords: header.coords };
}
