import { once } from "node:events";
import { connect } from "node:net";
import { createServer } from "node:tls";
import jsQR from "jsqr";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { getReady, giveName, launchChromium, PHONE, tapCell } from "../../harness/browser.ts";
import { screenSvg, snapshotOf } from "../../scripts/svg.ts";
import { shotCount, shotsBy, viewFor, volleySize } from "../../src/rules/game.ts";
import { range } from "../../src/rules/list.ts";
import { openCells } from "../../src/rules/view.ts";
import { certificate } from "../support/certificate.ts";
import { battleship, onScreen } from "../support/command.ts";
import { POSIX, scratch } from "../support/files.ts";
import { readLog, rulesOf } from "../support/games.ts";

// Whole games in real Chromium, with a phone's size and touch, against the built program on loopback.

const HOST = "host --web --bind 127.0.0.1 --port 0 --name Ann --placement random";
const TINY = rulesOf(4, 4, "3,2");
const TINY_FLAGS = "--size 4x4 --fleet 3,2";

const browser = await launchChromium();
afterAll(() => browser.close());

async function hostOnScreen(flags, options = {}) {
  const folder = scratch();
  const host = onScreen(`${HOST} ${flags}`, { cwd: folder.path, ...options });
  await host.waitFor(/http:\S+[\s\S]*quit/);
  return { host, folder, link: /http:\S+/.exec(host.screen)[0] };
}

