import { defineConfig } from "vitest/config";

export default defineConfig({
  // Generous, because a time limit here only catches a hang: speed is the benchmarks' business.
  test: { include: ["test/**/*.test.{ts,tsx}"], testTimeout: 120_000, hookTimeout: 120_000 },
});
