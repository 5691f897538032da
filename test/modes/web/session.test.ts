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
import { anyRules, readLog, reportOn, resign, rulesOf, takeHint, verdictsOf } from "../../support/games.ts";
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
    const texts = tab.heard.map((message) => JSON.stringify(message).replace(session.match.header.id, ""));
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
  tab.send({ type: "say", text: "Done" });
  await tab.until((view) => view.said);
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
  tab.send({ type: "say", text: "Done" });
  await tab.until((view) => view.said);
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

it("gives the seat to the first browser, and to another only by a fresh link, which outlasts a resume", async () => {
  const { log } = scratch();
  const { session, link, tab } = await webPair(log, ROOMY);
  const [second, refused] = ["b".repeat(32), [{ type: "refused" }]];
  expect((await tabAt(link, second)).heard).toEqual(refused);
  expect((await tabAt(link)).view.battle.id).toBe(tab.view.battle.id);
  session.renewInvite();
  const fresh = new URL(session.invites[0]);
  expect((await tabAt(link)).view.battle).toBeDefined();
  expect((await tabAt(fresh, second)).view.battle.id).toBe(session.match.header.id);
  await tab.closed;
  expect(tab.heard.at(-1)).toEqual({ type: "refused" });
  await session.leave();

  expect((await resumedWeb(log)).invites).toEqual([]);
  expect((await tabAt(link)).heard).toEqual(refused);
  expect((await tabAt(fresh, "c".repeat(32))).heard).toEqual(refused);
  expect((await tabAt(fresh, second)).view.battle.isYourShot).toBe(true);
  expect(readFileSync(log, "utf8")).not.toContain(second);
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

it.each(["host", "friend"])(
  "keeps the series through a rematch that the %s asks for first",
  async (first) => {
    const { session, tab } = await webPair(scratch().log, ROOMY);
    const game = tab.view.battle.id;
    await tab.ask({ type: "resign", game });
    await tab.until((view) => view.battle.ending);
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
  await tab.until((view) => view.host.said);
  expect([tab.view.host.said.text, tab.view.battle.own.news]).toEqual([
    "Ahoy there",
    expect.stringContaining("Ann took a hint."),
  ]);
  expect(readFileSync(log, "utf8")).not.toContain("Ahoy");
});
