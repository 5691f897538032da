import { existsSync, mkdirSync, readFileSync, renameSync, rmdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { battleship, converse, onScreen } from "../../support/command.ts";
import { POSIX, scratch } from "../../support/files.ts";
import { everyCell, movesIn, readLog } from "../../support/games.ts";

const QUICK = "--placement random --seed plain";
const SAVED = "Statistics outputted to logfile successfully!";
const PROMPT = "Your target";
const ownMoves = (log: string) =>
  movesIn(log)
    .filter((move) => move.includes("Player1"))
    .map((move) => move.split(" ")[4]);

it("plays a whole game, and says and logs what scripts expect", () => {
  const folder = scratch();
  const { stdout, stderr, status } = battleship(folder.path, "--seed plain", `\n2\n${everyCell()}`);
  expect([stderr, status, stdout.includes("\x1b")]).toEqual(["", 0, false]);
  for (const said of [
    /^Welcome to Battleship!/,
    /1\. manual.*\n2\. random/,
    /^Player[12] has been randomly selected to go first\.$/m,
    /^Player1's Board\n {2}0 1 2 3 4 5 6 7 8 9\n0( [-m*cbrsd]){10}$/m,
    /^Player2's Board$/m,
    /^0,0 is a (hit|miss)!$/m,
    /^Player2 selects: (\d) (\d)\n\1,\2 is a (hit|miss)!$/m,
    /^Player2 sank the Destroyer!$/m,
    new RegExp(`^Player2 Wins!$[^]*^${SAVED}$`, "m"),
    /Seed: plain/,
  ])
    expect(stdout).toMatch(said);
  for (const logged of [
    /^\w{6} Player1 places Carrier:( \d,\d){5}$/m,
    /^\w{6} 1\. Player[12] fires at \d,\d: (hit|miss)$/m,
    /: hit, sunk Destroyer$/m,
    /^\w{6} Player2 places Destroyer:( \d,\d){2}$/m,
    /^\w{6} Player2 won: hits 17, misses \d+, shots \d+, hits to misses \d+\.\d%, hit rate \d+\.\d%$/m,
  ])
    expect(folder.read()).toMatch(logged);
});

it("gives the same game for the same seed, and the same deal at any level or placement", () => {
  const folder = scratch();
  const [first, second] = [1, 2].map(() => battleship(folder.path, QUICK, everyCell()).stdout);
  // A fleet that has been met before is in no series.
  expect(second).toBe(first.replace("Series 0-1.\n", ""));
  battleship(folder.path, "--seed plain --level expert --placement manual", "00h\n10h\n20h\n30h\n40h\n");
  const deals = readLog(folder.log).records.map(({ header }) => [header.first, header.fleets.Player2]);
  expect(deals).toEqual([deals[0], deals[0], deals[0]]);
});

it("gives each bad target its reason and the prompt again, and keeps the turn", () => {
  const folder = scratch();
  const bad = [
    "2",
    "2 3 4",
    "x y",
    "2.5 3",
    "-1 3",
    "10 0",
    "B7",
    "2,3",
    "7".repeat(1001),
    "7".repeat(100_000),
  ];
  const { stdout } = battleship(folder.path, QUICK, `2 3\r\n\n\n${bad.join("\n")}\n(4, 5)`);
  expect(ownMoves(folder.read())).toEqual(["2,3:", "4,5:"]);
  expect(stdout.split(PROMPT)).toHaveLength(bad.length + 4);
  for (const reason of [
    "not a cell",
    "off the board",
    "--coords letters",
    "already fired at 2,3",
    "too long",
  ]) {
    expect(stdout).toContain(reason);
  }
});

it("gives each bad ship its own reason, and asks again", () => {
  const folder = scratch();
  const typed = [
    "0203040507",
    "0011223344",
    "0202030405",
    "02030405",
    "0 7 H",
    "0605040302",
    "0 4 V",
    "1 0 v",
    "11h",
    "212223",
    "88 98",
  ];
  const { stdout } = battleship(folder.path, "--placement manual --seed plain", typed.join("\n"));
  const reasons = stdout.match(/(?<=:\n)(?!Player|\n).*(?=\nPlace your)/g);
  expect(reasons).toEqual(
    [/gap/, /diagonal/, /twice/, /Wrong length/, /off the board/, /overlap the Carrier/].map((reason) =>
      expect.stringMatching(reason),
    ),
  );
  expect(folder.read()).toMatch(
    /Player1 places Carrier: 0,2 0,3 0,4 0,5 0,6\n.* Battleship: 1,0 2,0 3,0 4,0\n/,
  );
});

it("refuses a ship that would leave no room for the next", () => {
  const { stdout } = battleship(
    scratch().path,
    "--placement manual --size 3x3 --fleet 3,3 --no-touch --seed plain",
    "1 0 H\n0 0 H\n2 0 H\n",
  );
  expect(stdout).toMatch(/no room is left.*\nPlace your Cruiser[\s\S]*go first/);
});

it("speaks in letters throughout, also once resumed", () => {
  const folder = scratch();
  battleship(folder.path, `${QUICK} --coords letters`, "b7\n");
  const { stdout } = battleship(folder.path, "resume", "a10\n");
  expect(stdout).toMatch(/^A10 is a [\s\S]*^Player2 selects: [A-J]\d+$/m);
  expect(ownMoves(folder.read())).toEqual(["B7:", "A10:"]);
});

it("takes help, hint, resign and quit", () => {
  const folder = scratch();
  const quitting = battleship(folder.path, QUICK, "help\nHINT\nquit\n2 3\n");
  expect(quitting.stdout).toMatch(
    /resign {2}give up[\s\S]*Try \d,\d: it is the best[\s\S]*\d+% +\d+%[\s\S]*assisted[\s\S]*battleship resume/,
  );
  expect([quitting.status, ownMoves(folder.read()), folder.read().includes("Player2 places")]).toEqual([
    0,
    [],
    false,
  ]);
  expect(battleship(folder.path, "resume", "resign\n").stdout).toMatch(
    /Player2's Board[^A]*c[^A]*Afloat.*\n\nPlayer1 resigns\.\nPlayer2 Wins!/,
  );
  expect(readLog(folder.log).records[0].game).toMatchObject({
    hints: [{ player: "Player1" }],
    outcome: { by: "resignation" },
  });
});

it("takes a salvo one target at a time, and drops a half-entered one", () => {
  const folder = scratch();
  const { stdout } = battleship(folder.path, `${QUICK} --turns salvo`, "00\n01\n01\n02\n03\n04\n05\n06\n");
  expect(stdout).toMatch(/already in this salvo[\s\S]*target 5 of 5.*\n(0,\d is a \w+!\n){5}/);
  expect(ownMoves(folder.read())).toEqual(["0,0:", "0,1:", "0,2:", "0,3:", "0,4:"]);
});

it("takes a whole salvo on one line, or none of it", () => {
  const folder = scratch();
  const { stdout } = battleship(
    folder.path,
    `${QUICK} --turns salvo --coords letters`,
    "B1 B3 B3 B7 B9\nB1 B3 B5 B7 B9\n",
  );
  expect(stdout).toMatch(/B3 is already in this salvo.*\nYour target 1 of 5/);
  expect(ownMoves(folder.read())).toEqual(["B1:", "B3:", "B5:", "B7:", "B9:"]);
});

it("prints four lines a turn with --brief, and answers in words without using the turn", () => {
  const folder = scratch();
  const { stdout } = battleship(
    folder.path,
    "--brief --placement random --seed screen",
    "00\n01\nstatus\nrow 0\nrow 12\nhint\n",
  );
  expect(stdout.split("0,1 is a")[0].split("0,0 is a")[1].split("\n")).toHaveLength(5);
  expect(stdout).toMatch(
    /Turn 3. Left to sink: Carrier 5.*\n.*open hit.*\nYour ships afloat: .*\n.*chance of winning.*\d%.*\n.*\nRow 0 of the board you fire at: 0 .*to 9 open.\nRow 0 of your board: .*\n.*\nName a row from 0 to 9.*\n.*\nTry .*\n.*assisted.\nYour target/,
  );
  expect([stdout.includes("Board"), ownMoves(folder.read())]).toEqual([false, ["0,0:", "0,1:"]]);
  expect(battleship(folder.path, "resume --brief", "board\n").stdout).toMatch(
    /Player1's Board[\s\S]*The computer has hit \d of 17[\s\S]*Player2's Board[\s\S]*You have hit/,
  );
});

it("places the rest at random on a star", () => {
  const folder = scratch();
  battleship(folder.path, "--placement manual --seed plain --size 8×8", "0 2 0 6\n*\n");
  expect(readLog(folder.log).records[0].header).toMatchObject({
    rules: { cols: 8 },
    fleets: { Player1: [{ row: 0, col: 2 }, {}, {}, {}, {}] },
  });
});

it("says plainly, on screen and in the log, that the cheat is on", () => {
  const folder = scratch();
  expect(battleship(folder.path, `${QUICK} --cheat 10`, everyCell()).stdout).toContain("Cheat 10 is on");
  expect(folder.read()).toMatch(
    /cheat 10 \(it peeks[\s\S]*Player2 won: hits 17, misses 0, shots 17, hits to misses n\/a/,
  );
});

it("keeps control characters in a seed out of the output and off new log lines", () => {
  const folder = scratch();
  const seed = "a\x1b[2J\nzzzzzz 1. Player1 fires at 0,0: hit\x9b\u2028";
  const { stdout } = battleship(folder.path, ["--placement", "random", "--seed", seed], "resign\n");
  expect(stdout + folder.read()).not.toMatch(/[^\P{Cc}\n]|\u2028|^zzzzzz/mu);
  expect(readLog(folder.log).records[0].header.seed).toBe(seed);
});

it("ends at once on closed input, and leaves no log", () => {
  const folder = scratch();
  expect([battleship(folder.path, "").status, existsSync(folder.log)]).toEqual([0, false]);
});

it("is chosen by TERM=dumb, even on a terminal", async () => {
  const game = onScreen(QUICK, { cwd: scratch().path, env: { TERM: "dumb" } });
  await game.waitFor(PROMPT);
  game.type("quit\r");
  expect([(await game.exited).exitCode, game.output.includes("\x1b")]).toEqual([0, false]);
});

describe("a log that fails", () => {
  it("is reported before the game starts", () => {
    expect(battleship(scratch().path, "--log no/such/place")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^Cannot open the log no\/such\/place: no such/),
    });
  });

  it.runIf(existsSync("/dev/full"))("never gets the success message", () => {
    const { stdout, stderr, status } = battleship(scratch().path, `${QUICK} --log /dev/full`, everyCell());
    expect([stdout.includes("Wins!"), stdout.includes(SAVED), status]).toEqual([true, false, 1]);
    expect(stderr).toMatch(/no space left/);
  });

  it.each(["the next move", ...(POSIX ? ["SIGINT", "SIGTERM"] : [])])(
    "catches up on %s",
    async (occasion) => {
      const folder = scratch();
      const game = converse(folder.path, QUICK);
      await game.say("", PROMPT);
      renameSync(folder.log, `${folder.log}.aside`);
      mkdirSync(folder.log);
      await game.say("00\n", PROMPT);
      rmdirSync(folder.log);
      renameSync(`${folder.log}.aside`, folder.log);
      if (occasion === "the next move") await game.say("resign\n", SAVED);
      else game.child.kill(occasion);
      expect([await game.status, ownMoves(folder.read())]).toEqual([0, ["0,0:"]]);
      expect(game.heard.stderr).toMatch(/Cannot write to the log/);
    },
  );
});

