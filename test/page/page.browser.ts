import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { createServer } from "node:tls";
import jsQR from "jsqr";
import { expect, it, onTestFinished } from "vitest";
import { getReady, giveName, INSECURE_HOST, tapCell } from "../../harness/browser.ts";
import { screenSvg, snapshotOf } from "../../scripts/svg.ts";
import { shotCount } from "../../src/rules/game.ts";
import { certificate } from "../support/certificate.ts";
import { battleship, onScreen } from "../support/command.ts";
import { POSIX, scratch } from "../support/files.ts";
import {
  atFriendsShot,
  button,
  chromiumPhones,
  gameIn,
  heading,
  hostOnScreen,
  hostSays,
  moved,
  playOn,
  TINY_FLAGS,
} from "../support/phone.ts";
import { relayTo } from "../support/relay.ts";

// Whole games in real Chromium, through all that can happen to a link.

const { browser, phoneAt, battle } = await chromiumPhones();

it("plays a game and a rematch, and is sent no unsunk ship of the host's before the end", async () => {
  const table = await battle();
  const { host, page, folder } = table;
  // What the page has decrypted, it parses.
  await page.evaluate(
    "const { parse } = JSON; window.texts = []; JSON.parse = (text) => texts.push(text) && parse(text); 0",
  );
  await playOn(table);
  await heading(page, /Grade \d+/);
  const views = (await page.evaluate("texts")).map((text) => JSON.parse(text).view?.battle).filter(Boolean);
  const during = views.filter(({ ending }) => !ending);
  expect(during.length).toBeGreaterThan(8);
  for (const { target } of during) {
    expect(target.ships.filter(({ sunk, ship, cells }) => !sunk && (ship || cells))).toEqual([]);
    expect(target.cells.filter(({ kind }) => kind === "ship")).toEqual([]);
  }
  expect(await page.getByLabel("Ann's board").locator(".ship").count()).toBe(2);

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

it("plays where the page is no secure context, and the browser's own ciphers are missing", async () => {
  const { host, link, folder } = await hostOnScreen();
  const { page } = await phoneAt(link.replace("127.0.0.1", INSECURE_HOST));
  expect(await page.evaluate("[isSecureContext, typeof crypto.subtle]")).toEqual([false, "undefined"]);
  await giveName(page, "Bo");
  await getReady(page);
  await playOn({ host, page, folder }, (game) => shotCount(game) >= 2);
});

it("keeps half a salvo through a reload", async () => {
  const table = await battle("--rules quick --turns salvo");
  await playOn(table, atFriendsShot);
  await tapCell(table.page, { row: 6, col: 6 });
  await table.page.reload();
  await table.page.getByRole("button", { name: /^6,6,/, pressed: true }).waitFor();
});

it("opens after a preview, and with a full stop after it, and says when it is cut short or in use", async () => {
  const { link } = await hostOnScreen();
  const preview = await phoneAt(link);
  await heading(preview.page, "Ann challenges you");
  const { page } = await phoneAt(link.slice(0, -3));
  await heading(page, "This link is incomplete");
  await page.goto(`${link}.`);
  await giveName(page, "Bo");
  await button(preview.page, "Play here").tap();
  await heading(page, "open in another browser");
  await preview.page.close();
  await getReady(page);
});

it("sends all that was done in a silent cut, even after a reload, and keeps unread lines", async () => {
  const { host, link, folder } = await hostOnScreen();
  const relay = await relayTo(new URL(link));
  const { page } = await phoneAt(relay.link);
  await giveName(page, "Bo");
  await host.waitFor("Bo");
  const ships = () => page.locator(".ship").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const arranged = await ships();
  relay.cuts.add("page").add("host");
  await button(page, "Bo").tap();
  await giveName(page, "Cy");
  await button(page, "Ready").tap();
  await button(page, "Say").tap();
  await button(page, "Lucky!").tap();
  await hostSays(host, "One");
  await page.getByText("Waiting for Ann's machine").waitFor();
  await hostSays(host, "Two");
  await page.goto("about:blank");
  relay.cuts.clear();
  await page.goto(relay.link.href);
  await host.waitFor(/(Your|Cy's) shot[\s\S]*Cy: Lucky!/);
  await button(page, /One.*Two/).waitFor();
  const placeOf = (label) => /^.*?\d,\d/.exec(label)[0];
  expect((await ships()).map(placeOf)).toEqual(arranged.map(placeOf));

  await button(page, "Say").tap();
  await hostSays(host, "Three");
  await page.getByRole("log").getByText("Three").waitFor();
  await button(page, /^Close/).tap();
  await page.reload();
  await heading(page, /shot/);
  expect(await page.locator(".unread").count()).toBe(0);
  expect(gameIn(folder).names.Player2).toBe("Cy");
});

it("says that the game is paused, shows a result that it missed after a resume, and tells the host that it has gone", async () => {
  const { host, link, folder } = await hostOnScreen();
  const relay = await relayTo(new URL(link));
  const { page } = await phoneAt(relay.link);
  await giveName(page, "Bo");
  await getReady(page);
  await playOn({ host, page, folder }, (game) => !atFriendsShot(game));
  host.type("q");
  await page.getByText("Ann has paused the game").waitFor();

  relay.cuts.add("host");
  const second = onScreen("resume", { cwd: folder.path });
  await second.waitFor("Your shot");
  await second.press("resign\r", "not seen the result");
  second.type("q");
  await second.exited;
  expect(second.screen).toMatch(/Bo has not seen the result. Finish the game with: .*resume/s);

  relay.cuts.clear();
  const third = onScreen("resume", { cwd: folder.path });
  await heading(page, "You win!");
  await third.waitFor("r rematch");
  await page.close();
  await third.waitFor("Bo has left the page.");
});

it("goes on with a game that release 2.0.0 left open, by what that page kept", async () => {
  const folder = scratch();
  folder.write("battleship.log", readFileSync("test/fixtures/format-4-page-open.log"));
  const host = onScreen("resume --port 0", { cwd: folder.path });
  await host.waitFor(/http:\S+#/);
  const { origin } = new URL(/http:\S+#/.exec(host.screen)[0]);
  const secret = "7H4N-RNYX-REX0-C383-BF8F";
  const localStorage = [{ name: `token ${secret}`, value: "e4a57f3d583e7b5d04de5175c772b9a5" }];
  const { page } = await phoneAt(`${origin}/#${secret}`, {
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
  });
  await playOn({ host, page, folder });
  await page.getByText(/Series: Ann (1, you 1|0, you 2)/).waitFor();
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
  await heading(page, "This game is in another browser");
  await table.host.press("+", /http:\S+[\s\S]*quit|http:\S+[\s\S]*back/);
  await page.goto(/http:\S+/.exec(table.host.screen)[0]);
  await heading(table.page, "This game is in another browser");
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
  ["with no colour", { NO_COLOR: "1" }],
  [
    "for a tunnel's long address",
    {},
    "https://championship-recommendations-telecommunications-ai.example.com",
  ],
])("shows a QR code that can be read back from a picture of the 80x24 screen, %s", async (_, env, url) => {
  const { host, link } = await hostOnScreen(url ? `--url ${url}` : "", { env });
  // A terminal may leave a gap under a full block, but never in a background.
  expect(host.screen).not.toMatch(/[█▀]/);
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
  expect(read?.data).toMatch(url ? new RegExp(`^${url}/#.{24}$`) : link);
});
