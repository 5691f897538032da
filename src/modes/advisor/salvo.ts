import type { Cell } from "../../rules/cell.ts";
import type { Answer } from "./answers.ts";

// A salvo is called all at once and answered shot by shot, so its cells must outlast a pause. They stand among the
// answers as calls: shots that were fired on advice, and whose results are still unknown.

export function callAt(cell: Cell): Answer {
  return { cell, result: "unknown", fresh: true };
}

function isCall({ result, fresh }: Answer): boolean {
  return result === "unknown" && fresh;
}

/** How many calls the answers end in. */
export function callsAtEnd(answers: readonly Answer[]): number {
  return answers.length - 1 - answers.findLastIndex((answer) => !isCall(answer));
}

/** The cells of the latest salvo that was called. */
export function lastSalvo(answers: readonly Answer[]): Cell[] {
  const upToIt = answers.slice(0, answers.findLastIndex(isCall) + 1);
  return upToIt.slice(upToIt.length - callsAtEnd(upToIt)).map(({ cell }) => cell);
}
