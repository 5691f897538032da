import { exampleCell, exampleShip } from "../../../src/app/common/input-errors.ts";
import { marksText, rulesText } from "../../../src/app/common/messages.ts";
import type { Seat } from "../../../src/core/game.ts";
import { itemAt } from "../../../src/core/list.ts";
import type { Notation } from "../../../src/core/notation.ts";
import type { Rules } from "../../../src/core/rules.ts";
import { TURN_RULE_TABLE } from "../../../src/core/turn-rules.ts";
import { startsNoCell } from "../../input/keys.ts";
import { labelled } from "../../widgets/spans.ts";
import { PAGE_WIDTH, type PageContent } from "./PageScreen.tsx";

export function helpPage(
  rules: Rules,
  notation: Notation,
  mouse: boolean,
  opponent: Seat = "level",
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
      "Cost",
      "How many shots longer a choice makes the game, on average, than the best cell would. A wasted shot costs 1.",
    ],
    [
      "Par",
      "What expert needs for that very fleet, on average. Luck is what par and your choices leave unexplained.",
    ],
    ["Room", "The ways that the ships afloat could lie across a cell, given what you had seen."],
    [
      "Map",
      "Where ships were likely, as the shooter knew it: the brighter, or the higher the digit, the likelier. The best cell is not always the likeliest: short ships are harder to find, and count for more.",
    ],
    [
      "Keys",
      "Left and right step through every shot, and up and down through yours. Page up, page down, home and end jump. t tries a shot again, n your next mistake, and p starts a round of practice. 1 to 3 go to the lessons. Tab shows the summary, m hides the map, and h, j, k and l scroll.",
    ],
  ]);
}

function pageOf(heading: string, sections: readonly ([string, string] | false)[]): PageContent {
  const lines = sections.flatMap((section) => (section ? labelled("accent", ...section, PAGE_WIDTH) : []));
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
