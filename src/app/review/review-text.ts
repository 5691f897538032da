import { type Game, isSolo, opponentOf, type Player, sharesScreen } from "../../core/game.ts";
import { itemAt, lastOf } from "../../core/list.ts";
import type { Move } from "../../core/moves.ts";
import type { Coords } from "../../core/notation.ts";
import { formatCell } from "../../core/notation.ts";
import { hitsToWin } from "../../core/rules.ts";
import { statsOf } from "../../core/stats.ts";
import { TURN_RULE_TABLE } from "../../core/turn-rules.ts";
import type { Header, PlayedGame } from "../../log/header.ts";
import { againstLevel, againstPerson } from "../../log/kinds.ts";
import { counted } from "../../text/words.ts";
import { gameName, localTime, playerName, tagsOf } from "../common/messages.ts";
import { type Lesson, mistakesIn, WORTH_LEARNING } from "./lessons.ts";
import { HABITS, MISTAKE_NAMES, reasonText } from "./reason-text.ts";
import type { Review } from "./review.ts";
import { type GradedMove, reasonCounts, shotsLost } from "./shots-lost.ts";

// A review's findings in words, for the screens and the printed report.

export const UNFINISHED_REVIEW =
  "This game is unfinished. Your shots are graded once it ends: until then, that would be a hint.";
export const EDGE_CAVEAT =
  "Costs assume a random fleet. This hider may favour the edge, so searching there is not listed as a mistake.";

export function resultText(game: Game, { shot }: Pick<Move, "shot">): string {
  if (shot.sunk !== undefined) return `hit, sunk ${itemAt(game.rules.ships, shot.sunk).name}`;
  return shot.hit ? "hit" : "miss";
}

export function reviewTitle(played: PlayedGame): string {
  const { header, game } = played;
  // A daily board is named by its date.
  return [
    header.kind !== "daily" && localTime(header.started),
    gameName(header),
    tagsOf(played),
    outcomeText(game),
  ]
    .filter(Boolean)
    .join(", ");
}

function outcomeText(game: Game): string {
  if (!game.outcome) return "unfinished";
  const { winner, resigned } = game.outcome;
  if (resigned) return `${subject(game, opponentOf(winner))} resigned`;
  const shots = counted(statsOf(game, winner).shots, "shot");
  return isSolo(game) ? `sunk in ${shots}` : `${subject(game, winner)} won in ${shots}`;
}

function subject(game: Game, player: Player): string {
  return `${game.seats[player] === "level" ? "the " : ""}${playerName(game, player, "in a sentence")}`;
}

export function costText(cost: number): string {
  return cost > 0 && cost < 0.05 ? "<0.1" : cost.toFixed(1);
}

/** The same with its unit. */
export function shotsText(cost: number): string {
  return cost === 1 ? "1 shot" : `${costText(cost)} shots`;
}

export const PAR_MEANS = "the expert level's average";

export function explanation(review: Review): string | undefined {
  const { game, you } = review;
  const why = whyText(review);
  if (!game.outcome || !why) return why;
  const shots = counted(statsOf(game, you).shots, "shot");
  const { winner, resigned } = game.outcome;
  const to = sharesScreen(game) ? `For ${playerName(game, you)}: ` : "";
  if (resigned === (winner !== you))
    return `${to}You ${resigned ? "resigned after" : "took"} ${shots}. ${why}`;
  const them = game.seats[review.them] === "level" ? "The computer" : playerName(game, review.them);
  return `${to}${them} ${resigned ? "resigned" : "won"} when you had fired ${shots}. ${why}`;
}

/** The coach's word on one of two people, once their shots are graded. */
export function verdictText(review: Review, player: Player): string | undefined {
  const grades = review.withholds(player) ? undefined : review.gradesOf(player);
  if (!grades) return undefined;
  const [worst] = reasonCounts(mistakesIn(review.header, grades)).sort((a, b) => b.cost - a.cost);
  const lost = Math.round(shotsLost(grades));
  const mostly = worst && worst.cost >= WORTH_LEARNING ? `, most by ${MISTAKE_NAMES[worst.kind]}` : "";
  const name = playerName(review.game, player);
  return `${name === "You" ? "Your" : `${name}'s`} choices lost ${lost > 0 ? `${counted(lost, "shot")}${mostly}` : "no shots"}.`;
}

