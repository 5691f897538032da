// The theme, as data. Each colour is chosen three times: in 24 bits, among 256, and among 16.

export type Colour = readonly [rgb: number, of256: number, of16: number];

/** A coloured area: of a board, or behind a word. */
export interface SurfaceLook {
  readonly fill: Colour;
  /** For text on it, with a contrast of 4.5 to 1 or more. Only the `-` of open water is fainter. */
  readonly ink: Colour;
  /** With no colour, a solid surface is drawn in reverse, and a faint one's text is dim. */
  readonly plain?: "solid" | "faint";
}

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, GREY] = [0, 1, 2, 3, 4, 5, 6, 7];
const [DARK_GREY, BRIGHT_RED, BRIGHT_GREEN, BRIGHT_YELLOW, BRIGHT_BLUE, BRIGHT_CYAN, WHITE] = [
  8, 9, 10, 11, 12, 14, 15,
];

const DARK: Colour = [0x0b1220, 16, BLACK];
const LIGHT: Colour = [0xffffff, 231, WHITE];
const EMBERS: Colour = [0xffbf94, 223, WHITE];
const RIPPLES: Colour = [0x3d7099, 31, BRIGHT_BLUE];

const solid = (fill: Colour, ink: Colour): SurfaceLook => ({ fill, ink, plain: "solid" });

/** Where two share a character that cannot be halved, the earlier one takes it. */
export const SURFACES = {
  // Water that has been fired at is darker, so that late in a game the eye finds what is left to search.
  sea: { fill: [0x14466b, 24, BLUE], ink: RIPPLES, plain: "faint" },
  seaCheck: { fill: [0x164b72, 24, BLUE], ink: RIPPLES, plain: "faint" },
  spent: { fill: [0x0c2136, 235, BLACK], ink: [0x7f9fbc, 109, GREY] },
  clear: { fill: [0x0e2a44, 235, BLACK], ink: [0x86a6c2, 109, GREY], plain: "faint" },

  // The heat map climbs from the dark of spent water through green, and leaves warm colours to fire.
  heat0: { fill: [0x0e2238, 234, BLACK], ink: [0x8aa4bd, 247, GREY], plain: "faint" },
  heat1: { fill: [0x12344f, 235, BLACK], ink: LIGHT, plain: "faint" },
  heat2: { fill: [0x14415a, 237, BLACK], ink: LIGHT, plain: "faint" },
  heat3: { fill: [0x155063, 23, DARK_GREY], ink: LIGHT, plain: "faint" },
  heat4: { fill: [0x166169, 23, DARK_GREY], ink: LIGHT },
  heat5: { fill: [0x18766f, 29, CYAN], ink: [0xffffff, 231, BLACK] },
  heat6: { fill: [0x209174, 35, CYAN], ink: DARK },
  heat7: { fill: [0x36ad75, 71, GREEN], ink: DARK },
  heat8: { fill: [0x62c86f, 77, GREEN], ink: DARK },
  heat9: { fill: [0x9fe066, 149, BRIGHT_GREEN], ink: DARK },
  best: solid([0xffffff, 231, WHITE], DARK),

  choice: solid([0x5fd0a5, 79, GREEN], DARK),

  ripple: { fill: [0x5b9bc7, 74, CYAN], ink: DARK },
  foam: solid([0xd5ebf8, 195, BRIGHT_CYAN], DARK),

  // A hull has a rim, a deck, and dark and bright parts on that. A wreck has the same four.
  wreckRim: solid([0x514046, 238, DARK_GREY], EMBERS),
  wreckDeck: solid([0x62494a, 95, DARK_GREY], [0xffbf94, 231, WHITE]),
  wreckDark: solid([0x41333a, 237, DARK_GREY], EMBERS),
  wreckBright: solid([0x7d5c55, 95, RED], LIGHT),
  rim: solid([0x74899c, 245, GREY], DARK),
  deck: solid([0xa9b8c4, 250, GREY], DARK),
  dark: solid([0x46566b, 240, DARK_GREY], LIGHT),
  bright: solid([0xeef3f7, 255, WHITE], DARK),

  // In small cells a ship is flat. Those that touch take different shades.
  hull0: solid([0xa9b8c4, 250, GREY], DARK),
  hull1: solid([0xe2e9ef, 255, CYAN], DARK),
  hull2: solid([0x7d94a9, 109, WHITE], DARK),
  hull3: solid([0xb5b39c, 144, BRIGHT_CYAN], DARK),
  wreck0: solid([0x62494a, 52, DARK_GREY], EMBERS),
  wreck1: solid([0x4a3850, 53, RED], EMBERS),
  wreck2: solid([0x7d6048, 95, YELLOW], [0xffffff, 231, BLACK]),
  wreck3: solid([0x465250, 58, MAGENTA], EMBERS),

  // Only fire is warm and bright, so the eye goes there first.
  ember: solid([0xc8321e, 160, RED], LIGHT),
  flame: solid([0xff7a1a, 208, BRIGHT_RED], DARK),
  blaze: solid([0xffd75e, 221, BRIGHT_YELLOW], DARK),
  aim: solid([0xffd166, 221, BRIGHT_YELLOW], DARK),

  badge: solid([0x1d5c8f, 24, BLUE], LIGHT),
  victory: solid([0xffd166, 221, BRIGHT_YELLOW], DARK),
  paper: solid([0xffffff, 231, WHITE], [0x000000, 16, BLACK]),
  ink: solid([0x000000, 16, BLACK], [0xffffff, 231, WHITE]),
  defeat: solid([0x3a2f3b, 237, DARK_GREY], LIGHT),
} as const satisfies Record<string, SurfaceLook>;

