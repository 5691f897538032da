import { expect, it } from "vitest";
import { comparedWithLevel, levelLike, SCALE_LEVELS } from "../../src/engine/coach/level-like.ts";
import { LEVELS } from "../../src/engine/levels/levels.ts";
import { USUAL_SHOTS } from "../../src/engine/levels/mean-shots.ts";
import { explanationText } from "../../src/review/explanation.ts";

const USUAL = USUAL_SHOTS.classic;
const HABIT = { deed: "laid ships along the edge", games: 5 };

function explanation(
  level,
  won: boolean,
  margin: number,
  like,
  { gain = 0, habit = undefined, searchCost = 0, isRandom = false, rating = USUAL[like] } = {},
) {
  const usual = { mean: USUAL[level], standardError: 0 };
  const hiding = {
    level,
    usual,
    shots: { mean: usual.mean + gain, standardError: 1 },
    gain,
    habit,
    isRandom,
    searchCost,
  };
  return explanationText({ won, margin, shooting: like && { like, rating }, hiding });
}

it.each([
  [
    ["nemesis", false, 35, "hard", { gain: -20, habit: HABIT, searchCost: 7 }],
    "Nemesis knew your habit: it needs 24 shots for your fleet, and 44 for most.",
  ],
  [
    ["nemesis", false, 12, "hard", { searchCost: 8 }],
    "Nemesis hid where you search last, which cost you about 8 shots.",
  ],
  [
    ["expert", true, 6, "hard", { gain: 10 }],
    "Well hidden: expert needs 54 shots for your fleet, and 44 for most.",
  ],
  [
    ["hard", false, 8, "hard", { gain: -6 }],
    "Easy to find: hard needs 43 shots for your fleet, and 49 for most.",
  ],
  [["hard", false, 14, "medium"], "Your shooting lost it: such play takes 60 shots, where hard takes 49."],
  [["medium", true, 9, "hard"], "Your shooting won it: such play takes 49 shots, where medium takes 60."],
  [["expert", false, 25, "hard"], "Mostly bad luck, though expert shot better than you."],
  [["medium", false, 3, "expert"], "You outshot medium, and were unlucky."],
  [["nemesis", false, 9, "expert"], "You shot about as well as nemesis, and were unlucky."],
  [["hard", true, 9, "hard"], "You shot about as well as hard, and had the better luck."],
  [["expert", true, 2, "medium"], "You were lucky: expert shot better than you."],
  [
    ["easy", true, 15, "easy", { rating: 72 }],
    "Your shooting won it: such play takes 72 shots, where easy takes 95.",
  ],
  [
    ["medium", false, 5, "medium", { rating: 70 }],
    "Your shooting lost it: such play takes 70 shots, where medium takes 60.",
  ],
  [
    ["nemesis", false, 9, "expert", { gain: -7, isRandom: true }],
    "An unlucky fleet: nemesis needs 37 shots for your fleet, and 44 for most.",
  ],
  [
    ["nemesis", false, 44, undefined, { gain: -27, habit: HABIT }],
    "Nemesis knew your habit: it needs 17 shots for your fleet, and 44 for most.",
  ],
  // No shooting could have won against a fleet that is sunk in 17 shots.
  [
    ["nemesis", false, 80, "easy", { gain: -27, habit: HABIT, rating: 100 }],
    "Nemesis knew your habit: it needs 17 shots for your fleet, and 44 for most.",
  ],
  [
    ["hard", false, 50, "easy", { gain: -6 }],
    "Your shooting lost it: such play takes 95 shots, where hard takes 49.",
  ],
  // Good hiding never explains a loss, nor a habit a win.
  [["expert", false, 2, "expert", { gain: 10 }], "You shot about as well as expert, and were unlucky."],
])("names what decided %j", (contest, sentence) => {
  expect(explanation(...contest)).toBe(sentence);
});

it("always fits one line", () => {
  const hidings = [{}, { gain: 60 }, { gain: -20, habit: HABIT }, { gain: -9 }, { searchCost: 12 }];
  for (const level of LEVELS)
    for (const like of SCALE_LEVELS)
      for (const hiding of hidings)
        for (const [won, margin] of [
          [true, 1],
          [true, 200],
          [false, 1],
          [false, 200],
        ])
          expect(explanation(level, won, margin, like, hiding).length).toBeLessThanOrEqual(78);
});

it("names the level that loses the most similar share of its shots", () => {
  const scale = { levels: USUAL, best: USUAL.expert };
  expect([0, 0.02, 0.08, 0.16, 0.19, 0.35, 0.45].map((lost) => levelLike(lost, scale)).join(" ")).toBe(
    "expert expert hard hard medium medium easy",
  );
});

it.each([
  [53, "better than", "You outshot medium, and were unlucky."],
  [58, "like", "You shot about as well as medium, and were unlucky."],
  [66, "worse than", "Your shooting lost it: such play takes 66 shots, where medium takes 60."],
])("says of play that takes %i shots what its grade says: %s medium", (rating, comparison, sentence) => {
  expect(comparedWithLevel("medium", rating, USUAL)).toBe(comparison);
  expect(explanation("medium", false, 5, "medium", { rating })).toBe(sentence);
});

it("calls no play worse than firing at random", () => {
  expect(comparedWithLevel("easy", 36, { easy: 31, medium: 22, hard: 19, expert: 17 })).toBe("like");
});
