import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

// The tests in a real browser have a command of their own, so that `npm test` needs no browser.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "browser" ? ["test/page/*.browser.ts"] : ["test/**/*.test.{ts,tsx}"],
    globalSetup: "test/support/build.ts",
    // Only the screens write settings, and each test of those has a folder for them. This one stays empty.
    env: { TZ: "UTC", XDG_CONFIG_HOME: resolve("no-settings"), BATTLESHIP_LOG: "", npm_command: "" },
    // No test changes what another can see, and loading Ink once for each file would be slow.
    isolate: false,
    maxWorkers: "100%",
    // Generous, because a time limit here only catches a hang: speed is the benchmarks' business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
