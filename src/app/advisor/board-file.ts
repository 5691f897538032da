import type { Answer } from "../../core/answers.ts";
import { cellAt } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import { rowLabel } from "../../core/notation.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { formatSize, type Rules } from "../../core/rules.ts";
import type { FileLine } from "../../text/lines.ts";
import { plainMessage, quoted } from "../../text/printable.ts";
import { counted } from "../../text/words.ts";
import { marksText } from "../common/messages.ts";

export const MAX_BOARD_BYTES = 64 * 1024;

/** Reads a grid in the game's marks, with or without labels and spaces. Titles and notes around it are passed over. */
export function parseBoard(rules: Rules, lines: readonly FileLine[]): Result<Answer[], string> {
  const letters = rules.ships.map(({ letter }) => letter).join("");
  const isMark = (char: string): boolean => `-.~m*${letters}`.includes(char.toLowerCase());
  const rows: string[] = [];
  for (const { number, text } of lines) {
    const bare = plainMessage(text)
      .replace(/(?:#|\/\/).*/, "")
      .replace(/[\s,;|"'()[\]]/g, "");
    const labelled =
      bare.length === rules.cols + 1 && bare.charAt(0).toUpperCase() === rowLabel("letters", rows.length);
    const marks = labelled ? bare.slice(1) : bare.replace(/^\d+/, "");
    const stranger = [...marks].find((char) => !isMark(char));
    // A line with a character that is no mark is a note, unless it looks like a row.
    if (marks === "" || (stranger && !(marks.length === rules.cols && /[-*~].*[-*~]/.test(marks)))) continue;
    if (stranger)
      return refuse(
        `line ${number}: ${quoted(stranger)} is no mark. The marks: ${marksText(rules)} (${letters}).`,
      );
    if (marks.length !== rules.cols)
      return refuse(
        `line ${number}: The row has ${counted(marks.length, "cell")}, and the board is ${formatSize(rules)}. For another board, add --size or --rules.`,
      );
    rows.push(marks);
  }
  if (rows.length !== rules.rows)
    return refuse(
      `line ${lines.at(-1)?.number ?? 1}: The grid has ${counted(rows.length, "row")} of marks, and the board is ${formatSize(rules)}.`,
    );
  const marks = [...rows.join("")];
  return accept(
    marks.flatMap((mark, index): Answer[] => {
      const cell = cellAt(rules, index);
      const ship = letters.indexOf(mark.toLowerCase());
      if (ship < 0)
        return /[m*]/i.test(mark) ? [{ cell, result: mark === "*" ? "hit" : "miss", fresh: false }] : [];
      const afloat =
        rules.announce === "hits" &&
        marks.filter((other) => other.toLowerCase() === letters[ship]).length <
          itemAt(rules.ships, ship).length &&
        mark !== letters[ship];
      return [{ cell, result: afloat ? "hit" : "sunk", ship, fresh: false }];
    }),
  );
}
