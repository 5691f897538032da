import { candidatesOf, isWounded } from "../../rules/candidates.ts";
import { range } from "../../rules/list.ts";
import { pick } from "../../rules/random.ts";
import { cheapestParities } from "../search/parity.ts";
import { pickBest, type Shooter } from "../shooter.ts";
import { hitsInLine } from "./medium.ts";

/** Both are worth less than one hit in line, so that a wounded ship always comes first. */
const HAS_ROOM = 0.25;
const ON_PARITY = 0.5;

/** Plays as `medium` does, but hunts on one parity class and fires only where a ship afloat has room. */
export const hard: Shooter = (view, count, random) => {
  const candidates = candidatesOf(view);
  const scores = new Float64Array(candidates.known.length);
  for (const placement of candidates.groups.flatMap(({ placements }) => placements)) {
    const wounded = isWounded(candidates, placement);
    for (const cell of placement.cells) {
      const line = wounded
        ? hitsInLine(candidates.rules, candidates.known, cell, placement.ship.direction)
        : 0;
      scores[cell] = Math.max(scores[cell] as number, line, HAS_ROOM);
    }
  }
  const open = range(scores.length).filter(
    (cell) => scores[cell] !== 0 && candidates.known[cell] === "unknown",
  );
  const unfound = candidates.groups.filter(({ named }) => !named);
  const shortest = Math.min(
    ...(unfound.length > 0 ? unfound : candidates.groups).map(({ length }) => length),
  );
  for (const cell of pick(random, cheapestParities(candidates.rules, shortest, open))) {
    scores[cell] = Math.max(scores[cell] as number, ON_PARITY);
  }
  return pickBest(candidates, count, random, () => scores);
};
