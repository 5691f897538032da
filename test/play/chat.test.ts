import { expect, it } from "vitest";
import { Chat, KEPT_LINES } from "../../src/play/chat.ts";
import { parseName } from "../../src/play/names.ts";
import { range } from "../../src/rules/list.ts";

it("takes one line a second from the person here", () => {
  const chat = new Chat();
  expect([0, 600, 999, 1000, 1999, 2000].filter((time) => !chat.say("Hello", time))).toEqual([0, 1000, 2000]);
});

it("hears all the lines that a cut has held up, but no flood", () => {
  const chat = new Chat();
  for (const line of range(100)) chat.hear(String(line), "Hello", 0);
  chat.hear("later", "Hello", 1000);
  expect(chat.lines.map(({ id }) => id)).toEqual([
    ...range(KEPT_LINES + 1)
      .slice(2)
      .map(String),
    "later",
  ]);
});

it.each([
  ["🚢".repeat(120), undefined],
  ["\u200fשלום!\u200f", undefined],
  ["x".repeat(121), "A line is at most 120 characters."],
  ["a\x07", "A line cannot hold a control character."],
  [" ", "There is nothing to say."],
])("judges the line %j", (line, fault) => expect(new Chat().say(line)).toBe(fault));

it.each([
  [" Bo ", "Bo"],
  ["\u200fדנה", "דנה"],
  ["Young", "Young"],
  ["👩\u200d🚀", "👩\u200d🚀"],
  ["You", undefined],
  ["y\u200bou", undefined],
  ["\u200b", undefined],
  ["\u3164", undefined],
  ["x".repeat(25), undefined],
])("reads the name %j", (typed, name) => expect(parseName(typed).value).toBe(name));
