import { once } from "node:events";
import { linkSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeWhole } from "../../../src/store/write-whole.ts";
import { battleship, converse, shell } from "../../support/command.ts";
import { POSIX, scratch } from "../../support/files.ts";

const SAVE = "Size\n1 3\nShips\n1\n0 0 2 H\nAttacks\n1\n0 1\n";

function withSave(text = SAVE) {
  const folder = scratch();
  folder.write("save", text);
  return folder;
}

it("gives one report with or without the word check, from standard input, and in a file", () => {
  const folder = withSave();
  const { stdout } = battleship(folder.path, "check save");
  expect(stdout).toMatch(/\nSH\.\n\nShips remain afloat - game on\n$/);
  expect([battleship(folder.path, "save").stdout, battleship(folder.path, "-", SAVE).stdout]).toEqual([
    stdout,
    stdout,
  ]);
  for (const _ of ["new", "again"])
    expect(battleship(folder.path, "save out")).toMatchObject({ status: 0, stdout: "" });
  expect([folder.read("out"), readdirSync(folder.path)]).toEqual([stdout, ["out", "save"]]);
});

it("gives no output at all for a malformed file", () => {
  const folder = withSave(SAVE.replace("0 1\n", "0 x\n"));
  folder.write("out", "as it was");
  for (const args of ["save", "save out"]) {
    expect(battleship(folder.path, args)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^save, line 8: /),
    });
  }
  expect(folder.read("out")).toBe("as it was");
});

it("leaves the old output, and no draft, when writing fails part way", () => {
  const folder = scratch();
  function* failing() {
    yield "half";
    throw new Error("disk full");
  }
  expect(() => writeWhole(folder.write("out", "as it was"), failing())).toThrow("disk full");
  expect([folder.read("out"), readdirSync(folder.path)]).toEqual(["as it was", ["out"]]);
});

it("never writes over a save file or a log", () => {
  const folder = withSave();
  const precious = {
    save: SAVE,
    broken: SAVE.replace("H", "D"),
    games: `a note\n${readFileSync("battleship.log.example")}`,
    "no-first-line": readFileSync("battleship.log.example", "utf8").replace(/.*\n/, ""),
    "battleship.log": "",
  };
  for (const [name, text] of Object.entries(precious)) folder.write(name, text);
  // Windows lets only an administrator make a symbolic link.
  (POSIX ? symlinkSync : linkSync)(join(folder.path, "save"), join(folder.path, "link"));
  for (const name of [...Object.keys(precious), "link"]) {
    expect(battleship(folder.path, `save ${name}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/not written over/),
    });
  }
  expect(Object.keys(precious).map((name) => folder.read(name))).toEqual(Object.values(precious));
});

it.runIf(POSIX)("writes as the shell would: appending, and keeping modes and links", () => {
  const folder = withSave();
  const { stdout: report } = battleship(folder.path, "save");
  const { stdout } = shell(
    folder.path,
    `echo old | tee all more linked >/dev/null; seq 999 >>linked; chmod 664 linked; ln linked twin; ln -s made dangling
    battleship save /dev/stdout >>all; battleship save /dev/fd/3 3>>more; battleship save linked; battleship save dangling
    readlink dangling`,
  );
  const { mode, nlink } = statSync(join(folder.path, "linked"));
  expect([stdout, mode & 0o777, nlink]).toEqual(["made\n", 0o664, 2]);
  expect(["all", "more", "twin", "made"].map((name) => folder.read(name))).toEqual([
    `old\n${report}`,
    `old\n${report}`,
    report,
    report,
  ]);
});

it("has no file in sight while the report is being made, so Ctrl-C leaves none", () => {
  const folder = scratch();
  function* pieces() {
    yield "half";
    expect([
      ...readdirSync(folder.path),
      ...readdirSync(tmpdir()).filter((name) => name.startsWith(`battleship-${process.pid}-`)),
    ]).toEqual([]);
    yield " and half";
  }
  writeWhole(join(folder.path, "out"), pieces());
  expect(folder.read("out")).toBe("half and half");
});

it("points to review when given a log", () => {
  expect(battleship(".", "battleship.log.example")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/battleship review/),
  });
});

it("names a file that is missing or past the limit", () => {
  const folder = withSave();
  truncateSync(join(folder.path, "save"), 64 * 1024 * 1024 + 1);
  expect(battleship(folder.path, "save")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/limit is 64 MiB/),
  });
  expect(battleship(folder.path, "lost.txt")).toMatchObject({
    status: 1,
    stderr: "Cannot read lost.txt: no such file or directory.\n",
  });
});

it("ends quietly when its reader closes the pipe", async () => {
  const checker = converse(withSave(SAVE.replace("1 3", "3000 3000")).path, "check save");
  await once(checker.child.stdout, "data");
  checker.child.stdout.destroy();
  expect([await checker.status, checker.heard.stderr]).toEqual([0, ""]);
});

it("needs no folder for temporary files", () => {
  const folder = withSave();
  expect(battleship(folder.path, "check save out", "", { TMPDIR: "/missing" }).status).toBe(0);
});
