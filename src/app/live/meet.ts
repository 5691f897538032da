import { accept, type Result } from "../../core/result.ts";
import type { Meeting } from "../../log/header.ts";
import { type FoundLiveGame, findLiveGame } from "../games/find-live.ts";
import type { Services } from "../play/start.ts";
import { GuestSession } from "./guest.ts";
import { HostSession } from "./host.ts";
import { freshSecret } from "./invite.ts";
import type { LiveSession, Terms } from "./session.ts";

// The three ways into a live game. This file is loaded only for one, since TLS would add to every start.

export function hostGame(
  services: Services,
  terms: Terms,
  where: Pick<Meeting, "address" | "port">,
): Promise<Result<LiveSession, string>> {
  return new HostSession(services, { side: "host", ...where, secret: freshSecret() }, terms).start();
}

/** An invite whose game is unfinished goes on with that game. */
export async function joinGame(
  services: Services,
  terms: Terms,
  meeting: Meeting,
): Promise<Result<LiveSession, string>> {
  const found = await services.tasks.run(findLiveGame, services.log.path, meeting.secret, "guest");
  return accept(new GuestSession(services, meeting, found ? termsOf(found) : terms, found).start());
}

/** Where one log holds both sides of a game, the first to resume it is the host, and the second the guest. */
export async function resumeLiveGame(
  services: Services,
  found: FoundLiveGame,
): Promise<Result<LiveSession, string>> {
  const { side, secret } = found.header.meeting;
  const other = found.numbered
    ? undefined
    : await services.tasks.run(findLiveGame, services.log.path, secret, side === "host" ? "guest" : "host");
  const [host, guest] = side === "host" ? [found, other] : [other, found];
  const hosting =
    host &&
    (await new HostSession(services, host.header.meeting, termsOf(host), host).start(guest !== undefined));
  if (hosting && (hosting.ok || !guest)) return hosting;
  const own = guest ?? found;
  return accept(new GuestSession(services, own.header.meeting, termsOf(own), own).start());
}

function termsOf({ header }: FoundLiveGame): Terms {
  return { name: header.names.Player1, coords: header.coords };
}
