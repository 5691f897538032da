import { describe, expect, it } from "vitest";
import { battleship, locate, mouse } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { startScreens } from "../../support/screens.ts";

it("keeps several games open in plain mode, and counts none in the stats", () => {
  const { path } = scratch();
  expect(battleship(path, "advise --size 1x3 --fleet 2", "miss\nhit\n").stdout).toMatch(
    /Fire at 0,1 \(100%\)\.\nNo fleet fits.*\nFire at 0,1 \(100%\)\.\nFire at 0,[02] \(50%\)/,
  );
  expect(battleship(path, "advise --rules salvo", "2\nmiss\n").stdout).toMatch(
    /How many shots.*\nYour salvo: \S+ and \S+\nFire at .*\nFire at /,
  );
  expect(battleship(path, "resume --game 1", "sunk\n").stdout).toContain("All sunk in 2 shots.");
  expect(JSON.parse(battleship(path, "stats --json").stdout)).toMatchObject({
    games: 0,
    rating: null,
    solo: { games: 0 },
    skippedLines: 0,
  });
  expect(battleship(path, "verify --strict").status).toBe(0);
});

describe("--board", () => {
  const advise = (grid, flags = "") =>
    battleship(
      scratch().path,
      `advise --board - --json --size 3x4 --fleet Cruiser:3,Destroyer:2 ${flags}`,
      grid,
    );

  it.each([
    "dd--\nm---\n-*m-\n",
    "Player2's Board\n  0 1 2 3\n0 d d - -\n1 m - - -\n2 - * m -\nAfloat: Cruiser.\n",
    ",1,2,3,4\r\nA,D,D,.,.\r\nB,M,.,.,.\r\nC,.,*,M,.\r\n",
  ])("says that no fleet fits %j", (grid) => {
    expect(advise(grid)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^No fleet fits.*(2,1|C2)/),
    });
  });

  it("gives the best cell and every chance", () => {
    const { best, chance, chances } = JSON.parse(advise("dd--\nm---\n-*--\n").stdout);
    expect([best, chance, chances[2]]).toEqual([{ row: 2, col: 2 }, 1, [0.5, 1, 1, 0.5]]);
  });

  it.each([
    ["dd--\nm-x-\n----\n", /line 2: "x" is no mark/],
    ["----\n----\n", /2 rows/],
    ["-----\n", /--size/],
    ["-".repeat(70_000), /64 KiB/],
  ])("names fault %#", (grid, cause) => {
    expect(advise(grid)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  });
});

it("takes each answer on the screen with one key or click, and goes on after leaving", async () => {
  const { game, folder } = await startScreens("advise", "Which game");
  await game.press("2", /Fire at [A-J]\d/);
  await game.press(mouse(0, locate(game, "m miss")), "1 shot ");
  await game.press("H4h", "Which ship was it?");
  await game.press("p", "2 shots");
  await game.press("H5s", "Sunk: Patrol Boat.");
  await game.press("u", "Taken back");
  await game.press("q", "Game paused");
  await startScreens("resume", /H .*P[\s\S]*2 shots/, {}, folder);
});
