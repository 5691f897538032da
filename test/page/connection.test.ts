import { createDecipheriv, hkdfSync } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { Connection } from "../../page/connection.ts";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { secretInLink } from "../../src/network/secrets.ts";
import { allCells } from "../../src/rules/cell.ts";
import { shotCount, shotsBy, viewFor } from "../../src/rules/game.ts";
import { stream } from "../../src/rules/random.ts";
import { openCells } from "../../src/rules/view.ts";
import { scratch } from "../support/files.ts";
import { fireAt, readLog, resign, rulesOf, verdictsOf } from "../support/games.ts";
import { until } from "../support/live.ts";
import { relayTo } from "../support/relay.ts";
import { hostingWeb } from "../support/web.ts";

// The page's own connection and outbox, with no browser, against a real host through a relay on loopback.

const RULES = rulesOf(3, 3, "2,1");
const FLEET = offeredFleet(RULES, "friend");
let storage: Map<string, string>;
let sockets: WebSocket[];

beforeEach(() => {
  storage = new Map();
  sockets = [];
  vi.useFakeTimers({ toFake: ["Date", "performance", "setInterval", "clearInterval"] });
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage.get(key),
    setItem: (key, value) => storage.set(key, value),
    removeItem: (key) => storage.delete(key),
  });
  vi.stubGlobal(
    "WebSocket",
    class extends WebSocket {
      constructor(url) {
        super(url, { origin: `http://${new URL(url).host}` });
        sockets.push(this);
      }
    },
  );
});

