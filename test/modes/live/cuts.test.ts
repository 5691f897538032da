import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { offeredFleet } from "../../../src/engine/levels/computer-player.ts";
import { Link } from "../../../src/modes/live/link.ts";
import { LIVE } from "../../../src/modes/live/live.ts";
import { joinGame } from "../../../src/modes/live/meet.ts";
import { verifyGame } from "../../../src/modes/modes.ts";
import { opponentOf, shotsBy } from "../../../src/rules/game.ts";
import { stream } from "../../../src/rules/random.ts";
import { scratch } from "../../support/files.ts";
import {
  fireAt,
  indexOfLog,
  logAt,
  readLog,
  reportOn,
  resign,
  rulesOf,
  servicesFor,
} from "../../support/games.ts";
import {
  hosting,
  joining,
  kept,
  LOOPBACK,
  meetingOf,
  pair,
  playSide,
  resumed,
  SMALL,
  until,
} from "../../support/live.ts";

afterEach(() => vi.restoreAllMocks());

const send = Link.prototype.send;

/**
 * One game, cut at its message number `at`, which is lost or just gets through. The sides that are `killed`
 * come back from their logs alone, and those in `resigning` resign just after the cut. It gives how many messages there were.
 */
async function playCut(rules, seed, at, lost, killed, resigning = []) {
  const logs = { host: scratch().log, guest: scratch().log };
  const sides = { host: await hosting(logs.host, rules) };
  let count = 0;
  // The coins are the only thing that a seed does not settle, so here they are the same every time.
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.fill(256 * stream(seed, "coin")()));
  vi.spyOn(Link.prototype, "send").mockImplementation(function (message) {
    const cuts = message.type !== "ping" && ++count === at;
    if (!(cuts && lost)) send.call(this, message);
    if (!cuts) return;
    this.socket.end();
    this.socket.write = (_, written) => written?.();
    for (const side of resigning)
      if (sides[side].hasBegun && sides[side].match.inPlay) resign(sides[side].match);
    // Nothing is logged before both fleets are in, so until then there is nothing to resume.
    for (const side of sides.host.match && sides.guest.match ? killed : []) sides[side].hangUp();
  });
  sides.guest = await joining(logs.guest, meetingOf(sides.host));
  // A side that has closed its game and left hears no more, so a person on the other side stops waiting.
  const stopWaiting = setInterval(() => {
    const both = Object.values(sides);
    if (both.some(({ ended, match }) => ended && match?.closed))
      for (const { seat } of both) if (seat.evidence.reveal) seat.match.close();
    for (const { news } of both) news.tell();
  }, 50);
  await Promise.all(
    ["host", "guest"].map(async (side) => {
      await playSide(sides[side], seed, { hints: true });
      if (!sides[side].ended) return;
      const back = await resumed(logs[side]);
      if (!back) return;
      sides[side] = back;
      await playSide(back, seed, { hints: true });
    }),
  );
  clearInterval(stopWaiting);
  const [host, guest] = Object.values(logs).map((log) => {
    const { records, unreadable, skipped } = readLog(log);
    expect([records.length, unreadable, skipped]).toEqual([1, [], 0]);
    expect(verifyGame(logAt(log), 1).status).toBe("verified");
    expect(records[0].replay.missingLines).toEqual([]);
    return records[0].game;
  });
  for (const session of Object.values(sides)) {
    expect(session.fault).toBeUndefined();
    session.hangUp();
  }
  expect(host.boards.Player1).toEqual(guest.boards.Player2);
  expect(host.boards.Player2).toEqual(guest.boards.Player1);
  if (resigning.length === 0)
    expect(host.hints.map(({ after }) => after)).toEqual(guest.hints.map(({ after }) => after));
  expect(host.outcome).toEqual({ ...guest.outcome, winner: opponentOf(guest.outcome.winner) });
  return { count, game: host };
}

it.each([
  ["single shots", rulesOf(2, 3, "2"), []],
  ["single shots", rulesOf(2, 3, "2"), ["host"]],
  ["a salvo", rulesOf(3, 3, "2,1", { turns: "salvo", announce: "hits" }), ["guest"]],
  ["a streak", rulesOf(2, 3, "2,1", { turns: "streak", announce: "sinkings" }), ["host", "guest"]],
])("loses nothing of %s, cut at every message, case %#", async (seed, rules, killed) => {
  const whole = await playCut(rules, seed, 0, false, []);
  expect(whole.count).toBeGreaterThan(15);
  for (let at = 1; at <= whole.count; at++)
    for (const lost of [true, false]) {
      const { game } = await playCut(rules, seed, at, lost, killed);
      expect(game.volleys, `message ${at}`).toEqual(whole.game.volleys);
    }
});

