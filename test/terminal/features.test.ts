import { WriteStream } from "node:tty";
import { expect, it } from "vitest";
import { terminalFeatures } from "../../src/terminal/features.ts";

it.each([
  ["alacritty", "256"],
  ["foot", "256"],
  ["wezterm", "256"],
  ["xterm-ghostty", "256"],
  ["tmux-256color", "256"],
  ["xterm", "16"],
])("gives TERM=%s %s colours", (TERM, palette) => {
  expect(terminalFeatures(WriteStream.prototype, { TERM }).palette).toBe(palette);
});

it("asks nothing of Windows that Node cannot do there", () => {
  expect(terminalFeatures(WriteStream.prototype, {}, "win32")).toMatchObject({
    mouse: false,
    suspend: false,
    resendsSignals: false,
  });
});
