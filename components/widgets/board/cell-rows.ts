import { range } from "../../../src/rules/list.ts";
import type { Surface } from "../../theme/surfaces.ts";
import { joinStretches, type Pixel, type Stretch, type Theme } from "../../theme/theme.ts";
import type { CellSize } from "./geometry.ts";
import { trimOf } from "./hulls.ts";
import { flatSurface, pixelOf, surfaceAt } from "./pixels.ts";
import type { Tile } from "./tiles.ts";

/** The one tile that stands for all that look like it. A board has few different ones, so each row of each is drawn once. */
export interface SharedTile extends Tile {
  readonly id: number;
}

const shared = new Map<string, SharedTile>();
const drawn = new WeakMap<Theme, Map<string, string>>();

export function sharedTile(tile: Tile): SharedTile {
  const { mark, richMark, water, hull, fire, splash, brackets, frame } = tile;
  const look = `${mark},${richMark},${water},${fire},${splash},${brackets},${frame},${hull && Object.values(hull)}`;
  const known = shared.get(look) ?? { id: shared.size, ...tile };
  shared.set(look, known);
  return known;
}

/**
 * One row of text across a cell. Its upper pixels are row `y` of `upper`, and its lower ones the next
 * row down, which is the top of `lower` where two cells share the text row.
 */
export function cellRow(
  theme: Theme,
  upper: SharedTile | undefined,
  lower: SharedTile | undefined,
  cell: CellSize,
  y: number,
): string {
  const rows = drawn.get(theme) ?? new Map<string, string>();
  const key = `${cell.width} ${y} ${upper?.id} ${lower?.id}`;
  const known = rows.get(key);
  if (known) return known;
  const row = joinStretches(
    cell.height === 1 && upper ? flatRow(theme, upper) : pictureRow(theme, upper, lower, cell, y),
  );
  drawn.set(theme, rows.set(key, row));
  return row;
}

export function markStretch(theme: Theme, { mark, richMark, hull }: Tile, under: Surface): Stretch {
  return [theme.codes(under, hull?.state === "ghost"), (theme.rich && richMark) || mark];
}

/** Colour marks the best cell well enough, where there is any. */
export function bracketsOf(theme: Theme, { brackets }: Tile): string {
  return brackets === "{}" && theme.rich ? "" : (brackets ?? "");
}

function flatRow(theme: Theme, tile: Tile): Stretch[] {
  const { water, hull, frame } = tile;
  const surface = flatSurface(tile);
  const side = (right: number): Stretch => {
    const bracket = bracketsOf(theme, tile).charAt(right);
    if (bracket) return [theme.codes(frame ?? surface), bracket];
    const goesOn = hull?.direction === "H" && hull.step !== (right ? hull.length - 1 : 0);
    const trim =
      hull?.state === "afloat" && theme.rich && !theme.ascii && !tile.fire ? trimOf(hull.shipClass) : " ";
    if (goesOn)
      return trim === " "
        ? [theme.codes(surface), trim]
        : theme.line(trim, hull.shade === 2 ? "dark" : "rim", surface);
    // In ASCII a character cannot be halved, and the water keeps two ships apart.
    if (theme.ascii) return [theme.codes(water), " "];
    return right ? theme.halves(surface, water, "▌▐") : theme.halves(water, surface, "▌▐");
  };
  return [side(0), markStretch(theme, tile, surface), side(1)];
}

function pictureRow(
  theme: Theme,
  upper: Tile | undefined,
  lower: Tile | undefined,
  cell: CellSize,
  y: number,
): Stretch[] {
  const { width, height } = cell;
  const below = (y + 1) % (2 * height);
  // Most of a board is open water, which is one run.
  if (upper && upper === lower && !(upper.hull || upper.fire || upper.splash || upper.brackets)) {
    const [codes, mark] = markStretch(theme, upper, upper.water);
    return [[codes, (y === height - 1 ? mark : "").padStart((width + 1) / 2).padEnd(width)]];
  }
  // Where cells share rows of text, a frame has no row of its own, so its corners are pixels.
  const pixel = (tile: Tile | undefined, x: number, row: number): Pixel =>
    tile?.frame && height % 2 === 0 && (row === 0 || row === 2 * height - 1) && (x === 0 || x === width - 1)
      ? tile.frame
      : pixelOf(tile, cell, x, row);
  const corners = height % 2 === 1 && (y === 0 ? "┌┐" : below === 2 * height - 1 ? "└┘" : "");
  const runs = range(width).map((x): Stretch => {
    const top = pixel(upper, x, y);
    const glyph = upper?.frame && corners && (x === 0 || x === width - 1) && corners.charAt(x && 1);
    return glyph && upper.frame
      ? theme.line(glyph, upper.water === "best" ? "dark" : upper.frame, top)
      : theme.halves(top, pixel(lower, x, below));
  });
  if (!upper?.mark || y !== height - 1) return runs;

  const middle = (width - 1) / 2;
  const under = surfaceAt(upper, 0, 0);
  runs[middle] = markStretch(theme, upper, under);
  for (const [right, bracket] of [...bracketsOf(theme, upper)].entries()) {
    // The aim's brackets stand at the cell's sides, clear of its mark.
    if (upper.frame) runs[right * (width - 1)] = [theme.codes(upper.frame), bracket];
    else runs[middle + (right ? 1 : -1)] = [theme.codes(under), bracket];
  }
  return runs;
}
