import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { PROGRAM } from "../../harness/pty.ts";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { WebSession } from "../../src/modes/web/session.ts";
import { WEB } from "../../src/modes/web/web.ts";
import { shotCount, viewFor, volleySize } from "../../src/rules/game.ts";
import { unwrap } from "../../src/rules/result.ts";
import { openCells } from "../../src/rules/view.ts";
import { fireAt, lookUp, servicesFor } from "./games.ts";
import { LOOPBACK, SMALL } from "./live.ts";

export const frontFor = (log) => ({ ...servicesFor(log), pageFolder: join(PROGRAM, "../page") });

function left(result) {
  const session = unwrap(result);
  onTestFinished(() => session.leave());
  return session;
}

export async function hostingWeb(log, rules = SMALL) {
  const session = left(
    await WebSession.host(frontFor(log), WEB, { name: "Ann", coords: "numbers", rules }, LOOPBACK),
  );
  return { session, link: new URL(session.invites[0]) };
}

export async function resumedWeb(log, where = {}) {
  const front = frontFor(log);
  const { record, command } = unwrap(await lookUp(front, "resume"));
  return left(await WebSession.resume(front, WEB, record, command, where));
}

/** What the page does on the wire, with no browser. `heard` holds every view and refusal. */
export async function tabAt(link: URL, token = "a".repeat(32), options = {}) {
  const socket = new WebSocket(`ws://${link.host}/game`, { origin: link.origin, ...options });
  onTestFinished(() => socket.terminate());
  const closed = new Promise((resolve) => socket.on("close", resolve));
  const heard = [];
  const send = (message) => socket.send(JSON.stringify(message));
  socket.on("message", (data) => {
    const message = JSON.parse(String(data));
    if (message.type === "beat") send(message);
    else heard.push(message);
  });
  await once(socket, "open");
  socket.on("error", () => undefined);
  const tab = {
    socket,
    closed,
    heard,
    send,
    get view() {
      return heard.at(-1)?.view;
    },
    async until(done) {
      while (!done(tab.view)) await once(socket, "message");
    },
    /** Sends a message, and waits until the host has dealt with it. */
    async ask(message) {
      const count = heard.length;
      send(message);
      await tab.until(() => heard.length > count);
    },
    fire: (cells) => send({ type: "fire", game: tab.view.battle.id, after: tab.view.battle.after, cells }),
  };
  const hello = tab.ask({ type: "hello", secret: link.hash.slice(1), token });
  await Promise.race([hello, closed.then(() => heard.length > 0 || Promise.reject(new Error("Dropped")))]);
  return tab;
}

/** A host and a tab in a battle, at the friend's shot. The host has fired at its first cells if it won the toss. */
export async function webPair(
  log,
  rules = SMALL,
  own = offeredFleet(rules, "host"),
  theirs = offeredFleet(rules, "friend"),
) {
  const { session, link } = await hostingWeb(log, rules);
  const tab = await tabAt(link);
  session.place(own);
  tab.send({ type: "name", name: "Bo" });
  tab.send({ type: "place", fleet: theirs });
  await tab.until((view) => view.battle);
  await passTurn(session, tab);
  return { session, link, tab };
}

/** The host fires in reading order until its turn is over, and the tab catches up. */
export async function passTurn({ match }, tab) {
  while (match.status === "person")
    fireAt(match, openCells(viewFor(match.game, "Player1")).slice(0, volleySize(match.game)));
  await tab.until((view) => view?.battle?.after === shotCount(match.game));
}