export type Surface = keyof typeof SURFACES;

export const HEAT_SCALE = [
  "heat0",
  "heat1",
  "heat2",
  "heat3",
  "heat4",
  "heat5",
  "heat6",
  "heat7",
  "heat8",
  "heat9",
] as const;

type PageColour = readonly [rgb: number, of256: number];

/** With 256 colours or more the game paints its own page, so that its text can be read whatever the terminal's theme. */
export const PAGES = {
  dark: {
    page: [0x0b1220, 233],
    text: [0xdbe7f3, 253],
    strong: [0xffffff, 231],
    muted: [0x8aa4bd, 109],
    edge: [0x2c4059, 238],
    accent: [0x6cc7f5, 81],
    good: [0x7ddc9a, 114],
    bad: [0xff7a66, 209],
    warning: [0xffc478, 215],
    them: [0xf2905c, 209],
    themReversed: [0xf2905c, 209],
  },
  light: {
    page: [0xf3f6f9, 255],
    text: [0x1b2a3a, 235],
    strong: [0x06101c, 16],
    muted: [0x4f6579, 241],
    edge: [0xb4c3d1, 249],
    accent: [0x0e5e99, 25],
    good: [0x166b37, 22],
    bad: [0xb92814, 124],
    warning: [0x8a5200, 94],
    them: [0xb04a12, 124],
    themReversed: [0xb04a12, 124],
  },
} as const satisfies Record<string, Record<string, PageColour>>;

export type TextTone = Exclude<keyof (typeof PAGES)["dark"], "page" | "text">;

/** Each tone's SGR codes on the terminal's own page: with no colour, and among 16. */
export const BASIC_TONES: Readonly<Record<TextTone, readonly [none: string[], of16: string[]]>> = {
  strong: [["1"], ["1"]],
  muted: [["2"], ["2"]],
  edge: [["2"], ["2"]],
  accent: [["1"], ["36"]],
  good: [["1"], ["1", "32"]],
  bad: [["1"], ["1", "31"]],
  warning: [["1"], ["35"]],
  them: [["1"], ["33"]],
  themReversed: [["1"], ["33"]],
};
