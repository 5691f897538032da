import { itemAt } from "../../../src/core/list.ts";
import type { Surface } from "../../theme/surfaces.ts";
import type { CellSize } from "./geometry.ts";
import type { HullShape, Tile } from "./tiles.ts";

// The shapes in a cell, pixel by pixel. A character holds two pixels by two, each twice as tall as it is wide.

export interface Pixel {
  readonly surface: Surface | "page";
  /** Where a character has room for only two surfaces, the higher layers are kept. */
  readonly layer: number;
}

const PAGE_PIXEL: Pixel = { surface: "page", layer: 0 };

/** Half a hull's width, in pixel widths, by the cell's height. */
const HALF_BEAMS = [2, 4, 4, 6];
const OUTLINE = 2;

/** Whether a point lies in a shape, and at least `inset` from its edge. */
type Outline = (x: number, y: number, inset: number) => boolean;

/** Gives the pixel of a tile at any point of its cell. */
export function pixelsOf(tile: Tile | undefined, cell: CellSize): (x: number, y: number) => Pixel {
  if (!tile) return () => PAGE_PIXEL;
  const water = { surface: tile.water, layer: 1 };
  const fill = tile.fill && { surface: tile.fill, layer: 2 };
  const frame = tile.frame && cell.height > 1 && { surface: tile.frame, layer: 3 };
  const covers = tile.shape && (tile.shape === "burst" ? burst(cell) : hull(tile.shape, tile.damage, cell));
  return (x, y) => {
    if (frame && isOnFrame(cell, x, y)) return frame;
    return fill && covers?.(x, y, 0) && !(tile.outlined && covers(x, y, OUTLINE)) ? fill : water;
  };
}

/** A pair of brackets as large as the cell. */
function isOnFrame({ width, height }: CellSize, x: number, y: number): boolean {
  const fromSide = Math.min(x, 2 * width - 1 - x);
  return fromSide < 1 || ((y === 0 || y === 2 * height - 1) && fromSide <= height);
}

/** From the cell's centre to a pixel's, in pixel widths. */
const rightOf = ({ width }: CellSize, x: number): number => x + 0.5 - width;
const downOf = ({ height }: CellSize, y: number): number => 2 * y + 1 - 2 * height;

function burst(cell: CellSize): Outline {
  return (x, y) => {
    const right = Math.abs(rightOf(cell, x));
    if (cell.height === 1) return right < 2;
    return right / (2 * cell.width) + Math.abs(downOf(cell, y)) / (4 * cell.height) < 0.52;
  };
}

function hull(shape: HullShape, damage: number | undefined, cell: CellSize): Outline {
  const liesAcross = shape.startsWith("H");
  const isBow = shape.endsWith("bow") || shape.endsWith("whole");
  const isStern = shape.endsWith("stern") || shape.endsWith("whole");
  const length = liesAcross ? 2 * cell.width : 4 * cell.height;
  const fullHalfBeam = itemAt(HALF_BEAMS, cell.height - 1);
  return (x, y, inset) => {
    const side = liesAcross ? downOf(cell, y) : rightOf(cell, x);
    // From 0 at the stern's end of the cell to 1 at the bow's.
    const along = 0.5 + (liesAcross ? rightOf(cell, x) : -downOf(cell, y)) / length;
    let halfBeam = fullHalfBeam;
    if (liesAcross && cell.height > 1) {
      // Too few rows of pixels for a point, so a ship that lies across is seen from the side, with raked ends.
      const depth = (side + halfBeam) / (2 * halfBeam);
      if (isBow && along > 1.02 - 0.45 * depth - inset / length) return false;
      if (isStern && along < 0.08 + 0.2 * depth * depth + inset / length) return false;
    } else {
      if (isBow) halfBeam *= Math.min(1, (1.04 - along) / 0.55);
      if (isStern && along < 0.1 + inset / length) return false;
      if (isStern && along < 0.26 && cell.height > 1) halfBeam -= 1.2;
    }
    const step = liesAcross ? x >> 1 : y;
    const broken = damage !== undefined && cell.height > 1 && (step + damage + (side > 0 ? 2 : 0)) % 4 === 0;
    return Math.abs(side) < halfBeam - inset - (broken ? 2 : 0);
  };
}
