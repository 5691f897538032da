import { expect, it, onTestFinished } from "vitest";
import { BotProcess } from "../../src/arena/bot-process.ts";
import { accept } from "../../src/rules/result.ts";
import { POSIX, scratch } from "../support/files.ts";

/** `source` has `lines` to read and `say` to write with. */
function start(source: string, answerMs?) {
  const prelude = `const lines = require("node:readline").createInterface({ input: process.stdin });
    const say = (text) => require("node:fs").writeSync(1, text);`;
  const file = scratch().write("bot.cjs", `${prelude}\n${source}`);
  const bot = new BotProcess(`${POSIX ? "exec " : ""}"${process.execPath}" "${file}"`, answerMs);
  onTestFinished(() => bot.stop());
  return bot;
}

const ECHO = 'lines.on("line", (line) => say(line + "\\n"));';

it("takes an answer that comes in pieces, or ends in CRLF", async () => {
  const bot = start('lines.on("line", (line) => { say("2 "); setTimeout(say, 20, line + "\\r\\n"); });');
  expect([await bot.ask("3"), await bot.ask("4")]).toEqual([accept("2 3"), accept("2 4")]);
});

it("takes a line of 1,000 characters, and no longer", async () => {
  const bot = start(ECHO);
  expect((await bot.ask("x".repeat(1000))).ok).toBe(true);
  expect((await bot.ask("x".repeat(1001))).ok).toBe(false);
});

it("waits longer for the first answer, and tells a silent bot about flushing", async () => {
  const bot = start('lines.once("line", () => setTimeout(say, 200, "0 0\\n"));', {
    first: 60_000,
    later: 50,
  });
  expect(await bot.ask("")).toEqual(accept("0 0"));
  expect((await bot.ask("")).fault).toMatch(/no answer in 0.05 seconds.*flush/);
});

it.each([
  ["process.exit(3)", "exited with status 3"],
  ['lines.on("line", () => process.exit())', "must go on until its input ends"],
  ['say("thinking\\n0 0\\n")', "more than one line"],
  ['say("x".repeat(5000))', "more than 1000 characters"],
  // Windows has neither signals nor a status for a missing command, and its shell keeps the output open.
  ...(POSIX
    ? [
        ["process.exit(127)", "could not find the command"],
        ['process.kill(process.pid, "SIGKILL")', "ended by SIGKILL"],
        ['require("node:fs").closeSync(1)', "closed its output"],
      ]
    : []),
])("says what went wrong with: %s", async (source, fault) => {
  expect(await start(source).ask("")).toEqual({ ok: false, fault: expect.stringContaining(fault) });
});
