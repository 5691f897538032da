import { expect, it, onTestFinished } from "vitest";
import { BotProcess } from "../../../src/app/arena/bot-process.ts";

function start(command: string, answerMs?: number): BotProcess {
  const bot = new BotProcess(command, answerMs);
  onTestFinished(() => bot.stop());
  return bot;
}

it("takes an answer that comes in pieces, or ends in CRLF", async () => {
  const bot = start("while read line; do printf '2 '; sleep 0.02; printf '%s\\r\\n' $line; done");
  expect([await bot.ask("3"), await bot.ask("4")]).toEqual([
    { ok: true, value: "2 3" },
    { ok: true, value: "2 4" },
  ]);
});

it("takes a line of 1,000 characters, and no longer", async () => {
  const bot = start("cat");
  expect((await bot.ask("x".repeat(1000))).ok).toBe(true);
  expect((await bot.ask("x".repeat(1001))).ok).toBe(false);
});

it("tells a silent bot about flushing", async () => {
  expect(await start("cat >/dev/null", 50).ask("")).toEqual({
    ok: false,
    fault: expect.stringMatching(/no answer in 0.05 seconds.*flush/),
  });
});

it.each([
  ["exit 3", "exited with status 3"],
  ["read line", "must go on until its input ends"],
  ["no-such-bot 2>/dev/null", "could not find the command"],
  ["kill -9 $$", "ended by SIGKILL"],
  ["exec >&-; cat >/dev/null", "closed its output"],
  ["read line; printf 'thinking\\n0 0\\n'", "more than one line"],
  ["head -c 1000000 /dev/zero", "more than 1000 characters"],
])("says what went wrong with: %s", async (command, fault) => {
  expect(await start(command).ask("")).toEqual({ ok: false, fault: expect.stringContaining(fault) });
});
