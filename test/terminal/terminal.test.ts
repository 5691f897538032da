import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import { describe, expect, it, vi } from "vitest";
import { KEYS } from "../../harness/emulator.ts";
import { PROGRAM, type Pty } from "../../harness/pty.ts";
import { range } from "../../src/rules/list.ts";
import { inTerminal, onScreen } from "../support/command.ts";
import { POSIX, scratch } from "../support/files.ts";
import { movesIn } from "../support/games.ts";

// With this seed the person goes first, so "Turn 2" shows only once the computer has replied.
const BATTLE = "--level expert --placement random --seed screen";
const PROMPT = /ready\$ *\s*$/;

/** A shell with something in its scrollback, and a game started from it. */
async function gameInShell(command = `"${process.execPath}" --require ./probe.cjs "${PROGRAM}" ${BATTLE}`) {
  const folder = scratch();
  folder.write(
    "probe.cjs",
    'require("fs").writeFileSync("pid", String(process.pid)); process.on("SIGUSR2", () => { throw new Error("boom"); });',
  );
  const shell = inTerminal("bash", ["--norc", "-i"], {
    cwd: folder.path,
    env: { PS1: "ready$ ", HISTFILE: "/dev/null" },
  });
  await shell.waitFor(PROMPT);
  await shell.press("seq -f 'history %g' 40; stty -g > modes\r", /history 40\s+ready/);
  await shell.press(`${command.replace("LOG", `"${folder.log}"`)}\r`, "Target");
  await shell.press("2 3\r", "Turn 2");
  return { shell, folder, pid: () => Number(folder.read("pid")) };
}

async function expectRestored(shell: Pty) {
  await shell.waitFor(PROMPT);
  await shell.press('[ "$(stty -g)" = "$(cat modes)" ]; echo "modes differ: $?"\r', /modes differ: \d/);
  const { buffer, modes } = shell.terminal;
  expect(shell.screen).toContain("modes differ: 0");
  expect([buffer.active.type, modes.mouseTrackingMode, modes.wraparoundMode]).toEqual([
    "normal",
    "none",
    true,
  ]);
  expect(shell.output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(shell.output.lastIndexOf("\x1b[?25l"));
  const history = range(buffer.normal.length)
    .map((row) => buffer.normal.getLine(row)?.translateToString(true))
    .join("\n");
  expect([
    history.match(/^history \d+$/gm)?.length,
    history.includes("Board"),
    /\n +at /.test(history),
  ]).toEqual([40, false, false]);
}

describe.runIf(POSIX)("the terminal is restored, and the log holds every move shown,", () => {
  it.each([
    ["quitting", "q", "Game paused"],
    ["Ctrl-C", "\x03", "Game paused"],
    ["SIGINT", "SIGINT", "Game paused"],
    ["SIGTERM", "SIGTERM", "Game paused"],
    ["SIGHUP", "SIGHUP", "Hangup"],
    ["an internal error", "SIGUSR2", "internal error: boom"],
  ])("after %s", async (_, how, parting) => {
    const { shell, folder, pid } = await gameInShell();
    const shown = shell.screen.match(/\d,\d(?= is a)/g) ?? [];
    if (how.startsWith("SIG")) process.kill(pid(), how);
    else shell.type(how);
    await shell.waitFor(parting);
    await expectRestored(shell);
    expect(shown).toHaveLength(2);
    for (const cell of shown) expect(folder.read()).toContain(`fires at ${cell}`);
  });
});

it.runIf(POSIX).each([
  ["directly", undefined],
  ["under npm start", `npm start --prefix "${process.cwd()}" -- ${BATTLE} --log LOG`],
])("suspends on Ctrl-Z and carries on after fg, %s", async (_, command) => {
  const { shell } = await gameInShell(command);
  await shell.press("\x1a", "Stopped");
  await expectRestored(shell);
  await shell.press("fg\r", "Turn 2");
  await shell.press("4 5\r", "4,5 is a");
  await shell.press("\x03", "Game paused");
  await expectRestored(shell);
});

it.runIf(POSIX)("gives the terminal back when it is stopped from outside", async () => {
  const { shell, pid } = await gameInShell();
  process.kill(pid(), "SIGTSTP");
  await shell.waitFor("Stopped");
  await expectRestored(shell);
  await shell.press("fg\r", "Turn 2");
  await shell.press("4 5\r", "4,5 is a");
  // A game that outlived the test would write its log again while the folder is being removed.
  await shell.press("\x03", "Game paused");
  await expectRestored(shell);
});

it.runIf(process.platform === "linux")(
  "leaves no process behind when the terminal is closed, even with hang-ups ignored",
  async () => {
    for (const wrapper of ["", "setsid -w "]) {
      const { shell, pid } = await gameInShell(
        `${wrapper}"${process.execPath}" --require ./probe.cjs "${PROGRAM}" ${BATTLE}`,
      );
      shell.process.destroy();
      const isRunning = () => /\) [^Z]/.test(readFileSync(`/proc/${pid()}/stat`, { encoding: "utf8" }));
      await vi.waitFor(() => expect(existsSync(`/proc/${pid()}`) && isRunning()).toBe(false), {
        timeout: 60_000,
      });
    }
  },
);

