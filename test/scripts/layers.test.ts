import { expect, it } from "vitest";
import { layerFaults } from "../../scripts/layers.ts";

const faultsOf = (imports) =>
  layerFaults(
    new Map(Object.entries(imports).map(([file, path]) => [file, `import type { A } from "${path}";`])),
  );

it("lets imports point down, and refuses those that point up, even for a type", () => {
  expect(faultsOf({ "src/ai/a.ts": "../core/b.ts", "src/core/b.ts": "x" })).toEqual([]);
  expect(faultsOf({ "src/core/b.ts": "../ai/a.ts", "src/ai/a.ts": "x" })).toEqual([
    expect.stringMatching(/higher layer/),
  ]);
});

it("finds a circle of folders inside a layer, and a folder in no layer", () => {
  expect(
    faultsOf({ "src/ai/x/a.ts": "../y/b.ts", "src/ai/y/b.ts": "x", "src/ai/y/c.ts": "../x/a.ts" }),
  ).toEqual(["A circle: src/ai/x > src/ai/y > src/ai/x"]);
  expect(faultsOf({ "src/app/new/a.ts": "x" })).toEqual(["src/app/new/a.ts is in no layer."]);
});
