import { expect, it } from "vitest";
import { playDuel } from "../../harness/duels.ts";
import { easy } from "../../src/engine/levels/easy.ts";
import { turningPointText } from "../../src/review/turning-point.ts";
import { range } from "../../src/rules/list.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";

const { game } = playDuel(STANDARD_RULES, easy, "hard", "lost");
const END = game.volleys.length - 1;

/** The words for a lost game whose chance runs straight from one `[volley, chance]` to the next. */
function wordsFor(...points: [number, number][]) {
  const course = range(END + 1).map((volley) => {
    const at = points.findLastIndex(([from]) => from <= volley);
    const [[from, chance], [to, next] = [END + 1, points[at][1]]] = [points[at], points[at + 1]];
    return chance + ((next - chance) * (volley - from)) / (to - from);
  });
  return turningPointText(game, "Player1", [...course, 0]);
}

it("finds no turning point in a chance that only ever fell", () => {
  expect(wordsFor([0, 0.25], [43, 0.15], [44, 0.01])).toBe("The computer led all the way.");
});

it("does not take the winning shot of a close finish for one", () => {
  expect(wordsFor([0, 0.3], [END, 0.5])).toBe("It was open until the last shot.");
});

it("tells a long fall from a lead by its turns and its figures", () => {
  expect(wordsFor([0, 0.5], [20, 0.88], [48, 0.05])).toBe(
    "The game turned over turns 11 to 20: the computer went from 12% to 65%.",
  );
});

it("names the shot that took a lead away, and not a larger swing that changed nothing", () => {
  expect(wordsFor([0, 0.4], [10, 0.1], [11, 0.8], [40, 0.8], [41, 0.3])).toMatch(
    /^The game turned at turn 21, when /,
  );
});

it("does not name the computer twice in one sentence", () => {
  const volley = game.volleys.findIndex(({ player }, at) => at >= 30 && player === "Player2");
  expect(wordsFor([0, 0.55], [volley, 0.55], [volley + 1, 0.2])).toMatch(/^The computer pulled .*, when it /);
});

it("does not say that an even game turned", () => {
  expect(wordsFor([0, 0.55], [30, 0.55], [31, 0.2])).toMatch(/^The computer pulled ahead at turn 16, when /);
  expect(wordsFor([0, 0.55], [60, 0.25])).toBe(
    "The computer pulled ahead by turn 21, and no one shot decided it.",
  );
});
