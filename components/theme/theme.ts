import { createContext } from "react";
import { sum } from "../../src/core/list.ts";
import type { Palette, TerminalFeatures } from "../../src/terminal/features.ts";
import { NO_STYLE, type Style } from "../../src/terminal/styled-row.ts";
import { BASIC_TONES, PAGES, SURFACES, type Surface, type SurfaceLook, type TextTone } from "./surfaces.ts";

/** Text on the page, or text on a surface. */
export type Tone = TextTone | Surface;

/** The surfaces that share a pixel, once for each share. With none, the page shows. */
export type Pixel = readonly Surface[];

/** Text, and the escape codes that style it. */
export type Run = readonly [codes: string, text: string];

const RESET = "\x1b[0m";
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

/** The surface with the largest share of a pixel. */
export function mainSurface(pixel: Pixel): Surface | undefined {
  const weight = (surface: Surface): number =>
    pixel.filter((other) => other === surface).length - SURFACE_ORDER.indexOf(surface) / SURFACE_ORDER.length;
  return pixel.reduce<Surface | undefined>(
    (main, surface) => (!main || weight(surface) > weight(main) ? surface : main),
    undefined,
  );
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
  line(glyph: string, surface: Surface, under: Pixel): Run {
    if (this.palette === "none") return [codesOf([BOLD]), glyph];
    return [codesOf([this.fill([surface]), this.fill(under, true)]), glyph];
  }

  /** One character as two pixels: one over the other, or side by side. */
  halves(first: Pixel, second: Pixel, glyphs = "▀▄"): Run {
    const [a, b] = [this.fill(first, true), this.fill(second, true)];
    if (a === b) return [codesOf(a ? [a] : []), " "];
    if (this.ascii) {
      const main = mainSurface([...first, ...second]);
      return this.halves(main ? [main] : [], main ? [main] : []);
    }
    const [drawn, glyph, under] = a ? [first, glyphs.charAt(0), b] : [second, glyphs.charAt(1), a];
    return [this.palette === "none" ? "" : codesOf([this.fill(drawn), ...(under ? [under] : [])]), glyph];
  }

  private parameters(tone: Tone): string[] {
    const weight = BOLD_TONES.includes(tone) ? [BOLD] : [];
    if (!(tone in SURFACES)) {
      const text = tone as TextTone;
      return this.rich
        ? [...weight, this.colour(this.tones[text])]
        : BASIC_TONES[text][this.palette === "16" ? 1 : 0];
    }
    const { fill, ink, plain } = lookOf(tone as Surface);
    if (this.palette === "none") return plain ? [plain === "solid" ? REVERSE : DIM] : [];
    // Among 16 colours, bold would turn black into grey.
    return [...(this.rich ? weight : []), this.colour(ink), this.colour(fill, true)];
  }

  /** In 24 bits the shares of a pixel are mixed, which smooths a bow. With fewer colours the largest takes it. */
  private fill(pixel: Pixel, background = false): string {
    const main = pixel.every((surface) => surface === pixel[0])
      ? pixel[0]
      : this.palette === "24-bit"
        ? "mixed"
        : mainSurface(pixel);
    if (!main) return "";
    if (main !== "mixed") {
      if (this.palette !== "none") return this.colour(lookOf(main).fill, background);
      return lookOf(main).plain === "solid" ? REVERSE : "";
    }
    const channel = (shift: number): number =>
      Math.round(sum(pixel.map((surface) => (lookOf(surface).fill[0] >> shift) & 255)) / pixel.length);
    return this.colour([(channel(16) << 16) | (channel(8) << 8) | channel(0), 0], background);
  }

  private colour([rgb, of256, of16 = 0]: readonly [number, number, number?], background = false): string {
    const base = background ? 40 : 30;
    if (this.palette === "24-bit") return `${base + 8};2;${channelsOf(rgb).join(";")}`;
    return this.rich ? `${base + 8};5;${of256}` : String(base + (of16 < 8 ? of16 : of16 + 52));
  }
}

export const ThemeContext = createContext(new Theme({ palette: "none", light: false, ascii: false }));

/** Runs as one line of text. Neighbours in one style share their codes. */
export function joinRuns(runs: Iterable<Run>): string {
  let [line, current] = ["", ""];
  for (const [codes, text] of runs) {
    line += codes === current ? text : (current && RESET) + codes + text;
    current = codes;
  }
  return current ? line + RESET : line;
}
