import {
  type Duel,
  levelFor,
  type Person,
  playDuel,
  playRun,
  rater,
  showingIn,
  sidesIn,
} from "../harness/duels.ts";
import { PEOPLE_WITH_HABITS } from "../harness/habits.ts";
import { type Measurement, report } from "../harness/measure.ts";
import { EVERYDAY_SHOOTERS } from "../harness/scripted-shooters.ts";
import { drawHiding } from "../scripts/fit-forecast/people.ts";
import type { Skill } from "../src/engine/forecast/features.ts";
import { forecastOf } from "../src/engine/forecast/forecast.ts";
import { gamesForSkill, NEWCOMERS_SKILL, type Showing, skillFrom } from "../src/engine/forecast/skill.ts";
import { easy } from "../src/engine/levels/easy.ts";
import { hard } from "../src/engine/levels/hard.ts";
import { type Level, shooterFor } from "../src/engine/levels/levels.ts";
import { Pacer } from "../src/engine/pacer.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { courseOf } from "../src/review/course.ts";
import { FEWEST_FOR_A_RATING, RATED_GAMES } from "../src/review/rating.ts";
import { itemAt, lastOf, range } from "../src/rules/list.ts";
import { PRESET_TABLE, PRESETS, type Preset } from "../src/rules/presets.ts";
import { pick, stream } from "../src/rules/random.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import { type Rules, STANDARD_RULES } from "../src/rules/rules.ts";

// Whether the chance of winning is true, on games that it was not fitted to.
// Usage: npm run bench -- forecast [PARTS [GAMES]], where a part is levels, habits, newcomers or a preset.

const [PARTS = ["levels", "habits", "newcomers", ...PRESETS].join(), GAMES = "4000"] = process.argv.slice(2);
const PEOPLE = Object.entries(EVERYDAY_SHOOTERS);
/** One position in this many is scored. */
const SCORED_EVERY = 5;
const RUN_AGAINST_NEMESIS = range(10).map((): Level => "nemesis");
const MOST_POINTS_OFF = 6;

interface Score {
  readonly chance: number;
  readonly won: number;
}

const estimateMs: number[] = [];

/** From the opening position on, unless `offset` says otherwise. */
function scoresOf(duel: Duel, skill: Skill, offset = 0): Score[] {
  const sides = sidesIn(duel, skill);
  return duel.states
    .filter((_, at) => (at + offset) % SCORED_EVERY === 0)
    .map((state) => {
      const start = performance.now();
      const chance = forecastOf(state, "Player1", sides)?.chance ?? Number.NaN;
      estimateMs.push(performance.now() - start);
      return { chance, won: Number(duel.winner === "Player1") };
    });
}

/** In thousandths. */
function brierOf(scores: readonly Score[]): number {
  return 1000 * meanOf(scores.map(({ chance, won }) => (chance - won) ** 2)).mean;
}

function levelAgainstItself(level: "hard" | "expert", target: number): Measurement {
  const person = shooterFor(level, STANDARD_RULES, []);
  const rated = rater(STANDARD_RULES, level, person);
  const games = range(2 * Number(GAMES)).map((game) => {
    const duel = playDuel(STANDARD_RULES, person, level, `brier ${game}`);
    return { known: scoresOf(duel, level, game), rated: scoresOf(duel, rated(), game) };
  });
  const { standardError } = meanOf(games.map(({ known }) => brierOf(known)));
  const score = (how: "known" | "rated"): number => brierOf(games.flatMap((game) => game[how]));
  return {
    measure: `Brier score, ${level} against ${level}`,
    value: score("known"),
    unit: "thousandths",
    target: 1000 * target,
    note: `± ${standardError.toFixed(1)}; ${score("rated").toFixed(1)} if one side is known only by its rating`,
  };
}

function worstTenth(measure: string, scores: readonly Score[]): Measurement {
  const gaps = range(10).map((tenth) => {
    const some = scores.filter(({ chance }) => Math.floor(10 * chance) === tenth);
    return 100 * meanOf(some.map(({ chance, won }) => won - chance)).mean;
  });
  return {
    measure: `${measure}: worst tenth`,
    value: Math.max(...gaps.map(Math.abs)),
    unit: "points",
    target: MOST_POINTS_OFF,
    note: `won less stated: ${gaps.map((gap) => gap.toFixed(0)).join(" ")}`,
  };
}

function openingGap(measure: string, games: readonly Score[][]): Measurement {
  const openings = games.map((scores) => itemAt(scores, 0));
  const stated = 100 * meanOf(openings.map(({ chance }) => chance)).mean;
  const won = meanOf(openings.map((score) => 100 * score.won));
  return {
    measure: `${measure}: opening chance`,
    value: Math.abs(stated - won.mean),
    unit: "points",
    target: MOST_POINTS_OFF,
    note: `stated ${stated.toFixed(1)}, won ${won.mean.toFixed(1)} ± ${won.standardError.toFixed(1)}`,
  };
}

/** Strangers against every level, and then people with habits drawn at random against `nemesis`. */
function underPreset(preset: Preset): Measurement[] {
  const rules: Rules = PRESET_TABLE[preset];
  const people = PEOPLE.map(([name, person]) => ({ person, skill: rater(rules, name, person) }));
  const random = stream("tenths", preset);
  const strangers = range(Number(GAMES)).flatMap((game) => {
    const [{ person, skill }, level] = [pick(random, people), levelFor(rules, game)];
    return scoresOf(playDuel(rules, person, level, `check ${game}`), skill(), game);
  });
  const habitual = range(Number(GAMES) / 150).flatMap((run) => {
    const { person: shooter, skill } = pick(random, people);
    const hide = drawHiding(rules, RUN_AGAINST_NEMESIS.length, random);
    return playRun(rules, { shooter, hide }, RUN_AGAINST_NEMESIS, `habit ${run}`).map((duel) =>
      scoresOf(duel, skill()),
    );
  });
  return [worstTenth(preset, strangers), openingGap(`${preset}, any habit`, habitual)];
}

