import { expect, it } from "vitest";
import { onScreen } from "../support/command.ts";
import { framesOf, TOURS } from "../support/tour.ts";

it.each(Object.keys(TOURS))("draws the frames of the tour %j", async (tour) => {
  await expect(await framesOf(tour, onScreen)).toMatchFileSnapshot(`frames/${tour.replace(" ", "-")}.txt`);
});
