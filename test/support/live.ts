import { onTestFinished } from "vitest";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { parseInvite } from "../../src/modes/live/invite.ts";
import { LIVE } from "../../src/modes/live/live.ts";
import { hostGame, joinGame, rejoinGame } from "../../src/modes/live/meet.ts";
import { allCells, sameCell } from "../../src/rules/cell.ts";
import { hasHintNow, shotsBy } from "../../src/rules/game.ts";
import { shuffled, stream } from "../../src/rules/random.ts";
import { unwrap } from "../../src/rules/result.ts";
import { scratch } from "./files.ts";
import { fireAt, lookUp, rulesOf, servicesFor, takeHint } from "./games.ts";

export const LOOPBACK = { address: "127.0.0.1", port: 0 };
export const SMALL = rulesOf(3, 3, "2,1");

export function kept(result) {
  const session = unwrap(result);
  onTestFinished(() => session.hangUp());
  return session;
}

export const meetingOf = (host) => unwrap(parseInvite(host.invites[0]));

export const hosting = async (log, rules = SMALL) =>
  kept(await hostGame(servicesFor(log), LIVE, { name: "Ann", coords: "numbers", rules }, LOOPBACK));

export const joining = async (log, meeting) =>
  kept(await joinGame(servicesFor(log), LIVE, { name: "Bo", coords: "letters" }, meeting));

export async function resumed(log, where = {}) {
  const services = servicesFor(log);
  const found = await lookUp(services, "resume");
  return found.ok ? kept(await rejoinGame(services, LIVE, found.value, where)) : undefined;
}

export async function until(session, done) {
  while (!done()) await session.news.next();
}

/** A host and a guest with a log each, just after the toss. */
export async function pair(rules = SMALL, seed = "pair") {
  const [hostFolder, guestFolder] = [scratch(), scratch()];
  const host = await hosting(hostFolder.log, rules);
  const guest = await joining(guestFolder.log, meetingOf(host));
  for (const session of [host, guest]) session.place(offeredFleet(rules, seed + session.side));
  for (const session of [host, guest]) await until(session, () => session.hasBegun);
  return { host, guest, hostFolder, guestFolder };
}

/** Plays one side until its game is closed or it hangs up. Its choices depend on the seed and the position alone. */
export async function playSide(session, seed = "pair", { hints = false } = {}) {
  while (!session.ended && !session.match?.closed) {
    const { match, rules, side } = session;
    if (rules && session.needsFleet) session.place(offeredFleet(rules, seed + side));
    else if (match?.status !== "person") await session.news.next();
    else if (hints && shotsBy(match.game, "Player1").length === 1 && !hasHintNow(match.game, "Player1"))
      takeHint(match);
    else {
      const used = [...shotsBy(match.game, "Player1").map(({ cell }) => cell), ...match.view.chosen];
      const cells = shuffled(stream(seed, side), allCells(rules));
      fireAt(match, [cells.find((cell) => !used.some((other) => sameCell(cell, other)))]);
    }
  }
}
