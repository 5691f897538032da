import type { Size } from "../../rules/cell.ts";
import { adjoin, overlap, type Placement, shareSide } from "../../rules/placements.ts";
import { shipArea } from "../../rules/ship.ts";

/** What a placement is judged against. */
export interface FeatureContext {
  readonly size: Size;
  /** Where other ships of the same fleet are known to be. */
  readonly neighbours: readonly Placement[];
  /** For each placement that the person has used before, how many games ago they last did. */
  readonly gamesAgo: ReadonlyMap<Placement, number>;
}

/** A way to sort placements into kinds. A habit is a liking for some kinds over others. */
export interface Feature {
  /** For each kind, what a person who likes it did, to follow "you". */
  readonly kinds: readonly string[];
  kindOf(placement: Placement, scene: FeatureContext): number;
}

export const depth: Feature = {
  kinds: [
    "laid ships along the edge",
    "laid ships with one end at the edge",
    "hid ships one step in from the edge",
    "hid ships in the middle",
  ],
  kindOf({ ship }, { size }) {
    const { top, left, bottom, right } = shipArea(ship);
    const toRow = Math.min(top, size.rows - 1 - bottom);
    const toCol = Math.min(left, size.cols - 1 - right);
    if ((toRow === 0 && top === bottom) || (toCol === 0 && left === right)) return 0;
    return Math.min(toRow, toCol, 2) + 1;
  },
};

const height: Feature = {
  kinds: ["hid ships near the top", "hid ships halfway down", "hid ships near the bottom"],
  kindOf: ({ ship }, { size }) => third(ship.row, ship.direction === "V" ? ship.length : 1, size.rows),
};

const side: Feature = {
  kinds: ["hid ships on the left", "hid ships halfway across", "hid ships on the right"],
  kindOf: ({ ship }, { size }) => third(ship.col, ship.direction === "H" ? ship.length : 1, size.cols),
};

const direction: Feature = {
  kinds: ["laid ships across", "laid ships up and down"],
  kindOf: ({ ship }) => (ship.direction === "H" ? 0 : 1),
};

const company: Feature = {
  kinds: ["kept your ships apart", "laid ships corner to corner", "laid ships against each other"],
  kindOf(placement, { neighbours }) {
    let kind = 0;
    for (const other of neighbours) {
      if (!adjoin(placement, other) || overlap(placement, other)) continue;
      if (shareSide(placement, other)) return 2;
      kind = 1;
    }
    return kind;
  },
};

const reuse: Feature = {
  kinds: [
    "moved ships to places you had not used",
    "reused spots from the game before",
    "went back to old hiding places",
  ],
  kindOf: (placement, { gamesAgo }) => Math.min(gamesAgo.get(placement) ?? 0, 2),
};

/** Broad before narrow: each feature is asked only for what those before it leave unexplained. */
export const FEATURES: readonly Feature[] = [depth, height, side, direction, company, reuse];

/** Which third of a side holds the middle of a span. */
function third(start: number, span: number, whole: number): number {
  const sixths = 3 * (2 * start + span);
  if (sixths < 2 * whole) return 0;
  return sixths > 4 * whole ? 2 : 1;
}
