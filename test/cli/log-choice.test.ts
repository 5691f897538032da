import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { shellWord } from "../../src/text/shell.ts";
import { battleship, shell } from "../support/command.ts";
import { POSIX, scratch } from "../support/files.ts";
import { everyCell, playedLog, readLog } from "../support/games.ts";

const QUICK = "--placement random --seed plain";
const adviceIn = (text: string) => /with: (battleship .*)/.exec(text)?.[1];

it("keeps one log wherever BATTLESHIP_LOG points, unless --log names another", () => {
  const [home, elsewhere] = [scratch(), scratch()];
  const env = { BATTLESHIP_LOG: home.log };
  expect(battleship(elsewhere.path, QUICK, "00\n", env).stdout).toContain("Go on with: battleship resume\n");
  battleship(elsewhere.path, `${QUICK} --log other`, "", env);
  expect([readLog(home.log).records.length, readdirSync(elsewhere.path)]).toEqual([1, ["other"]]);
});

it.each(["elsewhere.log", "a,b c.log", "@x", ...(POSIX ? ["it's $HOME.log", "two\nlines"] : [])])(
  "prints commands that work as printed for the log %j",
  (name) => {
    const { path } = scratch();
    const quit = battleship(path, [...QUICK.split(" "), "--log", name], "00\n");
    expect(shell(path, adviceIn(quit.stdout), "11\n").stdout).toContain("1,1 is a");
    battleship(path, ["--placement", "random", "--seed", "newer", "--log", name]);
    const older = battleship(path, ["resume", "--game", "1", "--log", name]);
    expect(shell(path, adviceIn(older.stdout), "11\n").stdout).toContain("already fired at 1,1");
  },
);

it("gives advice that mends a missing closing line, even with later games in the log", async () => {
  const folder = scratch();
  await playedLog(folder.log, "one");
  folder.write("cut", (await playedLog(folder.log, "two")).replace(/.*Player2 places Cruiser.*\n/, ""));
  const lenient = battleship(folder.path, "verify --log cut");
  const strict = battleship(folder.path, "verify --log cut --strict --json");
  expect([lenient.status, strict.status]).toEqual([0, 1]);
  expect(JSON.parse(strict.stdout)).toMatchObject([
    {
      game: 1,
      id: folder.read().slice(0, 6),
      status: "partly verified",
      findings: expect.arrayContaining([{ kind: "unchecked", text: expect.any(String) }]),
    },
    { game: 2, status: "verified" },
  ]);
  expect(shell(folder.path, adviceIn(lenient.stdout)).status).toBe(0);
  expect(battleship(folder.path, "verify --log cut --strict").status).toBe(0);
});

it.runIf(POSIX)("sends every line down a named pipe, and refuses one that nobody reads", () => {
  const folder = scratch();
  expect(shell(folder.path, `mkfifo pipe; battleship ${QUICK} --log pipe`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/nothing is reading/),
  });
  // The shell holds the reading end from the start, so the game never finds it without a reader.
  shell(
    folder.path,
    `exec 3<>pipe 4<pipe; cat <&4 3>&- >battleship.log & battleship ${QUICK} --log pipe; exec 3>&-; wait`,
    everyCell(),
  );
  expect(battleship(folder.path, "verify --strict").status).toBe(0);
});

it.each([
  ["a,b.log", '"a,b.log"'],
  ["@x", '"@x"'],
  ["$x y.log", "'$x y.log'"],
  ["it's.log", `"it's.log"`],
])("writes the name %j as one word that PowerShell and sh read alike", (name, word) => {
  expect([shellWord(name, "win32"), shellWord(name, "linux")]).toEqual([word, word]);
});

it("prints a command that works after npx has gone", () => {
  const { path } = scratch();
  const { stdout } = battleship(path, QUICK, "00\n", { npm_command: "exec" });
  const command = /with: (node .*)/.exec(stdout)[1];
  expect(spawnSync(command, { shell: true, cwd: path, input: "11\n", encoding: "utf8" }).stdout).toContain(
    "1,1 is a",
  );
});
