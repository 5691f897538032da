import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../../src/rules/list.ts";
import { scratch } from "../../support/files.ts";
import { SMALL, until } from "../../support/live.ts";
import { hostingWeb, tabAt, webPair } from "../../support/web.ts";

afterEach(() => vi.useRealTimers());

async function statusOf(link, path, options = {}) {
  const [response] = await once(request(link.origin, { path, agent: false, ...options }).end(), "response");
  return response.resume().statusCode;
}

async function stranger(link) {
  const socket = connect(Number(link.port), link.hostname)
    .on("error", () => undefined)
    .resume();
  onTestFinished(() => socket.destroy());
  await once(socket, "connect");
  return socket;
}

it("serves the page under a strict policy, and nothing else", async () => {
  const { link } = await hostingWeb(scratch().log);
  const page = await fetch(`${link.origin}/?from=chat`);
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self'; /);
  expect(await page.text()).not.toContain(link.hash.slice(1));
  for (const path of ["/page.js", "/page.css"]) expect(await statusOf(link, path)).toBe(200);
  for (const path of ["/../bundle.js", "/battleship.log", "/game", "/constructor", "//"])
    expect(await statusOf(link, path)).toBe(404);
  expect(await statusOf(link, "/", { method: "POST" })).toBe(404);
  expect(await statusOf(link, "/", { headers: { padding: "x".repeat(17_000) } })).toBe(431);
});

it("leaves it to the browser to keep the page clear of a phone's notch", async () => {
  const { link } = await hostingWeb(scratch().log);
  expect(await (await fetch(link)).text()).toContain('content="width=device-width, initial-scale=1"');
});

it("takes a call only from its own page, which may be behind a tunnel", async () => {
  const { link } = await hostingWeb(scratch().log);
  for (const origin of ["http://other.invalid", "null", undefined])
    await expect(tabAt(link, undefined, { origin })).rejects.toThrow();
  const origin = "https://tunnel.invalid";
  for (const name of ["Host", "X-Forwarded-Host"])
    expect(
      (await tabAt(link, undefined, { origin, headers: { [name]: "tunnel.invalid" } })).view,
    ).toBeDefined();
});

it("makes its link from --url, and takes a call from that page whatever a proxy does to the headers", async () => {
  const { session, link } = await hostingWeb(scratch().log, SMALL, { url: "https://name.example/" });
  expect(session.invites).toEqual([`https://name.example/${link.hash}`]);
  const [, port] = /The tunnel must lead to port (\d+)\./.exec(session.notice);
  const direct = new URL(`http://127.0.0.1:${port}/${link.hash}`);
  expect((await tabAt(direct, undefined, { origin: link.origin })).view).toBeDefined();
});

it.each([
  ["no JSON", ["{"]],
  ["an unknown type", [{ type: "hint" }]],
  ["a message past 16 KiB", [{ type: "beat", padding: "x".repeat(17_000) }]],
  ["a name with a control character", [{ type: "name", name: "A\x1b[2J" }]],
  ["a name that cannot be seen", [{ type: "name", name: "\u200b" }]],
  ["chat with a control character", [{ type: "say", text: "a\nb" }]],
  ["chat that is too long", [{ type: "say", text: "x".repeat(121) }]],
  ["a flood", range(1000).map(() => ({ type: "beat" }))],
])("drops a tab that sends %s, and lets it back into the same game", async (_, messages) => {
  const { session, link, tab } = await webPair(scratch().log);
  const { battle } = tab.view;
  for (const message of messages) (typeof message === "string" ? tab.sendText : tab.send)(message);
  await tab.closed;
  expect((await vi.waitFor(() => tabAt(link), { timeout: 60_000, interval: 300 })).view.battle).toEqual(
    battle,
  );
  expect([session.friend, session.chat.lines]).toEqual(["Bo", []]);
});

it("keeps 64 strangers, drops the oldest first, and never the friend", async () => {
  const { link, tab } = await webPair(scratch().log);
  const strangers = [];
  while (strangers.length < 66) strangers.push(await stranger(link));
  await vi.waitFor(
    () => expect(strangers.map(({ closed }) => closed)).toEqual(range(66).map((index) => index < 2)),
    8000,
  );
  await tab.ask({ type: "say", text: "Still here" });
  expect(tab.socket.readyState).toBe(tab.socket.OPEN);
});

it("drops a stalled stranger after 10 seconds, and a tab that has gone silent", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  const { session, link, tab } = await webPair(scratch().log);
  const stalled = await stranger(link);
  await statusOf(link, "/");
  vi.advanceTimersByTime(10_000);
  await Promise.all([once(stalled, "close"), tab.closed, until(session, () => !session.linked)]);
  expect(session.match.view.trouble).toContain("Waiting for Bo to reconnect");
});

it("tells a page that was closed from one that was cut off", async () => {
  const { session, link, tab } = await webPair(scratch().log);
  tab.socket.close(1001);
  await until(session, () => !session.linked);
  expect(session.trouble).toBe("Waiting for Bo to reconnect. They have left the page. Nothing is lost.");
  const again = await tabAt(link);
  expect(session.absence).toBeUndefined();
  again.socket.terminate();
  await until(session, () => !session.linked);
  expect(session.absence).toBe("The link to Bo is down.");
});

it("leaves no listener, and tells the page", async () => {
  const { session, link, tab } = await webPair(scratch().log);
  await session.leave();
  await tab.closed;
  expect(tab.view.host.hasLeft).toBe(true);
  await expect(statusOf(link, "/")).rejects.toMatchObject({ code: "ECONNREFUSED" });
});
