import { mkdirSync, rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { KEYS } from "../../harness/emulator.ts";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { formatCell } from "../../src/notation/notation.ts";
import { allCells, sameCell } from "../../src/rules/cell.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { shipCells } from "../../src/rules/ship.ts";
import { battleship, cellOn, locate, mouse, pasted, tileOn } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { everyCell, movesIn, readLog } from "../support/games.ts";
import { fromSource, startScreens } from "../support/screens.ts";

const BATTLE = "--level medium --placement random --seed screen";
const latest = (log: string) => readLog(log).records.at(-1);
const ownCells = (log: string) =>
  latest(log)?.game.boards.Player2.shots.map(({ cell }) => formatCell("numbers", cell));

it("reaches the battle in three keys, plays to a win, and offers a rematch with a new seed", async () => {
  const { game, log } = await startScreens("--seed screen", "Welcome to Battleship!");
  await game.press("\r2\r", "been randomly selected to go first");
  const fleet = latest(log)?.header.fleets.Player2 ?? [];
  expect(
    game.lines
      .map((line) => line.slice(40))
      .slice(4, 14)
      .join(""),
  ).toMatch(/^[│ \d[\]-]+$/);

  const [carrier, ...others] = fleet.map((ship) =>
    shipCells(ship)
      .map(({ row, col }) => `${row} ${col}\r`)
      .join(""),
  );
  await game.press(carrier, "You sank the Carrier!");
  expect([tileOn(game, "Player2", fleet[0].row, fleet[0].col), game.screen.includes("5 of 17 hit")]).toEqual([
    expect.stringContaining("c"),
    true,
  ]);
  await game.press(`${others.join("")}\r\r`, "Player1 Wins!");
  expect(game.screen).toMatch(/You +17 +0 +17 +n\/a[\s\S]*successfully! +Seed screen/);

  await game.press("r\r\r", "randomly selected");
  expect(latest(log)).toMatchObject({
    number: 2,
    header: { seed: expect.stringMatching(/^\w+-\w+-\d+$/), placementMode: "random" },
  });
});

it.each(["medium", "expert"])(
  "takes a whole pasted game against %s in order, as plain mode does",
  async (level) => {
    const args = BATTLE.replace("medium", level);
    const { game, folder } = await startScreens(args, "Target");
    await game.press(everyCell(STANDARD_RULES, "\r\n"), "Player2 Wins!");
    const plain = scratch();
    battleship(plain.path, args, everyCell());
    expect(movesIn(folder.read())).toEqual(movesIn(plain.read()));
    // The computer's fleet is shown after a loss.
    for (const ship of latest(folder.log)?.header.fleets.Player2 ?? []) {
      expect(tileOn(game, "Player2", ship.row, ship.col)[1]).toMatch(/[*cbrsd]/);
    }
    game.type("q");
    await game.exited;
    expect(game.screen.trim()).toMatch(
      /^You lost to \w+, which took \d+ shots\. Seed: screen\nLog: \S+battleship\.log$/,
    );
  },
);

describe("firing", () => {
  it("counts every arrow of a burst, and ignores unknown sequences", async () => {
    const { game, log } = await startScreens(BATTLE, "Target");
    await game.press(`${KEYS.right.repeat(3)}\x1b[15~\x1b[I\x1b[1;5I${KEYS.up.repeat(9)}\r`, "Turn 2");
    expect([ownCells(log), tileOn(game, "Player2", 0, 7)]).toEqual([
      ["0,7"],
      expect.stringMatching(/^\[[m*]\]$/),
    ]);
  });

  it("never loses the turn to a bad target", async () => {
    const { game, log } = await startScreens(BATTLE, "Target");
    await game.press("2\t3\r", "Turn 2");
    await game.press("\r", "already fired at 2,3");
    await game.press("10 0\r", /Target +2 3 [\s\S]*off the board/);
    await game.press("H7\r", "--coords letters");
    await game.press(`${"1".repeat(1500)}\r`, "too long");
    await game.press(`49${KEYS.backspace}5\r`, "Turn 3");
    expect([ownCells(log), latest(log)?.game.hints]).toEqual([["2,3", "4,5"], []]);
  });

  it("takes q as a row where there is a row Q", async () => {
    const { game, folder } = await startScreens(`${BATTLE} --coords letters --size 18x10`, "ctrl-c quit");
    await game.press("q7\r", "Q7 is a");
    expect(folder.read()).toContain("Player1 fires at Q7");
  });

  it("gathers a salvo, and lets a target be taken back", async () => {
    const { game, log } = await startScreens(`${BATTLE} --turns salvo`, "shot 1 of 5");
    await game.press("00\r01\r99\r", "shot 4 of 5");
    expect([tileOn(game, "Player2", 0, 1), ownCells(log)]).toEqual(["<+>", []]);
    await game.press(`${KEYS.backspace}02\r03\r04\r`, /You +Missed 0,0 0,1 0,2 0,3 0,4/);
    expect(ownCells(log)).toEqual(["0,0", "0,1", "0,2", "0,3", "0,4"]);
  });

  it("shows a hint, help and the menu, and resigns", async () => {
    const { game, log } = await startScreens(`${BATTLE} --cheat 2`, "CHEAT 2");
    await game.press("!", /Try \d,\d: it is the best place to search/);
    expect([/\[X\]/.test(game.screen), game.lines[0].includes("assisted")]).toEqual([true, true]);
    await game.press("?", "Rules and keys");
    await game.press(`?${KEYS.escape}`, "Resign");
    await game.press("x", "Resign this game?");
    await game.press("y", "You resigned");
    expect(latest(log)?.game).toMatchObject({
      hints: [{ player: "Player1" }],
      outcome: { winner: "Player2", by: "resignation" },
    });
  });

  it("warns while the log cannot be written, and claims success only once it has been", async () => {
    const { game, log } = await startScreens(BATTLE, "Target");
    rmSync(log);
    mkdirSync(log);
    await game.press("00\r", /NOT SAVED[\s\S]*Cannot write to the log/);
    await game.press("resign\r", "Game over");
    await game.press("s", "Cannot read ");
    await game.press(KEYS.escape, "Game over");
    expect(game.screen).not.toContain("successfully");
    rmSync(log, { recursive: true });
    await game.press(" ", "successfully");
    expect(ownCells(log)).toEqual(["0,0"]);
  });
});

describe("placing", () => {
  it("shows an illegal spot before it is confirmed, undoes, takes typing and fills the rest at random", async () => {
    const { game, log } = await startScreens("--level easy --placement manual --seed screen", "your Carrier");
    await game.press("0 6 H", "would run off the board");
    expect(tileOn(game, "Player1", 0, 6)).toBe("!c!");
    await game.press(`\r${KEYS.right.repeat(9)}l \r`, "your Battleship");
    await game.press("1 5 H", "would overlap the Carrier");
    await game.press("\r9091\r", "Wrong length");
    await game.press(`8 0 H\r${KEYS.backspace}90919293\r`, "2 of 5 placed");
    await game.press(KEYS.escape, "Throw away");
    await game.press("\r* \r", "Turn 1");
    expect(latest(log)?.game.boards.Player1.fleet).toMatchObject([
      { row: 0, col: 6, direction: "V" },
      { row: 9, col: 0, direction: "H" },
      {},
      {},
      {},
    ]);
  });

  it("rerolls a random fleet, and changes nothing else", async () => {
    const { game, log, folder } = await startScreens("--level easy --seed screen", "How will you place");
    await game.press("2  \r", "Turn 1");
    battleship(folder.path, BATTLE);
    const [rerolled, plain] = readLog(log).records;
    expect(rerolled.game.boards.Player1.fleet).toEqual(offeredFleet(STANDARD_RULES, "screen", 2));
    expect(rerolled.header).toMatchObject({
      first: plain.header.first,
      fleets: { Player2: plain.header.fleets.Player2 },
    });
  });
});

describe("the mouse", () => {
  it("works menus, places and fires, in a large terminal too", async () => {
    const { game, log } = await startScreens("--seed screen", "Welcome", { cols: 120, rows: 40 });
    await game.press(mouse(0, locate(game, "hard")), "How will you place");
    await game.press(mouse(0, locate(game, "manual")), "your Carrier");
    const spot = cellOn(game, "Player1", 3, 4);
    await game.press(mouse(2, spot) + mouse(0, spot), "your Battleship");
    await game.press(mouse(0, locate(game, "rest random")), "ready");
    await game.press(mouse(0, locate(game, "enter start")), "Target");
    await game.press(
      mouse(0, cellOn(game, "Player1", 1, 1)) + mouse(35, cellOn(game, "Player2", 9, 0)),
      /Target +9 0/,
    );
    await game.press(mouse(0, cellOn(game, "Player2", 7, 9)), "7,9 is a");
    expect(ownCells(log)).toEqual(["7,9"]);
    expect(latest(log)).toMatchObject({ header: { level: "hard" } });
    expect(latest(log)?.game.boards.Player1.fleet[0]).toMatchObject({ row: 3, col: 4, direction: "V" });
  });

  it("is left to the terminal with --no-mouse", async () => {
    const { game } = await startScreens("--no-mouse --seed screen", "Welcome");
    expect(game.terminal.modes.mouseTrackingMode).toBe("none");
  });
});

describe("the menus", () => {
  it("set house rules and the cheat, refuse a fleet that cannot fit, and start on them next time", async () => {
    // With these rules, some seeds let the computer win before the first turn is shown.
    const { game, folder } = await startScreens("--seed screen", "Welcome");
    await game.press(`occh${KEYS.down}${KEYS.left.repeat(2)}${KEYS.down.repeat(2)}Ark:11\r`, "cannot fit");
    await game.press(`Tug:2,Ferry:4${KEYS.down}${KEYS.right}${KEYS.down}${KEYS.left}\r32\r`, "Turn 1");
    const { header } = readLog(folder.log).records[0];
    expect(header).toMatchObject({
      level: "hard",
      cheat: 2,
      rules: {
        rows: 8,
        cols: 10,
        touching: false,
        turns: "streak",
        ships: [{ name: "Tug" }, { name: "Ferry" }],
      },
    });

    const again = fromSource("--seed screen", { cwd: folder.path });
    await again.waitFor(/8x10[\s\S]*► 3 +hard[\s\S]*IT CHEATS/);
    await again.press("\r\r\r", "Turn 1");
    expect(latest(folder.log)?.header).toMatchObject({
      level: "hard",
      cheat: 2,
      rules: header.rules,
      placementMode: "random",
    });
    await fromSource(BATTLE, { cwd: folder.path }).waitFor("Turn 1");
    expect(latest(folder.log)?.header).toMatchObject({ cheat: 0, rules: STANDARD_RULES });
  });

  it("reach resume, review, verify and stats", async () => {
    const folder = scratch();
    battleship(folder.path, BATTLE, everyCell());
    battleship(folder.path, BATTLE, "00\n01\n");
    const game = fromSource("--seed screen", { cwd: folder.path });
    await game.waitFor(/Resume +medium, turn 3/);
    await game.press("gg", /2 .*unfinished.*\n.* 1 .*lost/);
    await game.press("\r", "This game is unfinished");
    await game.press(`${KEYS.down}tn`, /turn 1 of \d[\s\S]*You +fired at 0,0: \w+\.\n/);
    await game.press(KEYS.down, /You +fired at 0,1/);
    expect(
      game.lines
        .map((line) => line.slice(0, 39))
        .filter((line) => /^ │ +\d /.test(line) && !line.includes("8  9"))
        .join("")
        .replace(/│ +\d /g, ""),
    ).toMatch(/^[│ ()m*▐▌-]+$/);
    await game.press(KEYS.escape, "Past games");
    await game.press(`${KEYS.down}v`, "Game 1: verified");
    await game.press(KEYS.escape.repeat(2), "Your games");
    await game.press("s", /medium +series 0-1 +0 +1/);
    await game.press(KEYS.escape.repeat(2), "Play the computer");
    await game.press("r02\r", "Turn 4");
    expect(ownCells(folder.log)).toEqual(["0,0", "0,1", "0,2"]);
  });
});

it("reviews a game one key from its end, and lets each mistake be tried again without touching the log", async () => {
  const { game, folder } = await startScreens(BATTLE, "Target", { env: { NO_COLOR: "1" } });
  await game.press(everyCell(STANDARD_RULES, "\r"), /Game over[\s\S]*Grade \d/);
  const logged = folder.read();
  const { moves, players } = JSON.parse(battleship(folder.path, "review --json").stdout);
  await game.press("v", "Where would you fire now?");
  expect(game.screen).toContain(`Grade ${Math.round(players.Player1.grade)} out of 100`);
  expect(game.screen).not.toMatch(/X|\{.\}/);

  const { row, col } = moves.filter(({ player }) => player === "Player1")[2].best;
  await game.press(KEYS.down.repeat(3), /turn 3 of[\s\S]*\{\d\}/);
  expect([tileOn(game, "Player2", 0, 2), tileOn(game, "Player2", row, col)]).toEqual([
    expect.stringMatching(/^\(.\)$/),
    expect.stringMatching(/^\{\d\}$/),
  ]);
  await game.press("t", "Try again: turn 3");
  expect(game.screen).not.toMatch(/\{.\}/);
  await game.press("0 0\r", "already fired at 0,0");
  await game.press(`${row} ${col}\r`, "no cell is better");
  await game.press("n", /Try again: turn (?!3\b)/);
  await game.press(KEYS.escape, "Review: turn");
  await game.press(KEYS.escape, "Game over");
  expect(folder.read()).toBe(logged);
});

it("goes from a daily's end to the calendar, and plays a missed day from it", async () => {
  const { game } = await startScreens("daily --no-motion", "Target");
  await game.press("resign\r", "To share");
  await game.press("d", /January 2026[\s\S]*2026-01-02: given up/);
  await game.press(KEYS.left.repeat(2), /December 2025[\s\S]*2025-12-31: missed/);
  await game.press("\r", /Turn 1 +daily 2025-12-31/);
});

it("tells a first win, a new best, the series and the next level, and offers the same fleet", async () => {
  const { game, log } = await startScreens(`${BATTLE.replace("medium", "easy")} --no-motion`, "Target");
  const win = async (misses: number, shows: string | RegExp) => {
    const cells = latest(log).header.fleets.Player2.flatMap(shipCells);
    const water = allCells(STANDARD_RULES).filter((cell) => !cells.some((other) => sameCell(cell, other)));
    await game.press(
      [...water.slice(0, misses), ...cells].map(({ row, col }) => `${row} ${col}\r`).join(""),
      shows,
    );
  };
  await win(3, "Your first win against easy!");
  await game.press("f", "randomly selected");
  await win(1, /series 2-0[\s\S]*the record was 20 shots/);
  await game.press("f", "randomly selected");
  await win(2, "You have beaten easy!");
  await game.press("n", /medium[\s\S]*randomly selected/);
  const fleets = readLog(log).records.map(({ header }) => header.fleets.Player1);
  expect(fleets.slice(1, 3)).toEqual([fleets[0], fleets[0]]);
});

it("plays the daily board, a friend's code and a chosen seed from the menu, and leaves the lines to share", async () => {
  const { game, log } = await startScreens("", "new today");
  await game.press("d44\rresign\r", "To share");
  await game.press("m", /Daily +given up/);
  await game.press("oetyped seed\rps", "Nobody fires back");
  await game.press(KEYS.escape, "What now");
  await game.press("mfc2\r", "Expert needs");
  const shared = game.lines
    .filter((line) => /sink my fleet|battleship solo/.test(line))
    .map((line) => line.replaceAll("│", ""));
  await game.press(`mfp${pasted(shared.join("\r").toLowerCase())}\r`, /Turn 1 +challenge/);
  expect(readLog(log).records.map(({ header }) => header)).toMatchObject([
    { kind: "daily", date: "2026-01-02" },
    { kind: "solo", seed: "typed seed" },
    { kind: "challenge" },
  ]);
  game.type(`${everyCell(STANDARD_RULES, "\r")}q`);
  await game.exited;
  expect(game.screen).toMatch(
    new RegExp(`Sunk in \\d+ shots. Par \\d+.\n\nBattleship challenge\n.*\n[·○●\n]+${shared[1].trim()}`),
  );
});
