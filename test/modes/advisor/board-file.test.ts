import { expect, it } from "vitest";
import { parseBoard } from "../../../src/modes/advisor/board-file.ts";
import { cellName } from "../../../src/notation/notation.ts";
import { splitLines } from "../../../src/text/lines.ts";
import { rulesOf } from "../../support/games.ts";

const RULES = rulesOf(4, 4, "Cruiser:3,Destroyer:2");
const GRID = ["d d - -", "m - - -", "- * - m", "- - - -"];
const read = (text: string, rules = RULES) => parseBoard(rules, [...splitLines([Buffer.from(text)], 1000)]);
const rows = (write: (row: string, index: number) => string) => GRID.map(write).join("\n");
const CLEAN = rows((row) => row);

it.each([
  ["labels with colons", rows((row, at) => `${at}: ${row}`)],
  ["labels on both sides", `  0 1 2 3\n${rows((row, at) => `${at} ${row} ${at}`)}\n  0 1 2 3`],
  [
    "a Markdown table",
    `|  | 0 | 1 | 2 | 3 |\n|---|---|---|---|---|\n${rows((row, at) => `| ${at} | ${row.replaceAll(" ", " | ")} |`)}`,
  ],
  ...["| - | - | - | - | - |", "|-|-|-|-|-|", "|:-|:-:|-:|--|-|"].map((ruling) => [
    `a Markdown table ruled ${ruling}`,
    `| |A|B|C|D|\n${ruling}\n${rows((row, at) => `|${at + 1}|${row.replaceAll(" ", "|")}|`)}`,
  ]),
  ["a spreadsheet with empty cells", rows((row) => row.replaceAll(" ", ",").replaceAll("-", ""))],
  ["an underlined title", `Sunday's game\n-------------\n${CLEAN}`],
  ["notes", `${rows((row, at) => (at === 2 ? `${row}  <- found one` : row))}\nMy turn next.`],
  ["cells in brackets", rows((row, at) => `${at + 1} [${row.replaceAll(" ", "][").replaceAll("-", " ")}]`)],
  ["brackets and no labels", rows((row) => `( ${row.replaceAll(" ", " ) ( ").replaceAll("-", " ")} )`)],
  [
    "labels in brackets too",
    `[ ][A][B][C][D]\n${rows((row, at) => `[${at + 9}][${row.replaceAll(" ", "][")}]`)}`,
  ],
  ["a Markdown code block", ["```", CLEAN, "```"].join("\n")],
  ["no spaces", CLEAN.replaceAll(" ", "")],
])("reads %s as the clean board", (_, text) => {
  expect(read(text).value.answers).toEqual(read(CLEAN).value.answers);
});

it.each([
  [CLEAN.replaceAll("m", "."), /cannot both be open water\. Write a miss as m/],
  [CLEAN.replaceAll("m", "o").replace("*", "x"), /^line 2: "o" is no mark/],
  [CLEAN.replaceAll("m", "💧"), /^line 2: "💧" is no mark/],
  [rows((row, at) => `${[1, 2, 4, 5][at]} ${row}`), /^line 3: This row's label/],
  ["  0 1 2\n0 d d -\n1 m - -\n2 - * -", /^line 2: The row has 3 cells.*--size/],
  ["  A B C D E\n1 d d - - -\n2 m - - - -", /^line 2: The row has 5 cells.*--size/],
])("names the real cause of fault %#", (text, cause) => {
  expect(read(text).fault).toMatch(cause);
});

it.each([
  ["rows and columns from 1", `  1 2 3 4\n${rows((row, at) => `${at + 1} ${row}`)}`, "3,1"],
  ["letters on the columns", `  A B C D\n${rows((row, at) => `${at + 1} ${row}`)}`, "A3"],
  ["letters on the rows", `  1 2 3 4\n${rows((row, at) => `${"ABCD"[at]} ${row}`)}`, "C1"],
])("names a cell as a file with %s does", (_, text, name) => {
  expect(cellName(read(text).value.labels, { row: 2, col: 0 })).toBe(name);
});
