import { range } from "../rules/list.ts";
import { pick } from "../rules/random.ts";

// Fresh seeds and game ids are all that comes from the system's randomness.

const ADJECTIVES =
  `amber bold brave bright brisk calm clear coral deep eager fair foggy gentle golden grand hardy
icy jolly keen lucky misty noble proud quiet rapid salty silent silver steady stormy swift wild`.split(/\s/);

const NOUNS =
  `anchor beacon breeze buoy cabin cape compass cove dolphin gale gull harbour heron island keel lagoon
lantern marlin mast orca otter pearl puffin reef rudder sail seal shoal squid tide walrus wave`.split(/\s/);

const ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz";

export function freshSeed(): string {
  const digits = range(4).map(() => pick(Math.random, "0123456789"));
  return `${pick(Math.random, ADJECTIVES)}-${pick(Math.random, NOUNS)}-${digits.join("")}`;
}

export function freshGameId(): string {
  return range(6)
    .map(() => pick(Math.random, ID_CHARACTERS))
    .join("");
}

/** The seed of the next game: one that the person chose, or else a fresh one. */
export class NextSeed {
  private fresh = freshSeed();

  constructor(public chosen: string | undefined) {}

  get value(): string {
    return this.chosen ?? this.fresh;
  }

  /** A seed is for one game. */
  take(): string {
    const { value } = this;
    this.chosen = undefined;
    this.fresh = freshSeed();
    return value;
  }
}
