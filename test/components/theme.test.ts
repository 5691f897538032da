import { expect, it } from "vitest";
import { HEAT_SCALE, PAGES, SURFACES } from "../../components/theme/surfaces.ts";

/** Relative luminance of one of the 256 colours, as WCAG defines it. */
function luminance(colour: number): number {
  const steps = [36, 6, 1]
    .map((place) => Math.floor((colour - 16) / place) % 6)
    .map((step) => (step ? 55 + 40 * step : 0));
  const rgb = colour >= 232 ? Array(3).fill(8 + 10 * (colour - 232)) : steps;
  const [r, g, b] = rgb.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

const contrast = (a: number, b: number) =>
  (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);

it("gives all text a contrast of 4.5 to 1, on every surface and on both pages", () => {
  const onSurfaces = Object.entries(SURFACES).map(([name, { colour, text }]) => [
    name,
    contrast(colour, text),
  ]);
  // Edges are lines, not text.
  const onPages = Object.values(PAGES).flatMap(({ page, edge: _, ...tones }) =>
    Object.entries(tones).map(([name, colour]) => [name, contrast(page, colour)]),
  );
  expect([...onSurfaces, ...onPages].filter(([, ratio]) => ratio < 4.5)).toEqual([]);
});

it("runs the heat map from dark to light", () => {
  const scale = HEAT_SCALE.map((surface) => luminance(SURFACES[surface].colour));
  expect(scale).toEqual(scale.toSorted((a, b) => a - b));
});
