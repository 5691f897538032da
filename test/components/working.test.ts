import { PassThrough } from "node:stream";
import { expect, it, onTestFinished, vi } from "vitest";
import { Runtime } from "../../components/runtime/Runtime.tsx";
import { terminalFeatures } from "../../src/terminal/features.ts";

it("says that it is working when a command's first screen is slow to come", async () => {
  const stdin = Object.assign(new PassThrough(), { setRawMode: () => undefined });
  const stdout = Object.assign(new PassThrough(), { getColorDepth: () => 1 });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const runtime = new Runtime({ stdin, stdout, features: terminalFeatures(stdout, {}) });
  const closed = runtime.run();

  await vi.advanceTimersByTimeAsync(100);
  expect(String(stdout.read())).not.toContain("Working");
  await vi.advanceTimersByTimeAsync(1000);
  expect(String(stdout.read())).toMatch(/Getting things ready…[\s\S]*Working…/);

  runtime.close();
  await closed;
});
