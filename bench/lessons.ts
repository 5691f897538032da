import { playDuel, playRun, showingIn } from "../harness/duels.ts";
import { PEOPLE_WITH_HABITS } from "../harness/habits.ts";
import { FULL_COLOUR, type Measurement, median, report, scratchFolder } from "../harness/measure.ts";
import { Pty } from "../harness/pty.ts";
import {
  anywhere,
  byDensity,
  destroyerInACorner,
  type Hider,
  onTheRim,
  packedInACorner,
} from "../harness/scripted-players.ts";
import { inASpiral, middleOut } from "../harness/scripted-shooters.ts";
import { FleetMeasure } from "../src/engine/coach/fleet-measure.ts";
import { levelLike, SCALE_LEVELS } from "../src/engine/coach/level-like.ts";
import { habitsHeld } from "../src/engine/habits/held.ts";
import { hideTowardsEdge } from "../src/engine/habits/hiding.ts";
import { hard } from "../src/engine/levels/hard.ts";
import { LEVELS, type Level, shooterFor } from "../src/engine/levels/levels.ts";
import { USUAL_SHOTS, usualShots } from "../src/engine/levels/mean-shots.ts";
import { playOut } from "../src/engine/levels/playouts.ts";
import { type PastGame, pastGameOf, type Shooter } from "../src/engine/shooter.ts";
import { meanOf } from "../src/engine/statistics.ts";
import { inlineRunner } from "../src/engine/task-runner.ts";
import { HidingStudy } from "../src/review/hiding.ts";
import { allCells } from "../src/rules/cell.ts";
import { itemAt, range } from "../src/rules/list.ts";
import { stream } from "../src/rules/random.ts";
import { STANDARD_RULES as RULES } from "../src/rules/rules.ts";
import type { Fleet } from "../src/rules/ship.ts";
import { sinkFleet } from "../src/rules/sink-fleet.ts";

// Whether what the coach says of hiding is true, and worth following. Usage: npm run bench -- lessons [PARTS]

const shareOf = (flags: readonly boolean[]): number => 100 * meanOf(flags.map(Number)).mean;
const plusMinus = (values: readonly number[]): string =>
  `${meanOf(values).mean.toFixed(1)} ± ${meanOf(values).standardError.toFixed(1)}`;

/** A person's games against a level that learns nothing, as `nemesis` would remember them. */
function historyOf(shooter: Shooter, hider: Hider, games: number, seed: string): PastGame[] {
  const levels = range(games).map((): Level => "hard");
  return playRun(RULES, { shooter, hide: (_, random) => hider(random) }, levels, seed).map(({ game }) =>
    pastGameOf(game),
  );
}

/** The shots of a level at each of some fleets from one hider. */
function shotsAgainst(
  level: Level,
  history: readonly PastGame[],
  hider: Hider,
  games: number,
  seed: string,
): number {
  const random = stream(seed, "against");
  const shooter = shooterFor(level, RULES, history);
  return meanOf(range(games).map(() => sinkFleet(RULES, hider(random), shooter, random).shots.length)).mean;
}

/** One game with this fleet, and what the coach makes of its hiding. */
async function studied(
  level: Level,
  history: readonly PastGame[],
  fleet: Fleet,
  seed: string,
): Promise<{ study: HidingStudy; past: PastGame }> {
  const { game } = playDuel(RULES, hard, level, seed, fleet, history);
  const own = new FleetMeasure({ level, history }, RULES, fleet, usualShots(level, RULES));
  const study = new HidingStudy({ level, history }, game, own, false);
  await study.teach(inlineRunner);
  return { study, past: pastGameOf(game) };
}

/** Half of the fleets are random, and half follow a habit that has lasted five games. Each is measured 12 times, on other streams. */
async function accuracy(level: Level): Promise<Measurement[]> {
  const [misses, errors]: [boolean[], number[]] = [[], []];
  const habits = [onTheRim, packedInACorner, destroyerInACorner];
  for (const index of range(12)) {
    const hider = index % 2 === 0 ? anywhere : itemAt(habits, (index >> 1) % habits.length);
    const [history, fleet] = [
      historyOf(hard, hider, 5, `accuracy ${index}`),
      hider(stream(level, `fleet ${index}`)),
    ];
    const truth = meanOf(
      playOut({ level, history, rules: RULES, fleet, seed: `fresh ${index}` }, 0, 500),
    ).mean;
    for (const again of range(12)) {
      const measure = new FleetMeasure(
        { level, history },
        RULES,
        fleet,
        usualShots(level, RULES),
        `again ${index} ${again}`,
      );
      await measure.find(inlineRunner);
      const { mean = 0, standardError = 0 } = measure.shots ?? {};
      misses.push(Math.abs(mean - truth) > 2 * standardError);
      errors.push(standardError);
    }
  }
  const isTop = level === "expert" || level === "nemesis";
  return [
    {
      measure: `${level}: over 2 standard errors from 500 fresh games`,
      value: shareOf(misses),
      unit: "%",
      target: 10,
    },
    {
      measure: `${level}: largest standard error`,
      value: Math.max(...errors),
      unit: "shots",
      ...(isTop && { target: 1.5 }),
    },
  ];
}

