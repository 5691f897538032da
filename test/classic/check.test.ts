import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RangeSet } from "../../src/classic/range-set.ts";
import { checkReport } from "../../src/classic/report.ts";
import { parseSave } from "../../src/classic/save.ts";
import { range } from "../../src/rules/list.ts";
import { unwrap } from "../../src/rules/result.ts";
import { RESAVED } from "../support/files.ts";

const save = (size: string, ships: string[], attacks: string[]) =>
  `${["Board Size", size, "Number of Ships", ships.length, ...ships, "Number of Attacks", attacks.length, ...attacks].join("\n")}\n`;
const parse = (file: string | Buffer) => parseSave([Buffer.from(file)]);
const report = (file: string | Buffer) => Array.from(checkReport(unwrap(parse(file))), String).join("");

/** The last three stages, without their headings. */
function outcome(size: string, ships: string[], attacks: string[]) {
  const [, , placed, attacked, verdict] = report(save(size, ships, attacks))
    .trimEnd()
    .split("\n\n");
  return {
    placed: placed.split("\n").slice(1),
    attacked: attacked.split("\n").slice(1),
    over: verdict.endsWith("game over"),
  };
}

const SAMPLE = save("2 4", ["0 1 3 H", "0 3 2 V", "1 3 2 H", "0 0 2 V"], ["0 1", "1 1", "2 0", "0 1"]);

it("prints the five stages", () => {
  expect(report(SAMPLE)).toBe(`Reading Save Game File
Board Size = (2, 4)
Number of Ships = 4
Ship 0: (0, 1), length = 3, direction H
Ship 1: (0, 3), length = 2, direction V
Ship 2: (1, 3), length = 2, direction H
Ship 3: (0, 0), length = 2, direction V
Number of Attacks = 4
Attack 0: (0, 1)
Attack 1: (1, 1)
Attack 2: (2, 0)
Attack 3: (0, 1)

Initializing Board
....
....

Adding Ships
Ship 1 overlaps another ship - skipping
Ship 2 is out of bounds - skipping
SSSS
S...

Processing Attacks
Attack 2 is out of bounds - skipping
SHSS
SM..

Ships remain afloat - game on
`);
});

describe("boards", () => {
  it("of one cell, with and without an attack", () => {
    expect(outcome("1 1", ["0 0 1 V"], [])).toEqual({ placed: ["S"], attacked: ["S"], over: false });
    expect(outcome("1 1", ["0 0 1 H"], ["0 0"])).toEqual({ placed: ["S"], attacked: ["H"], over: true });
  });

  it("with no ships are over", () => {
    expect(outcome("1 2", [], ["0 1"])).toEqual({ placed: [".."], attacked: [".M"], over: true });
  });

  it("attacked everywhere, twice, have all sunk", () => {
    const everywhere = ["0 0", "0 1", "0 2", "1 0", "1 1", "1 2"];
    expect(outcome("2 3", ["0 2 2 V"], [...everywhere, ...everywhere])).toMatchObject({
      attacked: ["MMH", "MMH"],
      over: true,
    });
  });

  it.each(["H", "V"])("skip a %s ship off each edge", (direction) => {
    const ships = ["-1 0", "0 -1", "3 0", "0 4", "2 3"].map((origin) => `${origin} 2 ${direction}`);
    const skipped = ships.map((_, index) => `Ship ${index} is out of bounds - skipping`);
    expect(outcome("3 4", ships, []).placed).toEqual([...skipped, "....", "....", "...."]);
  });

  it("skip an attack at row R or column C", () => {
    expect(outcome("1 2", [], ["1 0", "0 2", "0 -1"]).attacked).toEqual([
      ...range(3).map((index) => `Attack ${index} is out of bounds - skipping`),
      "..",
    ]);
  });

  it("find a ship of length two billion out of bounds, even over another", () => {
    expect(outcome("1 2", ["0 0 1 H", "0 0 2000000000 H"], []).placed).toEqual([
      "Ship 1 is out of bounds - skipping",
      "S.",
    ]);
  });

  it("hold 26 ships", () => {
    expect(
      outcome(
        "2 26",
        range(26).map((col) => `0 ${col} 2 V`),
        [],
      ).placed,
    ).toEqual(["S".repeat(26), "S".repeat(26)]);
  });

  it("can be large", () => {
    const { placed, attacked } = outcome("700 1500", ["0 1499 700 V", "699 0 1500 H"], ["699 1499"]);
    expect([placed[0], placed.length]).toEqual(["Ship 1 overlaps another ship - skipping", 701]);
    expect(attacked.at(-1)).toBe(`${".".repeat(1499)}H`);
  });
});

