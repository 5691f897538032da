import { Chalk, type ChalkInstance } from "chalk";
import { createContext } from "react";
import { itemAt } from "../../src/core/list.ts";
import type { Palette, TerminalFeatures } from "../../src/terminal/features.ts";
import { NO_STYLE, type Style } from "../../src/terminal/styled-row.ts";
import { PAGES, SURFACES, type Surface, type SurfaceLook } from "./surfaces.ts";

type TextTone = Exclude<keyof (typeof PAGES)["dark"], "page" | "text">;

/** Text on the page, text on a surface, the same underlined, or a block character of one surface over another. */
export type Tone = TextTone | Surface | `${Surface} underlined` | `${Surface} over ${Surface | "page"}`;

export interface Theme {
  paint(tone: Tone, text: string): string;
  /** The `edge` tone as Ink names a colour, for the borders that it draws. Without one they are dim. */
  readonly edgeColour: string | undefined;
}

type Look = Pick<TerminalFeatures, "palette" | "light">;

const chalk = new Chalk({ level: 2 });

const BASIC_COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"] as const;
const BASIC_BACKGROUNDS = [
  "bgBlack",
  "bgRed",
  "bgGreen",
  "bgYellow",
  "bgBlue",
  "bgMagenta",
  "bgCyan",
  "bgWhite",
] as const;

/** With no colour, and in 16 colours. */
const TEXT_TONES: Readonly<Record<TextTone, () => readonly [ChalkInstance, ChalkInstance]>> = {
  strong: () => [chalk.bold, chalk.bold],
  muted: () => [chalk.dim, chalk.dim],
  edge: () => [chalk.dim, chalk.dim],
  accent: () => [chalk.bold, chalk.cyan],
  wave: () => [chalk.dim, chalk.blue],
  good: () => [chalk.bold, chalk.green.bold],
  bad: () => [chalk.bold, chalk.red.bold],
  warning: () => [chalk.bold, chalk.magenta],
};
const BOLD_TONES: readonly string[] = ["strong", "accent", "good", "bad"];

export function themeOf(look: Look): Theme {
  const painters = new Map<Tone, (text: string) => string>();
  const paint = (tone: Tone, text: string): string => {
    const painter = painters.get(tone) ?? painterOf(styleOf(look, tone));
    painters.set(tone, painter);
    return text && painter(text);
  };
  return {
    paint,
    edgeColour: look.palette === "256" ? `ansi256(${PAGES[look.light ? "light" : "dark"].edge})` : undefined,
  };
}

/** The colours of whatever has no tone. */
export function pageStyle({ palette, light }: Look): Style {
  const { page, text } = PAGES[light ? "light" : "dark"];
  return palette === "256" ? { colour: `38;5;${text}`, background: `48;5;${page}`, effects: "" } : NO_STYLE;
}

export const ThemeContext = createContext<Theme>({ paint: (_, text) => text, edgeColour: undefined });

/** A large frame has thousands of spans, so chalk is asked for each style's codes only once. */
function painterOf(style: ChalkInstance): (text: string) => string {
  // Not every terminal can hide text.
  if (style === chalk.hidden) return (text) => " ".repeat(text.length);
  const [open = "", close = ""] = style("|").split("|");
  return (text) => open + text + close;
}

function styleOf({ palette, light }: Look, tone: Tone): ChalkInstance {
  const [name, how, under] = tone.split(" ") as [TextTone | Surface, string?, (Surface | "page")?];
  if (!(name in SURFACES)) {
    const textTone = name as TextTone;
    if (palette !== "256") return TEXT_TONES[textTone]()[palette === "16" ? 1 : 0];
    return (BOLD_TONES.includes(textTone) ? chalk.bold : chalk).ansi256(
      PAGES[light ? "light" : "dark"][textTone],
    );
  }
  const surface: SurfaceLook = SURFACES[name as Surface];
  if (under) return blockStyle(palette, surface, under === "page" ? undefined : SURFACES[under]);
  const weighted = surface.bold ? chalk.bold : chalk;
  const base = how ? weighted.underline : weighted;
  if (palette === "256") return base.bgAnsi256(surface.colour).ansi256(surface.text);
  if (palette === "16") return basic(base, surface.basic[1], surface.basic[0]);
  return surface.plain ? base[surface.plain] : base;
}

function blockStyle(palette: Palette, top: SurfaceLook, under: SurfaceLook | undefined): ChalkInstance {
  if (palette === "256") return (under ? chalk.bgAnsi256(under.colour) : chalk).ansi256(top.colour);
  if (palette === "16") return basic(chalk, top.basic[0], under?.basic[0]);
  // With no colour, a surface is either solid or not there at all.
  if (top.plain === "inverse") return chalk;
  return under?.plain === "inverse" ? chalk.inverse : chalk.hidden;
}

function basic(base: ChalkInstance, colour: number, background: number | undefined): ChalkInstance {
  const bright = (code: number): "" | "Bright" => (code >= BASIC_COLOURS.length ? "Bright" : "");
  const coloured = base[`${itemAt(BASIC_COLOURS, colour % 8)}${bright(colour)}`];
  return background === undefined
    ? coloured
    : coloured[`${itemAt(BASIC_BACKGROUNDS, background % 8)}${bright(background)}`];
}
