import { afterEach, expect, it, vi } from "vitest";
import { Link } from "../../../src/modes/live/link.ts";
import { verifyGame } from "../../../src/modes/modes.ts";
import { shotsBy } from "../../../src/rules/game.ts";
import { stream } from "../../../src/rules/random.ts";
import { scratch } from "../../support/files.ts";
import { logAt, readLog, rulesOf } from "../../support/games.ts";
import { hosting, joining, meetingOf, pair, playSide, resumed, until } from "../../support/live.ts";

afterEach(() => vi.restoreAllMocks());

const send = Link.prototype.send;

/**
 * One game, cut at its message number `at`, which is lost or just gets through. The sides that are `killed`
 * come back from their logs alone. It gives how many messages there were.
 */
async function playCut(rules, seed, at, lost, killed) {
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
    this.socket.write = () => true;
    // Nothing is logged before the host's first word of the game, so until then there is nothing to resume.
    for (const side of sides.host.match ? killed : []) {
      sides[side].hangUp();
      sides[side].news.tell();
    }
  });
  sides.guest = await joining(logs.guest, meetingOf(sides.host));
  await Promise.all(
    ["host", "guest"].map(async (side) => {
      await playSide(sides[side], seed, { hints: true });
      if (!sides[side].ended) return;
      const back =
        (await resumed(logs[side])) ??
        (side === "guest" && !sides.guest.match && (await joining(logs.guest, meetingOf(sides.host))));
      if (!back) return;
      sides[side] = back;
      // A side that has all that it needs does not wait for one that has gone.
      if (back.match?.revealed && sides[side === "host" ? "guest" : "host"].match?.closed) back.leave();
      await playSide(back, seed, { hints: true });
    }),
  );
  const [host, guest] = Object.values(logs).map((log) => {
    const { records, unreadable, skipped } = readLog(log);
    expect([records.length, unreadable, skipped]).toEqual([1, [], 0]);
    expect(verifyGame(logAt(log), 1).status).toBe("verified");
    expect(records[0].missingLines).toEqual([]);
    return records[0].game;
  });
  for (const session of Object.values(sides)) {
    expect(session.fault).toBeUndefined();
    session.hangUp();
  }
  expect(host.boards.Player1).toEqual(guest.boards.Player2);
  expect(host.boards.Player2).toEqual(guest.boards.Player1);
  expect(host.hints.map(({ after }) => after)).toEqual(guest.hints.map(({ after }) => after));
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

it("holds a shot that was fired while the link was down", async () => {
  const { host, guest, hostFolder, guestFolder } = await pair();
  const [first, log] = host.match.status === "person" ? [host, hostFolder.log] : [guest, guestFolder.log];
  const other = first === host ? guestFolder.log : hostFolder.log;
  (first === host ? guest : host).hangUp();
  await until(first, () => !first.linked);
  expect(first.match.view.linkTrouble).toMatch(/^Waiting for (Ann|Bo) to reconnect/);
  first.match.target([{ row: 2, col: 1 }]);
  first.hangUp();

  const again = await resumed(log);
  expect([again.match.status, again.match.game.aimed]).toEqual(["remote", [{ row: 2, col: 1 }]]);
  await resumed(other);
  await until(again, () => again.match.game.volleys.length > 0);
  expect(shotsBy(again.match.game, "Player1")[0].cell).toEqual({ row: 2, col: 1 });
});

it("delivers a resignation that was made while the link was down", async () => {
  const { host, guest, hostFolder, guestFolder } = await pair();
  guest.leave();
  host.match.resign();
  host.leave();
  expect(host.match.summary().lines.join("\n")).toMatch(
    /If the link dropped, finish with: battleship resume/,
  );
  const back = [await resumed(hostFolder.log), await resumed(guestFolder.log)];
  await Promise.all(back.map((session) => playSide(session)));
  expect(back.map(({ match }) => `${match.game.outcome.winner} ${match.honesty.kind}`)).toEqual([
    "Player2 ok",
    "Player1 ok",
  ]);
});

it("tells a waiting guest that the host's game is not running", async () => {
  const { host, guest } = await pair();
  host.leave();
  await until(guest, () => guest.notice);
  expect(guest.match.view.linkTrouble).toBe("Waiting for Ann to reconnect. The host's game is not running.");
});

it("says that a log is behind, and blames nobody", async () => {
  const { host, guest, hostFolder } = await pair(rulesOf(6, 6, "3"));
  const early = hostFolder.read();
  void playSide(guest);
  await until(host, () => host.match.status === "person");
  host.match.target([{ row: 0, col: 0 }]);
  await until(guest, () => shotsBy(guest.match.game, "Player2").length > 0);
  host.hangUp();
  hostFolder.write("battleship.log", early);
  const back = await resumed(hostFolder.log);
  await until(back, () => back.fault);
  expect(back.fault).toBe("The link is closed: the other side has moves of yours that your log lacks.");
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
  for (const session of [host, guest]) await until(session, () => session.match?.tossed);
  for (const session of [host, guest]) session.hangUp();

  const back = [await resumed(log), await resumed(log)];
  expect(back.map(({ side }) => side)).toEqual(["host", "guest"]);
  await Promise.all(back.map((session) => playSide(session)));
  expect([1, 2].map((number) => verifyGame(logAt(log), number).status)).toEqual(["verified", "verified"]);
});
