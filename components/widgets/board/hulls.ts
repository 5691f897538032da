import type { ShipKind } from "../../../src/rules/rules.ts";

// Ships as they are seen from above. Lengths are in cells: `along` runs from the stern to the bow, and `across`
// from the keel to either side. A mark stands in the middle of each cell, so the fittings go between the marks.

export type HullPart = "rim" | "deck" | "dark" | "bright";

interface Design {
  readonly halfBeam: number;
  /** How long the bow and the stern taper for. */
  readonly bow: number;
  readonly stern: number;
  /** What is left of the beam at the very bow. */
  readonly blunt?: number;
  /** What joins the marks in a small cell, where a ship has no shape. */
  readonly trim: string;
  /** What stands on the deck at that point, if anything. */
  fitting(along: number, across: number, length: number): HullPart | undefined;
}

const within = (value: number, centre: number, reach: number): boolean => Math.abs(value - centre) < reach;
const curve = (share: number): number => (share < 1 ? share * (2 - share) : 1);
const turret = (along: number, across: number, at: number): boolean =>
  (along - at) ** 2 + across ** 2 < 0.24 ** 2;

const DESIGNS = {
  Carrier: {
    halfBeam: 0.36,
    bow: 0.45,
    stern: 0.01,
    blunt: 0.55,
    trim: "─",
    fitting(along, across, length) {
      if (across < -0.1 && within(along, Math.ceil(length / 2), 0.34)) return "bright";
      return Math.abs(across) < 0.2 && within(along, length / 2, length / 2 - 0.25) ? "dark" : "deck";
    },
  },
  Battleship: {
    halfBeam: 0.36,
    bow: 1.15,
    stern: 0.5,
    trim: "═",
    fitting(along, across, length) {
      if (within(along, length / 2, 0.3) && Math.abs(across) < 0.3) return "bright";
      return turret(along, across, 1) || turret(along, across, length - 1) ? "dark" : undefined;
    },
  },
  Cruiser: {
    halfBeam: 0.3,
    bow: 0.95,
    stern: 0.3,
    trim: "·",
    fitting(along, across, length) {
      if (within(along, 1, 0.22) && Math.abs(across) < 0.2) return "bright";
      return turret(along, across, length - 1) ? "dark" : undefined;
    },
  },
  Submarine: {
    halfBeam: 0.23,
    bow: 0.3,
    stern: 0.7,
    trim: " ",
    fitting: (along, across, length) =>
      within(along, length - 1, 0.22) && Math.abs(across) < 0.16 ? "bright" : "rim",
  },
  Destroyer: {
    halfBeam: 0.23,
    bow: 0.75,
    stern: 0.01,
    trim: " ",
    fitting: (along, across, length) =>
      length > 1 && within(along, 1, 0.2) && Math.abs(across) < 0.16 ? "bright" : "deck",
  },
} as const satisfies Record<string, Design>;

export type ShipClass = keyof typeof DESIGNS;

/** Water left at each end, so that two ships in a line read as two. */
const END_GAP = 0.1;
const RIM = 0.12;

/** A ship of house rules looks like the standard one of its length. */
export function classOf({ name, length }: ShipKind): ShipClass {
  if (Object.hasOwn(DESIGNS, name) && length > 1) return name as ShipClass;
  return length > 4 ? "Carrier" : length === 4 ? "Battleship" : length === 3 ? "Cruiser" : "Destroyer";
}

export function trimOf(shipClass: ShipClass): string {
  return DESIGNS[shipClass].trim;
}

/** The part of a ship at a point, or nothing where there is water. */
export function hullAt(
  shipClass: ShipClass,
  length: number,
  along: number,
  across: number,
): HullPart | undefined {
  const { halfBeam, bow, stern, blunt = 0, fitting }: Design = DESIGNS[shipClass];
  const toBow = length - END_GAP / 2 - along;
  const toStern = along - END_GAP;
  if (toBow < 0 || toStern < 0) return undefined;
  // A submarine's tail is a cross of fins.
  if (shipClass === "Submarine" && toStern < 0.16) return Math.abs(across) < 0.34 ? "rim" : undefined;
  const beam =
    halfBeam *
    Math.min(
      blunt + (1 - blunt) * curve(toBow / Math.min(bow, length / 2)),
      0.5 + 0.5 * curve(toStern / stern),
    );
  if (Math.abs(across) > beam) return undefined;
  return (
    fitting(along, across, length) ??
    (Math.abs(across) > beam - RIM && Math.abs(across) > 0.17 ? "rim" : "deck")
  );
}
