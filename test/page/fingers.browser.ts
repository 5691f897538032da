import { expect, it } from "vitest";
import { getReady, giveName, tapCell } from "../../harness/browser.ts";
import { shotsBy } from "../../src/rules/game.ts";
import { range } from "../../src/rules/list.ts";
import { shipCells } from "../../src/rules/ship.ts";
import {
  atFriendsShot,
  button,
  chromiumPhones,
  gameIn,
  heading,
  hostOnScreen,
  moved,
  playOn,
} from "../support/phone.ts";

// What a finger can and cannot do, and whether all the words can be read.

const { phoneAt, battle } = await chromiumPhones();

/** Once the control takes taps, a tap on it, and another on the same spot as soon as the page shows `next`. */
async function doubleTap(page, control, next) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  // The page's clock for animations stands still, so that a slow machine cannot part the two taps.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await next.waitFor();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.evaluate(
    "window.clicks = []; addEventListener('click', ({ target }) => clicks.push(target.tagName))",
  );
  const box = await next.boundingBox();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  expect(await page.evaluate("clicks")).not.toContain("BUTTON");
  await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
  expect(await next.isVisible()).toBe(true);
}

const placeOf = async (ship) => /, (.*?)\./.exec(await ship.getAttribute("aria-label"))[1];

async function intoCorner(ship) {
  if (/down/.test(await placeOf(ship))) await ship.press("Enter");
  for (const key of ["ArrowUp", "ArrowLeft"]) for (const _ of range(25)) await ship.press(key);
}

/** The finger rests before it lifts. Chromium takes one that lifts at speed as a fling, and swallows the next tap. */
async function drag(page, points, rest = () => page.waitForTimeout(200)) {
  const finger = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries())
    await finger.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [point],
    });
  await rest();
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

