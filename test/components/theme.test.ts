import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { HEAT_SCALE, PAGES, SURFACES } from "../../components/theme/surfaces.ts";
import { mainSurface } from "../../components/theme/theme.ts";
import { flatSurface, pixelOf } from "../../components/widgets/board/pixels.ts";
import { tilesOf } from "../../components/widgets/board/tiles.ts";
import { boardWith, fire } from "../../src/rules/board.ts";
import { ownBoardView } from "../../src/rules/game-view.ts";
import { chunked, range } from "../../src/rules/list.ts";
import { unwrap } from "../../src/rules/result.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { inAscii } from "../../src/terminal/glyphs.ts";
import { rulesOf } from "../support/games.ts";
import { cellsOf, fleetOf } from "../support/positions.ts";
import { startScreens } from "../support/screens.ts";

const rgbOf256 = (colour) =>
  colour >= 232
    ? Array(3).fill(8 + 10 * (colour - 232))
    : [36, 6, 1]
        .map((place) => Math.floor((colour - 16) / place) % 6)
        .map((step) => (step ? 55 + 40 * step : 0));

/** Relative luminance, as WCAG defines it. `depth` is a colour's place in the theme: 0 for 24 bits, 1 for 256. */
function luminance(colour, depth) {
  const rgb = depth ? rgbOf256(colour[1]) : [16, 8, 0].map((shift) => (colour[0] >> shift) & 255);
  const [r, g, b] = rgb.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

it.each([0, 1])("gives all text but open water's a contrast of 4.5 to 1, at depth %d", (depth) => {
  const contrast = (...pair) => {
    const [dark, light] = pair.map((colour) => luminance(colour, depth)).sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  };
  const onSurfaces = Object.entries(SURFACES)
    .filter(([name]) => !name.startsWith("sea"))
    .map(([name, { fill, ink }]) => [name, contrast(fill, ink)]);
  // Edges are lines, not text.
  const onPages = Object.values(PAGES).flatMap(({ page, edge: _, ...tones }) =>
    Object.entries(tones).map(([name, colour]) => [name, contrast(page, colour)]),
  );
  expect([...onSurfaces, ...onPages].filter(([, ratio]) => ratio < 4.5)).toEqual([]);
});

it.each([0, 1])("runs the heat map from dark to light, and on to the best cell, at depth %d", (depth) => {
  const scale = [...HEAT_SCALE, "best"].map((surface) => luminance(SURFACES[surface].fill, depth));
  expect(scale).toEqual(scale.toSorted((a, b) => a - b));
});

describe("ships", () => {
  const tilesFor = (rules, text, shots = []) =>
    tilesOf(rules, ownBoardView(rules, unwrap(fire(rules, boardWith(fleetOf(rules, text)), shots))));

  it("gives each standard ship a shape of its own, even at one length", () => {
    const pictures = STANDARD_RULES.ships.map(({ name }) =>
      tilesFor(rulesOf(1, 3, `${name}:3`), "00H")
        .map((tile) =>
          range(42).map((at) => pixelOf(tile, { width: 7, height: 3 }, at % 7, Math.floor(at / 7))),
        )
        .join(),
    );
    expect(new Set(pictures).size).toBe(5);
  });

  it.each([[[]], [cellsOf("00 01 02 10 11 12")]])("keeps two that touch apart, afloat or sunk", (shots) => {
    const [upper, lower] = chunked(
      tilesFor(rulesOf(2, 3, "Carrier:3,Battleship:3"), "00H 10H", shots),
      3,
    ).map((row) => row[1]);
    expect(flatSurface(upper)).not.toBe(flatSurface(lower));
    for (const cell of [
      { width: 5, height: 2 },
      { width: 7, height: 3 },
    ])
      for (const x of range(cell.width))
        expect(mainSurface(pixelOf(upper, cell, x, 2 * cell.height - 1))).toBe(upper.water);
  });
});

it("draws only with characters that common fonts have, and has a stand-in for each", () => {
  const frames = readdirSync("test/components/frames").map((name) =>
    readFileSync(`test/components/frames/${name}`, "utf8").replace(/--- colours[^=]*/g, ""),
  );
  const used = [...new Set(frames.join("").replace(/[\0-~渡し船]/g, ""))].join("");
  expect(used.replace(/[▀▁▂▃▄▅▆▇▌▐█─═│┌┐└┘┬←↑→↓►●○·…±\u00a0]/g, "")).toBe("");
  expect(inAscii(used)).toMatch(new RegExp(`^[ -~]{${used.length}}$`));
});

it("writes nothing but ASCII under --ascii, from the menu to the lines left in the shell", async () => {
  const { game } = await startScreens("--ascii --seed plain --no-motion", "Welcome", {
    cols: 120,
    rows: 36,
    env: { COLORTERM: "truecolor" },
  });
  await game.press("ps", "Target");
  await game.press("44\r!y", "Try ");
  await game.press("resign\r", "To share");
  game.type("q");
  await game.exited;
  expect(game.output).toMatch(/^[\0-~]+$/);
});
