import type { IBufferCell, Terminal } from "@xterm/headless";
import { itemAt, range, sum } from "../src/rules/list.ts";

export interface Colours {
  readonly background: string;
  readonly text: string;
}

const DARK: Colours = { background: "#14171f", text: "#dde1e8" };

const CELL = { width: 10, height: 20 };
const MARGIN = 14;
const BASIC =
  "000000 cd3131 0dbc79 e5e510 2456c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff".split(
    " ",
  );

/** Left, top, width and height, as shares of a character. */
type Box = readonly [number, number, number, number];

const LEFT: Box = [0, 0.45, 0.5, 0.05];
const RIGHT: Box = [0.4, 0.45, 0.6, 0.05];
const UP: Box = [0.4, 0, 0.1, 0.5];
const DOWN: Box = [0.4, 0.45, 0.1, 0.55];
/** Block and line characters are drawn as rectangles, as terminals draw them: fonts leave gaps. */
const LINES: Readonly<Record<string, readonly Box[]>> = {
  "▀": [[0, 0, 1, 0.5]],
  ...Object.fromEntries([..."▁▂▃▄▅▆▇"].map((glyph, at) => [glyph, [[0, (7 - at) / 8, 1, (at + 1) / 8]]])),
  "▌": [[0, 0, 0.5, 1]],
  "▐": [[0.5, 0, 0.5, 1]],
  "█": [[0, 0, 1, 1]],
  "─": [LEFT, RIGHT],
  "│": [UP, DOWN],
  "┬": [LEFT, RIGHT, DOWN],
  "┌": [RIGHT, DOWN],
  "┐": [LEFT, DOWN],
  "└": [RIGHT, UP],
  "┘": [LEFT, UP],
};

function colourOf(index: number, isRgb: boolean): string {
  if (isRgb) return `#${index.toString(16).padStart(6, "0")}`;
  if (index < 16) return `#${BASIC[index]}`;
  if (index >= 232) return `rgb(${Array(3).fill(8 + (index - 232) * 10)})`;
  const steps = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6);
  return `rgb(${steps.map((step) => (step ? 55 + step * 40 : 0))})`;
}

/** One character on the screen. */
interface Look {
  readonly glyph: string;
  readonly ink: string;
  readonly paper: string;
  readonly attributes: string;
  readonly underlined: boolean;
}

/** What a terminal shows, row by row. */
export type Snapshot = readonly (readonly Look[])[];

export function snapshotOf(terminal: Terminal, colours: Colours = DARK): Snapshot {
  const buffer = terminal.buffer.active;
  return range(terminal.rows).map((row) =>
    range(terminal.cols).flatMap((col) => {
      const cell = buffer.getLine(buffer.baseY + row)?.getCell(col);
      return cell ? [lookOf(cell, colours)] : [];
    }),
  );
}

function lookOf(cell: IBufferCell, colours: Colours): Look {
  const text = cell.isFgDefault() ? colours.text : colourOf(cell.getFgColor(), cell.isFgRGB());
  const background = cell.isBgDefault() ? colours.background : colourOf(cell.getBgColor(), cell.isBgRGB());
  const [ink, paper] = cell.isInverse() ? [background, text] : [text, background];
  const attributes = (cell.isBold() ? ' font-weight="bold"' : "") + (cell.isDim() ? ' opacity=".6"' : "");
  return { glyph: cell.getChars().trim(), ink, paper, attributes, underlined: Boolean(cell.isUnderline()) };
}

/** Draws the characters that differ from those `before`. */
function drawing(snapshot: Snapshot, before: Snapshot | undefined, page: string): string {
  const [papers, inks] = [new Map<string, string>(), new Map<string, string>()];
  const texts = new Map<string, string>();
  const append = (to: Map<string, string>, key: string, more: string): void =>
    void to.set(key, (to.get(key) ?? "") + more);
  for (const [row, looks] of snapshot.entries()) {
    for (const [col, look] of looks.entries()) {
      if (JSON.stringify(look) === JSON.stringify(before?.[row]?.[col])) continue;
      const [x, y] = [MARGIN + col * CELL.width, MARGIN + row * CELL.height];
      const path = ([left, top, width, height]: Box): string => {
        const [w, h] = [Math.round(width * CELL.width), Math.round(height * CELL.height)];
        return `M${Math.round(x + left * CELL.width)} ${Math.round(y + top * CELL.height)}h${w}v${h}h-${w}z`;
      };
      const boxes = look.glyph === "" ? [] : LINES[look.glyph];
      if (before || look.paper !== page) append(papers, look.paper, path([0, 0, 1, 1]));
      for (const box of [...(boxes ?? []), ...(look.underlined ? [[0, 0.9, 1, 0.1] as const] : [])])
        append(inks, look.ink, path(box));
      const escaped = look.glyph.replace("&", "&amp;").replace("<", "&lt;");
      if (!boxes)
        append(
          texts,
          `fill="${look.ink}"${look.attributes}`,
          `<text x="${x}" y="${y + 15}">${escaped}</text>`,
        );
    }
  }
  return [
    ...[...papers, ...inks].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`),
    ...[...texts].map(([attributes, text]) => `<g ${attributes}>${text}</g>`),
  ].join("");
}

export interface Still {
  readonly snapshot: Snapshot;
  /** How long it stays in sight. */
  readonly ms: number;
}

/** A picture of the first still. With more, it plays them in turn, over and over. */
export function screenSvg(title: string, stills: readonly Still[]): string {
  const { snapshot: first } = itemAt(stills, 0);
  const page = first[0]?.[0]?.paper ?? DARK.background;
  const [width, height] = [
    itemAt(first, 0).length * CELL.width + 2 * MARGIN,
    first.length * CELL.height + 2 * MARGIN,
  ];
  const total = sum(stills.map(({ ms }) => ms));
  const layers = stills.map(({ snapshot }, index) => {
    const shapes = drawing(snapshot, stills[index - 1]?.snapshot, page);
    const start = (sum(stills.slice(0, index).map(({ ms }) => ms)) / total).toFixed(4);
    const animation = `<animate attributeName="opacity" values="0;1" keyTimes="0;${start}" calcMode="discrete" dur="${total}ms" repeatCount="indefinite"/>`;
    return index === 0 ? shapes : `<g opacity="0">${animation}${shapes}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="16">`,
    `<title>${title}</title>`,
    `<rect width="100%" height="100%" rx="8" fill="${page}"/>`,
    ...layers,
    "</svg>\n",
  ].join("\n");
}
