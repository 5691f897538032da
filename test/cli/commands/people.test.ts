import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, it } from "vitest";
import { battleship, converse } from "../../support/command.ts";
import { POSIX, scratch } from "../../support/files.ts";
import { everyCell, movesIn, readLog, rulesOf } from "../../support/games.ts";
import { tabAt } from "../../support/web.ts";

const RULES = "--size 4x4 --fleet 3,2";
const CELLS = everyCell(rulesOf(4, 4, "3,2"));

describe("versus", () => {
  it("takes both fleets, then each player's shots, and draws no unhit ship", () => {
    const folder = scratch();
    const typed = "0 0 H\n1 0 H\n3 0 H\n2 0 H\n3 0\n0 3\n3 1\n1 3\n3 2\n2 3\n2 0\n3 3\n2 1\n";
    const { stdout, status } = battleship(
      folder.path,
      `versus --names Ann,Bo --placement manual --seed b ${RULES}`,
      typed,
    );
    const battle = stdout.slice(stdout.indexOf("randomly selected"));
    expect([status, battle]).toEqual([
      0,
      expect.stringMatching(/Player1 \(Ann\) to fire[\s\S]*Player1 Wins![\s\S]*Bo's grade: \d+/),
    ]);
    // Bo never hit, so no row of Ann's board may hold a ship.
    expect(battle.match(/Player1's Board\n.*\n(?:\d.*\n){4}/g).join("")).not.toMatch(/^\d.*[rd]/m);
    expect(battle).toContain("Not sunk of Player1's: Cruiser 0,0 to 0,2; Destroyer 1,0 to 1,1.");
    expect(battleship(folder.path, "verify --strict").status).toBe(0);
    expect(battleship(folder.path, "review").stdout).toMatch(
      /Ann's grade: \d+[\s\S]*You took 5[\s\S]*Bo's grade: \d+/,
    );
  });

  it("keeps both fleets out of sight in the log until a resumed game ends, and counts it apart", () => {
    const folder = scratch();
    battleship(
      folder.path,
      ["versus", "--names", 'A "x" \\, Battleship log format 9', "--placement", "random"],
      "0 0\nhint\n0 0\n",
    );
    expect(folder.read()).not.toContain("places");
    expect(battleship(folder.path, "review --game 1").stdout).not.toMatch(/^\d( [-m*])* [cbrsd]/m);
    expect(battleship(folder.path, "resume", "0 1\nresign\n").stdout).toMatch(/Resumed[\s\S]*resigns\./);
    const { records, skipped } = readLog(folder.log);
    expect([records[0].header.names, skipped]).toEqual([
      { Player1: 'A "x" \\', Player2: "Battleship log format 9" },
      0,
    ]);
    expect(folder.read().match(/Player[12] places/g)).toHaveLength(10);
    const { people, games, rating, solo } = JSON.parse(battleship(folder.path, "stats --json").stdout);
    expect([people.games, people.won + people.lost, games, rating, solo.games]).toEqual([1, 1, 0, null, 0]);
  });

  it.each([["Ann"], ["Ann,Ann"], [`${"x".repeat(25)},Bo`], ["A\x1b[2J,Bo"], ["Me,You"], ["\u200b,Bo"]])(
    "refuses the names %j",
    (names) => {
      const { status, stderr } = battleship(scratch().path, ["versus", "--names", names]);
      expect([status, stderr.includes("\x1b")]).toEqual([2, false]);
    },
  );
});

describe("host and join", () => {
  async function hosting(folder) {
    const host = converse(
      folder.path,
      `host --bind 127.0.0.1 --port 0 --name Ann --placement random ${RULES}`,
    );
    await host.say("", "Waiting");
    return { host, invite: host.heard.stdout.split("\n")[0].replace("battleship ", "") };
  }

  it("carry a line of chat, even one that is typed before the friend has come", async () => {
    const { host, invite } = await hosting(scratch());
    await host.say("say Ahoy there\n", "You say: Ahoy there");
    const guest = converse(scratch().path, `${invite} --placement random --brief`);
    await guest.say("", "Ann says: Ahoy there");
    await guest.say(`say ${"x".repeat(121)}\n`, "at most 120 characters");
    guest.child.stdin.write("SAY Hello\n");
    await host.say("", "says: Hello");
    expect(host.heard.stdout).toContain("Guest says: Hello");
  });

  it("print a link first with --web, give a fresh one on request, and stop listening at the end", async () => {
    const host = converse(scratch().path, `host --web --bind 127.0.0.1 --port 0 --placement random ${RULES}`);
    await host.say("", "Waiting");
    expect(host.heard.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#[\w-]{24}\n/);
    await host.say("link\n", "\n");
    const [old, fresh] = host.heard.stdout.match(/http:\S+/g).map((link) => new URL(link));
    expect([(await tabAt(old)).refusal, (await tabAt(fresh)).refusal]).toEqual(["replaced", undefined]);
    host.child.stdin.write("quit\n");
    expect(await host.status).toBe(0);
  });

  it.each([
    ["https://name.example", "https://name.example/#"],
    ["http://name.example:8080/ships", "http://name.example:8080/ships/#"],
  ])("print a link at --url %s", async (url, start) => {
    const host = converse(
      scratch().path,
      `host --web --url ${url} --bind 127.0.0.1 --port 0 --placement random`,
    );
    await host.say("", "Waiting");
    expect(host.heard.stdout.split("\n")[0].slice(0, -24)).toBe(start);
  });

  it.each([
    ["host --web --bind 127.0.0.1 --url ftp://name.example", "http or https"],
    ["host --web --bind 127.0.0.1 --url name.example:80", "http or https"],
    ["host --bind 127.0.0.1 --url https://name.example", "goes with --web"],
    ["host --bind 127.0.0.1 --name you", "choose another name"],
    ["join http://127.0.0.1:24817/#7H4N-RNYX-REX0-C383-BF8F", "for a browser"],
    ["solo https://name.example/#7H4N-RNYX-REX0-C383-BF8F.", "for a browser"],
  ])("refuse %s", (words, reason) => {
    const { status, stderr } = battleship(scratch().path, words);
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  });

  it("play a whole game from two terminals that share one log", async () => {
    const folder = scratch();
    const { host, invite } = await hosting(folder);
    expect(invite).toMatch(/^join 127\.0\.0\.1:\d+\/[\w-]{24}$/);
    const guest = converse(folder.path, `${invite} --name Bo --placement random --brief`);
    host.child.stdin.end(CELLS);
    guest.child.stdin.end(`hint\n${CELLS}`);
    expect(await Promise.all([host.status, guest.status])).toEqual([0, 0]);
    expect(host.heard.stdout).toMatch(
      /Player2 is Bo[\s\S]*Player2 takes a hint\.[\s\S]*Player2 selects: 0 0[\s\S]*Fair play/,
    );
    expect([host, guest].map(({ heard }) => /Player. Wins!/.exec(heard.stdout)[0]).sort()).toEqual([
      "Player1 Wins!",
      "Player2 Wins!",
    ]);
    for (const { heard } of [host, guest])
      expect(heard.stdout.match(/is a (hit|miss)!/g)).toHaveLength(movesIn(folder.read()).length / 2);
    expect(battleship(folder.path, "verify --strict").stdout).toContain("2 games verified.");
    expect(JSON.parse(battleship(folder.path, "stats --json").stdout).people.games).toBe(1);
    expect(battleship(folder.path, "review").stdout).toMatch(
      /Your grade: \d+[\s\S]*Par for the fleet you fired at/,
    );
  });

  it("wait for a guest who was killed, and who runs the same line again", async () => {
    const [here, there] = [scratch(), scratch()];
    const { host, invite } = await hosting(here);
    const guest = converse(there.path, `${invite} --placement random`);
    host.child.stdin.write(CELLS);
    await guest.say("3 3\n", "3,3 is a");
    const waiting = host.say("", "Waiting for Guest to reconnect");
    guest.child.kill("SIGKILL");
    await waiting;
    const again = converse(there.path, invite);
    again.child.stdin.end(CELLS);
    expect(await Promise.all([host.status, again.status])).toEqual([0, 0]);
    expect(again.heard.stdout).toMatch(/^Resumed: your game of .* against Ann/m);
    expect(battleship(there.path, "verify --strict").stdout).toContain("1 game verified.");
  });

  it.each(POSIX ? ["quit", "SIGINT"] : ["quit"])(
    "leave no listener and no log after %s in the wait",
    async (how) => {
      const folder = scratch();
      const { host, invite } = await hosting(folder);
      if (how === "quit") host.child.stdin.write("quit\n");
      else host.child.kill(how);
      expect([await host.status, readLog(folder.log).records]).toEqual([0, []]);
      const [error] = await once(connect(Number(/:(\d+)/.exec(invite)[1]), "127.0.0.1"), "error");
      expect(error.code).toBe("ECONNREFUSED");
    },
  );
});