it.each([[["host"]], [["guest"]], [["host", "guest"]]])(
  "reaches one result when %j resign at any cut",
  async (resigning) => {
    const rules = rulesOf(2, 2, "2");
    const { count } = await playCut(rules, "resign", 0, false, []);
    const endings = new Set();
    for (let at = 1; at <= count; at++)
      for (const lost of [true, false])
        endings.add(
          (await playCut(rules, "resign", at, lost, lost ? [] : resigning, resigning)).game.outcome.by,
        );
    expect(endings.size).toBe(2);
  },
);

it("holds a shot that was fired while the link was down", async () => {
  const { host, guest, hostFolder, guestFolder } = await pair();
  const [first, log] = host.match.status === "person" ? [host, hostFolder.log] : [guest, guestFolder.log];
  const other = first === host ? guestFolder.log : hostFolder.log;
  (first === host ? guest : host).hangUp();
  await until(first, () => !first.linked);
  expect(first.match.view.trouble).toMatch(/^Waiting for (Ann|Bo) to reconnect/);
  fireAt(first.match, [{ row: 2, col: 1 }]);
  first.hangUp();

  const again = await resumed(log);
  expect([again.match.status, again.match.game.aimed]).toEqual(["remote", [{ row: 2, col: 1 }]]);
  await resumed(other);
  await until(again, () => again.match.game.volleys.length > 0);
  expect(shotsBy(again.match.game, "Player1")[0].cell).toEqual({ row: 2, col: 1 });
});

it("delivers a resignation that was made while the link was down", async () => {
  const { host, guest, hostFolder, guestFolder } = await pair();
  await guest.leave();
  resign(host.match);
  await host.leave();

  const back = [await resumed(hostFolder.log), await resumed(guestFolder.log)];
  await Promise.all(back.map((session) => playSide(session)));
  expect(back.map(({ match, seat }) => `${match.game.outcome.winner} ${seat.honesty.kind}`)).toEqual([
    "Player2 ok",
    "Player1 ok",
  ]);
});

it("tells a waiting guest that the host's game is not running", async () => {
  const { host, guest } = await pair();
  await host.leave();
  await until(guest, () => guest.notice);
  expect(guest.match.view.trouble).toMatch(
    /^Waiting for Ann to reconnect.* neither the host's game nor a tunnel/,
  );
});

it("calls a game off when a log has lost its tail, and blames nobody", async () => {
  const { host, guest, hostFolder, guestFolder } = await pair(rulesOf(6, 6, "3"));
  const early = hostFolder.read();
  void playSide(guest);
  await until(host, () => host.match.status === "person");
  fireAt(host.match, [{ row: 0, col: 0 }]);
  await until(guest, () => shotsBy(guest.match.game, "Player2").length > 0);
  host.hangUp();
  hostFolder.write("battleship.log", early);
  const back = await resumed(hostFolder.log);
  await until(back, () => back.fault);
  await until(guest, () => guest.fault);
  expect([back.fault, guest.fault]).toEqual(Array(2).fill(expect.stringContaining("Nobody is at fault")));
  for (const { log } of [hostFolder, guestFolder])
    expect([(await indexOfLog(log)).games[0].result, verifyGame(logAt(log), 1).status]).toEqual([
      "called off",
      "partly verified",
    ]);
});

it("gives the two sides of one log to the two who resume it", async () => {
  const { log } = scratch();
  const host = await hosting(log);
  const guest = await joining(log, meetingOf(host));
  await until(guest, () => guest.rules);
  for (const session of [host, guest])
    session.place([
      { row: 0, col: 0, length: 2, direction: "H" },
      { row: 2, col: 2, length: 1, direction: "H" },
    ]);
  for (const session of [host, guest]) await until(session, () => session.hasBegun);
  for (const session of [host, guest]) session.hangUp();

  // Another program has taken the port meanwhile.
  const squatter = createServer((socket) => socket.destroy());
  await once(squatter.listen(meetingOf(host).port, LOOPBACK.address), "listening");
  onTestFinished(() => void squatter.close());
  const back = [await resumed(log), await resumed(log)];
  expect(back.map(({ side }) => side)).toEqual(["host", "guest"]);
  await Promise.all(back.map((session) => playSide(session)));
  expect([1, 2].map((number) => verifyGame(logAt(log), number).status)).toEqual(["verified", "verified"]);
  expect((await reportOn(log)).people.games).toBe(1);
});

it("finds a host that has moved, at this resume and the next", async () => {
  const { host, guest, hostFolder, guestFolder } = await pair();
  for (const session of [host, guest]) session.hangUp();
  const moved = await resumed(hostFolder.log, { port: 0 });
  expect(moved.match.view.trouble).toContain(moved.invites[0]);
  const told = await joining(guestFolder.log, meetingOf(moved));
  await until(told, () => told.linked);
  for (const session of [moved, told]) session.hangUp();
  const back = [await resumed(hostFolder.log), await resumed(guestFolder.log)];
  await Promise.all(back.map((session) => playSide(session)));
  expect(back.map(({ seat }) => seat.honesty.kind)).toEqual(["ok", "ok"]);
});

