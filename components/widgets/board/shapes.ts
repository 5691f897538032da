import { itemAt } from "../../../src/core/list.ts";
import type { Surface } from "../../theme/surfaces.ts";
import type { CellSize } from "./geometry.ts";
import type { Tile } from "./tiles.ts";

// The shapes in a cell, pixel by pixel. A character holds two pixels by two, each twice as tall as it is wide.

export interface Pixel {
  readonly surface: Surface | "page";
  /** Where a character has room for only two surfaces, the higher layers are kept. */
  readonly layer: number;
}

export const PAGE_PIXEL: Pixel = { surface: "page", layer: 0 };

/** Half a hull's width, in pixel widths, by the cell's height. */
const HALF_BEAMS = [2, 4, 4, 6];
const OUTLINE = 2;

export function pixelAt(tile: Tile, cell: CellSize, x: number, y: number): Pixel {
  const [width, height] = [2 * cell.width, 2 * cell.height];
  if (tile.frame && cell.height > 1) {
    const [fromSide, fromEnd] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
    // A pair of brackets as large as the cell.
    if (fromSide < 1 || (fromEnd === 0 && fromSide <= cell.height)) return { surface: tile.frame, layer: 3 };
  }
  const covered = isCovered(tile, cell, x, y, 0) && !(tile.outlined && isCovered(tile, cell, x, y, OUTLINE));
  return covered && tile.fill ? { surface: tile.fill, layer: 2 } : { surface: tile.water, layer: 1 };
}

/** Whether a pixel lies in the tile's shape, and at least `inset` from its edge. */
function isCovered({ shape, damage }: Tile, cell: CellSize, x: number, y: number, inset: number): boolean {
  if (!shape) return false;
  const [width, height] = [2 * cell.width, 4 * cell.height];
  const [right, down] = [x + 0.5 - width / 2, 2 * y + 1 - height / 2];
  if (shape === "burst")
    return cell.height === 1 ? Math.abs(right) < 2 : Math.abs(right) / width + Math.abs(down) / height < 0.52;
  const [direction, part] = shape.split(" ");
  const length = direction === "H" ? width : height;
  // From 0 at the stern's end of the cell to 1 at the bow's.
  const along = 0.5 + (direction === "H" ? right : -down) / length;
  const [side, step] = direction === "H" ? [down, x >> 1] : [right, y];
  const across = Math.abs(side);
  let halfBeam = itemAt(HALF_BEAMS, cell.height - 1);
  const [isBow, isStern] = [part === "bow" || part === "whole", part === "stern" || part === "whole"];
  if (direction === "H" && cell.height > 1) {
    // Too few rows of pixels for a point, so a ship that lies across is seen from the side, with raked ends.
    const depth = (down + halfBeam) / (2 * halfBeam);
    if (isBow && along > 1.02 - 0.45 * depth - inset / length) return false;
    if (isStern && along < 0.08 + 0.2 * depth * depth + inset / length) return false;
  } else {
    if (isBow) halfBeam *= Math.min(1, (1.04 - along) / 0.55);
    if (isStern && along < 0.1 + inset / length) return false;
    if (isStern && along < 0.26 && cell.height > 1) halfBeam -= 1.2;
  }
  const broken = damage !== undefined && cell.height > 1 && (step + damage + (side > 0 ? 2 : 0)) % 4 === 0;
  return across < halfBeam - inset - (broken ? 2 : 0);
}
