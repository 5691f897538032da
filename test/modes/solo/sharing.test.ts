import { expect, it } from "vitest";
import { sharedBoard } from "../../../src/modes/solo/sharing.ts";
import { parseChallenge } from "../../../src/notation/challenge-code.ts";

const CODE = "BSAQ-CDX1-8Z77";
const NOW = new Date("2026-06-01T12:00:00Z");
const boardIn = (text) => sharedBoard(text, NOW);

it.each([
  "“CODE”",
  "CODE.",
  "(CODE)",
  "**CODE**",
  "code: CODE",
  "CODE beat that, Bob!",
  "\u200eCODE\u200e",
  `${"be cool ".repeat(1000)}battleship solo CODE\nGood luck!`,
])("finds the code in message %#", (message) => {
  for (const code of [CODE, CODE.toLowerCase().replaceAll("-", " ")])
    expect(boardIn(message.replace("CODE", code)).value).toEqual({ challenge: parseChallenge(CODE).value });
  expect(boardIn(message.replace("CODE", CODE.replace("X", "Y"))).fault).toMatch(/slip/);
});

it.each([
  [
    "Battleship solo 47 shots, par 44 ○··● battleship solo --seed salty-otter-1905 Your go!",
    { seed: "salty-otter-1905" },
  ],
  ["battleship solo —seed Abc", { seed: "Abc" }],
  ["Battleship daily 2026-05-30 49 shots, par 44, 3 shots lost", { date: "2026-05-30" }],
  ["battleship daily --date 2026-06-01", { date: "2026-06-01" }],
  ["battleship daily --date 2026-06-02", { date: "2026-06-02" }],
])("finds the board that %j shares", (message, board) => {
  expect(boardIn(message).value).toEqual(board);
});

it("refuses a day that has begun nowhere", () => {
  expect(boardIn("battleship daily --date 2026-06-03").fault).toMatch(/future/);
});
