import { range } from "../core/list.ts";
import { pick } from "../core/random.ts";
import { chartOf, isWounded } from "./chart.ts";
import { cheapestLattices } from "./lattice.ts";
import { hitsInLine } from "./medium.ts";
import { bestCells } from "./ranking.ts";
import type { Shooter } from "./shooter.ts";

/** Both are worth less than one hit in line, so that a wounded ship always comes first. */
const HAS_ROOM = 0.25;
const ON_LATTICE = 0.5;

/** Plays as `medium` does, but hunts on a lattice and fires only where a ship afloat has room. */
export const hard: Shooter = (view, count, random) => {
  const chart = chartOf(view);
  const scores = new Float64Array(chart.known.length);
  for (const berth of chart.squadrons.flatMap(({ berths }) => berths)) {
    const wounded = isWounded(chart, berth);
    for (const cell of berth.cells) {
      const line = wounded ? hitsInLine(chart.rules, chart.known, cell, berth.ship.direction) : 0;
      scores[cell] = Math.max(scores[cell] as number, line, HAS_ROOM);
    }
  }
  const open = range(scores.length).filter((cell) => scores[cell] !== 0 && chart.known[cell] === "unknown");
  const shortest = Math.min(...chart.squadrons.map(({ length }) => length));
  for (const cell of pick(random, cheapestLattices(chart.rules, shortest, open))) {
    scores[cell] = Math.max(scores[cell] as number, ON_LATTICE);
  }
  return bestCells(chart, count, random, () => scores);
};