/** The skill that the game finds from these earlier games. */
function skillAfter(rules: Rules, showings: readonly Showing[]): number {
  return skillFrom(
    rules,
    gamesForSkill(rules, showings, (showing) => showing.rules),
  );
}

/**
 * Each run meets a `nemesis` that knows nothing yet. Skill carries on from run to run, as it would after a climb of the
 * ladder. Each player has 2,000 games by default, which gives the share that they won to about a point.
 */
function withHabits(): Measurement[] {
  const played = Object.entries(PEOPLE_WITH_HABITS).map(([name, personFor]) => {
    const showings: Showing[] = [];
    const games = range(Number(GAMES) / 20).flatMap((run) => {
      const seed = `${name} ${run}`;
      return playRun(STANDARD_RULES, personFor(stream(seed, "person")), RUN_AGAINST_NEMESIS, seed).map(
        (duel) => {
          const scores = scoresOf(duel, skillAfter(STANDARD_RULES, showings));
          showings.push(showingIn(duel));
          return scores;
        },
      );
    });
    return { name, games };
  });
  return [
    worstTenth(
      "Habits against nemesis",
      played.flatMap(({ games }) => games.flat()),
    ),
    ...played.map(({ name, games }) => openingGap(name, games)),
  ];
}

/** A newcomer's second to fifth games, and then their first under `salvo`, beside a forecast that waits for a rating under the same rules. */
function newcomer(strength: Level): Measurement[] {
  const shooter = shooterFor(strength, STANDARD_RULES, []);
  const person: Person = { shooter, hide: (_, random) => randomFleet(STANDARD_RULES, random) };
  const runs = range(Number(GAMES) / 16).map((run) => {
    const level = itemAt<Level>(["easy", "medium", "hard", "expert"], run % 4);
    const seed = `newcomer ${strength} ${run}`;
    const duels = playRun(
      STANDARD_RULES,
      person,
      range(5).map(() => level),
      seed,
    );
    const showings = duels.map(showingIn);
    const scored = (duel: Duel, games: number): Record<"learning" | "waiting", Score[]> => {
      const before = showings.slice(0, games);
      const isRated = duel.game.rules === STANDARD_RULES && games >= FEWEST_FOR_A_RATING;
      // Repeated until they fill a rating, the games are no longer drawn towards a newcomer's skill.
      const rating = isRated
        ? skillFrom(
            STANDARD_RULES,
            range(RATED_GAMES).flatMap(() => before),
          )
        : NEWCOMERS_SKILL;
      return {
        learning: scoresOf(duel, skillAfter(duel.game.rules, before)),
        waiting: scoresOf(duel, rating),
      };
    };
    return {
      "games 2 to 5": range(4).map((game) => scored(itemAt(duels, game + 1), game + 1)),
      "first under salvo": range(4).map((game) =>
        scored(playDuel(PRESET_TABLE.salvo, shooter, level, `${seed} salvo ${game}`), 5),
      ),
    };
  });
  return (["games 2 to 5", "first under salvo"] as const).map((when) => {
    const games = runs.flatMap((run) => run[when]);
    const [learning, waiting] = [
      brierOf(games.flatMap((game) => game.learning)),
      brierOf(games.flatMap((game) => game.waiting)),
    ];
    const { standardError } = meanOf(games.map((game) => brierOf(game.learning) - brierOf(game.waiting)));
    return {
      measure: `A newcomer like ${strength}, ${when}: change in Brier score`,
      value: learning - waiting,
      unit: "thousandths",
      // Waiting takes everyone for `medium`, which is exactly right for one of them, so there the figure is the price of learning.
      ...(strength !== "medium" && { target: 0 }),
      note: `± ${standardError.toFixed(1)}; ${learning.toFixed(1)}, from ${waiting.toFixed(1)}`,
    };
  });
}

async function longestCourse(preset: Preset): Promise<number> {
  const rules: Rules = PRESET_TABLE[preset];
  const person: Person = { shooter: hard, hide: (_, random) => randomFleet(rules, random) };
  const duels = [
    playDuel(rules, easy, "easy", "course"),
    lastOf(playRun(rules, person, RUN_AGAINST_NEMESIS, "course")),
  ];
  let longest = 0;
  for (const duel of duels) {
    const start = performance.now();
    await courseOf(duel.game, "Player1", sidesIn(duel, NEWCOMERS_SKILL), new Pacer());
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

const wanted = (part: string): boolean => PARTS.split(",").includes(part);
const truth = [
  ...(wanted("levels") ? [levelAgainstItself("hard", 0.195), levelAgainstItself("expert", 0.205)] : []),
  ...(wanted("habits") ? withHabits() : []),
  ...(wanted("newcomers") ? (["easy", "medium", "hard", "expert"] as const).flatMap(newcomer) : []),
  ...PRESETS.filter(wanted).flatMap(underPreset),
];
estimateMs.sort((a, b) => a - b);
const courseMs: number[] = [];
for (const preset of PRESETS)
  if (preset === "classic" || wanted(preset)) courseMs.push(await longestCourse(preset));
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
    value: Math.max(...courseMs),
    unit: "ms",
    target: 500,
  },
]);
