import { expect, it } from "vitest";
import { Voice } from "../../src/play/chat.ts";
import { range } from "../../src/rules/list.ts";

it("takes one line a second, and only the listener allows for a network's delay", () => {
  const taken = (voice, times) => times.filter((time) => !voice.say("Hello", time));
  expect(taken(new Voice(), [0, 600, 999, 1000, 1999, 2000])).toEqual([0, 1000, 2000]);
  expect(
    taken(
      new Voice(500),
      range(40).map((tick) => 100 * tick),
    ),
  ).toEqual([0, 500, 1500, 2500, 3500]);
});

it.each([
  ["🚢".repeat(120), undefined],
  ["x".repeat(121), "A line is at most 120 characters."],
  ["a\x07", "A line cannot hold a control character."],
  [" ", "There is nothing to say."],
])("judges the line %j", (line, fault) => expect(new Voice().say(line)).toBe(fault));
