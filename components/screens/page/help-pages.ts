import { exampleCell, exampleShip } from "../../../src/app/input-errors.ts";
import { marksText, rulesText } from "../../../src/app/messages.ts";
import { itemAt } from "../../../src/core/list.ts";
import type { Notation } from "../../../src/core/notation.ts";
import { type Rules, STANDARD_RULES, sameRules } from "../../../src/core/rules.ts";
import { labelled } from "../../widgets/spans.ts";
import { PAGE_WIDTH, type PageContent } from "./PageScreen.tsx";

export function helpPage(rules: Rules, notation: Notation): PageContent {
  const { cells, directed } = exampleShip(notation, itemAt(rules.ships, 0).length);
  const fleet = rules.ships
    .map(({ name, length, letter }) => `${name}\u00a0${letter.repeat(length)}`)
    .join(", ");
  const sections: [string, string][] = [
    ["Rules", rulesText(rules).join(" ")],
    ["Fleet", fleet],
    ["Marks", `${marksText(rules)}. [ ] is your aim and ( ) the latest shot.`],
    [
      "Placing",
      `Arrows move, space rotates, enter places, backspace takes a ship back and * makes the rest random. Or type ${directed} or ${cells}.`,
    ],
    [
      "Firing",
      `Aim with the arrows and press enter, or type ${exampleCell(notation)} and enter, or click. ! shows where ships are likely, and marks the game as assisted. Esc opens the menu, where you can resign.`,
    ],
    ["Leaving", "Ctrl-C quits at any time. Every move is saved, so you can resume."],
  ];
  if (rules.turns === "salvo")
    sections.push([
      "Salvo",
      "Enter marks a target as <+>, and the last one fires them all. Backspace takes one back.",
    ]);
  if (!sameRules(rules, STANDARD_RULES))
    sections.push(["Lists", "In a brief fleet list, c5 is afloat, c5* is hit and c-- is sunk."]);
  return pageOf("Rules and keys", sections);
}

export function reviewHelpPage(): PageContent {
  return pageOf("Reading a review", [
    [
      "Map",
      "The board being fired at shows where ships were likely, as the shooter knew it: 0 cannot hold one, and 9 is as likely as any cell. A letter beside a digit is a ship that was really there.",
    ],
    [
      "Chance",
      "How likely the shot was to hit. ( ) marks the shot, and [ ] the likeliest cell if that was another.",
    ],
    ["Skill", "How good the aim was. 100% means always firing at the likeliest cell."],
    ["Luck", "How many more, or fewer, hits came than those chances were worth."],
    [
      "Keys",
      "Left and right step through the moves; page up, page down, home and end jump. 1 to 3 go to your costliest shots. Tab shows the summary, m hides the map, and h, j, k and l scroll a large board.",
    ],
  ]);
}

function pageOf(heading: string, sections: readonly [string, string][]): PageContent {
  const lines = sections.flatMap(([name, text]) => labelled("accent", name, text, PAGE_WIDTH));
  return { title: "Help", heading, lines };
}
