import { expect, it } from "vitest";
import { allCells } from "../../src/rules/cell.ts";
import { scratch } from "../support/files.ts";
import { begin, play } from "../support/games.ts";

it("has nemesis say how many games it knows before a game, and where it hid only after", async () => {
  const { log } = scratch();
  const greetingOf = (match) => match.greeting((player) => player).slice(1);
  expect(greetingOf(await begin(log, "first", { level: "nemesis" }))).toEqual([]);
  for (const seed of ["a", "b", "c"]) {
    const earlier = await begin(log, seed, { level: "easy" });
    for (const cell of allCells(earlier.game.rules)) {
      if (earlier.status === "level") await earlier.computerFires();
      if (earlier.status === "person") earlier.target([cell]);
    }
  }

  const match = await begin(log, "later", { level: "nemesis" });
  expect(greetingOf(match)).toEqual(["Nemesis knows 3 of your games."]);
  expect(await match.remarks()).toEqual([]);
  expect(greetingOf(await begin(log, "other", { level: "expert" }))).toEqual([]);

  await play(match, { until: 2 });
  match.resign();
  expect(await match.remarks()).toEqual([
    expect.stringContaining("your last 4 games"),
    expect.stringContaining("where you have looked late"),
  ]);
});
