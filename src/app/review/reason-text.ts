import type { Advice, ShotGrade } from "../../ai/coach/grade.ts";
import type { Comparison, Count, ReasonKind } from "../../ai/coach/reasons.ts";
import { type Coords, formatCell } from "../../core/notation.ts";
import { capitalised, counted } from "../../text/words.ts";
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

/** The habit that mends each, as docs/playing-well.md words it. */
export const HABITS: Readonly<Record<ReasonKind, string>> = {
  "no-fit": "Count the gap.",
  "beside-miss": "Keep away from your misses.",
  edge: "Start near the middle.",
  cramped: "Fire where the most ships could lie.",
  "off-line": "Follow the line.",
  "left-wounded": "Finish the ship.",
  "weak-chase": "Try the roomy side first.",
};

export function reasonText(coords: Coords, { cell, best, reason, alongside }: ShotGrade): string | undefined {
  if (!reason) return undefined;
  const [firedAt, bestAt] = [formatCell(coords, cell), formatCell(coords, best)];
  if (reason.kind === "no-fit") {
    if (reason.gap === 0 || reason.gap >= reason.shortest)
      return `No ship can lie at ${firedAt}, given where the others must be.`;
    return `No ship fits at ${firedAt}: the gap is ${counted(reason.gap, "cell")} long, and the shortest ship left needs ${reason.shortest}.`;
  }
  if (reason.by === "search")
    return `${bestAt} was no likelier to hit than ${firedAt}, but left less to search.`;
  if (reason.by === "chance") {
    const [ofBest, ofFired] = [reason.best, reason.fired].map((chance) =>
      chance > 0 ? `about ${percent(chance)}` : "next to none",
    );
    return `The chance of a hit was ${ofBest} at ${bestAt}, and ${ofFired} at ${firedAt}.`;
  }
  if (reason.hits.length > 0 && reason.fired === 0)
    return `${capitalised(shipText(coords, reason))} can cross ${bestAt} in ${counted(reason.best, "way")}, but cannot reach ${firedAt}.`;
  const there = `${shipText(coords, reason)} ${reason.length || reason.hits.length > 0 ? "fits" : "fit"} there ${counted(reason.best, "way")}`;
  return `${bestAt} had more room than ${firedAt}: ${there}${alongside.length > 0 && reason.hits.length === 0 ? " that the salvo misses" : ""}, against ${reason.fired || "none"}.`;
}

export function adviceText(coords: Coords, { best, why }: Advice, inSalvo: boolean): string {
  if (why.by !== "count")
    return `Try ${formatCell(coords, best)}: it is the best ${why.hits.length > 0 ? "way to follow up your hit" : "place to search"}, with the whole fleet to fit in.`;
  return `Try ${formatCell(coords, best)}: ${shipText(coords, why)} can lie across it in ${counted(why.best, "way")}${inSalvo && why.hits.length === 0 ? " that the salvo misses" : ""}.`;
}

/** The ships that a count is of. */
function shipText(coords: Coords, { hits, length }: Comparison & Count): string {
  const [first, last] = [hits[0], hits.at(-1)].map((hit) => hit && formatCell(coords, hit));
  if (!first) return length ? `a ${length}-cell ship` : "ships";
  return `a ${length ? `${length}-cell ` : ""}ship hit at ${first}${hits.length > 1 ? ` and ${last}` : ""}`;
}
