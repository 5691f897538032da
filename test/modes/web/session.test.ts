import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { offeredFleet } from "../../../src/engine/levels/computer-player.ts";
import { allCells } from "../../../src/rules/cell.ts";
import { shotsBy, viewFor } from "../../../src/rules/game.ts";
import { PRESET_TABLE, PRESETS } from "../../../src/rules/presets.ts";
import { covers } from "../../../src/rules/ship.ts";
import { openCells } from "../../../src/rules/view.ts";
import { scratch } from "../../support/files.ts";
import {
  anyRules,
  lookUp,
  readLog,
  reportOn,
  resign,
  rulesOf,
  servicesFor,
  takeHint,
  verdictsOf,
} from "../../support/games.ts";
import { LOOPBACK, until } from "../../support/live.ts";
import { hostingWeb, passTurn, resumedWeb, tabAt, webPair } from "../../support/web.ts";

const cell = (row, col) => ({ row, col });
const across = (row, length) => ({ row, col: 0, length, direction: "H" });
const ROOMY = rulesOf(5, 5, "3,2");

async function playOut(session, tab) {
  while (session.match.inPlay) {
    const { after, volleySize } = tab.view.battle;
    tab.fire(openCells(viewFor(session.match.game, "Player2")).slice(0, volleySize));
    await tab.until((view) => view.battle.after > after);
    await passTurn(session, tab);
  }
  await until(session, () => session.match.closed);
}

it("plays any rules to a game that verifies, counts between people, and shows the page both fleets", () =>
  fc.assert(
    fc.asyncProperty(anyRules(5, 3), async (rules) => {
      const { log } = scratch();
      const { session, tab } = await webPair(log, rules);
      await playOut(session, tab);
      const { ending, target } = tab.view.battle;
      expect(ending.won).toBe(session.match.game.outcome.winner === "Player2");
      expect(target.ships.map(({ ship }) => ship)).toEqual(offeredFleet(rules, "host"));
      expect(verdictsOf(log).map(({ status }) => status)).toEqual(["verified"]);
      expect((await reportOn(log)).people.games).toBe(1);
    }),
    { seed: 30, numRuns: 25 },
  ));

it.each(PRESETS)("sends the same under %s, wherever the ships that have not been hit lie", async (preset) => {
  const rules = PRESET_TABLE[preset];
  const fleets = ["one", "two"].map((seed) => offeredFleet(rules, seed));
  const water = allCells(rules).filter((each) => !fleets.flat().some((ship) => covers(ship, each)));
  const sent = [];
  for (const fleet of fleets) {
    // The toss is fresh, so a game that the host begins is passed over.
    const begun = () => webPair(scratch().log, rules, fleet);
    let pair = await begun();
    while (pair.session.match.header.first !== "Player2") pair = await begun();
    const { session, tab } = pair;
    tab.fire(water.slice(0, tab.view.battle.volleySize));
    await tab.until((view) => view.battle.after > 0);
    await passTurn(session, tab);
    const texts = tab.heard.map((message) =>
      JSON.stringify(message.view).replace(session.match.header.id, ""),
    );
    sent.push([...new Set(texts)]);
  }
  expect(sent[0]).toEqual(sent[1]);
  expect(sent[0].at(-1)).toMatch(/"chance":0\.\d+/);
});

it("fires a volley once, however often it is sent, and no volley that breaks the rules", async () => {
  const rules = rulesOf(5, 5, "3,2", { turns: "streak" });
  const { session, tab } = await webPair(
    scratch().log,
    rules,
    [across(0, 3), across(2, 2)],
    [across(3, 3), across(4, 2)],
  );
  const { id: game, after } = tab.view.battle;
  const volley = { type: "fire", game, after, cells: [cell(0, 0)] };
  tab.send(volley);
  tab.send(volley);
  tab.send({ ...volley, cells: [cell(0, 1)] });
  for (const cells of [[cell(0, 0)], [cell(9, 9)], [cell(0, 1), cell(0, 2)]])
    tab.send({ ...volley, after: after + 1, cells });
  tab.send({ ...volley, game: "other", after: after + 1, cells: [cell(0, 1)] });
  await tab.ask({ type: "say", text: "Done" });
  expect(shotsBy(session.match.game, "Player2").map((shot) => shot.cell)).toEqual([cell(0, 0)]);
});

