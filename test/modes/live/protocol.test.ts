import fc from "fast-check";
import { expect, it } from "vitest";
import { FriendSeat } from "../../../src/modes/live/friend.ts";
import { inviteCommand, parseInvite } from "../../../src/modes/live/invite.ts";
import { LIVE } from "../../../src/modes/live/live.ts";
import { PROTOCOL, parseMessage } from "../../../src/modes/live/protocol.ts";
import { reachableAt } from "../../../src/network/addresses.ts";
import { freshSecret } from "../../../src/network/secrets.ts";
import { newMatch } from "../../../src/play/flow.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { printable } from "../../../src/text/printable.ts";
import { scratch } from "../../support/files.ts";
import { fireAt, readLog, rulesOf, servicesFor } from "../../support/games.ts";
import { pair, playSide } from "../../support/live.ts";

const HELLO = { type: "hello", protocol: PROTOCOL, name: "Ann", round: 1, heard: 0, rules: STANDARD_RULES };

/** The same with one value, at any depth, swapped for another. */
function mutated(value, path, other) {
  if (typeof value !== "object" || value === null || path.length === 0) return other;
  const keys = Object.keys(value);
  const key = keys[path[0] % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: mutated(value[key], path.slice(1), other),
  });
}

const anyPath = fc.array(fc.nat(9), { minLength: 1, maxLength: 4 });
const anyValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -1, max: 4 }),
  fc.boolean(),
  fc.constant(undefined),
);

it("takes any line without throwing, and never repeats what it was sent", () => {
  const lines = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.json(),
    fc.tuple(anyPath, anyValue).map(([path, value]) => JSON.stringify(mutated(HELLO, path, value))),
  );
  fc.assert(
    fc.property(lines, (line) => {
      const message = parseMessage(line);
      if (!message.ok) expect(message.fault).toMatch(/^(sent|has) [a-zA-Z, ]+$/);
      else
        for (const { name } of [message.value, ...(message.value.rules?.ships ?? [])])
          expect(printable(name)).toBe(name);
    }),
    { seed: 23, numRuns: 3000 },
  );
});

it.each(["wrecks", "hits"])(
  "keeps a readable log under %s, whatever is changed in what the other side says",
  async (announce) => {
    const { host, guest } = await pair(rulesOf(3, 4, "3,2", { turns: "salvo", announce }));
    await Promise.all([playSide(host), playSide(guest)]);
    const [theirs, ours] = [guest.seat.said, host.seat.said.filter(({ type }) => type === "fire")];
    const folder = scratch();
    let runs = 0;
    fc.assert(
      fc.property(fc.nat(theirs.length - 1), anyPath, anyValue, (changed, path, value) => {
        const log = `${folder.log}${runs++}`;
        const match = newMatch(servicesFor(log), LIVE, host.match.header, {
          seatFor: (made) => new FriendSeat(made, host.match.header, {}, () => undefined),
        });
        const seat = match.opponent;
        let fired = 0;
        for (const [index, original] of theirs.entries()) {
          while (match.status === "person" && ours[fired]) {
            const before = match.game;
            fireAt(match, ours[fired++].cells);
            if (match.game === before) break;
          }
          const message = parseMessage(
            JSON.stringify(index === changed ? mutated(original, path, value) : original),
          );
          if (!message.ok || seat.hear(message.value)) break;
        }
        match.close();
        const { records, unreadable } = readLog(log);
        expect(unreadable).toEqual([]);
        expect(records[0].game.volleys).toEqual(match.game.volleys);
      }),
      { seed: 23, numRuns: 400 },
    );
  },
);

it.each([
  ["a name with an escape", { name: "\x1b[2J" }, "name"],
  ["a name of 25 characters", { name: "x".repeat(25) }, "name"],
  ["a fleet that cannot fit", { rules: { ...STANDARD_RULES, rows: 2, cols: 2 } }, "rules"],
  [
    "a ship's name that would part a log line",
    { rules: { ...STANDARD_RULES, ships: [{ name: "a, b", length: 2, letter: "a" }] } },
    "rules",
  ],
])("refuses %s", (_, change, part) => {
  expect(parseMessage(JSON.stringify(HELLO)).ok).toBe(true);
  expect(parseMessage(JSON.stringify({ ...HELLO, ...change })).fault).toBe(
    `sent a message with a bad ${part}`,
  );
});

it("finds an invite however it was pasted, and names a slip", () => {
  const secret = freshSecret();
  expect(secret).toMatch(/^([\dA-HJKMNP-TV-Z]{4}-){4}[\dA-HJKMNP-TV-Z]{4}$/);
  for (const address of ["192.168.1.20", "my-mac.local", "büro.local", "::1", "fe80::1%br-lan"]) {
    const meeting = { side: "guest", address, port: 24817, secret };
    const line = inviteCommand(meeting);
    for (const text of [
      line,
      `At 8:30/9? Run ${line} and go!`,
      line.toLowerCase(),
      line.replace(secret, secret.replaceAll("-", "\u2013")),
      line.replace(secret, secret.replaceAll("-", " ")),
    ])
      expect(parseInvite(text).value).toEqual(meeting);
    expect(parseInvite(line.replace(secret, `${secret[0] === "2" ? 3 : 2}${secret.slice(1)}`)).fault).toMatch(
      /slip/,
    );
  }
  expect(parseInvite("hello").fault).toMatch(/no invite/);
});

const on = (address, mac = "3c:22:fb:00:00:01") => [
  { address, mac, family: address.includes(":") ? "IPv6" : "IPv4", internal: false },
];

it.each([
  [
    { vboxnet0: on("192.168.56.1"), virbr0: on("192.168.122.1"), tun0: on("10.8.0.2"), en0: on("10.0.0.7") },
    {},
    "10.0.0.7",
    undefined,
  ],
  [
    { "Ethernet 2": on("192.168.56.1", "0a:00:27:00:00:05"), "Wi-Fi": on("192.168.1.20") },
    {},
    "192.168.1.20",
    undefined,
  ],
  [{ eth0: on("2001:db8::7") }, {}, "2001:db8::7", undefined],
  [{ eth0: on("172.22.3.4") }, { WSL_DISTRO_NAME: "Debian" }, "172.22.3.4", expect.stringContaining("WSL")],
  [{ docker0: on("172.17.0.1") }, {}, "172.17.0.1", expect.stringContaining("may not reach")],
  [{}, {}, "127.0.0.1", expect.stringContaining("no network")],
])(
  "puts the real adapter first in an invite, and warns where none will do: case %#",
  (adapters, env, first, warned) => {
    const { addresses, warning } = reachableAt("", () => adapters, env);
    expect([addresses[0], addresses.length, warning]).toEqual([
      first,
      Object.keys(adapters).length || 1,
      warned,
    ]);
  },
);

it("goes on hosting where the adapters cannot be listed, and asks for --bind", () => {
  const android = () => {
    throw new Error("uv_interface_addresses");
  };
  expect(reachableAt("", android).warning).toContain("--bind");
});
