import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { onPath } from "../../harness/browser.ts";
import { battleship } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { hostOnScreen, playOn } from "../support/phone.ts";

// Safari's engine, by the W3C WebDriver protocol.

const PATIENCE = { timeout: 30_000, interval: 50 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webKit() {
  const [port, { path }] = [await freePort(), scratch()];
  const env = { ...process.env, XDG_CONFIG_HOME: path, XDG_DATA_HOME: path, XDG_CACHE_HOME: path };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  // Its group holds the display and the browser too.
  onTestFinished(() => void process.kill(-driver.pid));
  const ask = async (path, body) => {
    const answer = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${path} ${JSON.stringify(body)}`);
    return value;
  };
  const { sessionId } = await vi.waitFor(() => ask("", { capabilities: {} }), PATIENCE);
  const tell = (path, body = {}) => ask(`/${sessionId}${path}`, body);
  const find = async (xpath) => Object.values(await tell("/element", { using: "xpath", value: xpath }))[0];
  const on = (xpath, verb, body) =>
    vi.waitFor(async () => tell(`/element/${await find(xpath)}/${verb}`, body), PATIENCE);
  return {
    tell,
    waitFor: (xpath) => vi.waitFor(() => find(xpath), PATIENCE),
    click: (xpath) => on(xpath, "click"),
    type: (text) => on("//input", "value", { text }),
  };
}

const button = (words) => `//button[not(@disabled)][starts-with(., "${words}")]`;

const missing = ["WebKitWebDriver", "xvfb-run"].filter((program) => !onPath(program));
if (missing.length > 0)
  console.warn(`The game in WebKit is skipped: the PATH has no ${missing.join(" or ")}.`);

it.skipIf(missing.length > 0)("plays a whole game in WebKit, with chat and a reload", async () => {
  const { host, link, folder } = await hostOnScreen();
  const page = await webKit();
  await page.tell("/url", { url: link });
  await page.type("Bo");
  await page.click(button("Play"));
  await page.click(button("Ready"));
  await page.waitFor('//h1[contains(., "shot")]');

  const script = `const [done] = arguments;
    const taps = () => getComputedStyle(document.querySelector("dialog")).pointerEvents;
    document.querySelector("footer > button").click();
    requestAnimationFrame(() => { const first = taps(); setTimeout(() => done([first, taps()]), 1500); });`;
  expect(await page.tell("/execute/async", { script, args: [] })).toEqual(["none", "auto"]);
  await page.click(button("Lucky!"));
  await host.waitFor("Bo: Lucky!");
  host.type("/Ahoy\r");
  await page.tell("/refresh");
  await page.waitFor('//footer//bdi[. = "Ahoy"]');

  const fire = async (_, [{ row, col }]) => {
    await page.click(`//button[starts-with(@aria-label, "${row},${col},")]`);
    await page.click(button("Fire at"));
  };
  await playOn({ host, folder, page, fire });
  await page.waitFor('//h2[starts-with(., "Grade")]');
  expect(battleship(folder.path, "verify --strict").status).toBe(0);
});
