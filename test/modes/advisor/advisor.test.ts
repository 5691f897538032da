import { describe, expect, it } from "vitest";
import { adviceOn } from "../../../src/modes/advisor/advice.ts";
import { AdvisedGame } from "../../../src/modes/advisor/advised-game.ts";
import { parseAnswerText } from "../../../src/modes/advisor/typed-answer.ts";
import { findGame } from "../../../src/play/find-game.ts";
import { boardWith, fire, shipNamedBy, shipsAfloat, shotResult } from "../../../src/rules/board.ts";
import { allCells } from "../../../src/rules/cell.ts";
import { foundBoardView } from "../../../src/rules/game-view.ts";
import { range } from "../../../src/rules/list.ts";
import { PRESET_TABLE } from "../../../src/rules/presets.ts";
import { shuffled, stream } from "../../../src/rules/random.ts";
import { randomFleet } from "../../../src/rules/random-fleet.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { ANNOUNCEMENTS, STANDARD_RULES } from "../../../src/rules/rules.ts";
import { battleship, locate, mouse } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { logAt, readLog, rulesOf, servicesFor } from "../../support/games.ts";
import { viewAfter } from "../../support/positions.ts";
import { startScreens } from "../../support/screens.ts";

const start = (rules, log = scratch().log) =>
  AdvisedGame.start(servicesFor(log), { rules, coords: "numbers" });
const say = (game, text) =>
  game.answer(unwrap(parseAnswerText(game.header.rules, game.notation, text, { row: 0, col: 0 })));

it.each(ANNOUNCEMENTS)("takes a game under way in any order, under %s, and gives one advice", (announce) => {
  const rules = rulesOf(6, 6, "4,3,3,2", { announce });
  for (const seed of range(25)) {
    const random = stream(`${seed}`, "");
    const { shots } = viewAfter(
      rules,
      randomFleet(rules, random),
      shuffled(random, allCells(rules)).slice(0, 27),
    );
    const lines = shots.map(
      (shot) =>
        `${shot.cell.row} ${shot.cell.col} ${shotResult(shot)} ${rules.ships[shipNamedBy(shot)]?.name ?? ""}`,
    );
    const views = [lines, shuffled(random, lines)].map((order) => {
      const game = start(rules);
      for (const line of order) expect(say(game, line), `seed ${seed}: ${line}`).toBeUndefined();
      expect(game.position.incomplete).toEqual([]);
      return game.position.view;
    });
    expect(views[1].wrecks).toEqual(views[0].wrecks);
    if (shipsAfloat(rules, views[0]) > 0) expect(adviceOn(views[1], 1)).toEqual(adviceOn(views[0], 1));
  }
});

it.each(["classic", "board-game", "sea-battle-8"])(
  "sinks a fleet under %s, and the log gives the same game back",
  (preset) => {
    const rules = PRESET_TABLE[preset];
    const { log } = scratch();
    const game = start(rules, log);
    let board = boardWith(randomFleet(rules, stream(preset, "")));
    while (!game.isOver) {
      const [{ cell }] = adviceOn(game.position.view, 1).cells;
      board = unwrap(fire(rules, board, [cell]));
      const shot = board.shots.at(-1);
      const said = { cell, result: shotResult(shot), fresh: true };
      // It may ask only for a ship that the rules name.
      if (game.answer(said)) expect(game.answer({ ...said, ships: [shipNamedBy(shot)] })).toBeUndefined();
    }
    expect(readLog(log)).toMatchObject({ records: [{ game: game.game, missingLines: [] }], skipped: 0 });
    expect(game.summary().lines).toEqual([`All sunk in ${board.shots.length} shots.`]);
  },
);

it("asks which ship only when it must", () => {
  const game = start(STANDARD_RULES);
  for (const line of ["4 4 hit", "4 5 sunk", "7 1 hit", "7 2 hit"]) expect(say(game, line)).toBeUndefined();
  expect(say(game, "7 4 hit")).toBeUndefined();
  expect(say(game, "7 3 sunk").which).toEqual([1, 2]);
  expect(say(game, "7 3 sunk 3")).toBeUndefined();
  expect(game.position.view.wrecks.map(Boolean)).toEqual([false, false, false, false, true]);
});

it("refuses what no fleet fits, keeps the rest, and lets an old answer be corrected or taken back", () => {
  const { log } = scratch();
  const game = start(STANDARD_RULES, log);
  for (const line of ["hit", "0 1 miss"]) say(game, line);
  expect(say(game, "1 0 miss").reason).toMatch(/No fleet fits.*0,0/);
  for (const line of ["0 1 hit", "1 0 miss", "5 5 miss", "5 5 unknown", "6 6 hit"])
    expect(say(game, line)).toBeUndefined();
  game.undo();
  const resumed = AdvisedGame.resume(
    servicesFor(log),
    unwrap(findGame(logAt(log), "resume", undefined).found),
  );
  expect(resumed.position).toEqual(game.position);
  expect(
    foundBoardView(resumed.position.view)
      .cells.map(({ mark }) => mark)
      .join(""),
  ).toBe("**--------m".padEnd(100, "-"));
  say(resumed, "8 8 miss");
  say(game, "9 9 miss");
  expect([game.conflict, readLog(log).records[0].game.volleys.length]).toEqual([true, 4]);
});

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
    expect(advise(grid)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^No fleet fits.*2,1/) });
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
