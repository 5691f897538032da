import { type Advice, MISTAKE, type TriedCell } from "../engine/coach/judgement.ts";
import type { Merit, Reason, ReasonKind } from "../engine/coach/reasons.ts";
import { shotsLost } from "../engine/coach/shots-lost.ts";
import { descriptionOf } from "../log/logged-mode.ts";
import { isGradable } from "../log/summary.ts";
import { type Coords, formatCell } from "../notation/notation.ts";
import { type Shot, shotResult } from "../rules/board.ts";
import { type Game, PLAYERS, type Player } from "../rules/game.ts";
import { itemAt } from "../rules/list.ts";
import { counted, percent } from "../text/words.ts";
import type { Shooting } from "./explanation.ts";
import { playerName } from "./game-text.ts";
import type { Review } from "./review.ts";

// The coach's findings in words. They point at a board that is drawn beside them, so they need no coordinates.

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

/** The habit that mends a mistake, and what the player did. Each is true at any stage of a game. */
type Teaching = readonly [habit: string, deed: string];

const TEACHINGS: Readonly<Record<ReasonKind | NonNullable<Reason["ruledOutBy"]>, Teaching>> = {
  "no-fit": ["Fire only where a ship fits", "No ship could lie where you fired."],
  gap: ["Count the gap", "You fired into a gap too small for any ship that was left."],
  touch: ["Ships never touch", "A ship could not lie where you fired without touching another."],
  "last-ship": ["Finish the ship", "You had hit the last ship, and it could not reach to where you fired."],
  others: [
    "Think of the other ships",
    "With the other ships where they had to be, none could lie where you fired.",
  ],
  "beside-miss": [
    "Keep away from your misses",
    "You fired next to an old miss, where fewer ships could lie.",
  ],
  edge: ["Search away from the edge", "You searched along the edge, where fewer ships could lie."],
  cramped: ["Look for open water", "You fired where there was little room for a ship."],
  "off-line": ["Follow the line", "You had hits in a row, and fired beside them."],
  "left-wounded": ["Finish the ship", "You had hit a ship, and then fired somewhere else."],
  "weak-chase": [
    "Try the roomy side first",
    "You had hit a ship, and tried a side where it was less likely to lie.",
  ],
};

export const UNFINISHED_REVIEW =
  "This game is unfinished. It is graded once it ends: until then, that would be a hint.";
export const PAR_MEANS = "the expert level's average";

export function habitFor({ kind, ruledOutBy }: Reason): string {
  return TEACHINGS[ruledOutBy ?? kind][0];
}

/** A poor shot that hit is still a poor shot. */
export function deedText({ kind, ruledOutBy }: Reason, hit = false): string {
  const deed = TEACHINGS[ruledOutBy ?? kind][1];
  return hit ? `It worked, but ${deed.charAt(0).toLowerCase()}${deed.slice(1)}` : deed;
}

export function shotResultText({ rules }: Game, shot: Shot): string {
  return shot.sunk === undefined ? shotResult(shot) : `hit, sunk ${itemAt(rules.ships, shot.sunk).name}`;
}

/** To one decimal. A cost too small to be a mistake is 0, so the figure and the explanation always agree. */
export function costText(cost: number): string {
  return cost < MISTAKE ? "0" : cost.toFixed(1);
}

export function hintText(coords: Coords, { best, chases }: Advice): string {
  return `Try ${formatCell(coords, best)}: it is the best ${chases ? "way to follow up your hit" : "place to search"}.`;
}

const MERITS: Readonly<Record<Merit, string>> = {
  certain: "A ship has to lie there.",
  "on-line": "It follows the line of your hits.",
  "roomy-side": "It tries a side of your hit where the ship has room.",
  "reaches-hit": "The ship that you have hit could well reach there, and so could another.",
  "open-water": "The ships that are left have many ways to lie there.",
  "clear-of-misses": "It is clear of your misses, so the ships that are left have many ways to lie there.",
};

/** The verdict on a cell that was chosen in practice, or in a second try. */
export function tryText({ cost, reason, merit }: TriedCell): string {
  if (reason)
    return `${cost < MISTAKE ? "Close, but not the best. " : ""}${habitFor(reason)}. ${deedText(reason)}`;
  return `Right: ${cost === 0 ? "no cell is better" : "that is a good shot"}. ${MERITS[merit]}`;
}

/** Nothing until the player's shots have been judged, or if they were too few. */
export function gradeText(review: Review, player: Player): string | undefined {
  const grade = review.gradeOf(player);
  if (grade === undefined) return undefined;
  const name = playerName(review.game, player);
  return review.game.names
    ? `${name === "You" ? "Your" : `${name}'s`} grade: ${grade}.`
    : `Grade ${grade} out of 100${review.shooting ? `: ${shootingText(review.shooting)}` : ""}.`;
}

/** Short enough to stand beside the chart at the end of a game. */
function shootingText({ like, comparison }: Shooting): string {
  return comparison === "like" ? `you shot like ${like}` : `${comparison} ${like}`;
}

/** The grade of each person who played. */
export function gradesText(review: Review): string {
  const people = review.game.names ? PLAYERS : [review.you];
  return people.flatMap((player) => gradeText(review, player) ?? []).join(" ");
}

/** What stands in for the explanation, or for the lessons, while the person's fleet is being played out. */
export function studyingText({ hiding }: Review): string {
  return `Working out how well you hid… ${percent(hiding?.progress ?? 0)}`;
}

/** What stands in for a lesson where there is none. */
export function noLessonText(review: Review): string {
  if (review.withholds(review.you)) return UNFINISHED_REVIEW;
  return isGradable(review.game, review.you)
    ? "Not one mistake: every shot of yours was a good one. Well played!"
    : "This game was too short to say how well you played.";
}

/** For those who look for it. Luck is what par and the shots lost leave unexplained, so it needs a fleet that was sunk. */
export function parText(review: Review): string | undefined {
  const { game, you, par } = review;
  const judgements = review.judgementsOf(you);
  if (par.value === undefined || !judgements) return undefined;
  const text = `Par for the fleet you fired at is ${counted(Math.round(par.value), "shot")}, ${PAR_MEANS}.`;
  if (game.outcome?.winner !== you || game.outcome.by !== "sinking") return text;
  const lost = Math.round(shotsLost(judgements));
  const rest = judgements.length - Math.round(par.value) - lost;
  // A fleet hidden from the person's own habits is hard for them and not for `expert`, and that is no luck.
  const luck = descriptionOf(review).computer?.studied ? "luck and its hiding" : "luck";
  const effect = rest === 0 ? "came out even" : rest < 0 ? `saved you ${-rest}` : `cost you ${rest}`;
  return `${text} You took ${judgements.length}: your choices lost ${lost}, and ${luck} ${effect}.`;
}
