// What the arena itself spends on each move of a bot. Usage: npm run bench -- bot
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { report, scratchFolder } from "../harness/measure.ts";
import { playBot } from "../src/arena/bot-runner.ts";
import { sum } from "../src/rules/list.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";

const GAMES = 1000;
const FIRST_OPEN_CELL = `
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { board } = JSON.parse(line);
  const row = board.findIndex((marks) => marks.includes("-"));
  require("node:fs").writeSync(1, row + " " + board[row].indexOf("-") + "\\n");
});`;

const bot = join(scratchFolder(), "bot.cjs");
writeFileSync(bot, FIRST_OPEN_CELL);
const games = { rules: STANDARD_RULES, seed: "bench", count: GAMES };
const before = { cpu: process.cpuUsage(), ms: performance.now() };
const run = await playBot(`"${process.execPath}" "${bot}"`, games, () => {}, new Promise(() => {}));
const { user, system } = process.cpuUsage(before.cpu);
if (run.fault) throw new Error(run.fault);
const moves = sum(run.result.shots);

report([
  {
    measure: "The arena's processor time",
    value: (user + system) / 1000 / moves,
    unit: "ms a move",
    target: 0.2,
  },
  {
    measure: "Time on the clock, with the bot's",
    value: (performance.now() - before.ms) / moves,
    unit: "ms a move",
  },
]);
