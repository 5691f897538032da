import { join } from "node:path";
import { getReady, giveName, launchChromium, PHONE, tapCell } from "../harness/browser.ts";
import { servicesAt } from "../harness/matches.ts";
import { scratchFolder } from "../harness/measure.ts";
import { Pty } from "../harness/pty.ts";
import { shooterFor } from "../src/engine/levels/levels.ts";
import { type Game, viewFor } from "../src/rules/game.ts";
import { itemAt } from "../src/rules/list.ts";
import { turnNumber } from "../src/rules/moves.ts";
import { stream } from "../src/rules/random.ts";

// Plays one real game between the built program and its page, and keeps three of the page's screens as one picture.

const TURN_SHOWN = 22;
/** Longer than any of the page's effects. */
const SETTLE_MS = 1500;

const cwd = scratchFolder();
const host = Pty.battleship("host --web --bind 127.0.0.1 --port 0 --name Ann --placement random".split(" "), {
  cwd,
});
const browser = await launchChromium();
const page = await browser.newPage({ ...PHONE, viewport: { width: 390, height: 740 } });
const pictures: string[] = [];

async function keepPicture(): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  pictures.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
}

async function loggedGame(): Promise<Game> {
  const { log } = servicesAt(join(cwd, "battleship.log"));
  return itemAt(log.load((await log.index()).games), 0).game;
}

await host.waitFor("http:");
await page.goto(/http:\S+/.exec(host.screen)?.[0] ?? "");
await giveName(page, "Bo");
await keepPicture();
await getReady(page);

const random = stream("picture", "shots");
for (let game = await loggedGame(); !game.outcome; game = await loggedGame()) {
  const isFriend = game.toMove === "Player2";
  const cell = itemAt(
    shooterFor(isFriend ? "hard" : "medium", game.rules, [])(viewFor(game, game.toMove), 1, random),
    0,
  );
  if (isFriend) await tapCell(page, cell);
  if (isFriend && turnNumber(game) === TURN_SHOWN) await keepPicture();
  if (isFriend) await page.getByRole("button", { name: /^Fire/ }).tap();
  else host.type(`${cell.row} ${cell.col}\r`);
  await page.getByRole("heading", { name: isFriend ? /Ann's shot|win/ : /Your shot|win/ }).waitFor();
}
host.type("/Good game!\r");
await page.getByRole("heading", { name: "Grade" }).waitFor();
await keepPicture();

const sheet = await browser.newPage({ viewport: { width: 3 * 390 + 2 * 20, height: 740 } });
await sheet.setContent(
  `<style>body { display: flex; gap: 20px; margin: 0 } img { border-radius: 24px }</style>${pictures.join("")}`,
);
await sheet.screenshot({ path: "docs/pictures/phone.png", omitBackground: true });
host.type("q");
await Promise.all([host.exited, browser.close()]);
