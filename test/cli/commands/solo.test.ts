import { expect, it } from "vitest";
import { battleship, shell } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { everyCell, readLog } from "../../support/games.ts";

const ENDING =
  /\nSunk in (\d+) shots\. Par \d+\.\n\nBattleship .*\n\1 shots, par \d+, grade \d+.*\n([.xX\n]+)(battleship .*)\n$/;
const fleetIn = (log: string) => readLog(log).records.at(-1).header.fleets.Player2;

it.each(["solo --seed alone", "solo --seed 船 --rules quick", "daily --date 2026-01-02"])(
  "plays %s to its end, and shares a command for the same board",
  (args) => {
    const [mine, friends] = [scratch(), scratch()];
    const { stdout, status } = battleship(mine.path, `${args} --brief`, everyCell());
    const [shared, shots, run, command] = ENDING.exec(stdout);
    expect([status, stdout.includes("Player2 selects"), run.replaceAll("\n", "").length]).toEqual([
      0,
      false,
      Number(shots),
    ]);
    expect(shared).not.toMatch(/\d,\d|[^\n -~]/);
    shell(friends.path, command);
    expect(fleetIn(friends.log)).toEqual(fleetIn(mine.log));
    expect(battleship(mine.path, "verify --strict").status).toBe(0);
    expect(JSON.parse(battleship(mine.path, "stats --json").stdout)).toMatchObject({
      games: 0,
      apart: { otherRules: { games: 0 } },
      solo: { won: args.includes("quick") ? 0 : 1 },
    });
  },
);

it("resumes the daily board, then shows its result, and never begins it twice", () => {
  const folder = scratch();
  battleship(folder.path, "daily", "00\nhint\n");
  const finished = battleship(folder.path, "daily", everyCell()).stdout;
  const logged = folder.read();
  const again = battleship(folder.path, "daily", "55\n").stdout;
  expect(finished).toMatch(/^Resumed[\s\S]*already fired at 0,0[\s\S]*grade \d+, 1 hint, streak 1\n/);
  expect([ENDING.exec(again)[0], folder.read(), readLog(folder.log).records.length]).toEqual([
    ENDING.exec(finished)[0],
    logged,
    1,
  ]);
  expect(JSON.parse(battleship(folder.path, "stats --json").stdout).daily).toMatchObject({
    played: 1,
    streak: 1,
  });
});

it("takes the daily board's date from the local clock", () => {
  const dates = ["Pacific/Kiritimati", "Pacific/Pago_Pago"].map((TZ) => {
    const folder = scratch();
    battleship(folder.path, "daily", "", { TZ });
    return readLog(folder.log).records[0].header.date;
  });
  expect(dates[0] > dates[1]).toBe(true);
});

it("makes a code of a fleet placed by hand, logs nothing, and plays it under its own rules", () => {
  const folder = scratch();
  const { stdout } = battleship(
    folder.path,
    "challenge --rules salvo --size 6x6 --fleet 3,2",
    "1\n00h\n44 down\n",
  );
  expect([readLog(folder.log), stdout]).toEqual([
    { records: [], unreadable: [], skipped: 0 },
    expect.stringMatching(/Expert needs \d+ shots\. House rules: 6x6, .*\nbattleship solo \S+\n$/),
  ]);
  const command = stdout.trim().split("\n").at(-1);
  expect(
    shell(folder.path, command.replaceAll("-", " ").toLowerCase(), "0,0 0,1\n0,2 4,4\n5,4 5,5\n").stdout,
  ).toContain("Sunk in 5 shots.");
});

it("fails a solo game whose fleet is not its source's", () => {
  const folder = scratch();
  battleship(folder.path, "daily --date 2026-01-02", "00\n");
  folder.write("battleship.log", folder.read().replace("daily of 2026-01-02", "daily of 2026-01-03"));
  expect(battleship(folder.path, "verify")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not the one the date gives/),
  });
});
