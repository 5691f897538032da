import { formatCell, notationOf } from "../notation/notation.ts";
import { parseTargets, type TargetsFault } from "../notation/typed-cells.ts";
import { shipNamedBy, shotResult, type TargetFault, volleyFault } from "../rules/board.ts";
import { type Cell, cellIndex } from "../rules/cell.ts";
import { MARKS } from "../rules/game-view.ts";
import { chunked } from "../rules/list.ts";
import { type Result, refuse } from "../rules/result.ts";
import type { Rules } from "../rules/rules.ts";
import { shipCells } from "../rules/ship.ts";
import type { Turn } from "../rules/sink-fleet.ts";
import { isSunk, knowledgeOf } from "../rules/view.ts";
import { quoted } from "../text/printable.ts";
import { counted } from "../text/words.ts";

// The line that a bot is sent, and the line that it answers with. A fault reads on from "the bot".

/** It is made from a view, so a ship afloat cannot leak into it. Games count from 1. */
export function positionLine(game: number, { view, count, last }: Turn): string {
  const { rows, cols, touching, ships } = view.rules;
  const marks = knowledgeOf(view).map((known) => MARKS[known]);
  const afloat: number[] = [];
  for (const [index, { length, letter }] of ships.entries()) {
    const wreck = view.wrecks[index];
    if (wreck) for (const cell of shipCells(wreck)) marks[cellIndex(view.rules, cell)] = letter;
    if (!isSunk(view, index)) afloat.push(length);
  }
  const board = chunked(marks, cols).map((row) => row.join(""));
  const results = last.map((shot) => ({ ...shot.cell, result: shotResult(shot) }));
  const line = { game, rows, cols, touching, count, afloat, board, last: results };
  if (view.rules.announce === "wrecks") return JSON.stringify(line);
  const named = view.shots.flatMap((shot) => {
    const ship = ships[shipNamedBy(shot) ?? -1];
    return ship
      ? [{ ...shot.cell, ship: ship.letter, length: ship.length, sunk: shot.sunk !== undefined }]
      : [];
  });
  return JSON.stringify({ ...line, announce: view.rules.announce, named });
}

/** The `count` cells that an answer names. */
export function parseAnswer({ view: { rules, shots }, count }: Turn, answer: string): Result<Cell[], string> {
  const wrong = (reason: string): Result<never, string> => refuse(`answered ${quoted(answer)}. ${reason}`);
  const cells = parseTargets(notationOf(rules, "numbers"), answer, count);
  if (!cells.ok) return wrong(explainAnswer(rules, count, cells.fault));
  if (cells.value.length < count) return wrong(wrongCount(cells.value.length, count));
  const fault = volleyFault(rules, shots, cells.value);
  return fault ? wrong(explainShot(rules, fault)) : cells;
}

function explainAnswer(rules: Rules, count: number, fault: TargetsFault): string {
  if (fault.kind === "off-board") return offBoard(rules);
  if (fault.kind === "too-many") return wrongCount(fault.typed, count);
  const shape = count === 1 ? 'a row and a column, such as "2 3"' : `${count} cells, in the form "2,3 4,5"`;
  return `An answer is ${shape}. Print anything else to stderr.`;
}

function explainShot(rules: Rules, { kind, cell }: TargetFault): string {
  if (kind === "off-board") return offBoard(rules);
  const name = formatCell("numbers", cell);
  return kind === "already-fired" ? `It has already fired at ${name}.` : `That names ${name} twice.`;
}

function wrongCount(given: number, count: number): string {
  return `That is ${counted(given, "cell")}, and "count" is ${count}.`;
}

function offBoard({ rows, cols }: Rules): string {
  return `That is off the board: rows run 0 to ${rows - 1} and columns 0 to ${cols - 1}.`;
}
