import { range, sum } from "../../../src/core/list.ts";
import type { Tone } from "../../theme/theme.ts";
import type { CellSize } from "./geometry.ts";
import { PAGE_PIXEL, type Pixel, pixelAt } from "./shapes.ts";
import type { Tile } from "./tiles.ts";

export type Run = [tone: Tone | undefined, text: string];

/** By which pixels are set: 1 is top left, 2 top right, 4 bottom left and 8 bottom right. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const SMALL_BOW = "►";

/** A board has few different tiles, so each row of each is drawn once. */
const drawn = new Map<string, readonly Run[]>();

/**
 * One row of text across a cell. Its upper pixels are row `y` of `upper`, and its lower ones the next
 * row down, which is the top of `lower` where two cells share the text row.
 */
export function cellRow(
  upper: Tile | undefined,
  lower: Tile | undefined,
  cell: CellSize,
  y: number,
): readonly Run[] {
  const key = `${cell.width} ${y} ${keyOf(upper)} ${lower === upper ? "" : keyOf(lower)}`;
  const runs = drawn.get(key) ?? draw(upper, lower, cell, y);
  drawn.set(key, runs);
  return runs;
}

/** The tone of a tile's own mark. */
export function markTone(tile: Tile, cell: CellSize): Tone {
  if (!tile.shape || !tile.fill) return tile.water;
  if (!tile.outlined) return tile.fill;
  return cell.height === 1 ? `${tile.water} underlined` : tile.water;
}

function keyOf(tile: Tile | undefined): string {
  return tile
    ? [
        tile.mark,
        tile.water,
        tile.shape,
        tile.fill,
        tile.damage,
        tile.outlined,
        tile.brackets,
        tile.frame,
      ].join()
    : "page";
}

function draw(upper: Tile | undefined, lower: Tile | undefined, cell: CellSize, y: number): Run[] {
  const pixel = (x: number, below: number): Pixel => {
    const tile = below ? lower : upper;
    return tile ? pixelAt(tile, cell, x, (y + below) % (2 * cell.height)) : PAGE_PIXEL;
  };
  const runs = range(cell.width).map((column) =>
    blockOf([pixel(2 * column, 0), pixel(2 * column + 1, 0), pixel(2 * column, 1), pixel(2 * column + 1, 1)]),
  );
  if (!upper || y !== cell.height - 1) return runs;

  const middle = (cell.width - 1) / 2;
  const tone = markTone(upper, cell);
  if (cell.height === 1 && upper.outlined) runs.fill([tone, " "]);
  else if (cell.height === 1 && upper.fill && /^H (?:bow|whole)/.test(upper.shape ?? ""))
    runs[middle + 1] = [`${upper.fill} over ${upper.water}`, SMALL_BOW];
  runs[middle] = [tone, upper.mark];
  for (const [side, bracket] of [...(upper.brackets ?? "")].entries())
    runs[middle + (side ? 1 : -1)] = [(cell.height === 1 && upper.frame) || tone, bracket];
  return runs;
}

/** The character that comes nearest to four pixels. */
function blockOf(pixels: readonly Pixel[]): Run {
  const [top, ...lower] = pixels.toSorted((a, b) => b.layer - a.layer).map(({ surface }) => surface);
  const others = lower.filter((surface) => surface !== top);
  const under = others.find((surface, index) => others.lastIndexOf(surface) > index) ?? others[0];
  if (!top || top === "page") return [undefined, " "];
  if (!under) return [top, " "];
  const bits = sum(pixels.map(({ surface }, index) => (surface === top ? 1 << index : 0)));
  return [`${top} over ${under}`, QUADRANTS.charAt(bits)];
}