it("lets no short salvo try for the last ship", async () => {
  const rules = rulesOf(5, 5, "1,1,1", { turns: "salvo" });
  const [own, theirs] = [[0, 1, 2].map((row) => across(row, 1)), [2, 3, 4].map((row) => across(row, 1))];
  const { session, tab } = await webPair(scratch().log, rules, own, theirs);
  tab.fire([cell(0, 0), cell(1, 0), cell(4, 4)]);
  await tab.until((view) => !view.battle.isYourShot);
  await passTurn(session, tab);
  tab.fire([cell(2, 0)]);
  await tab.ask({ type: "say", text: "Done" });
  expect(session.match.game.outcome).toBeUndefined();
});

it("takes no unlawful fleet", async () => {
  const { link } = await hostingWeb(scratch().log, ROOMY);
  const tab = await tabAt(link);
  for (const fleet of [
    [across(0, 3)],
    [across(0, 3), across(0, 2)],
    [across(0, 3), across(1, 1)],
    [across(0, 3), across(7, 2)],
  ]) {
    await tab.ask({ type: "place", fleet });
    expect(tab.view.fleet).toBeUndefined();
  }
  await tab.ask({ type: "place", fleet: [across(0, 3), across(1, 2)] });
  expect(tab.view.fleet).toHaveLength(2);
});

const [SECOND, THIRD] = ["b".repeat(32), "c".repeat(32)];
const FLEET = [across(0, 3), across(1, 2)];

it("keeps the link open until a battle begins, and lets no glance at it see the fleet or keep the seat", async () => {
  const { session, link } = await hostingWeb(scratch().log, ROOMY);
  (await tabAt(link, SECOND)).socket.close(1001);
  const friend = await tabAt(link);
  friend.send({ type: "name", name: "Bo" });
  await friend.ask({ type: "place", fleet: FLEET });

  const glance = await tabAt(link, THIRD);
  await glance.ask({ type: "name", name: "Ann" });
  session.place(FLEET);
  expect([glance.view.fleet, session.match]).toEqual([undefined, undefined]);
  expect((await tabAt(link, undefined, { insists: false })).refusal).toBe("elsewhere");
  glance.socket.close(1001);
  await until(session, () => !session.linked);

  const back = await tabAt(link, undefined, { insists: false });
  await back.ask({ type: "name", name: "Bo" });
  expect(session.match.header).toMatchObject({ names: { Player2: "Bo" }, fleets: { Player2: FLEET } });
  expect([session.invites, (await tabAt(link, THIRD)).refusal]).toEqual([[], "spent"]);
});

it("hands a fleet on to a new link, and lets it be taken back", async () => {
  const { session, link } = await hostingWeb(scratch().log, ROOMY);
  const first = await tabAt(link);
  await first.ask({ type: "place", fleet: FLEET });
  session.renewInvite();
  const second = await tabAt(new URL(session.invites[0]), SECOND);
  expect([second.view.fleet, (await tabAt(link)).refusal]).toEqual([FLEET, "replaced"]);
  second.send({ type: "name", name: "Bo" });
  second.send({ type: "place", fleet: FLEET });
  await second.ask({ type: "unplace" });
  session.place(FLEET);
  expect([second.view.isReady, session.match]).toEqual([false, undefined]);
});

