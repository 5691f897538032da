import { marksText, rulesText } from "../../src/app/messages.ts";
import { exampleCell, exampleShip } from "../../src/app/refusals.ts";
import { itemAt } from "../../src/core/list.ts";
import type { Notation } from "../../src/core/notation.ts";
import type { Rules } from "../../src/core/rules.ts";
import type { Span } from "../widgets/Line.tsx";
import { label } from "../widgets/spans.ts";
import { wrap } from "../widgets/wrap.ts";
import { PAGE_WIDTH, type PageContent } from "./Page.tsx";

export function helpPage(rules: Rules, notation: Notation): PageContent {
  const { cells, directed } = exampleShip(notation, itemAt(rules.ships, 0).length);
  const fleet = rules.ships.map(({ name, length, letter }) => `${letter} ${name} ${length}`).join(", ");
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
  const lines = sections.flatMap(([name, text]) =>
    wrap(text, PAGE_WIDTH - 10).map((line, index): Span[] => [
      index === 0 ? ["accent", name.padEnd(10)] : label(""),
      line,
    ]),
  );
  return { title: "Help", heading: "Rules and keys", lines };
}