it("takes moves pasted ahead of Ctrl-C", async () => {
  const folder = scratch();
  const game = onScreen(BATTLE, { cwd: folder.path });
  await game.waitFor("Target");
  game.type("00\r11\r22\r\x03");
  await game.exited;
  expect(movesIn(folder.read()).filter((move) => move.includes("Player1"))).toHaveLength(3);
});

describe("colour", () => {
  async function coloursWith(env: Record<string, string>) {
    const game = onScreen(BATTLE, { cwd: scratch().path, env });
    await game.waitFor("Target");
    await game.press("2 3\r", "Turn 2");
    return {
      // With no colour, the edges and the trim of a ship are left out.
      screen: game.lines.map((line) => line.replace(/[▀-▟─═·]/g, " ").trimEnd()),
      wide: /[34]8;5;/.test(game.output),
      any: /[[;](?:[349][0-8]|10\d)[;m](?!\d+H)/.test(game.output.replace(/\[[\d;]*H/g, "")),
    };
  }

  it("follows the terminal, with CI set too, and never changes the text", async () => {
    const [full, basic, none] = await Promise.all([
      coloursWith({ CI: "true" }),
      coloursWith({ TERM: "xterm" }),
      coloursWith({ NO_COLOR: "1" }),
    ]);
    expect([full, basic, none]).toEqual([
      { screen: full.screen, wide: true, any: true },
      { screen: full.screen, wide: false, any: true },
      { screen: full.screen, wide: false, any: false },
    ]);
  });

  it("flashes on a hit, unless motion is off", async () => {
    const FLASH = "48;5;208";
    for (const [flag, flashes] of [
      ["", true],
      ["--no-motion", false],
    ] as const) {
      const game = onScreen(`${BATTLE} --cheat 10 ${flag}`, { cwd: scratch().path });
      await game.waitFor("Target");
      await game.press("2 3\r", "Turn 2");
      expect(game.output.includes(FLASH)).toBe(flashes);
    }
  });
});

it("writes little for a cursor move, and nothing when idle", async () => {
  const game = onScreen(`${BATTLE} --no-motion`, { cwd: scratch().path });
  await game.waitFor("Target");
  await game.press("2 3\r", "Turn 2");
  const before = game.output.length;
  await game.press(KEYS.down, /Target +3 3/);
  const after = game.output.length;
  await sleep(300);
  expect([after - before <= 400, game.output.length]).toEqual([true, after]);
});

it.runIf(POSIX)("leaves a clean screen without an alternate one", async () => {
  const { shell } = await gameInShell();
  await shell.press("q", "Game paused");
  await expectRestored(shell);
  const oneScreen = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((done) => oneScreen.write(shell.output.replaceAll("[?1049", "[?9999"), done));
  const { active } = oneScreen.buffer;
  expect(
    range(24)
      .map((row) => active.getLine(active.baseY + row).translateToString())
      .join(),
  ).not.toMatch(/[│┌]/);
});

it("asks for pastes to be marked, until it quits", async () => {
  const game = onScreen(BATTLE, { cwd: scratch().path });
  await game.waitFor("Target");
  expect(game.terminal.modes.bracketedPasteMode).toBe(true);
  game.type("q");
  await game.exited;
  expect(game.terminal.modes.bracketedPasteMode).toBe(false);
});