it("gives a battle's seat to another browser only by a fresh link, which outlasts a resume", async () => {
  const { log } = scratch();
  const { session, link, tab } = await webPair(log, ROOMY);
  expect((await tabAt(link, SECOND)).refusal).toBe("spent");
  expect((await tabAt(link)).view.battle.id).toBe(tab.view.battle.id);
  session.renewInvite();
  const fresh = new URL(session.invites[0]);
  expect((await tabAt(link)).view.battle).toBeDefined();
  (await tabAt(fresh, THIRD)).socket.close(1001);
  const second = await tabAt(fresh, SECOND);
  await tab.closed;
  second.fire([cell(4, 4)]);
  await second.until((view) => !view.battle.isYourShot);
  expect((await tabAt(fresh, THIRD)).refusal).toBe("spent");
  await session.leave();

  expect((await resumedWeb(log)).invites).toEqual([]);
  expect((await tabAt(link)).refusal).toBe("unknown");
  expect((await tabAt(fresh, THIRD)).refusal).toBe("unknown");
  expect((await tabAt(fresh, SECOND)).view.battle.id).toBe(session.match.header.id);
  expect(readFileSync(log, "utf8")).not.toContain(SECOND);
  expect(readLog(log)).toMatchObject({ unreadable: [], skipped: 0 });
});

it("offers a fresh link if it resumes on another port", async () => {
  const { log } = scratch();
  const { link } = await webPair(log, ROOMY);
  await (await resumedWeb(log)).leave();
  const moved = await resumedWeb(log);
  expect(moved.trouble).toContain(`Port ${link.port} is in use`);
  expect((await tabAt(new URL(moved.invites[0]), "b".repeat(32))).view.name).toBe("Bo");
});

