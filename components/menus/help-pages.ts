import { exampleCell, exampleShip } from "../../src/notation/input-errors.ts";
import type { Notation } from "../../src/notation/notation.ts";
import { marksText, rulesText } from "../../src/notation/rules-text.ts";
import type { Role } from "../../src/rules/game.ts";
import { itemAt, present } from "../../src/rules/list.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { TURN_RULE_TABLE } from "../../src/rules/turn-rules.ts";
import { startsNoCell } from "../input/keys.ts";
import { type PageContent, section } from "./page.tsx";

export function helpPage(
  rules: Rules,
  notation: Notation,
  mouse: boolean,
  opponent: Role = "level",
): PageContent {
  const { cells, directed } = exampleShip(notation, itemAt(rules.ships, 0).length);
  const fleet = rules.ships
    .map(({ name, length, letter }) => `${name}\u00a0${letter.repeat(length)}`)
    .join(", ");
  const arrows = startsNoCell(notation, "h") ? "the arrows or h, j, k and l" : "the arrows";
  const inSalvos = TURN_RULE_TABLE[rules.turns].volleySize(rules.ships.length) > 1;
  return pageOf("Rules and keys", [
    ["Rules", rulesText(rules, opponent).join(" ")],
    ["Fleet", fleet],
    ["Marks", `${marksText(rules)}. [ ] is your aim and ( ) the latest shot.`],
    opponent !== "nobody" && [
      "Placing",
      `Move with ${arrows}. Space rotates the ship, enter places it, tab ${mouse ? "or a click " : ""}picks up another, and * makes the rest random. Or type ${directed} or ${cells}.`,
    ],
    [
      "Firing",
      `Aim with ${arrows} and press enter, or type ${exampleCell(notation)} and enter${mouse ? ", or click" : ""}. ! gives the best cell, and marks the game as assisted. Esc opens the menu, where you can resign.`,
    ],
    inSalvos && [
      "Salvo",
      "Enter marks a target as <+>, and the last one fires them all. Backspace takes one back. Or type them all on one line.",
    ],
    ["Leaving", "Ctrl-C quits at any time. Every move is saved, so you can resume."],
  ]);
}

export function reviewHelpPage(): PageContent {
  return pageOf("Reading a review", [
    [
      "Why",
      "The first line names what did most to decide the game: your shooting, your hiding, a habit, or luck.",
    ],
    [
      "Grade",
      "How well you chose your shots, out of 100. It uses only what you could see, so luck does not change it. The level beside it also allows for a game that ended early, since most waste comes late.",
    ],
    [
      "Course",
      "Your chance of winning through the game: above the middle you were ahead, and below it behind.",
    ],
    [
      "Lessons",
      "What would have helped you most, in hunting or in hiding. Enter lets you choose the shot again, or move your ships, and space shows the answer.",
    ],
    [
      "Map",
      "Where ships were likely, as the shooter knew it: the brighter, or the higher the digit, the likelier. The best cell is not always the likeliest, because short ships are harder to find and count for more.",
    ],
    [
      "Keys",
      "Tab shows every turn, and par. There, left and right step through the shots, and up and down through yours. t tries a shot again, n goes to your next mistake, and m hides the map. p starts a round of practice.",
    ],
  ]);
}

function pageOf(heading: string, sections: readonly ([string, string] | false)[]): PageContent {
  const lines = present(sections).flatMap(([name, text]) => section(name, text));
  return { title: "Help", heading, lines };
}

export function advisorHelpPage(notation: Notation): PageContent {
  const capital = notation.coords === "letters" ? ", with a capital" : "";
  return pageOf("The advisor", [
    [
      "Answer",
      "Fire at the advised cell in your game, and press m for a miss, h for a hit or s if a ship sank.",
    ],
    [
      "Elsewhere",
      `Aim with the arrows, or type a cell such as ${exampleCell(notation)}${capital}, and answer there. A game under way can be entered so, in any order.`,
    ],
    [
      "Mistakes",
      "u takes the last answer back. To correct an older one, answer at its cell again, or wipe it with x.",
    ],
    [
      "Map",
      "The brighter a cell, or the higher its digit, the likelier a ship. The best cell also allows for the search to come.",
    ],
    ["Leaving", "Every answer is saved. Go on from Resume, or from Your games."],
  ]);
}