it("presses nothing by the second half of a double tap on Play, Resign, the winning Fire or Rematch", async () => {
  const { host, link, folder } = await hostOnScreen("--size 4x4 --fleet 2");
  const { page } = await phoneAt(link);
  await page.getByLabel("Your name").fill("Bo");
  await doubleTap(page, button(page, "Play"), button(page, "Ready"));
  await getReady(page);
  await button(page, "Rules and options").tap();
  await doubleTap(page, button(page, "Resign"), button(page, "Yes, resign"));
  await button(page, /^Close/).tap();

  // The host fires only at water, so the friend wins.
  const { Player1, Player2 } = gameIn(folder).boards;
  const water = range(4).filter((row) => !shipCells(Player2.fleet[0]).some((cell) => cell.row === row))[0];
  for (const [col, cell] of shipCells(Player1.fleet[0]).entries()) {
    if (!atFriendsShot(gameIn(folder))) host.type(`${water} ${col}\r`);
    await heading(page, "Your shot");
    await tapCell(page, cell);
    await (col
      ? doubleTap(page, button(page, /^Fire/), button(page, "Rematch"))
      : button(page, /^Fire/).tap());
    await heading(page, /Ann's shot|You win/);
  }
  await doubleTap(page, button(page, "Rematch"), button(page, "Ready"));
});

it("moves a ship only by a drag or the keys, turns it back by a second tap, and takes only a lawful fleet", async () => {
  const { link, folder } = await hostOnScreen("--size 6x6 --fleet 3,2");
  const { page } = await phoneAt(link);
  await giveName(page, "Bo");
  const [cruiser, destroyer] = [button(page, /^Cruiser/), button(page, /^Destroyer/)];
  for (const ship of [destroyer, cruiser]) await intoCorner(ship);
  expect(await button(page, "Ready").isDisabled()).toBe(true);

  await cruiser.tap({ trial: true });
  const { x, y, height } = await cruiser.boundingBox();
  const at = (row, col) => ({ x: x + (col + 0.5) * height, y: y + (row + 0.5) * height });
  const tap = async (row, col) => {
    await page.touchscreen.tap(at(row, col).x, at(row, col).y);
    return placeOf(cruiser);
  };
  expect([await tap(5, 5), await tap(0, 2), await tap(0, 2)]).toEqual([
    "across from 0,0",
    "down from 0,2",
    "across from 0,0",
  ]);
  await drag(
    page,
    range(4).map((step) => at(step, step)),
  );
  expect([await placeOf(cruiser), await tap(3, 4)]).toEqual(["across from 3,3", "down from 2,4"]);
  await getReady(page);
  expect(gameIn(folder).boards.Player2.fleet).toEqual([
    { row: 2, col: 4, length: 3, direction: "V" },
    { row: 0, col: 0, length: 2, direction: "H" },
  ]);
});

it("lets Ready and a change of name be taken back", async () => {
  const { host, link } = await hostOnScreen("--placement manual");
  const { page } = await phoneAt(link);
  await page.getByLabel("Your name").fill("You");
  expect(await button(page, "Play").isDisabled()).toBe(true);
  await giveName(page, "Bo");
  const before = await placeOf(button(page, /^Carrier/));
  await button(page, "Bo").tap();
  await button(page, "Cancel").tap();
  await button(page, "Ready").tap();
  await button(page, "Move my ships").tap();
  await heading(page, "Hide your fleet");
  expect(await placeOf(button(page, /^Carrier/))).toBe(before);
  await host.waitFor("connected to Bo");
});

it("scrolls a zoomed 26x26 under a ship that is dragged, and shows where there is more", async () => {
  const { link } = await hostOnScreen("--size 26x26 --fleet 3");
  const { page } = await phoneAt(link);
  await giveName(page, "Bo");
  const ship = button(page, /^Cruiser/);
  await intoCorner(ship);
  await button(page, "Zoom in").tap();
  const more = () =>
    page.locator(".more i").evaluateAll((arrows) => arrows.map(({ className }) => className));
  await expect.poll(more).toEqual(["right", "down"]);
  const [from, porthole] = [await ship.boundingBox(), await page.locator(".porthole").boundingBox()];
  const corner = { x: porthole.x + porthole.width - 5, y: porthole.y + porthole.height - 5 };
  await drag(page, [{ x: from.x + 10, y: from.y + 10 }, corner], () =>
    button(page, /across from 25,23/).waitFor(),
  );
  await expect.poll(more).toEqual(["left", "up"]);
});

it("reaches the far corner of 26x26, zoomed in by touch and then by the keys", async () => {
  const table = await battle("--size 26x26");
  const { page, folder } = table;
  await playOn(table, atFriendsShot);
  await button(page, "Zoom in").tap();
  expect((await button(page, /^25,25,/).boundingBox()).width).toBeGreaterThan(30);
  await drag(
    page,
    [300, 250, 200, 150].map((x) => ({ x, y: 250 })),
  );
  expect(await page.locator(".zoomed .porthole").evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(
    50,
  );
  await tapCell(page, { row: 25, col: 25 });
  await button(page, "Fire at 25,25").waitFor();
  const before = gameIn(folder);
  for (const key of ["ArrowLeft", "Enter", "Enter"]) await page.keyboard.press(key);
  await moved(folder, before);
  expect(shotsBy(gameIn(folder), "Player2")[0].cell).toEqual({ row: 25, col: 24 });
});

it("shows every row of a zoomed 3x26", async () => {
  const { page } = await battle("--size 3x26 --fleet 3,2");
  await button(page, "Zoom in").tap();
  await page.locator(".more .right").waitFor();
  expect(await page.locator(".more i").count()).toBe(1);
});

/** It runs in the page, and names whatever leaves the screen or has words cut off. A board and the chat may scroll. */
function cutOff() {
  const { clientWidth } = document.documentElement;
  return [...document.querySelectorAll("main *, dialog *")]
    .filter((each) => !each.closest(".porthole, .more, svg, input, .talk, .conversation") && each.textContent)
    .filter((each) => {
      const { left, right } = each.getBoundingClientRect();
      const hides =
        getComputedStyle(each).overflow !== "visible" && each.scrollHeight > each.clientHeight + 1;
      return (
        left < 0 ||
        right > clientWidth + 1 ||
        hides ||
        (each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0)
      );
    })
    .map((each) => each.outerHTML.slice(0, 120));
}

it.each([
  [320, 568, 100],
  [320, 568, 200],
  [568, 320, 150],
  [720, 390, 200],
])(
  "cuts no words off at %ix%i with text at %i percent, and the longest names",
  async (width, height, percent) => {
    const long = "Maximiliana_Featherstone";
    const { host, link, folder } = await hostOnScreen(`--rules russian --name ${long}`);
    const { page, context } = await phoneAt(link, { viewport: { width, height } });
    const size = (16 * percent) / 100;
    await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: size } });
    const check = async (sign) => {
      await page.getByText(sign).first().waitFor();
      expect(await page.evaluate(cutOff)).toEqual([]);
    };
    await check("challenges you");
    expect(await page.evaluate("getComputedStyle(document.body).fontSize")).toBe(`${size}px`);
    await giveName(page, long.toUpperCase());
    for (const ship of (await page.locator("button.ship").all()).slice(0, 2)) await intoCorner(ship);
    await check(/overlap|touch/);
    await button(page, "Shuffle").tap();
    await getReady(page);
    const boardTop = () => page.locator(".stage > .sea").evaluate(({ offsetTop }) => offsetTop);
    const top = await boardTop();
    await playOn({ host, page, folder }, ({ volleys }) => volleys.length > 1);
    await check("is a");
    await playOn({ host, page, folder }, (game) => game.toMove !== game.volleys[0].player);
    if (height > width) expect(await boardTop()).toBe(top);
    for (const [opener, sign] of [
      ["Say", "Lucky!"],
      ["Rules and options", "The fleet:"],
    ]) {
      await button(page, opener).tap();
      await check(sign);
      await button(page, /^Close/).tap();
    }
    await playOn({ host, page, folder }, (game) => !atFriendsShot(game));
    await page.evaluate("scrollTo(0, 1000)");
    host.type("resign\rr");
    await check("resigned");
    await expect.poll(() => page.evaluate("scrollY")).toBe(0);
  },
);
