import { WriteStream } from "node:tty";
import { expect, it } from "vitest";
import { terminalFeatures } from "../../src/terminal/features.ts";

it.each([
  ["alacritty", "24-bit"],
  ["foot", "24-bit"],
  ["wezterm", "24-bit"],
  ["xterm-ghostty", "24-bit"],
  ["tmux-256color", "256"],
  ["xterm", "16"],
])("gives TERM=%s %s colours", (TERM, palette) => {
  expect(terminalFeatures(WriteStream.prototype, { TERM }).palette).toBe(palette);
});

it("asks nothing of Windows that Node cannot do there", () => {
  expect(terminalFeatures(WriteStream.prototype, {}, "win32", "20.19.0")).toMatchObject({
    mouse: false,
    suspend: false,
    resendsSignals: false,
  });
});

it("takes the mouse on Windows from the versions of Node that pass it on", () => {
  const mouseIn = (node) => terminalFeatures(WriteStream.prototype, {}, "win32", node).mouse;
  expect(["22.16.0", "23.11.0", "24.1.0"].filter(mouseIn)).toEqual([]);
  expect(["22.17.0", "24.2.0", "25.0.0"].every(mouseIn)).toBe(true);
});

it.each([
  [{ STY: "1.pts-0" }, "256"],
  [{ FORCE_COLOR: "0" }, "none"],
  [{ FORCE_COLOR: "1" }, "16"],
  [{ FORCE_COLOR: "2" }, "256"],
])("lets %j overrule COLORTERM", (env, palette) => {
  expect(
    terminalFeatures(WriteStream.prototype, { TERM: "screen", COLORTERM: "truecolor", ...env }).palette,
  ).toBe(palette);
});