async function falseCalls(level: Level): Promise<Measurement> {
  const called: boolean[] = [];
  for (const game of range(200)) {
    const { study } = await studied(level, [], anywhere(stream(level, `noise ${game}`)), `noise ${game}`);
    called.push(study.findings?.gain !== 0);
  }
  return {
    measure: `${level}: random fleets called well or badly hidden`,
    value: shareOf(called),
    unit: "%",
    target: 5,
  };
}

/** The pupil lays out a fleet with no thought. After a lesson they put the Destroyer in a corner, and without one they keep the fleet. */
async function pupilOfExpert(): Promise<Measurement> {
  const gains: number[] = [];
  for (const pupil of range(60)) {
    const [seed, fleet] = [`pupil ${pupil}`, anywhere(stream(`${pupil}`, "pupil"))];
    const { study } = await studied("expert", [], fleet, seed);
    const next = study.lessons?.some(({ kind }) => kind === "corner") ? destroyerInACorner : () => fleet;
    gains.push(shotsAgainst("expert", [], next, 10, seed) - USUAL_SHOTS.classic.expert);
  }
  return {
    measure: "A pupil against expert: shots short of 7 more",
    value: 7 - meanOf(gains).mean,
    unit: "shots",
    target: 0,
    note: `lasts ${plusMinus(gains)} longer`,
  };
}

/** After six games of a habit come three against `nemesis`. From the first lesson on their fleet, the pupil takes random ones. */
async function pupilsOfNemesis(): Promise<Measurement[]> {
  const lasting = async (name: string): Promise<number[]> => {
    const shots: number[] = [];
    for (const pupil of range(30)) {
      const seed = `${name} ${pupil}`;
      const person = PEOPLE_WITH_HABITS[name]?.(stream(seed, "person"));
      let games = 0;
      let hider: Hider = (random) => person?.hide(games++, random) ?? [];
      const history = historyOf(hard, hider, 6, seed);
      for (const game of range(3)) {
        const fleet = hider(stream(seed, `fleet ${game}`));
        const isTaught = hider === anywhere || name === "No habit";
        const { study, past } = isTaught
          ? {
              study: undefined,
              past: pastGameOf(playDuel(RULES, hard, "nemesis", `${seed} ${game}`, fleet, history).game),
            }
          : await studied("nemesis", history, fleet, `${seed} ${game}`);
        if (study?.lessons?.some(({ kind }) => kind !== "search")) hider = anywhere;
        history.push(past);
      }
      shots.push(shotsAgainst("nemesis", history, hider, 12, seed));
    }
    return shots;
  };
  const free = await lasting("No habit");
  const measurements: Measurement[] = [];
  for (const name of [
    "One fleet",
    "The rim",
    "Ships apart",
    "Unseen: the bottom four rows",
    "Packed in any corner",
    "Unseen: the Destroyer in a corner",
  ]) {
    const shots = await lasting(name);
    measurements.push({
      measure: `A pupil against nemesis, from ${name.replace("Unseen: ", "").toLowerCase()}: short of no habit`,
      value: meanOf(free).mean - meanOf(shots).mean,
      unit: "shots",
      target: 2,
      note: `${plusMinus(shots)}, against ${plusMinus(free)}`,
    });
  }
  return measurements;
}

function priceOfOrder([name, shooter]: [string, Shooter]): Measurement {
  const random = stream(name, "price");
  const shotsAt = (history: readonly PastGame[]): number =>
    meanOf(
      range(15).map(
        () => sinkFleet(RULES, hideTowardsEdge(RULES, history, random), shooter, random).shots.length,
      ),
    ).mean;
  const histories = range(20).map((run) => historyOf(shooter, anywhere, 6, `price ${run}`));
  const stated = histories.map(
    (history) => habitsHeld(RULES, history).searchCost * USUAL_SHOTS.classic.nemesis,
  );
  const lost = histories.map((history) => shotsAt(history) - shotsAt([]));
  return {
    measure: `The price of searching ${name}: error`,
    value: Math.abs(meanOf(stated).mean - meanOf(lost).mean),
    unit: "shots",
    target: 3,
    note: `stated ${plusMinus(stated)}, lost ${plusMinus(lost)}`,
  };
}