/** Why the game went as it did. The figures are whole shots, and add up. Par joins in once it is known. */
export function whyText(review: Review): string | undefined {
  const { header, game, you } = review;
  if (!game.outcome) return UNFINISHED_REVIEW;
  const grades = review.gradesOf(you);
  if (!grades) return undefined;
  const { shots, hits } = statsOf(game, you);
  const lost = Math.round(shotsLost(grades));
  const choices = `Your choices lost ${lost > 0 ? counted(lost, "shot") : "no shots"}`;
  const par = roundedPar(review, you);
  if (par === undefined) return `${choices}.`;
  const parText = `Par for this fleet is ${counted(par, "shot")} (${PAR_MEANS})`;
  if (game.outcome.resigned) return `${parText}.${shots > 0 ? ` ${choices}.` : ""}`;
  // A fleet hidden from the person's own habits is hard for them and not for `expert`, and that is no luck.
  const luck = knewHabits(header) ? "luck and nemesis's hiding" : "luck";
  if (game.outcome.winner === you)
    return `${parText}. ${choices}${remainderText(luck, shots - par - lost, lost)}.`;
  // Where a hit earns another shot, only the misses used up the person's turns.
  const hitsAreFree = TURN_RULE_TABLE[game.rules.turns].firesAgain([{ hit: true }]);
  if (par > (hitsAreFree ? shots - hits + hitsToWin(game.rules) : shots))
    return `${parText}, so even the best play would likely have lost. ${choices}.`;
  const atLeast = shots + hitsToWin(game.rules) - hits - par - lost;
  return `${parText}, so there was time to win. ${choices}${atLeast > 0 ? `, and ${luck} at least ${atLeast} more` : ""}.`;
}

function remainderText(luck: string, shots: number, lost: number): string {
  if (shots === 0) return `, and ${luck} came out even`;
  if (shots < 0) return `, and ${luck} saved you ${counted(-shots, "shot")}`;
  return `, and ${luck} cost you ${lost > 0 ? `${shots} more` : counted(shots, "shot")}`;
}

function roundedPar({ par }: Review, player: Player): number | undefined {
  const { value } = par[player];
  return value === undefined ? undefined : Math.round(value);
}

function knewHabits(header: Header): boolean {
  return againstLevel(header) && header.shooter.learnt !== undefined;
}

/** How the other side fired. Where the computer knew more than the board showed, that is named and no shot is called lost. */
export function opponentText(review: Review): string | undefined {
  const { header, game } = review;
  if (againstPerson(header)) return verdictText(review, review.them);
  const grades = review.gradesOf(review.them);
  if (!againstLevel(header) || !grades) return undefined;
  const { shots, hits } = statsOf(game, review.them);
  const fired = `The computer hit with ${hits} of ${counted(shots, "shot")}`;
  if (header.cheat > 0) return `${fired}, helped by the cheat.`;
  const studied = header.shooter.learnt?.ids.length;
  return studied
    ? `${fired}, having studied ${counted(studied, "game")} of yours.`
    : `${fired}, and its choices lost ${counted(Math.round(shotsLost(grades)), "shot")}.`;
}

export function fleetText(review: Review): string | undefined {
  const [expert, nemesis, usual] = [
    review.par[review.them].value,
    review.nemesisShots.value,
    review.usualShots,
  ];
  if (expert === undefined || nemesis === undefined || usual === undefined) return undefined;
  return `Your fleet lasts ${counted(Math.round(expert), "shot")} against expert and ${Math.round(nemesis)} against nemesis. A random one: ${Math.round(usual)}.`;
}

export function noLessonText(grades: readonly GradedMove[]): string {
  if (grades.length === 0) return "You fired no shot.";
  return reasonCounts(grades).some(({ cost }) => cost >= WORTH_LEARNING)
    ? "Searching the edge cost you most, but it may pay against this hider."
    : "Well played: no kind of mistake cost you even half a shot.";
}

export function lessonHeading({ kind, moves, cost }: Lesson): string {
  const [first, last] = [itemAt(moves, 0).turn, lastOf(moves).turn];
  const turns = first === last ? `turn ${first}` : `turns ${first} to ${last}`;
  return `${HABITS[kind]} ${shotsText(cost)} lost in ${turns}.`;
}

export function lessonDetail(coords: Coords, { moves, worst }: Lesson): string {
  return `${moves.length > 1 ? `Turn ${worst.turn}: ` : ""}${mistakeText(coords, worst)}`;
}

/** The reason for a mistake. A hit does not make it a good shot. */
export function mistakeText(coords: Coords, move: GradedMove): string {
  const reason = reasonText(coords, move);
  return reason
    ? `${reason}${move.shot.hit ? ` Your hit at ${formatCell(coords, move.cell)} was lucky.` : ""}`
    : "";
}
