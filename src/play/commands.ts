import { explainTargetsText, isTooLong, TOO_LONG } from "../notation/input-errors.ts";
import { lineLabel } from "../notation/notation.ts";
import { type CommandWord, commandWordIn, parseTargets, plainTyping } from "../notation/typed-cells.ts";
import type { Cell } from "../rules/cell.ts";
import { range } from "../rules/list.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { MatchView } from "./match.ts";

/** What the person can ask for on their turn. */
export type Command =
  | { readonly kind: CommandWord }
  | { readonly kind: "row" | "column"; readonly index: number }
  | { readonly kind: "target"; readonly cells: readonly Cell[] }
  | { readonly kind: "untarget"; readonly cell: Cell };

export function parseCommand({ notation, game, chosen }: MatchView, text: string): Result<Command, string> {
  if (isTooLong(text)) return refuse(TOO_LONG);
  const kind = commandWordIn(text);
  if (kind) return accept({ kind });
  const [, word, label = ""] = /^(row|col(?:umn)?)(?:\b|(?=\d))\s*(.*)$/.exec(plainTyping(text)) ?? [];
  if (word) {
    const line = word === "row" ? word : "column";
    const names = range(line === "row" ? notation.rows : notation.cols).map((index) =>
      lineLabel(notation.coords, line, index),
    );
    const index = names.indexOf(label.toUpperCase());
    return index >= 0
      ? accept({ kind: line, index })
      : refuse(`Name a ${line} from ${names[0]} to ${names.at(-1)}, as in: ${line} ${names[0]}`);
  }
  const cells = parseTargets(notation, text, game.volleySize - chosen.length);
  return cells.ok
    ? accept({ kind: "target", cells: cells.value })
    : refuse(explainTargetsText(notation, cells.fault));
}