/** A new browser. Any error on its pages, or anything that the policy blocks, fails the test. */
async function phoneAt(link, options = {}) {
  const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  context.on("console", (message) => /Content.Security/i.test(message.text()) && errors.push(message.text()));
  context.on(
    "request",
    (request) => request.url().startsWith(new URL(link).origin) || errors.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  const page = await context.newPage();
  const frames = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  await page.goto(link);
  return { page, context, frames };
}

async function battle(flags = TINY_FLAGS, options = {}) {
  const hosted = await hostOnScreen(flags);
  const phone = await phoneAt(hosted.link, options);
  await giveName(phone.page, "Bo");
  await getReady(phone.page);
  return { ...hosted, ...phone };
}

const button = (page, name) => page.getByRole("button", { name });
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const gameIn = ({ log }) => readLog(log).records.at(-1).game;
const nextCells = (game) => openCells(viewFor(game, game.toMove)).slice(0, volleySize(game));

async function moved(folder, game) {
  await expect
    .poll(() => shotCount(gameIn(folder)), { timeout: 30_000, interval: 10 })
    .toBeGreaterThan(shotCount(game));
}

/** Both fire in reading order, until the game ends or `stops`. */
async function playOn({ host, page, folder }, stops = (_) => false) {
  for (let game = gameIn(folder); !game.outcome && !stops(game); game = gameIn(folder)) {
    if (game.toMove === "Player1") {
      await host.waitFor("Your shot");
      host.type(
        `${nextCells(game)
          .map(({ row, col }) => `${row} ${col}`)
          .join(" ")}\r`,
      );
    } else {
      await heading(page, "Your shot");
      for (const cell of nextCells(game)) await tapCell(page, cell);
      await button(page, /^Fire/).tap();
    }
    await moved(folder, game);
  }
}
const atFriendsShot = (game) => game.toMove === "Player2";

it("plays a game and a rematch, and is sent no unsunk ship of the host's before the end", async () => {
  const table = await battle();
  const { host, page, folder, frames } = table;
  await playOn(table);
  await heading(page, /Grade \d+/);
  const views = frames.map((frame) => JSON.parse(frame).view?.battle).filter(Boolean);
  const during = views.filter(({ ending }) => !ending);
  expect(during.length).toBeGreaterThan(8);
  for (const { target } of during) {
    expect(target.ships.filter(({ sunk, ship, cells }) => !sunk && (ship || cells))).toEqual([]);
    expect(target.cells.filter(({ kind }) => kind === "ship")).toEqual([]);
  }
  expect(await page.getByLabel("Ann's board").locator(".ship").count()).toBe(TINY.ships.length);

  await button(page, "Rematch").tap();
  await host.waitFor("Bo wants one");
  host.type("r");
  await getReady(page);
  await playOn(table);
  await page.getByText(/Series: Ann (2, you 0|1, you 1|0, you 2)/).waitFor();
  expect(battleship(folder.path, "verify --strict").status).toBe(0);
  expect(JSON.parse(battleship(folder.path, "stats --json").stdout).people.games).toBe(2);
});

it("plays salvo, 320 pixels wide", async () => {
  const table = await battle("--rules quick --turns salvo", { viewport: { width: 320, height: 560 } });
  await playOn(table);
  await heading(table.page, /wins?/);
  expect(gameIn(table.folder).volleys[0].shots).toHaveLength(3);
  expect(await table.page.evaluate("document.documentElement.scrollWidth")).toBe(320);
});

it("moves a ship by a finger and by the keys, turns it by a tap, and takes only a lawful fleet", async () => {
  const { link, folder } = await hostOnScreen("--size 6x6 --fleet 3,2");
  const { page, context } = await phoneAt(link);
  await giveName(page, "Bo");
  const [cruiser, destroyer] = [button(page, /^Cruiser/), button(page, /^Destroyer/)];
  const steer = async (ship, keys) => {
    if (/down from/.test(await ship.getAttribute("aria-label"))) await ship.press("Enter");
    for (const key of keys) for (const _ of range(5)) await ship.press(key);
  };
  await steer(destroyer, ["ArrowUp", "ArrowLeft"]);
  await steer(cruiser, ["ArrowUp", "ArrowLeft"]);
  expect(await button(page, "Ready").isDisabled()).toBe(true);

  const { x, y, height } = await cruiser.boundingBox();
  const finger = await context.newCDPSession(page);
  const touch = (type, ...cells) =>
    finger.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: cells.map((n) => ({ x: x + (n + 0.5) * height, y: y + (n + 0.5) * height })),
    });
  await touch("touchStart", 0);
  for (const n of [1, 2, 3]) await touch("touchMove", n);
  // The finger rests before it lifts. Chromium takes one that lifts at speed as a fling, and swallows the next tap.
  await page.waitForTimeout(200);
  await touch("touchEnd");
  await button(page, /^Cruiser, across from 3,3/).waitFor();
  await cruiser.tap();
  await getReady(page);
  expect(gameIn(folder).boards.Player2.fleet).toEqual([
    { row: 2, col: 4, length: 3, direction: "V" },
    { row: 0, col: 0, length: 2, direction: "H" },
  ]);
});

it("reaches the far corner of 26x26, zoomed in by touch and then by the keys", async () => {
  const table = await battle("--size 26x26");
  const { page, folder } = table;
  await playOn(table, atFriendsShot);
  await button(page, "Zoom in").tap();
  expect((await button(page, /^25,25,/).boundingBox()).width).toBeGreaterThan(30);
  await tapCell(page, { row: 25, col: 25 });
  await button(page, "Fire at 25,25").waitFor();
  const before = gameIn(folder);
  for (const key of ["ArrowLeft", "Enter", "Enter"]) await page.keyboard.press(key);
  await moved(folder, before);
  expect(shotsBy(gameIn(folder), "Player2")[0].cell).toEqual({ row: 25, col: 24 });
});

it("goes on through a reload and in a second tab", async () => {
  const table = await battle();
  await playOn(table, (game) => shotCount(game) >= 2);
  await table.page.reload();
  await playOn(table, (game) => shotCount(game) >= 4);
  const page = await table.context.newPage();
  await page.goto(table.link);
  await playOn({ ...table, page });
  for (const tab of [page, table.page]) await heading(tab, /wins?/);
  expect(battleship(table.folder.path, "verify --strict").status).toBe(0);
});

