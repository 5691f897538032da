import { chmodSync, statSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { Link } from "../../../src/modes/live/link.ts";
import { verifyGame } from "../../../src/modes/modes.ts";
import { playSession } from "../../../src/play/session-flow.ts";
import { shotsBy } from "../../../src/rules/game.ts";
import { refuse } from "../../../src/rules/result.ts";
import { shipCells } from "../../../src/rules/ship.ts";
import { POSIX, scratch } from "../../support/files.ts";
import {
  beginSolo,
  fireAt,
  indexOfLog,
  logAt,
  reportOn,
  resign,
  rulesOf,
  servicesFor,
} from "../../support/games.ts";
import { hosting, joining, meetingOf, pair, playSide, resumed, SMALL, until } from "../../support/live.ts";

const send = Link.prototype.send;
afterEach(() => vi.restoreAllMocks());

/** The guest's messages pass through `change`, which gives what to send in their place. */
function tamper(guest, change) {
  vi.spyOn(Link.prototype, "send").mockImplementation(function (message) {
    for (const each of this === guest.link ? [change(message) ?? message].flat() : [message])
      send.call(this, each);
  });
}

async function shootAt(host, guest, cells) {
  void playSide(guest);
  for (const cell of cells) {
    await until(host, () => host.match.status !== "remote");
    if (host.match.status === "person") fireAt(host.match, [cell]);
  }
  await until(host, () => host.match.status !== "remote");
}

const textsOf = (folder) => {
  const { status, findings } = verifyGame(logAt(folder.log), 1);
  return `${status}: ${findings.at(-1).text}`;
};

it("sends nothing of a fleet before the end but its hash", async () => {
  const sent = [];
  vi.spyOn(Link.prototype, "send").mockImplementation(function (message) {
    sent.push(message);
    send.call(this, message);
  });
  const { host, guest, hostFolder } = await pair();
  expect(sent.map(({ type }) => type).join(" ")).toBe("hello hello commit commit coin coin");
  expect(JSON.stringify(sent)).not.toMatch(
    new RegExp(`"row"|${host.match.header.salt}|${guest.match.header.salt}`),
  );
  expect(hostFolder.read()).not.toMatch(
    new RegExp(`places|${meetingOf(host).secret}|${host.match.header.salt}`),
  );
  expect(host.match.game.toMove).not.toBe(guest.match.game.toMove);
});

it("names a lie by its move", async () => {
  const { host, guest, hostFolder } = await pair(rulesOf(6, 6, "2,2"));
  const [cell] = shipCells(guest.match.header.fleets.Player1[0]);
  tamper(guest, (message) =>
    message.type === "answer" ? { type: "answer", shots: [{ cell, hit: false }] } : undefined,
  );
  await shootAt(host, guest, [cell]);
  const number = host.match.game.volleys.find(({ player }) => player === "Player1").firstNumber;
  resign(host.match);
  await until(host, () => host.seat.honesty);
  const lie = `Bo lied at move ${number} (turn 1): ${cell.row},${cell.col} was a hit, not a miss.`;
  expect(host.seat.honesty.text).toBe(lie);
  expect(textsOf(hostFolder).replace(/line \d+: /, "")).toBe(`FAILED: ${lie}`);
  const { people, index } = await reportOn(hostFolder.log, SMALL);
  expect([people.games, index.games[0].tag, host.canRematch]).toEqual([0, "they cheated", false]);
});

it("ends the game at an answer that no fleet could give", async () => {
  const { host, guest, hostFolder } = await pair(rulesOf(1, 3, "2"));
  const cell = { row: 0, col: 1 };
  tamper(guest, (message) =>
    message.type === "answer" ? { type: "answer", shots: [{ cell, hit: false }] } : undefined,
  );
  await shootAt(host, guest, [cell]);
  expect(host.match.game.outcome.winner).toBe("Player1");
  expect(textsOf(hostFolder)).toMatch(/^FAILED: Bo lied by move [12]: no fleet fits/);
});

it("catches a fleet that was moved, even if it fits every answer", async () => {
  const { host, guest, hostFolder } = await pair();
  tamper(guest, (message) =>
    message.type === "reveal" ? { ...message, fleet: host.match.header.fleets.Player1 } : undefined,
  );
  resign(host.match);
  await until(host, () => host.seat.honesty);
  expect(textsOf(hostFolder)).toMatch(/^FAILED: Bo cheated: the fleet revealed is not the one committed to/);
});

it("says that a side left without revealing", async () => {
  const { host, guest, hostFolder } = await pair();
  tamper(guest, (message) => (message.type === "reveal" ? [] : undefined));
  resign(guest.match);
  await until(host, () => host.match.status === "over");
  expect(host.seat.honesty).toBeUndefined();
  await host.leave();
  expect(textsOf(hostFolder)).toMatch(/^partly verified: Bo has not revealed/);
  (await resumed(hostFolder.log)).abandon();
  expect(hostFolder.read()).toMatch(/Player1 won: hits 0/);
  expect(await resumed(hostFolder.log)).toBeUndefined();
});

it("refuses a coin that is not the one committed to", async () => {
  const folder = scratch();
  const host = await hosting(folder.log);
  const guest = await joining(scratch().log, meetingOf(host));
  tamper(guest, (message) => (message.type === "coin" ? { ...message, coin: "0".repeat(32) } : undefined));
  await Promise.race([playSide(host), playSide(guest)]);
  expect([host.fault, host.hasBegun]).toEqual([
    "The link is closed: the other side changed its coin after committing to it.",
    false,
  ]);
  expect(textsOf(folder)).toBe("verified: No shot has been fired.");
});

it("counts a hint only against the side that took it", async () => {
  const { host, guest, hostFolder, guestFolder } = await pair();
  await Promise.all([playSide(host), playSide(guest, "pair", { hints: true })]);
  const indexes = await Promise.all([hostFolder, guestFolder].map(({ log }) => indexOfLog(log)));
  expect(indexes.map(({ games }) => games[0].assisted)).toEqual([false, true]);
});

it("lets either side start", async () => {
  const starters = new Set();
  while (starters.size < 2) starters.add((await pair()).host.match.game.toMove);
  expect([...starters].sort()).toEqual(["Player1", "Player2"]);
});

it.each([
  [
    "a second shot",
    (fire) => [fire, { type: "fire", cells: [{ row: 2, col: 2 }] }],
    "sent a message out of turn",
  ],
  ["a shot off the board", () => ({ type: "fire", cells: [{ row: 9, col: 9 }] }), "fired off the board"],
  [
    "too many shots",
    (fire) => ({ type: "fire", cells: [...fire.cells, { row: 2, col: 2 }] }),
    "fired the wrong number of shots",
  ],
  [
    "an answer to nothing",
    (fire) => ({ type: "answer", shots: [{ cell: fire.cells[0], hit: false }] }),
    "sent a message out of turn",
  ],
  [
    "a new commitment",
    () => ({ type: "commit", fleet: "0".repeat(64), coin: "0".repeat(64) }),
    "sent a message out of turn",
  ],

  [
    "a long message",
    () => ({ type: "ping", pad: "x".repeat(16 * 1024) }),
    "sent a message past the limit of 16 KiB",
  ],
  ["a flood", () => Array(5000).fill({ type: "ping" }), "sent a flood of messages"],
  ["nonsense", () => ({ type: "\x1b[2J" }), "sent a message with a bad type"],
])("ends the link at %s, and keeps the game", async (_, change, reason) => {
  const { host, guest, hostFolder } = await pair();
  if (host.match.status === "person") fireAt(host.match, [{ row: 1, col: 1 }]);
  await until(guest, () => guest.match.status === "person");
  tamper(guest, (message) => (message.type === "fire" ? change(message) : undefined));
  fireAt(guest.match, [{ row: 0, col: 0 }]);
  await until(host, () => host.fault);
  expect([host.match.status, host.fault]).toEqual([
    "broken off",
    `The link is closed: the other side ${reason}.`,
  ]);
  expect(textsOf(hostFolder)).toMatch(/^partly verified/);
  // A side that is flooding may not be listening.
  if (!/flood|limit/.test(reason))
    await until(guest, () => guest.fault?.includes(`says that this one ${reason}`));
});

it("takes no answer about another cell, nor one that holds back a wreck", async () => {
  for (const change of [
    (shot) => ({ ...shot, cell: { row: 1, col: (shot.cell.col + 1) % 3 } }),
    ({ wreck, ...shot }) => shot,
  ]) {
    const { host, guest } = await pair();
    tamper(guest, (message) =>
      message.type === "answer" ? { ...message, shots: message.shots.map(change) } : undefined,
    );
    await shootAt(host, guest, shipCells(guest.match.header.fleets.Player1[1]));
    expect([host.match.status, shotsBy(host.match.game, "Player1")]).toEqual(["broken off", []]);
  }
});

it("plays a rematch on the same link", async () => {
  const { host, guest, guestFolder } = await pair(SMALL);
  await Promise.all([playSide(host), playSide(guest)]);
  const { link } = host;
  guest.rematch();
  await until(host, () => host.friendWantsRematch);
  host.rematch();
  await Promise.all([playSide(host, "again"), playSide(guest, "again")]);
  expect([
    host.link === link,
    guest.match.header.round,
    verifyGame(logAt(guestFolder.log), 2).status,
  ]).toEqual([true, 2, "verified"]);
});

it("names a reveal of other ships as false, and gives that side no rematch", async () => {
  const { host, guest, hostFolder } = await pair();
  tamper(guest, (message) =>
    message.type === "reveal" ? { ...message, fleet: message.fleet.slice(1) } : undefined,
  );
  resign(guest.match);
  await until(host, () => host.match.closed);
  expect([textsOf(hostFolder), host.canRematch]).toEqual([
    expect.stringMatching(/^FAILED: Bo cheated: the fleet revealed is false/),
    false,
  ]);
});

it("counts a loss in no score until the winner has revealed", async () => {
  const { host, guest, hostFolder } = await pair();
  tamper(guest, (message) => (message.type === "reveal" ? [] : undefined));
  resign(host.match);
  await until(guest, () => guest.match.game.outcome);
  host.abandon();
  expect(await reportOn(hostFolder.log)).toMatchObject({
    people: { games: 0 },
    index: { games: [{ tag: "fleet not shown" }] },
  });
});

it.runIf(POSIX)("keeps a live game's log from other users, be it new or old", async () => {
  const [fresh, old] = [scratch(), scratch()];
  chmodSync(old.write("battleship.log", "a note\n"), 0o644);
  for (const { log } of [fresh, old]) {
    await expect(playSession(async () => refuse("No network."))(servicesFor(log))).rejects.toThrow(
      "No network.",
    );
    beginSolo(log, "any");
    expect(statSync(log).mode & 0o077).toBe(0);
  }
});

it("keeps a ship's name as text in the guest's log", async () => {
  const { host, guest, guestFolder } = await pair(rulesOf(2, 3, "Battleship log format 9:2"));
  await Promise.all([playSide(host), playSide(guest)]);
  expect(textsOf(guestFolder)).toMatch(/^verified/);
});
