import { type Comparison, comparedWith, type ScaleLevel } from "../engine/coach/level-like.ts";
import { capitalised } from "../text/words.ts";
import type { HidingFindings } from "./hiding.ts";

// What decided a game against a level. The winner's margin is split into what shooting, hiding and habits were worth,
// and luck is what is left. Each sentence fits one line of 80 columns.

/** How the person shot in one game. */
export interface Shooting {
  /** The shots that play like this needs for a fleet. */
  readonly rating: number;
  /** The nearest level, and how this play compares with it. */
  readonly like: ScaleLevel;
  readonly comparison: Comparison;
}

export interface Contest {
  readonly won: boolean;
  /** How many more shots the loser needed. */
  readonly margin: number;
  /** Nothing if the game was over before the person had fired. */
  readonly shooting: Shooting | undefined;
  readonly hiding: HidingFindings;
}

interface Cause {
  /** What it was worth to the person. */
  readonly shots: number;
  readonly sentence: string;
  /** For when luck did more, to follow "though". */
  readonly clause: string;
}

/** Luck is nothing to learn from, so it is named only where it did this many times as much as any other cause. */
const LUCK_OVER_CAUSE = 2;

export function explanationText({ won, margin, shooting, hiding }: Contest): string {
  const { level, usual, gain, searchCost } = hiding;
  const rating = shooting?.rating ?? usual.mean;
  const expectedLead = usual.mean + gain - rating - searchCost;
  const luck = margin - (won ? expectedLead : -expectedLead);
  const isNamedApart = shooting !== undefined && shooting.like !== (level === "nemesis" ? "expert" : level);
  const hasGap = isNamedApart || comparedWith(usual.mean, rating) !== "like" || luck <= 0;
  const byShooting = shootingCause(hasGap ? rating : usual.mean, hiding);
  const forWinner = ({ shots }: Cause): number => (won ? shots : -shots);
  // Beside the other causes, shooting counts only for the shots that there was time to fire.
  const shareFired = Math.min(1, (usual.mean + gain) / rating);
  const weightOf = (cause: Cause): number => forWinner(cause) * (cause === byShooting ? shareFired : 1);
  const [main] = [byShooting, hidingCause(hiding), searchCause(hiding)]
    .filter((cause) => forWinner(cause) > 0)
    .sort((a, b) => weightOf(b) - weightOf(a));
  if (main && LUCK_OVER_CAUSE * forWinner(main) >= luck) return main.sentence;
  if (main) return `Mostly ${won ? "good" : "bad"} luck, though ${main.clause}.`;
  if (!shooting) return "You were unlucky, and never got a shot.";
  if (byShooting.shots === 0)
    return `You shot about as well as ${level}, and ${won ? "had the better luck" : "were unlucky"}.`;
  return won ? `You were lucky: ${byShooting.clause}.` : `You outshot ${level}, and were unlucky.`;
}

function shootingCause(rating: number, { level, usual }: HidingFindings): Cause {
  const [own, theirs] = [Math.round(rating), Math.round(usual.mean)];
  return {
    shots: theirs - own,
    sentence: `Your shooting ${own < theirs ? "won" : "lost"} it: such play takes ${own} shots, where ${level} takes ${theirs}.`,
    clause: own < theirs ? `you outshot ${level}` : `${level} shot better than you`,
  };
}

function hidingCause(findings: HidingFindings): Cause {
  const { level, gain, habit, isRandom } = findings;
  const [good, bad] = isRandom ? ["A lucky fleet", "An unlucky fleet"] : ["Well hidden", "Easy to find"];
  if (habit)
    return {
      shots: gain,
      sentence: `${capitalised(level)} knew your habit: it ${needsText(findings)}`,
      clause: `${level} knew where you like to hide`,
    };
  return {
    shots: gain,
    sentence: `${gain > 0 ? good : bad}: ${level} ${needsText(findings)}`,
    clause: `your fleet was ${gain > 0 ? "well hidden" : "easy to find"}`,
  };
}

function searchCause({ level, searchCost }: HidingFindings): Cause {
  return {
    shots: -searchCost,
    sentence: `${capitalised(level)} hid where you search last, which cost you about ${Math.round(searchCost)} shots.`,
    clause: `${level} hid where you search last`,
  };
}

/** To follow the opponent's name. */
export function needsText({ shots, usual }: HidingFindings): string {
  return `needs ${Math.round(shots.mean)} shots for your fleet, and ${Math.round(usual.mean)} for most.`;
}