describe("resuming", () => {
  it("goes on after kill -9 exactly as the unbroken game would have", async () => {
    const [whole, broken] = [scratch(), scratch()];
    battleship(whole.path, `${QUICK} --level expert`, everyCell());
    const game = converse(broken.path, `${QUICK} --level expert`);
    await game.say(everyCell().slice(0, 80), "0,9 is a");
    game.child.kill("SIGKILL");
    await game.status;
    expect(ownMoves(broken.read())).toContain("0,9:");
    battleship(broken.path, "resume", everyCell());
    expect(movesIn(readFileSync(broken.log, "utf8"))).toEqual(movesIn(whole.read()));
  });

  it("stops the second of two processes with a message", async () => {
    const folder = scratch();
    battleship(folder.path, QUICK, "00\n");
    const [quick, slow] = [converse(folder.path, "resume"), converse(folder.path, "resume")];
    await Promise.all([quick.say("", PROMPT), slow.say("", PROMPT)]);
    await quick.say("11\n", PROMPT);
    slow.child.stdin.write("22\n");
    expect([await slow.status, slow.heard.stderr]).toEqual([1, expect.stringMatching(/Another process/)]);
    expect([slow.heard.stdout.includes("2,2 is a"), ownMoves(folder.read())]).toEqual([
      false,
      ["0,0:", "1,1:"],
    ]);
  });
});

it("tells where the ships lay when a game by ear is given up", () => {
  const { stdout } = battleship(
    scratch().path,
    "solo --brief --seed alone --rules quick",
    "14\n24\nresign\n",
  );
  expect(stdout).toContain("Not sunk: Battleship 3,0 to 6,0; Cruiser 2,0 to 2,2.");
});

it("answers for a column, and says what a hint and a half-chosen salvo come to", () => {
  const { stdout } = battleship(
    scratch().path,
    "solo --seed ear --brief --turns salvo",
    "column 5\ncol 10\nhint\n2 3\n",
  );
  expect(stdout).toMatch(
    /Column 5 of the board you fire at: 0 to 9 open[\s\S]*Name a column from 0 to 9[\s\S]*counts as assisted[\s\S]*nothing was fired at 2,3/,
  );
});

it("never reads a Cyrillic letter as a row", () => {
  const folder = scratch();
  expect(battleship(folder.path, "solo --brief --coords letters", "\u04121\n").stdout).toContain("not Latin");
  expect(movesIn(folder.read())).toEqual([]);
});
