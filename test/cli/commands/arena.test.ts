import { expect, it } from "vitest";
import { playBatch } from "../../../src/arena/batch.ts";
import { parseFleetFile } from "../../../src/arena/fleet-file.ts";
import { LEVELS } from "../../../src/engine/levels/levels.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { splitLines } from "../../../src/text/lines.ts";
import { battleship, onScreen } from "../../support/command.ts";
import { RESAVED, scratch } from "../../support/files.ts";

const FLEET = "0203040506 34445464 737475 293949 1011";
const FLEETS = `${FLEET}\n9091929394 80818283 707172 606162 5051\n`;
const parse = (file: string | Buffer) =>
  parseFleetFile(STANDARD_RULES, splitLines([Buffer.from(file)], 1000), 100);

it("gives on several cores just what one gives", () => {
  const [result] = JSON.parse(
    battleship(scratch().path, "arena --level hard --games 230 --seed cores --json").stdout,
  );
  const { shots } = playBatch({ level: "hard", rules: STANDARD_RULES, seed: "cores", first: 0, count: 230 });
  const number = expect.any(Number);
  expect(result).toMatchObject({
    level: "hard",
    games: 230,
    shots,
    mean: number,
    standardError: number,
    median: number,
    msPerMove: { mean: number, p99: number },
  });
});

it("plays every level under house rules, with a histogram each", () => {
  const { stdout, stderr } = battleship(
    scratch().path,
    "arena --seed s --games 6 --size 6x7 --fleet 3,2 --no-touch --turns salvo",
  );
  for (const level of LEVELS)
    expect(stdout).toMatch(new RegExp(`^${level}\\n.*\\n.*#[^]*^${level} +6 `, "m"));
  expect(stderr).toBe("");
});

it("plays the fleets of a file in its order", async () => {
  const folder = scratch();
  folder.write("fleets", FLEETS);
  const [{ shots }] = JSON.parse(
    battleship(folder.path, "arena --level medium --fleets fleets --seed s --json").stdout,
  );
  expect(shots).toEqual(
    playBatch({
      level: "medium",
      rules: STANDARD_RULES,
      seed: "s",
      first: 0,
      count: 2,
      fleets: unwrap(await parse(FLEETS)),
    }).shots,
  );
});

it.each(Object.entries(RESAVED))("reads a fleet file saved with %s", async (_, resave) => {
  expect(unwrap(await parse(resave(FLEETS)))).toEqual(unwrap(await parse(FLEETS)));
});

it.each([
  [FLEET.replace("1011", "0212"), /Destroyer would overlap the Carrier/],
  [FLEET.replace("1011", "1012"), /Destroyer.*gap/],
  [FLEET.replace(" 1011", ""), /17 cells in all, and this has 15/],
  ["five ships", /5 ships in placing order/],
])("names the bad fleet %j by its line", (fleet, reason) => {
  const folder = scratch();
  folder.write("fleets", `${FLEET}\n\n${fleet}\n`);
  const { status, stdout, stderr } = battleship(folder.path, "arena --fleets fleets");
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringMatching(/^fleets, line 3: /)]);
  expect(stderr).toMatch(reason);
});

it("shows progress on a terminal, and on Ctrl-C reports what it has", async () => {
  const arena = onScreen("arena --level medium --games 1000000 --seed s", { cwd: scratch().path });
  await arena.waitFor(/medium \[[#.]+\] \d{4,} of 1000000/);
  arena.type("\x03");
  expect((await arena.exited).exitCode).toBe(0);
  expect(arena.output).toMatch(/Stopped early[\s\S]*medium +\d+ +\d\d\.\d\d/);
});
