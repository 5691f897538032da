import { once } from "node:events";
import { connect, createServer, Socket } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { Link } from "../../../src/modes/live/link.ts";
import { LIVE } from "../../../src/modes/live/live.ts";
import { hostGame } from "../../../src/modes/live/meet.ts";
import { freshSecret } from "../../../src/network/secrets.ts";
import { certificate } from "../../support/certificate.ts";
import { converse } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { servicesFor } from "../../support/games.ts";
import {
  hosting,
  joining,
  kept,
  LOOPBACK,
  meetingOf,
  pair,
  playSide,
  SMALL,
  until,
} from "../../support/live.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function serving(server) {
  await once(server.listen(0, LOOPBACK.address), "listening");
  onTestFinished(() => void server.close());
  return { ...LOOPBACK, side: "guest", port: server.address().port, secret: freshSecret() };
}

async function faultOf(meeting) {
  const guest = await joining(scratch().log, meeting);
  await until(guest, () => guest.fault);
  return guest.fault;
}

it("lets no stranger disturb the wait or the game", async () => {
  const host = await hosting(scratch().log);
  const meeting = meetingOf(host);
  const knock = async () => {
    for (const words of [...Array(80).fill(""), "GET / HTTP/1.1\r\n\r\n", "x".repeat(100_000)]) {
      const socket = connect(meeting.port, meeting.address).on("error", () => undefined);
      onTestFinished(() => void socket.destroy());
      await once(socket, "connect");
      socket.write(words);
    }
    expect(await faultOf({ ...meeting, secret: freshSecret() })).toMatch(/does not know this secret/);
  };
  await knock();
  expect([host.friend, host.notice, host.fault]).toEqual([undefined, undefined, undefined]);
  const guest = await joining(scratch().log, meeting);
  await until(host, () => host.linked);
  const { link } = host;
  await knock();
  const late = await joining(scratch().log, meeting);
  await Promise.all([playSide(host), playSide(guest)]);
  expect([host.link === link, host.seat.honesty.kind, late.rules]).toEqual([true, "ok", undefined]);
});

it("names the cause of a refused call, and of one that is never answered", async () => {
  const gone = createServer();
  const refusing = await serving(gone);
  await once(gone.close(), "close");
  expect(await faultOf(refusing)).toMatch(/^Cannot join 127.0.0.1:\d+: the connection was refused/);

  const web = createServer((socket) =>
    socket.on("error", () => undefined).on("data", () => socket.end("HTTP/1.1 400 Bad Request\r\n\r\n")),
  );
  expect(await faultOf(await serving(web))).toMatch(/another program answers/);

  const mute = createServer((socket) => socket.resume().on("error", () => undefined));
  const silent = await serving(mute);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const fault = faultOf(silent);
  await once(mute, "connection");
  vi.advanceTimersByTime(10_000);
  expect(await fault).toMatch(/nothing answers.*firewall/);
});

it("names macOS's Local Network setting when the host cannot be reached", async () => {
  vi.spyOn(Socket.prototype, "connect").mockImplementation(function () {
    setImmediate(() => this.destroy(Object.assign(new Error(), { code: "EHOSTUNREACH" })));
    return this;
  });
  expect(await faultOf({ ...LOOPBACK, side: "guest", port: 1, secret: freshSecret() })).toMatch(
    /macOS.*Local Network/,
  );
});

it("notices a link that has gone silent, as in sleep, and makes a new one", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { host, guest } = await pair();
  vi.advanceTimersByTime(10_000);
  expect([host.linked, guest.linked]).toEqual([false, false]);
  await Promise.all([playSide(host), playSide(guest)]);
  expect(guest.seat.honesty.kind).toBe("ok");
});

it("takes another port when its own is in use, and frees it on leaving", async () => {
  const { port } = await serving(createServer());
  const host = kept(
    await hostGame(
      servicesFor(scratch().log),
      LIVE,
      { name: "", coords: "numbers", rules: SMALL },
      { ...LOOPBACK, port },
    ),
  );
  expect([host.notice, meetingOf(host).port === port]).toEqual([
    `Port ${port} is in use, so the invite has another.`,
    false,
  ]);
  await host.leave();
  expect(await faultOf(meetingOf(host))).toMatch(/refused/);
});

it("tells each side who should upgrade, and the host goes on waiting", async () => {
  const send = Link.prototype.send;
  let hellos = 0;
  vi.spyOn(Link.prototype, "send").mockImplementation(function (message) {
    send.call(this, { type: "hello", protocol: hellos++ === 0 ? 3 : 1, whatever: message.type });
  });
  const host = await hosting(scratch().log);
  expect(await faultOf(meetingOf(host))).toMatch(/has an older Battleship, so your friend should upgrade/);
  expect([host.notice, host.ended]).toEqual([
    expect.stringMatching(/has a newer Battleship, so you should upgrade/),
    false,
  ]);
});

it.each([
  ["nobody vouches for", () => ({})],
  ["the machine trusts", (folder, cert) => ({ NODE_EXTRA_CA_CERTS: folder.write("trusted.pem", cert) })],
  ["Node is told not to check", () => ({ NODE_TLS_REJECT_UNAUTHORIZED: "0" })],
])("says nothing to a server that offers a certificate which %s", async (_, envFor) => {
  const [folder, pem] = [scratch(), certificate()];
  let heard = "";
  const { port, secret } = await serving(
    createTlsServer(pem, (socket) =>
      socket
        .on("error", () => undefined)
        .on("data", (data) => {
          heard += data;
          socket.end();
        }),
    ),
  );
  const guest = converse(folder.path, `join 127.0.0.1:${port}/${secret}`, envFor(folder, pem.cert));
  expect([await guest.status, heard]).toEqual([1, ""]);
  expect(guest.heard.stderr).toMatch(/another program answers/);
});
