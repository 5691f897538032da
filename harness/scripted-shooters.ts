import { easy } from "../src/engine/levels/easy.ts";
import { expert } from "../src/engine/levels/expert.ts";
import { hard } from "../src/engine/levels/hard.ts";
import { hitsInLine, medium } from "../src/engine/levels/medium.ts";
import { pickBest, type Shooter } from "../src/engine/shooter.ts";
import { allCells, type Cell, cellIndex } from "../src/rules/cell.ts";
import type { Random } from "../src/rules/random.ts";
import { knowledgeOf, type View } from "../src/rules/view.ts";

// Scripted people, for judging the coach. Its constants were fitted on `TUNING_SHOOTERS` and the levels alone.

/** A shooter that searches by a score of its own, and chases as `chaser` does. */
export function searching(
  score: (cell: Cell, view: View, random: Random) => number,
  chaser: Shooter,
): Shooter {
  return (view, count, random) => {
    const known = knowledgeOf(view);
    if (known.includes("hit")) return chaser(view, count, random);
    const scores = allCells(view.rules).map((cell) => score(cell, view, random));
    return pickBest({ rules: view.rules, known }, count, random, () => scores);
  };
}

export function mixed(share: number, sometimes: Shooter, usually: Shooter): Shooter {
  return (view, count, random) => (random() < share ? sometimes : usually)(view, count, random);
}

export const depthOf = ({ row, col }: Cell, { rules }: View): number =>
  Math.min(row, col, rules.rows - 1 - row, rules.cols - 1 - col);
export const onColour = ({ row, col }: Cell): number => (row + col) % 2;

/** Chases by trying any cell beside a hit, with no eye for lines. */
export const anyNeighbour: Shooter = (view, count, random) => {
  const { rules } = view;
  const known = knowledgeOf(view);
  const scores = known.map((_, cell) =>
    Math.min(1, hitsInLine(rules, known, cell, "H") + hitsInLine(rules, known, cell, "V")),
  );
  return pickBest({ rules, known }, count, random, () => scores);
};

export const TUNING_SHOOTERS: Readonly<Record<string, Shooter>> = {
  "expert, one shot in five at random": mixed(0.2, easy, expert),
  "expert, half its shots at random": mixed(0.5, easy, expert),
  "hard, one shot in three at random": mixed(1 / 3, easy, hard),
  "random search, expert's chase": searching(() => 0, expert),
};

export const middleOut = searching(
  (cell, view, random) => 100 * onColour(cell) + depthOf(cell, view) + 2 * random(),
  medium,
);

/** On one colour, ring by ring from the edge inwards, and clockwise on each ring. */
export const inASpiral = searching((cell, view) => {
  const angle = Math.atan2(cell.row - view.rules.rows / 2, cell.col - view.rules.cols / 2);
  return 1000 * onColour(cell) + 500 - 10 * depthOf(cell, view) - angle;
}, hard);

/** On every third diagonal first, in widening arcs round the top left corner. */
export const fromACorner = searching(
  ({ row, col }, _, random) => 100 * Number((row + col) % 3 === 0) + 50 - Math.hypot(row, col) + random(),
  hard,
);

/** Ways in which people commonly shoot. */
export const EVERYDAY_SHOOTERS: Readonly<Record<string, Shooter>> = {
  "chessboard at random": searching(onColour, medium),
  "chessboard in reading order": searching(
    (cell, { rules }) => 1000 * onColour(cell) + 999 - cellIndex(rules, cell),
    hard,
  ),
  "chessboard from the middle out": middleOut,
  "far from its own shots": searching(
    ({ row, col }, { shots }) =>
      Math.min(99, ...shots.map(({ cell }) => Math.abs(cell.row - row) + Math.abs(cell.col - col))),
    medium,
  ),
  "hard's search, no eye for lines": (view, count, random) =>
    (knowledgeOf(view).includes("hit") ? anyNeighbour : hard)(view, count, random),
};
