import { Chalk, type ChalkInstance } from "chalk";
import { createContext } from "react";
import { HOTTEST } from "../src/app/review/heat-map.ts";
import { itemAt, range } from "../src/core/list.ts";
import type { Palette } from "../src/terminal/features.ts";

type Style = (text: string) => string;

/**
 * Each tone without colour, in 16 colours and in 256. A tone with a background sets its text colour
 * too, and one without is a mid-tone, so that both read on dark and light themes.
 */
function tonesOf(c: ChalkInstance) {
  const on = (background: number, colour: number): ChalkInstance => c.bgAnsi256(background).ansi256(colour);
  return {
    strong: [c.bold, c.bold, c.bold],
    edge: [c.dim, c.dim, c.dim],
    muted: [c.dim, c.dim, c.ansi256(244)],
    accent: [c.bold, c.cyan, c.ansi256(32).bold],
    wave: [c.dim, c.blue, c.ansi256(31)],
    good: [c.bold, c.green.bold, c.ansi256(34).bold],
    bad: [c.bold, c.red.bold, c.ansi256(196).bold],
    warning: [c.bold, c.magenta, c.ansi256(166)],
    badge: [c.inverse.bold, c.bgBlue.whiteBright.bold, on(25, 231).bold],
    victory: [c.inverse.bold, c.bgGreen.black, on(28, 231).bold],
    unknown: [c.dim, c.bgBlue.cyanBright, on(24, 74)],
    clear: [c.dim, c.bgBlue.white, on(24, 152)],
    miss: [c, c.bgBlue.whiteBright.bold, on(24, 231).bold],
    ship: [c.inverse, c.bgWhite.black, on(250, 235)],
    hit: [c.bold, c.bgRed.whiteBright.bold, on(160, 231).bold],
    sunk: [c.bold, c.bgBlack.redBright.bold, on(52, 210).bold],
    cursor: [c.inverse.bold, c.bgYellow.black, on(220, 16).bold],
    preview: [c.inverse.bold, c.bgGreen.black, on(78, 16).bold],
    flash: [c.inverse.bold, c.bgWhiteBright.red.bold, on(230, 160).bold],
    glow: [c.inverse, c.bgYellow.red.bold, on(208, 231).bold],
  } satisfies Record<string, [Style, Style, Style]>;
}

/** A number is a warmth on a heat map. */
export type Tone = keyof ReturnType<typeof tonesOf> | number;

export type Theme = (tone: Tone, text: string) => string;

const HEAT_BACKGROUNDS = [233, 17, 18, 54, 90, 126, 162, 203, 209, 221];

function heatTone(c: ChalkInstance, warmth: number): [Style, Style, Style] {
  const band = Math.ceil(warmth / 3);
  const text = warmth === 0 ? 242 : warmth < 7 ? 231 : 16;
  return [
    itemAt([c.dim, c.dim, c, c.bold], band),
    itemAt([c.bgBlack.white, c.bgBlue.white, c.bgMagenta.whiteBright, c.bgYellow.black], band),
    c.bgAnsi256(itemAt(HEAT_BACKGROUNDS, warmth)).ansi256(text),
  ];
}

export function themeOf(palette: Palette): Theme {
  const chalk = new Chalk({ level: 2 });
  const tones = tonesOf(chalk);
  const heat = range(HOTTEST + 1).map((warmth) => heatTone(chalk, warmth));
  const column = ["none", "16", "256"].indexOf(palette);
  return (tone, text) =>
    itemAt<Style>(typeof tone === "number" ? itemAt(heat, tone) : tones[tone], column)(text);
}

export const ThemeContext = createContext<Theme>((_, text) => text);
