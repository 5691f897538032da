import { itemAt, range, sum } from "../../../src/core/list.ts";
import type { Tone } from "../../theme/theme.ts";
import type { CellSize } from "./geometry.ts";
import { type Pixel, pixelsOf } from "./shapes.ts";
import type { Tile } from "./tiles.ts";

export type Run = [tone: Tone | undefined, text: string];

/** By which pixels are set: 1 is top left, 2 top right, 4 bottom left and 8 bottom right. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const SMALL_BOW = "►";

/** A board has few different tiles, so each row of each is drawn once. */
const drawn = new Map<string, readonly Run[]>();

/** The one tile that stands for all that look like it. */
export interface SharedTile extends Tile {
  readonly id: number;
}

const shared = new Map<string, SharedTile>();

export function sharedTile(tile: Tile): SharedTile {
  const { mark, water, shape, fill, damage, outlined, brackets, frame } = tile;
  const look = `${mark},${water},${shape},${fill},${damage},${outlined},${brackets},${frame}`;
  const known = shared.get(look);
  if (known) return known;
  const first = { id: shared.size, ...tile };
  shared.set(look, first);
  return first;
}

/**
 * One row of text across a cell. Its upper pixels are row `y` of `upper`, and its lower ones the next
 * row down, which is the top of `lower` where two cells share the text row.
 */
export function cellRow(
  upper: SharedTile | undefined,
  lower: SharedTile | undefined,
  cell: CellSize,
  y: number,
): readonly Run[] {
  const key = `${cell.width} ${y} ${upper?.id} ${lower?.id}`;
  const runs = drawn.get(key) ?? joinRuns(draw(upper, lower, cell, y));
  drawn.set(key, runs);
  return runs;
}

/** Neighbours in one tone become one run. */
export function joinRuns(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  let last: Run | undefined;
  runs.forEach((run) => {
    if (last && last[0] === run[0]) last[1] += run[1];
    else {
      last = [run[0], run[1]];
      joined.push(last);
    }
  });
  return joined;
}

/** The tone of a tile's own mark. */
export function markTone(tile: Tile, cell: CellSize): Tone {
  if (!tile.shape || !tile.fill) return tile.water;
  if (!tile.outlined) return tile.fill;
  return cell.height === 1 ? `${tile.water} underlined` : tile.water;
}

function draw(upper: Tile | undefined, lower: Tile | undefined, cell: CellSize, y: number): Run[] {
  const top = pixelsOf(upper, cell);
  const bottom = pixelsOf(lower, cell);
  const below = (y + 1) % (2 * cell.height);
  const runs = range(cell.width).map((column) =>
    blockOf([
      top(2 * column, y),
      top(2 * column + 1, y),
      bottom(2 * column, below),
      bottom(2 * column + 1, below),
    ]),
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
  const { surface: first } = itemAt(pixels, 0);
  if (pixels.every(({ surface }) => surface === first)) return [first === "page" ? undefined : first, " "];
  const [top, ...lower] = pixels.toSorted((a, b) => b.layer - a.layer).map(({ surface }) => surface);
  const others = lower.filter((surface) => surface !== top);
  const under = others.find((surface, index) => others.lastIndexOf(surface) > index) ?? others[0];
  if (!top || top === "page" || !under) return [undefined, " "];
  const bits = sum(pixels.map(({ surface }, index) => (surface === top ? 1 << index : 0)));
  return [`${top} over ${under}`, QUADRANTS.charAt(bits)];
}