it("offers a link at the --url that it resumes with, and still knows the browser", async () => {
  const { log } = scratch();
  const { session, link } = await webPair(log, ROOMY);
  await session.leave();
  const back = await resumedWeb(log, { url: "https://name.example/" });
  expect(back.invites).toEqual([expect.stringMatching(/^https:\/\/name\.example\/#[\w-]{24}$/)]);
  expect((await tabAt(link)).view.battle.id).toBe(session.match.header.id);
  expect(back.match.resumeCommand).toMatch(/resume --game 1 --url https:\/\/name\.example\//);
  const tab = await tabAt(link);
  resign(back.match);
  tab.send({ type: "rematch", game: back.match.header.id });
  await until(back, () => back.canRematch);
  back.rematch();
  back.place(offeredFleet(ROOMY, "host"));
  tab.send({ type: "place", fleet: offeredFleet(ROOMY, "friend") });
  await until(back, () => back.match);
  expect(back.match.resumeCommand).toMatch(/resume --url https:\/\/name\.example\//);
});

it("resumes a game that release 2.0.0 left open, with its series, for the browser that had the seat", async () => {
  const folder = scratch();
  folder.write("battleship.log", readFileSync("test/fixtures/format-4-page-open.log"));
  const session = await resumedWeb(folder.log, LOOPBACK);
  const link = new URL("#7H4N-RNYX-REX0-C383-BF8F", session.invites[0]);
  const tab = await tabAt(link, "e4a57f3d583e7b5d04de5175c772b9a5");
  expect(tab.view).toMatchObject({ name: "Bo", battle: { after: 4 } });
  resign(session.match);
  await tab.until((view) => view.battle.ending);
  expect(tab.view.battle.ending.series).toBe("Series: Ann 0, you 2");
  await until(session, () => session.match.closed);
  expect(verdictsOf(folder.log).map(({ status }) => status)).toEqual(["verified", "verified"]);
});

it("keeps the series through a change of browser and a resume, apart from any other series", async () => {
  const { log } = scratch();
  const other = await hostingWeb(log, ROOMY);
  const stranger = await tabAt(other.link, THIRD);
  const { session, link } = await hostingWeb(log, ROOMY);
  const begin = async (host, tab) => {
    tab.send({ type: "rematch", game: tab.view.battle?.id ?? "" });
    tab.send({ type: "name", name: "Bo" });
    host.place(FLEET);
    await tab.ask({ type: "place", fleet: FLEET });
  };
  const lose = async (host, tab) => {
    await tab.ask({ type: "resign", game: tab.view.battle.id });
    await until(host, () => host.match.closed);
    host.rematch();
  };
  for (const [host, tab] of [
    [other.session, stranger],
    [session, await tabAt(link)],
  ]) {
    await begin(host, tab);
    await lose(host, tab);
  }
  session.renewInvite();
  const fresh = new URL(session.invites[0]);
  await begin(session, await tabAt(fresh, SECOND));
  await session.leave();

  const back = await resumedWeb(log);
  const tab = await tabAt(fresh, SECOND);
  resign(back.match);
  await tab.until((view) => view.battle.ending);
  expect([back.wins, tab.view.battle.ending.series]).toEqual([["Player1"], "Series: Ann 1, you 1"]);
  expect(readLog(log)).toMatchObject({ unreadable: [], skipped: 0 });
});

it("keeps a game open until the page has its result, so that resume can still show it", async () => {
  const { log } = scratch();
  const { session, link, tab } = await webPair(log, ROOMY);
  tab.socket.terminate();
  await until(session, () => !session.linked);
  resign(session.match);
  expect(session.absence).toBe("The link to Bo is down. They have not seen the result.");
  await session.leave();

  const back = await resumedWeb(log);
  expect((await tabAt(link)).view.battle.ending.won).toBe(true);
  await until(back, () => back.match.closed);
  expect((await lookUp(servicesFor(log), "resume")).ok).toBe(false);
  expect(verdictsOf(log).map(({ status }) => status)).toEqual(["verified"]);
});

it.each([
  [
    "streak",
    [[cell(1, 0)], [cell(1, 1)], [cell(0, 0)], [cell(4, 4)]],
    "3 hits, then 4,4 is a miss! You sank the Destroyer!",
  ],
  [
    "salvo",
    [
      [cell(1, 0), cell(4, 4)],
      [cell(1, 1), cell(0, 0)],
    ],
    "Hit 1,1 0,0! You sank the Destroyer!",
  ],
])("tells what each shot of a %s did", async (turns, volleys, news) => {
  const rules = rulesOf(5, 5, "3,2", { turns });
  const { session, tab } = await webPair(scratch().log, rules, FLEET, [across(3, 3), across(4, 2)]);
  for (const cells of volleys) {
    await passTurn(session, tab);
    await tab.ask({ type: "fire", game: tab.view.battle.id, after: tab.view.battle.after, cells });
  }
  expect(tab.view.battle.target.news).toBe(news);
});

it.each(["host", "friend"])(
  "keeps the series through a rematch that the %s asks for first",
  async (first) => {
    const { session, tab } = await webPair(scratch().log, ROOMY);
    const game = tab.view.battle.id;
    await tab.ask({ type: "resign", game });
    await until(session, () => session.match.closed);
    if (first === "host") {
      session.rematch();
      session.place(offeredFleet(ROOMY, "again"));
      await tab.until((view) => view.host.wantsGame && view.battle.ending);
    }
    tab.send({ type: "rematch", game });
    tab.send({ type: "place", fleet: offeredFleet(ROOMY, "again") });
    if (first === "friend") {
      await tab.until((view) => view.fleet);
      expect(session.friendWantsRematch).toBe(true);
      session.rematch();
      session.place(offeredFleet(ROOMY, "again"));
    }
    await tab.until((view) => view.battle && view.battle.id !== game);
    resign(session.match);
    await tab.until((view) => view.battle.ending);
    expect(tab.view.battle.ending).toMatchObject({
      won: true,
      text: "Ann resigned.",
      series: "Series: Ann 1, you 1",
    });
  },
);

it("tells the page of a hint, and logs no chat", async () => {
  const { log } = scratch();
  const { session, tab } = await webPair(log, ROOMY);
  takeHint(session.match);
  session.say("Ahoy there");
  await tab.until((view) => view.chat.length > 0);
  expect([tab.view.chat[0].text, tab.view.battle.own.news]).toEqual([
    "Ahoy there",
    expect.stringContaining("Took a hint."),
  ]);
  expect(readFileSync(log, "utf8")).not.toContain("Ahoy");
});
