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
  expect(battleship(scratch().path, "advise --rules salvo", "miss\n").stdout).toMatch(
    /How many shots.*\nType how many shots you have, or a cell/,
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

it.each([
  ["miss\nhit\nhit\nsunk\n\n", "Afloat: Battleship.\nOf Cruiser and Destroyer, 1 has sunk.\n"],
  ["0 0 sunk Battleship\n", "Afloat: Cruiser, Destroyer.\nBattleship has sunk.\n"],
])("lists no ship as afloat that may have sunk after %j", (answers, fleet) => {
  const args = "advise --size 8x8 --fleet 4,3,2 --announce sinkings";
  expect(battleship(scratch().path, args, `${answers}board\n`).stdout).toContain(fleet);
});

describe("a salvo that is half answered", () => {
  const START = "advise --size 6x6 --fleet 3,3,2,2 --turns salvo";
  const prompts = ({ stdout }) => stdout.match(/^(?:Fire at|How many).*/gm);

  it.each([
    ["4 miss hit", "miss miss 4"],
    ["3 miss miss miss 2 hit", "miss 1"],
    ["2 miss miss 3 hit undo undo", "hit 3 miss"],
    ["3 miss undo", "miss miss miss"],
  ])("goes on after %j as if there had been no pause", (before, after) => {
    const { path } = scratch();
    const typed = (words: string) => `${words.replaceAll(" ", "\n")}\n`;
    const unbroken = prompts(battleship(scratch().path, START, typed(`${before} ${after}`)));
    const first = prompts(battleship(path, START, typed(before)));
    const resumed = prompts(battleship(path, "resume", typed(after)));
    expect(resumed[0]).toMatch(/^Fire at/);
    expect([...first.slice(0, -1), ...resumed]).toEqual(unbroken);
    expect(battleship(path, "verify --strict")).toMatchObject({ status: 0, stderr: "" });
  });

  it("keeps its cells on the screen, and how many shots there were", async () => {
    const { game, folder } = await startScreens(START, "4 shots a turn");
    await game.press("-", /Fire at \S+, \S+ and \S+ +3 shots a turn/);
    await game.press("m", /Fire at \S+ and \S+ +3 shots a turn/);
    const [advice] = /Fire at .* a turn/.exec(game.screen);
    await game.press("q", "Game paused");
    expect((await startScreens("resume", "Fire at", {}, folder)).game.screen).toContain(advice);
  });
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