describe("files as people save them", () => {
  const typed: typeof RESAVED = {
    "a title": (text) => `2 games on Tuesday\n\n${text}`,
    "a year for a title": (text) => `2026\n${text}`,
    comments: (text) => `// mine\n${text.replaceAll("\n", " // 1 2\n")}`,
    tabs: (text) => text.replaceAll(" ", "\t"),
    commas: (text) => text.replaceAll(" ", ","),
    "lower case": (text) => text.toLowerCase(),
    "labels that are numbers": (text) => text.replace(/^[A-Z].*/gm, "7 7"),
    "blank labels": (text) => text.replace(/^[A-Z].*/gm, ""),
    "a closing note": (text) => `${text}the end\n`,
  };
  it.each(Object.entries({ ...RESAVED, ...typed }))("give the clean result with %s", (_, resave) => {
    expect(report(resave(SAMPLE))).toBe(report(SAMPLE));
  });
});

describe("a malformed file", () => {
  it.each([
    ["2 4", "2 x", 2, /whole number|board size/],
    ["2 4", "two four", 2, /board size|whole number/],
    ["2 4", "2", 2, /board size/],
    ["2 4", "0 4", 2, /smallest board/],
    ["2 4", "5001 5000", 2, /25 million/],
    ["Ships\n4", "Ships\nfour", 4, /number of ships/],
    ["Ships\n4", "Ships\n-1", 4, /negative/],
    ["Ships\n4", "Ships\n2000000000", 9, /expected 2000000000 ships.*found 4/],
    ["Ships\n4", "Ships\n3", 8, /more ships than the 3/],
    ["0 3 2 V", "0 3 2 D", 6, /V or H/],
    ["0 3 2 V", "0 3 0 V", 6, /at least 1/],
    ["0 3 2 V", "0 3 2", 6, /a ship, as/],
    ["0 3 2 V", "0 3.5 2 V", 6, /whole number/],
    ["0 3 2 V", `0 ${"9".repeat(30)} 2 V`, 6, /too large/],
    ["Attacks\n4", "Attacks\n3", 14, /more attacks than the 3/],
    ["Attacks\n4", "Attacks\n5", 14, /expected 5 attacks.*file ends/],
    ["2 0\n", "2 \x1b[2J0\n", 13, /\\u001b/],
    [SAMPLE, "", 1, /file ends/],
  ])("with %j as %j gets line %i and its cause", (from, to, line, cause) => {
    expect(parse(SAMPLE.replace(from, to))).toMatchObject({
      ok: false,
      fault: { line, cause: expect.stringMatching(cause) },
    });
  });

  it("never throws: any edit gives a whole report or a line that exists", () => {
    const junk = fc.oneof(
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.constantFrom("\n", "-", "1", " 2", "V", "//", "\0"),
    );
    const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(6), junk), { maxLength: 4 });
    fc.assert(
      fc.property(edits, (splices) => {
        const file = splices.reduce(
          (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
          SAMPLE,
        );
        const parsed = parse(file);
        if (parsed.ok) expect(report(file)).toMatch(/game o(n|ver)\n$/);
        else expect(parsed.fault.line).toBeLessThanOrEqual(file.split(/[\r\n]/).length);
      }),
      { seed: 10, numRuns: 3000 },
    );
  });
});

it("finds a member in a range exactly when a plain search does", () => {
  const number = fc.oneof(
    fc.nat(39_999),
    fc.nat(1249).map((word) => word * 32),
    fc.nat(70),
  );
  fc.assert(
    fc.property(fc.array(number, { maxLength: 3 }), number, number, (members, a, b) => {
      const set = new RangeSet(40_000);
      for (const member of members) set.add(member);
      const [low, high] = [Math.min(a, b), Math.max(a, b)];
      expect(set.hasAnyIn(low, high)).toBe(members.some((member) => member >= low && member <= high));
    }),
    { seed: 11, numRuns: 3000 },
  );
});
