import { mkdirSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { KEYS } from "../../harness/emulator.ts";
import { range } from "../../src/rules/list.ts";
import { pick, randomBelow, stream } from "../../src/rules/random.ts";
import { battleship, locate, mouse, onScreen, tileOn } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { movesIn, readLog } from "../support/games.ts";
import { fromSource, startScreens } from "../support/screens.ts";

const BATTLE = "--level expert --placement random --seed screen";

describe("size", () => {
  it("is followed: larger cells when large, explained when small, and no blind shot is fired", async () => {
    const folder = scratch();
    const game = fromSource(BATTLE, { cwd: folder.path });
    await game.waitFor("Target");
    game.resize(120, 40);
    await game.waitFor(/0 {4}1 {4}2[\s\S]*q quit/);
    expect(locate(game, "BATTLESHIP")).toEqual({ x: 3, y: 0 });
    game.resize(120, 30);
    await game.waitFor("Turns");
    game.resize(50, 12);
    await game.waitFor(/too small: it is 50x12/);
    const painted = game.output.length;
    game.type("00\r\x0c");
    await game.waitFor(() => game.output.length > painted);
    game.resize(80, 22);
    await game.waitFor(/BATTLESHIP[\s\S]*\d of 17 hit[\s\S]*Target[\s\S]*q quit/);
    expect(folder.read()).not.toContain("Player1 fires");
  });

  it("scrolls the largest board with the cursor, and shows it whole where there is room", async () => {
    const game = fromSource(
      `--level easy --placement random --seed screen --size 26x26 --fleet ${"3,".repeat(19)}3`,
      {
        cwd: scratch().path,
      },
    );
    await game.waitFor("more ");
    await game.press(
      KEYS.down.repeat(30) + KEYS.right.repeat(30),
      /│ +25 .*\[-\].*\n[\s\S]*more ←↑ [\s\S]*Target +25 25/,
    );
    game.resize(200, 50);
    await game.waitFor(/^(?![\s\S]*more )[\s\S]* 24 25 [\s\S]*q quit/);
    expect(tileOn(game, "Player2", 25, 25)).toBe("[-]");
  });
});

it.each(["one", "two"])("survives a monkey with seed %s, and leaves a log that verifies", async (seed) => {
  const folder = scratch();
  const random = stream(seed, "monkey");
  const options = { cwd: folder.path };
  // A rematch draws a fresh seed.
  const system = vi.spyOn(Math, "random").mockImplementation(stream(seed, "system"));
  onTestFinished(() => system.mockRestore());
  const keys = [
    ..."0123456789 ,!?*\t\r\r\r\r\x7fcghjklmrsuvxé船",
    ...Object.values(KEYS),
    "\x1b[5~",
    "\x1b[F",
    "\x1b[I",
  ];
  let game = fromSource(`--seed ${seed}`, options);
  await game.waitFor("Welcome");
  for (const round of range(60)) {
    const { cols, rows } = game.terminal;
    const burst = range(10).map(() => {
      const dice = random();
      if (dice < 0.25) return `${randomBelow(random, 10)} ${randomBelow(random, 10)}\r`;
      const at = { x: randomBelow(random, cols), y: randomBelow(random, rows) };
      return dice < 0.4 ? mouse(pick(random, [0, 0, 2, 35, 64, 65]), at) : pick(random, keys);
    });
    if (random() < 0.1)
      game.resize(
        ...pick(random, [
          [80, 24],
          [80, 22],
          [131, 47],
          [100, 30],
          [20, 5],
        ] as const),
      );
    // Ctrl-L always draws, which shows that the burst was taken. A click can land on "quit".
    const painted = game.output.length;
    game.type(`${burst.join("")}\x0c`);
    const exit = await Promise.race([
      game.exited,
      game.waitFor(() => game.output.includes("\x1b[J", painted) && !game.output.includes("\x1b[?1049l")),
    ]);
    if (!exit) continue;
    expect(exit.exitCode, game.screen).toBe(0);
    game = fromSource(`--seed ${seed}-${round}`, options);
    await game.waitFor("Welcome");
  }
  game.type("\x03");
  expect((await game.exited).exitCode, game.screen).toBe(0);
  expect(battleship(folder.path, "verify")).toMatchObject({ status: 0, stderr: "" });
  expect([movesIn(folder.read()).length > 10, readLog(folder.log).skipped]).toEqual([true, 0]);
});

it("goes on with the battle when an Escape turns out to have begun a mouse report", async () => {
  const { game } = await startScreens(BATTLE, "Target");
  await game.press("\x1b", "What now?");
  await game.press("[<35;10;12M", "Target");
  await game.press("2 3\r", "2,3 is a");
});

it("keeps arrows in their place behind a hint", async () => {
  const [slow, burst] = [await startScreens(BATTLE, "Target"), await startScreens(BATTLE, "Target")];
  await slow.game.press("!y", "Try ");
  await slow.game.press(`${KEYS.right.repeat(2)}\r`, "Turn 2");
  await burst.game.press(`!y${KEYS.right.repeat(2)}\r`, "Turn 2");
  expect(movesIn(burst.folder.read())).toEqual(movesIn(slow.folder.read()));
});

it("drops what was typed ahead at a battle that the computer ends", async () => {
  const { game, log } = await startScreens(
    "--level easy --cheat 10 --placement random --seed ahead --size 3x3 --fleet 3",
    "Target",
  );
  await game.press("00\r11\r22\r01\rstatus\rf1\r", "Player2 Wins!");
  await game.press("s", "Your record");
  expect(readLog(log).records).toHaveLength(1);
});

it("starts no game from the menu when the log cannot be opened", async () => {
  const folder = scratch();
  mkdirSync(folder.log);
  const { game } = await startScreens("challenge --placement random", "Can you sink", {}, folder);
  await game.press("m", "Welcome");
  await game.press("ps", "Cannot open the log");
});

it("gives a new hint for each shot of a salvo", async () => {
  const { game } = await startScreens(`${BATTLE} --rules salvo`, "Target");
  await game.press("!y\r!\r", "shot 3 of 5");
});

const HOVER = mouse(35, { x: 5, y: 5 });

it.each([
  ["letter by letter", ["q", "u", "i", "t", "\r"]],
  ["whose first letters come together", ["qu", "i", "t", "\r"]],
  ["while the mouse moves", [`q${HOVER}`, HOVER, "u", "i", "t", "\r"]],
])("leaves nothing in the shell of a typed quit %s", async (_, pieces) => {
  const game = onScreen(BATTLE, { cwd: scratch().path });
  await game.waitFor("Target");
  for (const piece of pieces) {
    // Once the game has given the terminal back, whatever is typed goes to the shell.
    expect(game.terminal.buffer.active.type).toBe("alternate");
    game.type(piece);
    await new Promise((done) => setTimeout(done, 40));
  }
  await game.exited;
  expect(game.screen.trim()).toMatch(/^Game paused/);
});
