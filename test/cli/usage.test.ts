import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { battleship } from "../support/command.ts";
import { scratch } from "../support/files.ts";

it.each([
  ["--level impossible", /easy, medium, hard, expert, nemesis/],
  ["--cheat 11", /from 1 to 10/],
  ["--cheat 2.5", /whole number/],
  ["--size 27x3", /1x1 to 26x26/],
  ["--size 4x4", /Carrier is 5 cells long/],
  ["--size 5x5 --no-touch", /cannot fit/],
  ["--fleet A\x1b[2J:3", /control characters/],
  [`--seed ${"s".repeat(201)}`, /200 characters/],
  ["--levle hard", /Did you mean --level/],
  ["reveiw", /Did you mean review/],
  ["help reveiw", /Did you mean review/],
  ["review --plain --json", /cannot be used with/],
  ["review --game 0", /from 1/],
  ["arena --games 5 --fleets f", /cannot be used with/],
  ["--log games stats", /command goes before its flags/],
  ["daily --date 2026-02-30", /no such date/],
  ["daily --date 9999-01-01", /in the future/],
  ["daily --date yesterday", /YYYY-MM-DD/],
  ["solo B123-4567-89AB", /slip/],
  ["solo B123 --seed x", /takes no --seed/],
  ["--rules french", /classic, quick, salvo, russian/],
  ["check", /missing required argument/],
])("refuses %j as wrong usage", (args, reason) => {
  const { status, stdout, stderr } = battleship(scratch().path, args);
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(reason),
  });
  expect(stderr).not.toMatch(/[^\P{Cc}\n]|\n +at /u);
});

it("lists every command in its help", () => {
  const { status, stdout } = battleship(scratch().path, "--help");
  expect([status, stdout.match(/(?<=^ {2})\w+(?= [[<])/gm)]).toEqual([
    0,
    [
      "play",
      "daily",
      "solo",
      "challenge",
      "versus",
      "host",
      "join",
      "practice",
      "advise",
      "resume",
      "review",
      "verify",
      "stats",
      "convert",
      "arena",
      "check",
      "help",
    ],
  ]);
});

it("prints its version", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(battleship(".", "--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});
