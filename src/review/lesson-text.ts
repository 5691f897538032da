import { type Rules, shortestLength } from "../rules/rules.ts";
import { capitalised, counted } from "../text/words.ts";
import { needsText } from "./explanation.ts";
import type { HidingLesson, HidingLessonKind } from "./hiding.ts";
import type { Lesson, ShotLesson } from "./lessons.ts";
import { deedText, habitFor } from "./review-text.ts";

/** A lesson in words. It asks before it tells, so nothing but its `answer` gives that away. */
export interface LessonText {
  readonly title: string;
  readonly deed: string;
  readonly cost: string;
  readonly question: string;
  /** What to do about it, and the title of its map. A poor shot is answered on the board alone. */
  readonly answer?: { readonly text: string; readonly map: string };
}

export function lessonText(rules: Rules, lesson: Lesson): LessonText {
  return lesson.about === "shooting" ? shotLessonText(lesson) : hidingLessonText(rules, lesson);
}

function shotLessonText(lesson: ShotLesson): LessonText {
  const { moves, cost, worst } = lesson;
  const { reason = lesson, shot } = worst;
  const price =
    cost < 0.35
      ? "less than half a shot"
      : `about ${cost < 0.75 ? "half a shot" : counted(Math.round(cost), "shot")}`;
  return {
    title: habitFor(reason),
    deed: deedText(reason, shot.hit),
    cost: `${moves.length > 1 ? `You did this ${moves.length} times. ` : ""}It cost you ${price}.`,
    question: "Where would you fire now?",
  };
}

function hidingLessonText(rules: Rules, { kind, cost, findings }: HidingLesson): LessonText {
  const { level, habit, shots, usual } = findings;
  const needs = `${capitalised(level)} ${needsText(findings)}`;
  const shortest = rules.ships.find(({ length }) => length === shortestLength(rules))?.name;
  // The price is the difference between the two figures as they are shown, so that the three agree.
  const price =
    kind === "search" || kind === "corner"
      ? Math.round(cost)
      : Math.round(usual.mean) - Math.round(shots.mean);
  const shared = {
    cost: `It cost you about ${counted(price, "shot")}.`,
    question: "Where would you hide now?",
  };
  const firstLook = `Where ${level} looks first`;
  const texts: Readonly<Record<HidingLessonKind, LessonText>> = {
    habit: {
      ...shared,
      title: "Break the habit",
      deed: `In the ${habit?.games === 1 ? "game" : `${habit?.games} games`} before this one you ${habit?.deed}, and ${level} had noticed.`,
      answer: {
        map: firstLook,
        text: "It starts where you like to hide, and would learn any other pattern too. Take a fresh random fleet for every game.",
      },
    },
    search: {
      ...shared,
      title: "Vary your search",
      deed: `You search in much the same order in every game, so ${level} hides where you look last.`,
      question: "Can you tell where that is?",
      answer: {
        map: "Where you look first",
        text: "Start somewhere new in every game, and give an early turn to the cells that you used to leave for last.",
      },
    },
    guessable: {
      ...shared,
      title: "Be harder to guess",
      deed: needs,
      answer: {
        map: firstLook,
        text: "It is ready for the edge, the corners, one region, and places that you have used before. A fresh random fleet tells it least.",
      },
    },
    corner: {
      ...shared,
      title: `Find ${level}'s blind spot`,
      deed: needs,
      cost: `Moving one ship would add about ${counted(price, "shot")}.`,
      question: "Which ship, and where to?",
      answer: {
        map: firstLook,
        text: `It comes late to the edge, and last to the corners. Against expert, though not nemesis, hide your ${shortest} there.`,
      },
    },
    packed: {
      ...shared,
      title: "Make it search for every ship",
      deed: needs,
      answer: {
        map: `Where ${level} fires after a hit`,
        text: "It fires all around a hit, and so finds any ship that touches. Leave water between your ships.",
      },
    },
  };
  return texts[kind];
}
