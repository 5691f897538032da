import { type Duel, levelFor, playDuel, rater } from "../harness/duels.ts";
import { type Measurement, report } from "../harness/measure.ts";
import { HELD_OUT_SHOOTERS } from "../harness/scripted-shooters.ts";
import type { Skill } from "../src/engine/forecast/features.ts";
import { forecastOf, type Skills } from "../src/engine/forecast/forecast.ts";
import { easy } from "../src/engine/levels/easy.ts";
import { shooterFor } from "../src/engine/levels/levels.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { courseOf } from "../src/review/course.ts";
import { itemAt, lastOf, range } from "../src/rules/list.ts";
import { PRESET_TABLE, PRESETS, type Preset } from "../src/rules/presets.ts";
import { pick, stream } from "../src/rules/random.ts";
import { type Rules, STANDARD_RULES } from "../src/rules/rules.ts";

// Whether the chance of winning is true, on games that it was not fitted to.
// Usage: npm run bench -- forecast [PRESETS [GAMES]]

const [NAMES = PRESETS.join(), GAMES = "4000"] = process.argv.slice(2);
const PEOPLE = Object.entries(HELD_OUT_SHOOTERS);
/** One position in this many is scored. */
const SCORED_EVERY = 5;

interface Score {
  readonly chance: number;
  readonly won: number;
}

const estimateMs: number[] = [];

function scoresOf({ states, winner }: Duel, skills: Skills, game: number): Score[] {
  return states
    .filter((_, at) => (at + game) % SCORED_EVERY === 0)
    .map((state) => {
      const start = performance.now();
      const chance = forecastOf(state, "Player1", skills)?.chance ?? Number.NaN;
      estimateMs.push(performance.now() - start);
      return { chance, won: Number(winner === "Player1") };
    });
}

function brier(level: "hard" | "expert", target: number): Measurement {
  const person = shooterFor(level, STANDARD_RULES, []);
  const rated = rater(STANDARD_RULES, level, person);
  const errorsOf = (scores: readonly Score[]): number[] =>
    scores.map(({ chance, won }) => (chance - won) ** 2);
  const games = range(2 * Number(GAMES)).map((game) => {
    const duel = playDuel(STANDARD_RULES, person, level, `brier ${game}`);
    const errorsAt = (skill: Skill): number[] =>
      errorsOf(scoresOf(duel, { Player1: skill, Player2: level }, game));
    return { known: errorsAt(level), rated: errorsAt(rated()) };
  });
  const { standardError } = meanOf(games.map(({ known }) => meanOf(known).mean));
  const score = (how: "known" | "rated"): number => 1000 * meanOf(games.flatMap((game) => game[how])).mean;
  return {
    measure: `Brier score, ${level} against ${level}`,
    value: score("known"),
    unit: "thousandths",
    target: 1000 * target,
    note: `± ${(1000 * standardError).toFixed(1)}; ${score("rated").toFixed(1)} if one side is known only by its rating`,
  };
}

function worstTenth(preset: Preset): Measurement {
  const rules: Rules = PRESET_TABLE[preset];
  const people = PEOPLE.map(([name, person]) => ({ person, skill: rater(rules, name, person) }));
  const random = stream("tenths", preset);
  const scores = range(Number(GAMES)).flatMap((game) => {
    const [{ person, skill }, level] = [pick(random, people), levelFor(rules, game)];
    return scoresOf(
      playDuel(rules, person, level, `check ${game}`),
      { Player1: skill(), Player2: level },
      game,
    );
  });
  const gaps = range(10).map((tenth) => {
    const some = scores.filter(({ chance }) => Math.floor(10 * chance) === tenth);
    return 100 * meanOf(some.map(({ chance, won }) => won - chance)).mean;
  });
  return {
    measure: `${preset}: worst tenth`,
    value: Math.max(...gaps.map(Math.abs)),
    unit: "points",
    target: 6,
    note: `won less stated: ${gaps.map((gap) => gap.toFixed(0)).join(" ")}`,
  };
}

function longestCourse(preset: Preset): number {
  const { states } = playDuel(PRESET_TABLE[preset], easy, "easy", "course");
  const start = performance.now();
  courseOf(lastOf(states), "Player1", { Player1: undefined, Player2: "easy" });
  return performance.now() - start;
}

const presets = PRESETS.filter((preset) => NAMES.split(",").includes(preset));
const truth = [
  ...(presets.includes("classic") ? [brier("hard", 0.195), brier("expert", 0.205)] : []),
  ...presets.map(worstTenth),
];
estimateMs.sort((a, b) => a - b);
report([
  ...truth,
  {
    measure: "An estimate, 99th percentile",
    value: itemAt(estimateMs, Math.floor(0.99 * estimateMs.length)),
    unit: "ms",
    target: 30,
  },
  {
    measure: "A long game's course",
    value: Math.max(...presets.map(longestCourse)),
    unit: "ms",
    target: 500,
  },
]);
