import { createContext } from "react";
import type { Palette, TerminalFeatures } from "../../src/terminal/features.ts";
import { NO_STYLE, RESET, type Style } from "../../src/terminal/styled-row.ts";
import { BASIC_TONES, PAGES, SURFACES, type Surface, type SurfaceLook, type TextTone } from "./surfaces.ts";

/** Text on the page, or text on a surface. */
export type Tone = TextTone | Surface;

/** One surface, or the edge of one that covers half the pixel. With none, the page shows. */
export type Pixel = Surface | `${Surface} on ${Surface}` | undefined;

/** Text, and the escape codes that style it. */
export type Stretch = readonly [codes: string, text: string];

const [BOLD, DIM, UNDERLINE, REVERSE] = ["1", "2", "4", "7"];
const BOLD_TONES: readonly Tone[] = [
  "strong",
  "accent",
  "good",
  "bad",
  "badge",
  "victory",
  "defeat",
  "aim",
  "best",
  "ember",
];
const SURFACE_ORDER = Object.keys(SURFACES);

const codesOf = (parameters: readonly string[]): string => parameters.map((each) => `\x1b[${each}m`).join("");
const channelsOf = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
const lookOf = (surface: Surface): SurfaceLook => SURFACES[surface];

/** Where colours cannot be mixed, an edge goes to the water, which keeps ships apart. */
export function mainSurface(pixel: Pixel): Surface | undefined {
  return pixel?.split(" on ").at(-1) as Surface | undefined;
}

/** Turns tones and pixels into what one terminal can show. */
export class Theme {
  readonly palette: Palette;
  readonly ascii: boolean;
  /** Whether there are colours enough for a scale to be read without its digits. */
  readonly rich: boolean;
  /** The colours of whatever has no tone. */
  readonly page: Style;
  /** The `edge` tone as Ink names a colour, for the borders that it draws. Without one they are dim. */
  readonly edgeColour: string | undefined;
  private readonly tones: (typeof PAGES)[keyof typeof PAGES];
  private readonly halved = new Map<string, Stretch>();
  private readonly known = new Map<Tone, string>();

  constructor({ palette, light, ascii }: Pick<TerminalFeatures, "palette" | "light" | "ascii">) {
    this.palette = palette;
    this.ascii = ascii;
    this.rich = palette === "256" || palette === "24-bit";
    this.tones = PAGES[light ? "light" : "dark"];
    const { page, text, edge } = this.tones;
    this.page = this.rich
      ? { colour: this.colour(text), background: this.colour(page, true), effects: "" }
      : NO_STYLE;
    const named = palette === "256" ? `ansi256(${edge[1]})` : `rgb(${channelsOf(edge[0])})`;
    this.edgeColour = this.rich ? named : undefined;
  }

  paint(tone: Tone, text: string): string {
    return text && this.codes(tone) + text + RESET;
  }

  codes(tone: Tone, underlined = false): string {
    const codes = this.known.get(tone) ?? codesOf(this.parameters(tone));
    this.known.set(tone, codes);
    return underlined ? codes + codesOf([UNDERLINE]) : codes;
  }

  /** A thin line or a mark in one surface's colour, over another. */
  line(glyph: string, surface: Surface, under: Pixel): Stretch {
    if (this.palette === "none") return [codesOf([BOLD]), glyph];
    return [codesOf([this.fill(surface), this.fill(under, true)]), glyph];
  }

  /** One character as two pixels: one over the other, or side by side. */
  halves(first: Pixel, second: Pixel, glyphs = "▀▄"): Stretch {
    const key = `${first}|${second}|${glyphs}`;
    const run = this.halved.get(key) ?? this.drawHalves(first, second, glyphs);
    this.halved.set(key, run);
    return run;
  }

  private drawHalves(first: Pixel, second: Pixel, glyphs: string): Stretch {
    const [a, b] = [this.fill(first, true), this.fill(second, true)];
    if (a === b) return [codesOf(a ? [a] : []), " "];
    if (this.ascii) {
      const [main] = [first, second]
        .map(mainSurface)
        .sort((x, y) => SURFACE_ORDER.indexOf(x ?? "") - SURFACE_ORDER.indexOf(y ?? ""));
      return this.halves(main, main);
    }
    const [drawn, glyph, under] = a ? [first, glyphs.charAt(0), b] : [second, glyphs.charAt(1), a];
    return [this.palette === "none" ? "" : codesOf([this.fill(drawn), ...(under ? [under] : [])]), glyph];
  }

  private parameters(tone: Tone): string[] {
    const weight = BOLD_TONES.includes(tone) ? [BOLD] : [];
    if (!(tone in SURFACES)) {
      const text = tone as TextTone;
      const colour = this.rich
        ? [...weight, this.colour(this.tones[text])]
        : BASIC_TONES[text][this.palette === "16" ? 1 : 0];
      return text === "themReversed" ? [...colour, REVERSE] : colour;
    }
    const { fill, ink, plain } = lookOf(tone as Surface);
    if (this.palette === "none") return plain ? [plain === "solid" ? REVERSE : DIM] : [];
    // Among 16 colours, bold would turn black into grey.
    return [...(this.rich ? weight : []), this.colour(ink), this.colour(fill, true)];
  }

  /** In 24 bits an edge is mixed with the water, which smooths a bow. */
  private fill(pixel: Pixel, background = false): string {
    const main = mainSurface(pixel);
    if (!pixel || !main) return "";
    const { fill, plain } = lookOf(main);
    if (this.palette === "none") return plain === "solid" ? REVERSE : "";
    const [edge] = lookOf(pixel.split(" on ")[0] as Surface).fill;
    // The mean of each channel. Their lowest bits are dropped, so that none carries into the next.
    const mixed = edge === fill[0] ? edge : ((edge & 0xfefefe) + (fill[0] & 0xfefefe)) >> 1;
    return this.colour([mixed, fill[1], fill[2]], background);
  }

  private colour([rgb, of256, of16 = 0]: readonly [number, number, number?], background = false): string {
    const base = background ? 40 : 30;
    if (this.palette === "24-bit") return `${base + 8};2;${channelsOf(rgb).join(";")}`;
    return this.rich ? `${base + 8};5;${of256}` : String(base + (of16 < 8 ? of16 : of16 + 52));
  }
}

export const ThemeContext = createContext(new Theme({ palette: "none", light: false, ascii: false }));

/** Runs as one line of text. Neighbours in one style share their codes. */
export function joinStretches(runs: readonly Stretch[]): string {
  let [line, current] = ["", ""];
  runs.forEach((run) => {
    line += run[0] === current ? run[1] : (current && RESET) + run[0] + run[1];
    current = run[0];
  });
  return current ? line + RESET : line;
}