/** Each level plays the person's part against every level, so that many of its games end early. */
function naming(): Measurement[] {
  const scale = { levels: USUAL_SHOTS.classic, best: USUAL_SHOTS.classic.expert };
  return SCALE_LEVELS.flatMap((level, rank) => {
    const offBy = range(1000).map((game) => {
      const duel = playDuel(
        RULES,
        shooterFor(level, RULES, []),
        itemAt(LEVELS, game % LEVELS.length),
        `naming ${game}`,
      );
      return Math.abs(SCALE_LEVELS.indexOf(levelLike(showingIn(duel).shareLost, scale)) - rank);
    });
    return [
      {
        measure: `${level}'s play: named wrongly`,
        value: shareOf(offBy.map((off) => off > 0)),
        unit: "%",
        target: 33.3,
      },
      {
        measure: `${level}'s play: named two levels off`,
        value: shareOf(offBy.map((off) => off > 1)),
        unit: "%",
        target: 5,
      },
    ];
  });
}

/** In a pseudo-terminal: from the result to the explanation, and from a new fleet to its figure. The same fleet plays eight games. */
async function waits(level: Level): Promise<Measurement[]> {
  const game = Pty.battleship(["--level", level, "--placement", "manual", "--seed", "waits", "--no-motion"], {
    cwd: scratchFolder(),
    env: FULL_COLOUR,
  });
  const timed = async (done: RegExp): Promise<number> => {
    const start = performance.now();
    await game.waitFor(done);
    return performance.now() - start;
  };
  await game.waitFor("Place");
  await game.press("33H\r43H\r53H\r63H\r56V\r\r", "Turn 1 ");
  const [explanations, figures]: [number[], number[]] = [[], []];
  for (const _ of range(8)) {
    for (const [shot, { row, col }] of allCells(RULES).entries()) {
      if (game.screen.includes("Game over")) break;
      game.type(`${row} ${col}\r`);
      await game.waitFor(new RegExp(`Turn ${shot + 2} |Game over`));
    }
    explanations.push(await timed(/luck[,.]|lucky[.: ]|shooting|for your fleet|search last/));
    await game.press("v", "show me");
    const lessons = Number(/1 of (\d)/.exec(game.screen)?.[1] ?? 1);
    for (let rank = 2; rank <= lessons && !/Where you hid/.test(game.screen); rank++)
      await game.press(`${rank}`, `${rank} of `);
    const hasLesson = /Where you hid/.test(game.screen);
    if (hasLesson) {
      await game.press("\r", "need about");
      game.type("*");
      await game.waitFor("Trying");
      figures.push(await timed(/need about/));
      await game.press("\x1b", "Review");
    }
    await game.press("\x1b", "Game over");
    await game.press("f", "Turn 1 ");
  }
  game.process.kill("SIGKILL");
  return Object.entries({ "the explanation": explanations, "a new fleet's figure": figures }).map(
    ([what, times]) => ({
      measure: `Against ${level}, the longest wait for ${what}`,
      value: Math.max(...times),
      unit: "ms",
      target: 1500,
      note: `median ${median(times).toFixed(0)}`,
    }),
  );
}

/** The largest board that gets a figure, with the slowest level. Its progress must show, and Escape must not wait for it. */
async function largest(): Promise<Measurement[]> {
  const flags = "--level nemesis --placement random --seed largest --size 18x18 --no-motion".split(" ");
  const game = Pty.battleship(flags, { cwd: scratchFolder(), env: FULL_COLOUR });
  await game.waitFor("Turn 1 ");
  await game.press("resign\r", "Game over");
  await game.press("v", /how well you hid… [2-8]0%/);
  const start = performance.now();
  game.type("\x1b");
  await game.waitFor("Game over");
  const value = performance.now() - start;
  game.process.kill("SIGKILL");
  return [{ measure: "On 18x18, Escape while a fleet is measured", value, unit: "ms", target: 250 }];
}

async function inTurn<Item>(
  items: readonly Item[],
  measure: (item: Item) => Promise<Measurement | Measurement[]>,
): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const item of items) measurements.push(...[await measure(item)].flat());
  return measurements;
}

const PARTS: Readonly<Record<string, () => Promise<Measurement[]>>> = {
  accuracy: () => inTurn(LEVELS, accuracy),
  noise: () => inTurn(["easy", "medium", "hard"] as const, falseCalls),
  pupils: async () => [await pupilOfExpert(), ...(await pupilsOfNemesis())],
  price: async () =>
    Object.entries({ "from the middle": middleOut, "in a spiral": inASpiral, "by density": byDensity }).map(
      priceOfOrder,
    ),
  naming: async () => naming(),
  waits: async () => [...(await inTurn(["hard", "expert", "nemesis"] as const, waits)), ...(await largest())],
};
const [names = Object.keys(PARTS).join()] = process.argv.slice(2);
report(await inTurn(names.split(","), async (name) => (await PARTS[name]?.()) ?? []));