afterEach(() => {
  for (const socket of sockets) socket.terminate();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function table() {
  const { log } = scratch();
  const { session, link } = await hostingWeb(log, RULES);
  const relay = await relayTo(link);
  const load = () => new Connection(relay.link.href, link.hash.slice(1));
  return { log, session, link, relay, load };
}

/** Half a second goes by for both sides, and the network gets a turn. */
async function tick(page) {
  vi.advanceTimersByTime(500);
  await page.keepUp();
  for (let turn = 0; turn < 4; turn++) await sleep(0);
}

async function tickUntil(page, done) {
  while (!done(page.state)) await tick(page);
}

const settled = (page) =>
  tickUntil(page, ({ status, waiting }) => status === "linked" && waiting.length === 0);
const hostFires = ({ match }) => fireAt(match, openCells(viewFor(match.game, "Player1")).slice(0, 1));

it("opens one link, even if the seat is asked for while a call is under way", async () => {
  const page = (await table()).load();
  const calling = page.keepUp();
  page.insist();
  await Promise.all([calling, page.keepUp()]);
  await settled(page);
  // A new browser's token is refused, and then the link's secret is taken.
  expect(sockets).toHaveLength(2);
});

it.each(["a", "b", "c", "d"])(
  "loses nothing and does nothing twice, however the link is cut: seed %s",
  async (seed) => {
    const random = stream(seed, "cuts");
    const pick = (items) => items[Math.floor(random() * items.length)];
    const { log, session, relay, load } = await table();
    const hear = vi.spyOn(session, "hear");
    const [sent, hostSaid, pageHeard] = [[], [], new Set()];
    let page = load();
    const send = (action) => {
      page.send(action);
      sent.push(page.state.waiting.at(-1));
    };
    const friendActs = () => {
      const { view, waiting } = page.state;
      const { battle } = view ?? {};
      if (!view) return;
      if (random() < 0.1) return send({ type: "say", text: `Line ${sent.length}` });
      if (!battle && (!view.name || random() < 0.2)) return send({ type: "name", name: pick(["Bo", "Cy"]) });
      if (!battle)
        return view.isReady
          ? random() < 0.2 && send({ type: "unplace" })
          : send({ type: "place", fleet: FLEET });
      const game = battle.id;
      if (battle.ending) return send({ type: "rematch", game });
      if (waiting.some((action) => action.game === game)) return;
      if (random() < 0.08) return send({ type: "resign", game });
      const open = allCells(RULES).filter((_, index) => battle.target.cells[index].kind === "unknown");
      if (battle.isYourShot) send({ type: "fire", game, after: battle.after, cells: [pick(open)] });
    };
    const hostActs = () => {
      const text = `Host ${hostSaid.length}`;
      if (random() < 0.1 && !session.say(text)) hostSaid.push(text);
      else if (session.needsFleet) session.place(offeredFleet(RULES, "host"));
      else if (session.canRematch) session.rematch();
      else if (session.match?.inPlay && random() < 0.04) resign(session.match);
      else if (session.match?.status === "person") hostFires(session);
    };
    const mishaps = [
      () => relay.cuts.add("page"),
      () => relay.cuts.add("host"),
      () => relay.cuts.add("page").add("host"),
      () => relay.dropAll(),
      () => {
        for (const socket of sockets) socket.terminate();
        page = load();
      },
    ];
    const listen = () => {
      for (const { text, isOwn } of page.state.view?.chat ?? []) if (!isOwn) pageHeard.add(text);
    };
    for (let step = 0; step < 500; step++) {
      if (random() < 0.3) relay.cuts.clear();
      if (random() < 0.08) pick(mishaps)();
      for (const act of [friendActs, hostActs]) if (random() < 0.7) act();
      await tick(page);
      listen();
    }
    relay.cuts.clear();
    relay.dropAll();
    send({ type: "say", text: "The end" });
    await settled(page);
    // A game that has only just ended writes its closing lines a moment later.
    await tickUntil(page, () => !session.match?.game.outcome || session.match.closed);
    listen();

    expect(hear.mock.calls.flat()).toEqual(sent);
    expect(new Set(sent.map(({ type }) => type)).size).toBeGreaterThan(5);
    expect([...pageHeard]).toEqual(hostSaid);
    const { records } = readLog(log);
    for (const { header, game } of records) {
      const meant = sent.filter(({ game: id }) => id === header.id);
      const targets = meant.flatMap(({ cells = [] }) => cells);
      const fired = shotsBy(game, "Player2").map(({ cell }) => cell);
      // Only a resignation of the host's can get ahead of a move.
      const lost = game.resignations.includes("Player1") && targets.length > fired.length ? 1 : 0;
      expect(fired).toEqual(targets.slice(0, targets.length - lost));
      // Only the host's winning shot can get ahead of the friend's resignation.
      if (meant.some(({ type }) => type === "resign") && game.outcome.by !== "resignation")
        expect([game.outcome.winner, meant.findLast(({ type }) => type !== "rematch").type]).toEqual([
          "Player1",
          "resign",
        ]);
    }
    expect([records.length > 3, relay.calls.length > 15]).toEqual([true, true]);
    expect(verdictsOf(log).filter(({ status }) => status !== "verified")).toEqual([]);
  },
);

/** A session with a name, a fleet, chat, a shot and a reload in it. */
async function recorded() {
  const played = await table();
  const { session, load } = played;
  const first = load();
  session.place(offeredFleet(RULES, "host"));
  session.say("Ahoy there");
  first.send({ type: "name", name: "Bolivar" });
  first.send({ type: "place", fleet: FLEET });
  await settled(first);
  for (const socket of sockets) socket.terminate();
  if (session.match.status === "person") hostFires(session);
  const page = load();
  page.send({ type: "say", text: "Avast ye" });
  const game = session.match.header.id;
  page.send({ type: "fire", game, after: shotCount(session.match.game), cells: [{ row: 2, col: 2 }] });
  await settled(page);
  return { ...played, page, token: session.match.header.seating.token };
}

/** docs/design/protocol.md, done again with Node's own ciphers. It gives the messages that open under that secret. */
function opened(call, secret) {
  const salt = Buffer.concat([call.page[0], call.host[0]]);
  return ["page", "host"].flatMap((sender) =>
    call[sender].slice(1).flatMap((bytes, count) => {
      const key = Buffer.from(hkdfSync("sha256", secret, salt, `battleship ${sender}`, 32));
      const nonce = Buffer.alloc(12);
      nonce.writeUInt32BE(count, 8);
      const cipher = createDecipheriv("chacha20-poly1305", key, nonce).setAuthTag(bytes.subarray(-16));
      try {
        return String(Buffer.concat([cipher.update(bytes.subarray(0, -16)), cipher.final()]));
      } catch {
        return [];
      }
    }),
  );
}

it("shows a listener no secret, token, name, fleet or chat, though the recording holds them all", async () => {
  const { relay, link, token } = await recorded();
  const secret = link.hash.slice(1);
  const heard = [...relay.requests, ...relay.calls.flatMap(({ page, host }) => [...page, ...host])].join();
  const [bySecret, byToken] = [secret, token].map((key) =>
    relay.calls.flatMap((call) => opened(call, key)).join(),
  );
  for (const word of [token, "Bolivar", '"Ann"', '"direction"', "Ahoy there", "Avast ye"]) {
    expect(bySecret + byToken).toContain(word);
    expect(heard).not.toContain(word);
  }
  expect(heard + bySecret + byToken).not.toContain(secret);
  // The token crosses once, and whoever learns the link later cannot read the later connections.
  expect([(bySecret + byToken).split(token).length - 1, bySecret.includes("Avast ye")]).toEqual([1, false]);
  expect(new Set(relay.calls.flatMap(({ page }) => page.slice(1).map(({ length }) => length))).size).toBe(1);
});

async function playBack(link, messages) {
  const socket = new WebSocket(`ws://${link.host}/game`, { origin: link.origin });
  onTestFinished(() => socket.terminate());
  const answers = [];
  socket.on("message", (data) => answers.push(data.length));
  await once(socket, "open");
  for (const message of messages) socket.send(message);
  const [, reason] = await once(socket, "close");
  return [answers, String(reason)];
}

it("lets no recording take a seat that is free, or fire a shot that never arrived", async () => {
  const { session, link, relay, load } = await table();
  const page = load();
  await settled(page);
  for (const socket of sockets) socket.terminate();
  await until(session, () => !session.server.isLinked);
  for (const call of relay.calls) expect(await playBack(link, call.page)).toEqual([[16], "unknown"]);

  session.place(FLEET);
  page.send({ type: "name", name: "Bo" });
  page.send({ type: "place", fleet: FLEET });
  await settled(page);
  if (session.match.status === "person") hostFires(session);
  const { header, game } = session.match;
  relay.cuts.add("page");
  const count = relay.calls.at(-1).page.length;
  page.send({ type: "fire", game: header.id, after: shotCount(game), cells: [{ row: 0, col: 0 }] });
  while (relay.calls.at(-1).page.length === count) await sleep(2);
  expect(await playBack(link, relay.calls.at(-1).page)).toEqual([[16], "unknown"]);
  expect(session.match.game).toBe(game);
});

it.each([
  ["changed", (bytes) => [bytes.with(0, bytes[0] ^ 1)]],
  ["repeated", (bytes) => [bytes, bytes]],
])("drops a connection on which a message is %s, and loses nothing by it", async (_, spoil) => {
  const { session, load } = await table();
  const page = load();
  await settled(page);
  const socket = sockets.at(-1);
  const { send } = socket;
  socket.send = (bytes) => spoil(bytes).map((each) => send.call(socket, each));
  page.send({ type: "say", text: "Once" });
  await once(socket, "close");
  await settled(page);
  expect(session.chat.lines.map(({ text }) => text)).toEqual(["Once"]);
});

it("opens no WebSocket while the host is out of reach, and says after 10 seconds what is wrong", async () => {
  const { relay, load } = await table();
  const page = load();
  const secondsUntil = async (wanted) => {
    const start = Date.now();
    await tickUntil(page, ({ status }) => status === wanted);
    return Math.floor((Date.now() - start) / 1000);
  };
  relay.cuts.add("page");
  expect([await secondsUntil("unreachable"), sockets.length]).toEqual([10, 0]);
  relay.cuts.clear();
  relay.blocksWebSockets = true;
  expect(await secondsUntil("blocked")).toBeGreaterThanOrEqual(10);
  relay.blocksWebSockets = false;
  await settled(page);
});

it("closes a socket that it has given up on only once that has opened", async () => {
  const { load } = await table();
  const page = load();
  await page.keepUp();
  const [slow] = sockets;
  const states = [];
  const { close } = slow;
  slow.close = (...words) => states.push(slow.readyState) && close.apply(slow, words);
  vi.advanceTimersByTime(6000);
  await page.keepUp();
  await settled(page);
  await vi.waitFor(() => expect(states[0]).toBe(WebSocket.OPEN));
});

it.each([
  ["#7H4N-RNYX-REX0-C383-BF8F.", true],
  ["#7h4n-rnyx-rexo-c383-bf8f),%20see", true],
  ["?from=chat#7H4N%E2%80%93RNYX-REX0-C383-BF8F", true],
  ["#7H4N-RNYX-REX0-C383-BF8", false],
  ["#7H4N-RNYX-REX0-C383-BF8G", false],
  ["", false],
])("finds the secret in a link that ends %j: %s", (end, isWhole) =>
  expect(secretInLink(`http://127.0.0.1:24817/${end}`)).toBe(
    isWhole ? "7H4N-RNYX-REX0-C383-BF8F" : undefined,
  ),
);
