import { expect, it } from "vitest";
import { onScreen } from "../support/command.ts";
import { fromSource } from "../support/screens.ts";
import { framesOf, TOURS } from "../support/tour.ts";

// The source runs on stock Ink and the bundle on the patched one. Both must give the pinned frames.
it.each(Object.keys(TOURS))("draws the tour %j as pinned, on stock Ink and in the bundle", async (tour) => {
  const [stock, bundled] = await Promise.all([framesOf(tour, fromSource), framesOf(tour, onScreen)]);
  await expect(stock).toMatchFileSnapshot(`frames/${tour.replace(" ", "-")}.txt`);
  expect(bundled).toBe(stock);
});
