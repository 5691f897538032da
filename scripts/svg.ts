import type { IBufferCell, Terminal } from "@xterm/headless";

export interface Colours {
  readonly background: string;
  readonly text: string;
}

const DARK: Colours = { background: "#14171f", text: "#dde1e8" };

const CELL = { width: 9, height: 19 };
const MARGIN = 14;
const BASIC =
  "000000 cd3131 0dbc79 e5e510 2456c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff".split(
    " ",
  );

/** Block characters as rectangles in quarters of a cell, since fonts leave gaps between them. */
const QUARTERS: Readonly<Record<string, string>> = {
  "█": "1111",
  "▀": "1100",
  "▄": "0011",
  "▐": "0101",
  "▌": "1010",
  "▟": "0111",
  "▙": "1011",
  "▛": "1110",
  "▖": "0010",
};

function paletteColour(index: number): string {
  if (index < 16) return `#${BASIC[index]}`;
  if (index >= 232) return `rgb(${Array(3).fill(8 + (index - 232) * 10)})`;
  const steps = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6);
  return `rgb(${steps.map((step) => (step ? 55 + step * 40 : 0))})`;
}

function lookOf(cell: IBufferCell, colours: Colours): { ink: string; paper: string; attributes: string } {
  const text = cell.isFgDefault() ? colours.text : paletteColour(cell.getFgColor());
  const background = cell.isBgDefault() ? colours.background : paletteColour(cell.getBgColor());
  const [ink, paper] = cell.isInverse() ? [background, text] : [text, background];
  return {
    ink,
    paper,
    attributes: (cell.isBold() ? ' font-weight="bold"' : "") + (cell.isDim() ? ' opacity=".5"' : ""),
  };
}

/** A picture of what the terminal shows. */
export function screenSvg(terminal: Terminal, title: string, colours: Colours = DARK): string {
  const papers = new Map<string, string>();
  const texts: string[] = [];
  const fill = (colour: string, x: number, y: number, scale: number): void => {
    const [width, height] = [CELL.width * scale, CELL.height * scale];
    papers.set(colour, `${papers.get(colour) ?? ""}M${x} ${y}h${width}v${height}h-${width}z`);
  };
  const buffer = terminal.buffer.active;
  for (let row = 0; row < terminal.rows; row++) {
    const y = MARGIN + row * CELL.height;
    for (let col = 0; col < terminal.cols; col++) {
      const cell = buffer.getLine(buffer.baseY + row)?.getCell(col);
      if (!cell) continue;
      const x = MARGIN + col * CELL.width;
      const { ink, paper, attributes } = lookOf(cell, colours);
      const glyph = cell.getChars().trim();
      const quarters = QUARTERS[glyph];
      if (paper !== colours.background) fill(paper, x, y, 1);
      for (const [index, lit] of [...(quarters ?? "")].entries()) {
        if (lit === "1")
          fill(ink, x + ((index % 2) * CELL.width) / 2, y + ((index >> 1) * CELL.height) / 2, 0.5);
      }
      const escaped = glyph.replace("&", "&amp;").replace("<", "&lt;");
      if (glyph && !quarters)
        texts.push(`<text x="${x}" y="${y + 14}" fill="${ink}"${attributes}>${escaped}</text>`);
    }
  }
  const [width, height] = [terminal.cols * CELL.width + 2 * MARGIN, terminal.rows * CELL.height + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15">`,
    `<title>${title}</title>`,
    `<rect width="100%" height="100%" rx="8" fill="${colours.background}"/>`,
    ...[...papers].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`),
    texts.join(""),
    "</svg>\n",
  ].join("\n");
}
