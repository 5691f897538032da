import { setImmediate } from "node:timers/promises";
import { cachedDataVersionTag } from "node:v8";
import { expect, it } from "vitest";
import { collectGarbage } from "../../components/runtime/collect-garbage.ts";

it("frees garbage, and leaves code caches usable", async () => {
  const [garbage, tag] = [new WeakRef({}), cachedDataVersionTag()];
  // A weak reference holds until the turn that made it ends.
  await setImmediate();
  await collectGarbage();
  expect([garbage.deref(), cachedDataVersionTag()]).toEqual([undefined, tag]);
});
