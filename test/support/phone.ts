import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, onTestFinished } from "vitest";
import { getReady, giveName, launchChromium, PHONE, tapCell } from "../../harness/browser.ts";
import { CHAT_PAUSE_MS } from "../../src/play/chat.ts";
import { shotCount, viewFor, volleySize } from "../../src/rules/game.ts";
import { openCells } from "../../src/rules/view.ts";
import { onScreen } from "./command.ts";
import { scratch } from "./files.ts";
import { readLog } from "./games.ts";

// A page in a real browser, against the built program on loopback.

const HOST = "host --web --bind 127.0.0.1 --port 0 --name Ann --placement random";
export const TINY_FLAGS = "--size 4x4 --fleet 3,2";

export async function hostOnScreen(flags = TINY_FLAGS, options = {}) {
  const folder = scratch();
  const host = onScreen(`${HOST} ${flags}`, { cwd: folder.path, ...options });
  await host.waitFor(/https?:\S+[\s\S]*quit/);
  return { host, folder, link: /https?:\S+/.exec(host.screen)[0] };
}

/** It returns once the host may speak again, since a line that comes too soon is refused. */
export async function hostSays(host, line) {
  host.type(`/${line}\r`);
  await host.waitFor(`You: ${line}`);
  await sleep(CHAT_PAUSE_MS);
}

/** Chromium for one file of tests, with a phone's size and touch. */
export async function chromiumPhones() {
  const browser = await launchChromium();
  afterAll(() => browser.close());

  /** A new browser. Any error on its pages, or anything that the policy blocks, fails the test. */
  async function phoneAt(link, options = {}) {
    const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", ...options });
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error()));
    context.on(
      "console",
      (message) => /Content.Security/i.test(message.text()) && errors.push(message.text()),
    );
    context.on(
      "request",
      (request) => request.url().startsWith(new URL(link).origin) || errors.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(String(link));
    return { page, context };
  }

  async function battle(flags = TINY_FLAGS, options = {}) {
    const hosted = await hostOnScreen(flags);
    const phone = await phoneAt(hosted.link, options);
    await giveName(phone.page, "Bo");
    await getReady(phone.page);
    return { ...hosted, ...phone };
  }

  return { browser, phoneAt, battle };
}

export const button = (page, name) => page.getByRole("button", { name });
export const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
export const gameIn = ({ log }) => readLog(log).records.at(-1).game;
export const atFriendsShot = (game) => game.toMove === "Player2";

export async function moved(folder, game) {
  await expect
    .poll(() => shotCount(gameIn(folder)), { timeout: 30_000, interval: 10 })
    .toBeGreaterThan(shotCount(game));
}

async function fireByTouch(page, cells) {
  await heading(page, "Your shot");
  for (const cell of cells) await tapCell(page, cell);
  await button(page, /^Fire/).tap();
}

/** Both fire in reading order, until the game ends or `stops`. */
export async function playOn({ host, page, folder, fire = fireByTouch }, stops = (_) => false) {
  for (let game = gameIn(folder); !game.outcome && !stops(game); game = gameIn(folder)) {
    const cells = openCells(viewFor(game, game.toMove)).slice(0, volleySize(game));
    if (atFriendsShot(game)) await fire(page, cells);
    else {
      await host.waitFor("Your shot");
      host.type(`${cells.map(({ row, col }) => `${row} ${col}`).join(" ")}\r`);
    }
    await moved(folder, game);
  }
}
