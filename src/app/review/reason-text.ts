import type { Advice, ShotGrade } from "../../ai/coach/grade.ts";
import type { Comparison, Count, ReasonKind } from "../../ai/coach/reasons.ts";
import { type Coords, formatCell } from "../../core/notation.ts";
import { counted } from "../../text/words.ts";
import { percent } from "../common/messages.ts";

// The coach's reasons in words. Each sentence is about the position as the shooter knew it.

/** Each kind of mistake, as something that a player was doing. */
export const MISTAKE_NAMES: Readonly<Record<ReasonKind, string>> = {
  "no-fit": "firing where no ship fits",
  "beside-miss": "searching beside old misses",
  edge: "searching along the edge",
  cramped: "searching where ships are unlikely",
  "off-line": "leaving a line of hits",
  "left-wounded": "leaving a wounded ship",
  "weak-chase": "chasing on the unlikely side",
};

export function reasonText(coords: Coords, { cell, best, reason, alongside }: ShotGrade): string | undefined {
  if (!reason) return undefined;
  const [firedAt, bestAt] = [formatCell(coords, cell), formatCell(coords, best)];
  if (reason.kind === "no-fit") {
    if (reason.gap === 0 || reason.gap >= reason.shortest)
      return `No ship can lie at ${firedAt}, given where the others must be.`;
    return `No ship fits at ${firedAt}: the gap is ${reason.gap} long, and the shortest left is ${reason.shortest}.`;
  }
  if (reason.by === "search")
    return `${bestAt} was no likelier to hit than ${firedAt}, but left less to search.`;
  if (reason.by === "chance") {
    const [ofBest, ofFired] = [reason.best, reason.fired].map((chance) =>
      chance > 0 ? `about ${percent(chance)}` : "next to none",
    );
    return `The chance of a hit was ${ofBest} at ${bestAt}, and ${ofFired} at ${firedAt}.`;
  }
  const crosses = (count: number): string => (count > 1 ? "cross" : "crosses");
  const fired = reason.fired === 0 ? "none" : `only ${reason.fired}`;
  const counts = `${reason.best} ${crosses(reason.best)} ${bestAt}, and ${fired} ${crosses(reason.fired)} ${firedAt}`;
  return `Of ${placementsText(coords, reason, alongside.length > 0)}, ${counts}.`;
}

export function adviceText(coords: Coords, { best, why }: Advice, inSalvo: boolean): string {
  if (why.by !== "count")
    return `Try ${formatCell(coords, best)}: it is the best ${why.hits.length > 0 ? "way to follow up your hit" : "place to search"}, with the whole fleet to fit in.`;
  // A share of all the placements of a search would be read as the chance of a hit.
  if (why.hits.length === 0)
    return `Try ${formatCell(coords, best)}: ${why.length ? `a ${why.length}-cell ship` : "the ships afloat"} can lie across it in ${counted(why.best, "way")}${inSalvo ? " that the salvo misses" : ""}.`;
  return `Try ${formatCell(coords, best)}: it is in ${why.best} of ${placementsText(coords, why, inSalvo)}.`;
}

function placementsText(
  coords: Coords,
  { hits, length, total }: Comparison & Count,
  inSalvo: boolean,
): string {
  const placements = `${total === 1 ? "the " : ""}${counted(total, "placement")}${length ? ` of a ${length}-cell ship` : ""}`;
  const [first, last] = [hits[0], hits.at(-1)].map((hit) => hit && formatCell(coords, hit));
  if (!first) return `${placements} ${inSalvo ? "that the salvo misses" : "left"}`;
  return `${placements} through ${hits.length === 1 ? `the hit at ${first}` : `hits ${first} and ${last}`}`;
}
