import { expect, it } from "vitest";
import { parseFleetFile } from "../../src/arena/fleet-file.ts";
import { unwrap } from "../../src/rules/result.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { splitLines } from "../../src/text/lines.ts";

const parse = (text: string) => parseFleetFile(STANDARD_RULES, splitLines([Buffer.from(text)], 1000), 9);

it.each([
  "0 2 H 3 4 V 7 3 H 2 9 V 1 0 H",
  "0 2 5 H; 3 4 4 V; 7 3 3 H; 2 9 3 V; 1 0 2 H",
  "0,2 across, 3,4 down, 7,3 across, 2,9 down, 1,0 across",
  "02-06 34-64 73-75 29-49 10-11",
  "02 06 34 64 73 75 29 49 10 11",
  "A3-A7 D5-G5 H4-H6 C10-E10 B1-B2",
  "A3 H D5 V H4 H C10 V B1 H",
  "02h\t34445464\t73 to 75\t29v\t1011",
])("reads the fleet %j as the game would", async (text) => {
  expect(unwrap(await parse(text))).toEqual(unwrap(await parse("0203040506 34445464 737475 293949 1011")));
});

it("names the ship that is wrong", async () => {
  expect(await parse("02-06 34-54 73-75 29-49 10-11")).toMatchObject({
    fault: expect.stringMatching(/Battleship is 4 long/),
  });
});

it.each(["0 2 H 3 4 V 7,3 7,5 2,9 4,9 1 0 H", "0 2 H 3 4 V 737475 293949 1011"])(
  "asks for semicolons where it cannot tell the ships of %j apart",
  async (text) => {
    expect(await parse(text)).toMatchObject({ fault: expect.stringMatching(/put semicolons between/) });
  },
);
