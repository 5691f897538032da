import { itemAt } from "../../../src/rules/list.ts";
import type { Surface } from "../../theme/surfaces.ts";
import type { Pixel } from "../../theme/theme.ts";
import type { CellSize } from "./geometry.ts";
import { type HullPart, hullAt } from "./hulls.ts";
import type { Hull, Tile } from "./tiles.ts";

// The picture in a large cell. A character is two square pixels, one over the other.

const PARTS: Readonly<Record<Exclude<Hull["state"], "ghost">, Readonly<Record<HullPart, Surface>>>> = {
  afloat: { rim: "rim", deck: "deck", dark: "dark", bright: "bright" },
  wreck: { rim: "wreckRim", deck: "wreckDeck", dark: "wreckDark", bright: "wreckBright" },
  held: { rim: "choice", deck: "choice", dark: "heat5", bright: "bright" },
  refused: { rim: "ember", deck: "ember", dark: "wreckDark", bright: "flame" },
};

/** Pixel `x`, `y` of a cell, from four samples. Beyond the board there is no tile. */
export function pixelOf(tile: Tile | undefined, { width, height }: CellSize, x: number, y: number): Pixel {
  if (!tile || !(tile.hull || tile.fire || tile.splash)) return tile?.water;
  // No hull comes near the sides of its cell.
  const aside = tile.hull?.direction === "H" ? (y + 0.5) / (2 * height) : (x + 0.5) / width;
  if (!tile.fire && !tile.splash && Math.abs(aside - 0.5) > 0.4) return tile.water;
  const sample = (right: number, down: number): Surface =>
    surfaceAt(tile, (x + right) / width - 0.5, (y + down) / (2 * height) - 0.5);
  const first = sample(0.375, 0.125);
  const opposite = sample(0.625, 0.875);
  if (first === opposite) return first;
  // Only an outline is smoothed. Mixing the parts of a deck, or a sliver of one, would give mud.
  const solid = [first, opposite, sample(0.875, 0.375), sample(0.125, 0.625)].filter(
    (surface) => surface !== tile.water,
  );
  const main = solid.find((surface, index) => solid.lastIndexOf(surface) > index) ?? itemAt(solid, 0);
  return solid.length > 2 ? main : solid.length === 2 ? `${main} on ${tile.water}` : tile.water;
}

/** `right` and `down` are measured from the cell's centre, in cells. */
export function surfaceAt({ water, hull, fire, splash }: Tile, right: number, down: number): Surface {
  if (fire) {
    // A flame is taller than it is wide, and its edge is ragged.
    const flame =
      (Math.hypot(right * (1.15 - 0.7 * down), down * 0.95) +
        0.03 * Math.sin(5 * Math.atan2(down, right) + 9 * fire)) /
      fire;
    if (flame < 0.46) return flame < 0.2 ? "blaze" : flame < 0.34 ? "flame" : "ember";
  }
  if (splash && Math.abs(Math.hypot(right, down) - 0.45 * splash) < 0.13)
    return splash < 0.7 ? "foam" : "ripple";
  if (!hull) return water;
  const along = hull.direction === "H" ? right : -down;
  const across = hull.direction === "H" ? down : right;
  const part = hullAt(hull.shipClass, hull.length, hull.step + 0.5 + along, across);
  if (!part) return water;
  if (hull.state !== "ghost") return PARTS[hull.state][part];
  // Only the keel line, so that the colour of the map still shows.
  return Math.abs(across) < 0.17 ? "rim" : water;
}

/** The one surface of a cell too small for a picture. */
export function flatSurface({ water, hull, fire, splash }: Tile): Surface {
  if (fire) return fire > 1.2 ? "blaze" : fire > 1 ? "flame" : "ember";
  if (splash) return splash < 0.7 ? "foam" : "ripple";
  if (!hull || hull.state === "ghost") return water;
  if (hull.state === "held" || hull.state === "refused") return PARTS[hull.state].deck;
  return `${hull.state === "wreck" ? "wreck" : "hull"}${hull.shade as 0 | 1 | 2 | 3}`;
}
