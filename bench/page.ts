import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { getReady, giveName, launchChromium, PHONE, tapCell } from "../harness/browser.ts";
import { FULL_COLOUR, type Measurement, median, report, scratchFolder } from "../harness/measure.ts";
import { Pty } from "../harness/pty.ts";
import { allCells } from "../src/rules/cell.ts";
import { itemAt, sum } from "../src/rules/list.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";

// The page's size, and the time from a tap on Fire to its answer on the page, on loopback. Usage: npm run bench -- page

const SHOTS = 40;

/** It runs in the page, and times each tap on Fire up to the frame that draws the answer. */
const STOPWATCH = `
  window.times = [];
  addEventListener("click", ({ target, timeStamp }) => {
    if (!target.textContent.startsWith("Fire")) return;
    const marks = () => document.querySelectorAll(".stage > .sea .mark").length;
    const before = marks();
    const look = () => (marks() > before ? times.push(performance.now() - timeStamp) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  }, true);`;

const browser = await launchChromium();

async function answerTimes(size: string): Promise<Measurement> {
  const words = `host --web --bind 127.0.0.1 --port 0 --name Ann --placement random --size ${size}`;
  const host = Pty.battleship(words.split(" "), { cwd: scratchFolder(), env: FULL_COLOUR });
  await host.waitFor("http:");
  const page = await browser.newPage(PHONE);
  await page.goto(/http:\S+/.exec(host.screen)?.[0] ?? "");
  await giveName(page, "Bo");
  await getReady(page);
  await page.evaluate(STOPWATCH);
  const isHostFirst = (await page.getByRole("heading", { name: "Your shot" }).count()) === 0;
  for (const [index, cell] of allCells(STANDARD_RULES).slice(0, SHOTS).entries()) {
    if (isHostFirst || index > 0) host.type(`${cell.row} ${cell.col}\r`);
    await tapCell(page, cell);
    await page.getByRole("button", { name: /^Fire/ }).tap();
    // Playwright looks for an element on the page's own thread, so it must not look while the stopwatch runs.
    await page.waitForTimeout(800);
    await page.getByRole("heading", { name: "Ann's shot" }).waitFor();
  }
  const times = (await page.evaluate<number[]>("times")).sort((a, b) => a - b);
  host.type("q");
  await Promise.all([host.exited, page.close()]);
  const note = `90th percentile ${itemAt(times, 0.9 * SHOTS).toFixed(0)} ms`;
  return { measure: `Tap to answer on ${size}, median`, value: median(times), unit: "ms", target: 50, note };
}

const bytes = sum(readdirSync("dist/page").map((name) => gzipSync(readFileSync(`dist/page/${name}`)).length));
const measurements = [await answerTimes("10x10"), await answerTimes("26x26")];
await browser.close();
report([{ measure: "The page, gzipped", value: bytes / 1000, unit: "kB", target: 120 }, ...measurements]);
