import { nameFault } from "../log/header.ts";
import { type Result, unlessFault } from "../rules/result.ts";
import { withoutDirection } from "../text/printable.ts";

/** The letters of a name that can be seen. Unicode's tables are loaded only for a name that needs them. */
function visibleIn(name: string): string {
  const unseen = /^[ -~]*$/.test(name) ? " " : String.raw`[\s\p{Default_Ignorable_Code_Point}\u2800]`;
  return name.replace(new RegExp(unseen, "gu"), "");
}

/** Whether it can stand for another person in a sentence. The game calls the reader "you". */
export function isDistinct(name: string): boolean {
  return !["", "you"].includes(visibleIn(name).toLowerCase());
}

/** A name as a person has typed it. The log reads more names than this takes. */
export function parseName(typed: string): Result<string, string> {
  const name = withoutDirection(typed);
  const indistinct = visibleIn(name)
    ? 'The game calls each player "you", so choose another name.'
    : "Type a name.";
  return unlessFault(name, isDistinct(name) ? nameFault(name) : indistinct);
}