it("stays open for a guest who quits on the end screen before its reveal has arrived", async () => {
  const { host, guest, guestFolder } = await pair();
  const spy = vi.spyOn(Link.prototype, "send").mockImplementation(function (message) {
    if (this !== guest.link || !["reveal", "done"].includes(message.type)) send.call(this, message);
  });
  resign(host.match);
  await until(guest, () => guest.seat.honesty);
  await guest.leave();
  spy.mockRestore();
  await Promise.all([playSide(host), playSide(await resumed(guestFolder.log))]);
  expect(host.seat.honesty.kind).toBe("ok");
});

it.each(["host", "guest"])(
  "closes on both sides if the %s dies as soon as its own game is closed",
  async (side) => {
    const sides = await pair();
    const [dying, other] = side === "host" ? [sides.host, sides.guest] : [sides.guest, sides.host];
    const { match, link } = dying;
    const { close } = match;
    match.close = () => {
      close.call(match);
      link.socket.destroy();
      dying.hangUp();
    };
    resign(match);
    await until(other, () => !other.linked);
    expect([match.closed, other.match.closed]).toEqual([true, true]);
  },
);

it("has a move on the disk before it sends it", async () => {
  const { host } = await pair();
  const sync = vi.spyOn(host.match.journal.file, "syncNow");
  const send = vi.spyOn(host.link, "send");
  resign(host.match);
  await until(host, () => host.match.closed);
  const sent = send.mock.calls.findIndex(([{ type }]) => type === "resign");
  expect(sync.mock.invocationCallOrder[0]).toBeLessThan(send.mock.invocationCallOrder[sent]);
});

it("stays open while its log cannot be written, since the other side has yet to hear its last word", async () => {
  const { host, guest } = await pair();
  const { match } = host;
  resign(match);
  const append = vi.spyOn(match.journal.file, "append").mockImplementation(() => {
    throw new Error("the disk is full");
  });
  await until(host, () => host.seat.isDone);
  await sleep(50);
  expect([match.closed, guest.match.closed]).toEqual([false, false]);
  append.mockRestore();
  await until(host, () => match.closed);
  await until(guest, () => guest.match.closed);
});

it("keeps the series on both sides through a resume", async () => {
  const { host, guest, hostFolder, guestFolder } = await pair();
  for (const loser of [host, guest, guest]) {
    resign(loser.match);
    for (const session of [host, guest]) await until(session, () => session.match.closed);
    for (const session of [host, guest]) {
      session.rematch();
      session.place(offeredFleet(SMALL, session.side));
    }
    for (const session of [host, guest]) await until(session, () => session.hasBegun);
  }
  for (const session of [host, guest]) await session.leave();
  const back = [await resumed(hostFolder.log), await joining(guestFolder.log, meetingOf(host))];
  expect(back.map(({ wins }) => wins)).toEqual([host.wins, guest.wins]);
  expect(host.wins).toEqual(["Player2", "Player1", "Player1"]);
});

it("sends again the lines of chat that a silent cut swallowed, and no others", async () => {
  const { host, guest } = await pair();
  const say = (session, text, second) => {
    session.chat.say(text, 1000 * second);
    session.update();
  };
  say(host, "Before", 1);
  await until(guest, () => guest.chat.lines.length > 0);
  const spy = vi.spyOn(Link.prototype, "send").mockImplementation(() => undefined);
  say(host, "One", 2);
  say(host, "Two", 3);
  say(guest, "Three", 1);
  spy.mockRestore();
  host.link.socket.destroy();
  const heard = ({ chat }) => chat.lines.filter(({ isOwn }) => !isOwn).map(({ text }) => text);
  await until(guest, () => heard(guest).includes("Two"));
  await until(host, () => heard(host).length > 0);
  expect([heard(guest), heard(host)]).toEqual([["Before", "One", "Two"], ["Three"]]);
});

it("logs no game if nobody comes, and names the guest who played, not one who left while placing", async () => {
  const { log } = scratch();
  const host = await hosting(log);
  host.place(offeredFleet(SMALL, "alone"));
  const first = kept(
    await joinGame(servicesFor(scratch().log), LIVE, { name: "Cy", coords: "numbers" }, meetingOf(host)),
  );
  await until(host, () => host.linked);
  await first.leave();
  await until(host, () => !host.linked);
  expect(existsSync(log)).toBe(false);
  await Promise.all([playSide(host), playSide(await joining(scratch().log, meetingOf(host)))]);
  expect(readLog(log).records).toMatchObject([{ header: { names: { Player2: "Bo" } } }]);
});

it("gives the seat back to a guest whose link died in silence while placing", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const host = await hosting(scratch().log);
  const gone = await joining(scratch().log, meetingOf(host));
  await until(gone, () => gone.linked);
  Object.assign(gone.link.socket, { write: () => true, end: () => gone.link.socket });
  gone.lost = () => undefined;
  vi.advanceTimersByTime(3000);
  const back = await joining(scratch().log, meetingOf(host));
  await Promise.all([playSide(host), playSide(back)]);
  expect(back.seat.honesty.kind).toBe("ok");
});
