import type { LoggedMode } from "../../log/logged-mode.ts";
import { DEFAULT_HOSTING, type Place } from "../../network/addresses.ts";
import { freshSecret } from "../../network/secrets.ts";
import type { Services } from "../../play/flow.ts";
import type { Terms } from "../../play/session.ts";
import { accept, type Result } from "../../rules/result.ts";
import { otherSide } from "./commitments.ts";
import { GuestSession } from "./guest.ts";
import { isLive, type LiveHeader, type Meeting } from "./header.ts";
import { HostSession } from "./host.ts";
import { LiveReplay } from "./lines.ts";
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
  return accept(
    new GuestSession(services, mode, meeting, reopened ? termsOf(reopened) : terms, reopened).start(),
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
  if (host && !(calling && (await isAnswering(calling))))
    return new HostSession(services, mode, { ...meetingOf(host), ...where }, termsOf(host), host).start();
  return accept(
    new GuestSession(services, mode, calling ?? meetingOf(own), termsOf(guest ?? own), guest).start(),
  );
}

function isAnswering(meeting: Meeting): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = dial(meeting, (fault) => {
      socket.destroy();
      resolve(!fault);
    });
  });
}

/** One side's newest unfinished game on an invite. */
async function openSide(
  { log }: Services,
  secret: string,
  side: Meeting["side"],
): Promise<Reopened | undefined> {
  const { games } = await log.index();
  const open = games
    .filter(isLive)
    .filter(
      ({ resumable, header: { meeting } }) => resumable && meeting.secret === secret && meeting.side === side,
    );
  const [record] = log.load(open.slice(-1)).filter(isLive);
  return record && { record, command: log.command("resume") };
}

function meetingOf({ record }: Reopened): Meeting {
  return record.replay instanceof LiveReplay ? record.replay.meeting : record.header.meeting;
}

function termsOf({ record: { header } }: Reopened): Terms {
  return { name: header.names.Player1, coords: header.coords };
}
