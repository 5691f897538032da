import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { PROGRAM } from "../../harness/pty.ts";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { Cipher, freshSalt } from "../../src/modes/web/cipher.ts";
import { WebSession } from "../../src/modes/web/session.ts";
import { WEB } from "../../src/modes/web/web.ts";
import { freshToken } from "../../src/network/secrets.ts";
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

export async function hostingWeb(log, rules = SMALL, where = {}) {
  const session = left(
    await WebSession.host(
      frontFor(log),
      WEB,
      { name: "Ann", coords: "numbers", rules },
      { ...LOOPBACK, ...where },
    ),
  );
  return { session, link: new URL(session.invites[0]) };
}

export async function resumedWeb(log, where = {}) {
  const front = frontFor(log);
  const { record, command } = unwrap(await lookUp(front, "resume"));
  return left(await WebSession.resume(front, WEB, record, command, where));
}

/** What the page does on the wire, with no browser. `heard` holds every view, and `refusal` says why there is none. */
export async function tabAt(link: URL, token = "a".repeat(32), options = {}) {
  const seated = await tabWith(link, token, { type: "hello", insists: true }, options);
  const hello = { type: "hello", token, insists: options.insists ?? true };
  return seated.refusal ? tabWith(link, link.hash.slice(1), hello, options) : seated;
}

async function tabWith(link: URL, key, hello, options) {
  const socket = new WebSocket(`ws://${link.host}/game`, { origin: link.origin, ...options });
  onTestFinished(() => socket.terminate());
  const closed = new Promise((resolve) => socket.on("close", (_, reason) => resolve(String(reason))));
  await once(socket, "open");
  socket.on("error", () => undefined);
  const page = freshSalt();
  socket.send(page);
  const cipher = new Cipher("page", key, { page, host: (await once(socket, "message"))[0] });
  const heard = [];
  const sendText = (text) => socket.send(cipher.encrypt(text));
  const send = (message) => sendText(JSON.stringify({ id: freshToken(), ...message }));
  socket.on("message", (data) => {
    const message = JSON.parse(cipher.decrypt(data));
    if (message.type === "beat") return send(message);
    heard.push(message);
    if (message.view.battle?.ending) send({ type: "seen", game: message.view.battle.id });
  });
  const tab = {
    socket,
    closed,
    heard,
    refusal: undefined,
    send,
    sendText,
    get view() {
      return heard.at(-1)?.view;
    },
    async until(done) {
      while (!done(tab.view)) await once(socket, "message");
    },
    /** Sends an action, and waits until the host has dealt with it. */
    async ask(action, id = freshToken()) {
      send({ id, ...action });
      await tab.until(() => heard.at(-1).got === id);
    },
    fire: (cells) => send({ type: "fire", game: tab.view.battle.id, after: tab.view.battle.after, cells }),
  };
  send(hello);
  tab.refusal = await Promise.race([tab.until(Boolean), closed]);
  if (tab.refusal === "") throw new Error("Dropped");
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