it("waits for a host that was killed, and fires the shot that it never heard, once", async () => {
  const table = await battle();
  const { host, page, folder } = table;
  await playOn(table, atFriendsShot);
  await tapCell(page, { row: 3, col: 3 });
  const before = gameIn(folder);
  if (POSIX) host.process.kill("SIGSTOP");
  await button(page, /^Fire/).tap();
  host.process.kill(POSIX ? "SIGKILL" : undefined);
  await page.getByText("Waiting for Ann's machine").waitFor();
  const resumed = onScreen("resume", { cwd: folder.path });
  await moved(folder, before);
  await page.reload();
  await playOn({ ...table, host: resumed });
  expect(folder.read().match(/Player2 fires at 3,3/g)).toHaveLength(1);
  expect(battleship(folder.path, "verify --strict").status).toBe(0);
});

it("refuses a second browser until the host gives a fresh link", async () => {
  const table = await battle();
  const { page } = await phoneAt(table.link);
  await heading(page, "This link is not open");
  await table.host.press("+", /http:\S+[\s\S]*quit|http:\S+[\s\S]*back/);
  await page.goto(/http:\S+/.exec(table.host.screen)[0]);
  await heading(table.page, "This link is not open");
  await playOn({ ...table, page });
  await heading(page, /wins?/);
});

it("keeps names and chat as text, remembers the name, and calls the player by the title", async () => {
  const { host, link, folder } = await hostOnScreen(TINY_FLAGS);
  const { page } = await phoneAt(link);
  await giveName(page, "<i>Bo</i>");
  await page.reload();
  await getReady(page);
  host.type("/<img src=x>\r");
  await page.getByText("Ann: <img src=x>").waitFor();
  await button(page, "Say").tap();
  await button(page, "Lucky!").tap();
  await host.waitFor("<i>Bo</i>: Lucky!");
  await playOn({ host, page, folder }, atFriendsShot);
  await expect.poll(() => page.title()).toBe("Your shot - Battleship");
  await button(page, "Rules and options").tap();
  await button(page, "Resign").tap();
  await button(page, "Yes, resign").tap();
  await heading(page, "Ann wins");
});

it("plays through an HTTPS tunnel, and comes back when that has dropped every connection", async () => {
  const { host, link, folder } = await hostOnScreen(TINY_FLAGS);
  const { port, hash } = new URL(link);
  const sockets = [];
  let isDown = false;
  const tunnel = createServer(certificate(), (outer) => {
    if (isDown) return void outer.destroy();
    const inner = connect(Number(port), "127.0.0.1");
    sockets.push(...[outer, inner].map((socket) => socket.on("error", () => undefined)));
    outer.pipe(inner).pipe(outer);
  });
  await once(tunnel.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void tunnel.close());
  const { page } = await phoneAt(`https://127.0.0.1:${tunnel.address().port}/${hash}`, {
    ignoreHTTPSErrors: true,
  });
  await giveName(page, "Bo");
  await getReady(page);
  await playOn({ host, page, folder }, (game) => shotCount(game) >= 3);
  isDown = true;
  for (const socket of sockets) socket.destroy();
  await page.getByText("Waiting for Ann's machine").waitFor();
  isDown = false;
  await playOn({ host, page, folder });
  await heading(page, /wins?/);
});

it.each([
  ["dark", { COLORTERM: "truecolor" }],
  ["light", { COLORTERM: "truecolor", COLORFGBG: "0;15" }],
  ["in 16 colours", { TERM: "xterm" }],
])("shows a QR code that can be read back from a picture of the 80x24 screen, %s", async (_, env) => {
  const { host, link } = await hostOnScreen("", { env });
  const svg = screenSvg("The lobby", [{ snapshot: snapshotOf(host.terminal), ms: 0 }]);
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const { pixels, width, height } = await page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
  }, svg);
  const read = jsQR(Uint8ClampedArray.from(pixels.split(",")), width, height, {
    inversionAttempts: "dontInvert",
  });
  expect(read?.data).toBe(link);
});
