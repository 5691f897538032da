import { afterEach, expect, it, vi } from "vitest";
import { Link } from "../../../src/modes/live/link.ts";
import { verifyGame } from "../../../src/modes/modes.ts";
import { shotsBy } from "../../../src/rules/game.ts";
import { shipCells } from "../../../src/rules/ship.ts";
import { statsReport } from "../../../src/stats/stats-report.ts";
import { scratch } from "../../support/files.ts";
import { logAt, rulesOf } from "../../support/games.ts";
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

async function fireAt(host, guest, cells) {
  void playSide(guest);
  for (const cell of cells) {
    await until(host, () => host.match.status !== "remote");
    if (host.match.status === "person") host.match.target([cell]);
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
  await fireAt(host, guest, [cell]);
  const { number } = {
    number: host.match.game.volleys.find(({ player }) => player === "Player1").firstNumber,
  };
  host.match.resign();
  await until(host, () => host.match.honesty);
  const lie = `Bo lied at move ${number} (turn 1): ${cell.row},${cell.col} was a hit, not a miss.`;
  expect(host.match.honesty.text).toBe(lie);
  expect(textsOf(hostFolder).replace(/line \d+: /, "")).toBe(`FAILED: ${lie}`);
  const { people, summary } = statsReport(hostFolder.log, SMALL, "2026-01-01");
  expect([people.games, summary.games[0].category]).toEqual([0, "cheat"]);
});

it("ends the game at an answer that no fleet could give", async () => {
  const { host, guest, hostFolder } = await pair(rulesOf(1, 3, "2"));
  const cell = { row: 0, col: 1 };
  tamper(guest, (message) =>
    message.type === "answer" ? { type: "answer", shots: [{ cell, hit: false }] } : undefined,
  );
  await fireAt(host, guest, [cell]);
  expect(host.match.game.outcome.winner).toBe("Player1");
  expect(textsOf(hostFolder)).toMatch(/^FAILED: Bo lied by move [12]: no fleet fits/);
});

it("catches a fleet that was moved, even if it fits every answer", async () => {
  const { host, guest, hostFolder } = await pair();
  tamper(guest, (message) =>
    message.type === "reveal" ? { ...message, fleet: host.match.header.fleets.Player1 } : undefined,
  );
  host.match.resign();
  await until(host, () => host.match.honesty);
  expect(textsOf(hostFolder)).toMatch(/^FAILED: Bo cheated: the fleet revealed is not the one committed to/);
});

it("says that a side left without revealing", async () => {
  const { host, guest, hostFolder } = await pair();
  tamper(guest, (message) => (message.type === "reveal" ? [] : undefined));
  guest.match.resign();
  await until(host, () => host.match.status === "over");
  expect(host.match.honesty).toBeUndefined();
  host.leave();
  expect(host.match.summary().lines).toContain("Bo has not revealed the fleet, so no answer is checked.");
  expect(textsOf(hostFolder)).toMatch(/^partly verified: Bo has not revealed/);
  (await resumed(hostFolder.log)).leave();
  expect(hostFolder.read()).toMatch(/Player1 won: hits 0/);
  expect(await resumed(hostFolder.log)).toBeUndefined();
});

it("refuses a coin that is not the one committed to", async () => {
  const folder = scratch();
  const host = await hosting(folder.log);
  const guest = await joining(scratch().log, meetingOf(host));
  tamper(guest, (message) => (message.type === "coin" ? { ...message, coin: "0".repeat(32) } : undefined));
  await Promise.race([playSide(host), playSide(guest)]);
  expect([host.fault, host.match.tossed]).toEqual([
    "The link is closed: the other side changed its coin after seeing yours.",
    false,
  ]);
  expect(textsOf(folder)).toMatch(/^partly verified: The toss/);
});

it("counts a hint only against the side that took it", async () => {
  const { host, guest, hostFolder, guestFolder } = await pair();
  await Promise.all([playSide(host), playSide(guest, "pair", { hints: true })]);
  const categoryIn = ({ log }) => statsReport(log, SMALL, "2026-01-01").summary.games[0].category;
  expect([hostFolder, guestFolder].map(categoryIn)).toEqual(["counted", "assisted"]);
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
    "an early reveal",
    () => ({ type: "reveal", fleet: [{ row: 0, col: 0, length: 2, direction: "H" }], salt: "0".repeat(32) }),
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
  if (host.match.status === "person") host.match.target([{ row: 1, col: 1 }]);
  await until(guest, () => guest.match.status === "person");
  tamper(guest, (message) => (message.type === "fire" ? change(message) : undefined));
  guest.match.target([{ row: 0, col: 0 }]);
  await until(host, () => host.fault);
  expect([host.match.status, ...host.match.summary().faults]).toEqual([
    "broken off",
    `The link is closed: the other side ${reason}.`,
  ]);
  expect(textsOf(hostFolder)).toMatch(/^partly verified/);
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
    await fireAt(host, guest, shipCells(guest.match.header.fleets.Player1[1]));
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
