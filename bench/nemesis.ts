// How nemesis fares against scripted habits. Usage: npm run bench -- nemesis [MATCHES [SEED]]

import { anywhere, byDensity, inTheCentre, neverTouching, onTheRim } from "../harness/scripted-players.ts";
import { formatMean, verdict } from "../harness/shots.ts";
import { HISTORY_GAMES, LEVEL_TABLE, type Level, shooterFor } from "../src/engine/levels/levels.ts";
import type { PastGame } from "../src/engine/shooter.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { itemAt, range } from "../src/rules/list.ts";
import { type Random, stream } from "../src/rules/random.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";
import type { Fleet } from "../src/rules/ship.ts";
import { sinkFleet } from "../src/rules/sink-fleet.ts";

const MATCHES = Number(process.argv[2] ?? 40);
const SEED = process.argv[3] ?? "bench";
/** Games are numbered from 1. The first five of a match are for learning, and are not measured. */
const MEASURED = range(HISTORY_GAMES + 1).slice(6);
const LAST_RIM_GAME = 10;

type Dice = (label: string) => Random;
/** The mean shots in one match of the computer at this level, or of the player against it. */
type Match = (level: Level, dice: Dice) => number;

interface Row {
  readonly habit: string;
  readonly match: Match;
  readonly target?: { readonly text: string; isMet(nemesis: number, expert: number): boolean };
}

const ROWS: readonly Row[] = [
  {
    habit: "Every ship on the rim",
    match: hiding((game, dice) => onTheRim(dice(`fleet:${game}`))),
    target: { text: "33 or fewer", isMet: (nemesis) => nemesis <= 33 },
  },
  {
    habit: "The same fleet every game",
    match: hiding((_, dice) => anywhere(dice("fleet"))),
    target: { text: "22 or fewer", isMet: (nemesis) => nemesis <= 22 },
  },
  {
    habit: "Ships never touch",
    match: hiding((game, dice) => neverTouching(dice(`fleet:${game}`))),
    target: { text: "2 fewer than expert", isMet: (nemesis, expert) => nemesis <= expert - 2 },
  },
  {
    habit: "No habit",
    match: hiding((game, dice) => anywhere(dice(`fleet:${game}`))),
    target: { text: "within 0.5 of expert", isMet: (nemesis, expert) => Math.abs(nemesis - expert) <= 0.5 },
  },
  {
    habit: "Rim, then centre: game 1 there",
    match: switching(1),
    target: { text: "50 or fewer", isMet: (nemesis) => nemesis <= 50 },
  },
  { habit: "Rim, then centre: game 2 there", match: switching(2) },
  {
    habit: "Rim, then centre: game 5 there",
    match: switching(5),
    target: { text: "no more than expert", isMet: (nemesis, expert) => nemesis <= expert },
  },
  {
    habit: "Shoots by density (its shots)",
    match: shootingByDensity,
    target: { text: "50 or more", isMet: (nemesis) => nemesis >= 50 },
  },
];

/** The player hides by a script, and the computer fires. Both levels get the same fleets and dice. */
function hiding(hide: (game: number, dice: Dice) => Fleet, measured = MEASURED): Match {
  return (level, dice) => {
    const games = range(HISTORY_GAMES).map((index): PastGame => {
      return { fleet: hide(index + 1, dice), shots: [], target: anywhere(dice(`target:${index + 1}`)) };
    });
    const shots = measured.map((game) => {
      const shooter = shooterFor(level, STANDARD_RULES, games.slice(0, game - 1));
      const { fleet } = itemAt(games, game - 1);
      return sinkFleet(STANDARD_RULES, fleet, shooter, dice(`shots:${game}`)).shots.length;
    });
    return meanOf(shots).mean;
  };
}

/** The player moves from the rim to the centre. Only their `nth` game there is measured. */
function switching(nth: number): Match {
  const hide = (game: number, dice: Dice): Fleet =>
    (game <= LAST_RIM_GAME ? onTheRim : inTheCentre)(dice(`fleet:${game}`));
  return hiding(hide, [LAST_RIM_GAME + nth]);
}

/** The computer hides, and the player fires. */
function shootingByDensity(level: Level, dice: Dice): number {
  const history: PastGame[] = [];
  for (let game = 1; game <= HISTORY_GAMES; game++) {
    const target = LEVEL_TABLE[level].hider(STANDARD_RULES, history, dice(`target:${game}`));
    const { shots } = sinkFleet(STANDARD_RULES, target, byDensity, dice(`shots:${game}`));
    history.push({ fleet: anywhere(dice(`fleet:${game}`)), shots: shots.map(({ cell }) => cell), target });
  }
  return meanOf(MEASURED.map((game) => itemAt(history, game - 1).shots.length)).mean;
}

/** The games of one match are not independent, so the standard error is taken over matches. */
function play({ habit, match }: Row, level: Level): number[] {
  return range(MATCHES).map((index) => match(level, (label) => stream(SEED, `${habit}:${index}:${label}`)));
}

console.log(`Mean shots in games 6 to ${HISTORY_GAMES} of ${MATCHES} matches, seed "${SEED}"\n`);
const headings = ["nemesis", "expert", "difference"].map((heading) => heading.padStart(15));
console.log(`${"The player's habit".padEnd(31)}${headings.join("")}   Target`);
for (const row of ROWS) {
  const [nemesis, expert] = [play(row, "nemesis"), play(row, "expert")];
  const differences = nemesis.map((shots, index) => shots - itemAt(expert, index));
  const figures = [nemesis, expert, differences].map((values) => formatMean(values).padStart(15)).join("");
  const { target } = row;
  const met = target?.isMet(meanOf(nemesis).mean, meanOf(expert).mean) === true;
  console.log(row.habit.padEnd(31) + figures + (target ? `   ${verdict(target.text, met)}` : ""));
}
