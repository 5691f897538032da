import { SCALE_LEVELS, type ScaleLevel } from "../engine/coach/level-like.ts";
import { capitalised } from "../text/words.ts";
import type { HidingFindings } from "./hiding.ts";

// What decided a game against a level. The winner's margin is split into what shooting, hiding and habits were worth,
// and luck is what is left. Each sentence fits one line of 80 columns.

/** How the person shot in one game. */
export interface Shooting {
  /** The shots that play like this needs for a fleet. */
  readonly rating: number;
  readonly like: ScaleLevel;
}

export interface Contest {
  readonly won: boolean;
  /** How many more shots the loser needed. */
  readonly margin: number;
  readonly shooting: Shooting;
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
  const { level } = hiding;
  const rival = level === "nemesis" ? "expert" : level;
  // Shooting counts only if its grade is named after another level, so the grade and the explanation never disagree.
  const lead = Math.sign(SCALE_LEVELS.indexOf(shooting.like) - SCALE_LEVELS.indexOf(rival));
  const causes = [shootingCause(shooting, hiding, lead), hidingCause(hiding), searchCause(hiding)];
  const forWinner = ({ shots }: Cause): number => (won ? shots : -shots);
  const expectedLead = hiding.usual.mean + hiding.gain - shooting.rating - hiding.searchCost;
  const luck = margin - (won ? expectedLead : -expectedLead);
  const [main] = causes.filter((cause) => forWinner(cause) > 0).sort((a, b) => forWinner(b) - forWinner(a));
  if (main && LUCK_OVER_CAUSE * forWinner(main) >= luck) return main.sentence;
  if (main) return `Mostly ${won ? "good" : "bad"} luck, though ${main.clause}.`;
  if (won)
    return lead < 0
      ? `You were lucky: ${level} shot better than you.`
      : `You shot as well as ${level}, and had the better luck.`;
  return `You ${lead > 0 ? "outshot" : "shot as well as"} ${level}, and were unlucky.`;
}

function shootingCause({ rating }: Shooting, { level, usual }: HidingFindings, lead: number): Cause {
  const [own, theirs] = [Math.round(rating), Math.round(usual.mean)];
  return {
    shots: Math.sign(theirs - own) === lead ? theirs - own : 0,
    sentence: `Your shooting ${lead > 0 ? "won" : "lost"} it: such play takes ${own} shots, where ${level} takes ${theirs}.`,
    clause: lead > 0 ? `you outshot ${level}` : `${level} shot better than you`,
  };
}

function hidingCause(findings: HidingFindings): Cause {
  const { level, gain, habit } = findings;
  if (habit)
    return {
      shots: gain,
      sentence: `${capitalised(level)} knew your habit: it ${needsText(findings)}`,
      clause: `${level} knew where you like to hide`,
    };
  return {
    shots: gain,
    sentence: `${gain > 0 ? "Well hidden" : "Easy to find"}: ${level} ${needsText(findings)}`,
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
  return `needs ${Math.round(shots.mean)} shots for this fleet, and ${Math.round(usual.mean)} for most.`;
}
