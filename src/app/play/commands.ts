import type { Cell } from "../../core/cell.ts";
import { range } from "../../core/list.ts";
import { lineLabel } from "../../core/notation.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { parseTargets, plainTyping } from "../../core/typed-cells.ts";
import { explainTargetsText, isTooLong, TOO_LONG } from "../common/input-errors.ts";
import type { MatchView } from "./match-view.ts";

/** The words that can be typed in place of a target, in either front end. */
export const COMMAND_WORDS = ["help", "hint", "board", "status", "resign", "quit"] as const;
export type CommandWord = (typeof COMMAND_WORDS)[number];

/** What the person can ask for on their turn. */
export type Command =
  | { readonly kind: CommandWord }
  | { readonly kind: "row" | "column"; readonly index: number }
  | { readonly kind: "target"; readonly cells: readonly Cell[] }
  | { readonly kind: "untarget"; readonly cell: Cell };

export function commandWordIn(text: string): CommandWord | undefined {
  const word = plainTyping(text);
  if (word === "?" || word === "!") return word === "?" ? "help" : "hint";
  return COMMAND_WORDS.find((known) => known === word);
}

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
