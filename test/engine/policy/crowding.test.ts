import { expect, it } from "vitest";
import { uncrowdedMarginals } from "../../../src/engine/policy/crowding.ts";
import { LayoutSampler } from "../../../src/engine/sampler/layout-sampler.ts";
import { marginals } from "../../../src/engine/sampler/marginals.ts";
import { UNIFORM } from "../../../src/engine/sampler/mean-field.ts";
import { candidatesOf } from "../../../src/rules/candidates.ts";
import { sum } from "../../../src/rules/list.ts";
import { stream } from "../../../src/rules/random.ts";
import { STANDARD_RULES as RULES } from "../../../src/rules/rules.ts";
import { rulesOf } from "../../support/games.ts";
import {
  cellsOf,
  fleetOf,
  fleetsFitting,
  largestGap,
  shareOfFleets,
  viewAfter,
} from "../../support/positions.ts";

it("keeps each ship's whole chance when it allows for crowding beside a wounded ship", () => {
  const view = viewAfter(RULES, fleetOf(RULES, "02H 29V 93H 40V 44H"), cellsOf("44 55 03"));
  const sampler = new LayoutSampler(candidatesOf(view), UNIFORM);
  const explained = sampler.explainHits(1000, stream("", ""));
  const [plain, uncrowded] = [marginals, uncrowdedMarginals].map((chancesOf) =>
    chancesOf(sampler, explained),
  );
  const wounded = (_, index) => sampler.options[index].hits.length > 0;
  expect(uncrowded).not.toEqual(plain);
  expect(uncrowded.filter(wounded)).toEqual(plain.filter(wounded));
  expect(sum(uncrowded)).toBeCloseTo(RULES.ships.length);
});

it("comes nearer the true odds when it allows for crowding", () => {
  const rules = rulesOf(5, 5, "4,3,3");
  const view = viewAfter(rules, fleetOf(rules, "00H 10H 20H"), []);
  const sampler = new LayoutSampler(candidatesOf(view), UNIFORM);
  const truth = shareOfFleets(rules, fleetsFitting(view));
  const [plain, uncrowded] = [marginals, uncrowdedMarginals].map((chancesOf) => {
    const byCell = truth.map(() => 0);
    chancesOf(sampler, sampler.explainHits(1, stream("", ""))).forEach((chance, index) => {
      for (const cell of sampler.options[index].placement.cells) byCell[cell] += chance;
    });
    return largestGap(byCell, truth);
  });
  expect(uncrowded).toBeLessThan(0.8 * plain);
});
