import { expect, it } from "vitest";
import { verifyLog } from "../../../src/app/history/verify.ts";
import { firstPlayer, offeredFleet } from "../../../src/app/play/computer-player.ts";
import { range } from "../../../src/core/list.ts";
import { STANDARD_RULES } from "../../../src/core/rules.ts";
import { scratch } from "../../support/files.ts";
import { logAt, movesIn, playedLog, rulesOf } from "../../support/games.ts";

// `verify` draws all of this from the seed again, so none of it may ever change.

it("deals from a seed as it always has, on cramped boards too", async () => {
  const boards = {
    standard: STANDARD_RULES,
    "drawn whole after many tries": rulesOf(10, 10, "4,3,3,2,2,2,1,1,1,1", { touching: false }),
    "placed ship by ship": rulesOf(8, 8, "5,5,4,4,4,4,3,3,3,3,3,2,2,2,2"),
    "packed solid": rulesOf(6, 6, "4,4,4,3,3,3,3,3,3,2,2,2"),
    "packed apart": rulesOf(7, 7, "3,3,3,3,3,3,3,3", { touching: false }),
  };
  const lines = Object.entries(boards).flatMap(([name, rules]) =>
    range(2).map((rerolls) => {
      const ships = offeredFleet(rules, "pinned", rerolls).map(
        (ship) => `${ship.row}${ship.col}${ship.direction}`,
      );
      return `${name}: ${ships.join(" ")}`;
    }),
  );
  const first = range(12).map((seed) => firstPlayer(`${seed}`).at(-1));
  await expect([...lines, `first: ${first.join(" ")}`, ""].join("\n")).toMatchFileSnapshot(
    "pinned/deals.txt",
  );
});

it("cheats as it always has", async () => {
  const lines = [];
  for (const turns of ["single", "salvo"] as const) {
    const log = await playedLog(scratch().log, "pinned", { cheat: 3, rules: { ...STANDARD_RULES, turns } });
    const shots = movesIn(log).flatMap((move) => /Player2 fires at (\S+):/.exec(move)?.[1] ?? []);
    lines.push(`${turns}: ${shots.join(" ")}\n`);
  }
  await expect(lines.join("")).toMatchFileSnapshot("pinned/cheat.txt");
});

it("verifies every game of the frozen log in full", () => {
  const verdicts = [...verifyLog(logAt("test/fixtures/format-1.log"), undefined, { skipped: 0, games: 0 })];
  expect(verdicts.map(({ status }) => status)).toEqual(range(6).map(() => "verified"));
});
