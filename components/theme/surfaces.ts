/** A coloured area: of a board, or behind a word. Text on it has a contrast of 4.5 to 1 or more. */
export interface SurfaceLook {
  /** In 256 colours. */
  readonly colour: number;
  readonly text: number;
  /** The same two in 16 colours. */
  readonly basic: readonly [colour: number, text: number];
  /** How its text looks with no colour. An inverse surface is drawn solid. */
  readonly plain?: "inverse" | "dim";
  readonly bold?: true;
}

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, GREY] = [0, 1, 2, 3, 4, 5, 6, 7];
const [DARK_GREY, BRIGHT_RED, BRIGHT_CYAN, WHITE] = [8, 9, 14, 15];

/** From the quietest to the loudest: the eye should go to hits, then ships, then the aim, and to misses last. */
export const SURFACES = {
  miss: { colour: 235, text: 246, basic: [BLACK, GREY] },
  clear: { colour: 233, text: 67, basic: [BLACK, CYAN], plain: "dim" },
  sea: { colour: 17, text: 68, basic: [BLUE, BRIGHT_CYAN], plain: "dim" },
  seaCheck: { colour: 18, text: 69, basic: [BLUE, BRIGHT_CYAN], plain: "dim" },
  wreck: { colour: 95, text: 231, basic: [DARK_GREY, WHITE], plain: "inverse" },
  outline: { colour: 173, text: 16, basic: [MAGENTA, WHITE], plain: "inverse" },
  aim: { colour: 221, text: 16, basic: [YELLOW, BLACK], plain: "inverse", bold: true },
  choice: { colour: 115, text: 16, basic: [GREEN, BLACK], plain: "inverse", bold: true },
  // Ships take these in turn, so that two which touch read as two.
  hull0: { colour: 251, text: 235, basic: [WHITE, BLACK], plain: "inverse" },
  hull1: { colour: 246, text: 233, basic: [GREY, BLACK], plain: "inverse" },
  hull2: { colour: 152, text: 235, basic: [CYAN, BLACK], plain: "inverse" },
  hull3: { colour: 187, text: 235, basic: [BRIGHT_CYAN, BLACK], plain: "inverse" },
  hit: { colour: 160, text: 231, basic: [RED, WHITE], plain: "inverse", bold: true },
  glow: { colour: 208, text: 16, basic: [BRIGHT_RED, BLACK], bold: true },
  flash: { colour: 230, text: 160, basic: [WHITE, RED], plain: "inverse", bold: true },

  badge: { colour: 25, text: 231, basic: [BLUE, WHITE], plain: "inverse", bold: true },
  victory: { colour: 28, text: 231, basic: [GREEN, BLACK], plain: "inverse", bold: true },

  // A heat map is one scale, from dark to light.
  heat0: { colour: 233, text: 245, basic: [BLACK, GREY], plain: "dim" },
  heat1: { colour: 17, text: 68, basic: [BLUE, BRIGHT_CYAN], plain: "dim" },
  heat2: { colour: 18, text: 69, basic: [BLUE, BRIGHT_CYAN], plain: "dim" },
  heat3: { colour: 24, text: 153, basic: [BLUE, WHITE], plain: "dim" },
  heat4: { colour: 25, text: 195, basic: [CYAN, BLACK] },
  heat5: { colour: 31, text: 16, basic: [CYAN, BLACK] },
  heat6: { colour: 38, text: 16, basic: [CYAN, BLACK] },
  heat7: { colour: 74, text: 16, basic: [BRIGHT_CYAN, BLACK], bold: true },
  heat8: { colour: 117, text: 16, basic: [BRIGHT_CYAN, BLACK], bold: true },
  heat9: { colour: 195, text: 16, basic: [WHITE, BLACK], bold: true },
} as const satisfies Record<string, SurfaceLook>;

export type Surface = keyof typeof SURFACES;

export const HULLS = ["hull0", "hull1", "hull2", "hull3"] as const;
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

/** In 256 colours the game paints its own page, so that its text can be read whatever the terminal's theme. */
export const PAGES = {
  dark: {
    page: 233,
    text: 253,
    strong: 231,
    muted: 246,
    edge: 239,
    accent: 81,
    wave: 32,
    good: 114,
    bad: 203,
    warning: 215,
  },
  light: {
    page: 255,
    text: 235,
    strong: 16,
    muted: 241,
    edge: 249,
    accent: 25,
    wave: 25,
    good: 22,
    bad: 124,
    warning: 94,
  },
} as const;
