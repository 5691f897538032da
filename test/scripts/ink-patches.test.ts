import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInThisContext } from "node:vm";
import chalk from "chalk";
import * as ink from "ink";
import { createElement } from "react";
import { expect, it } from "vitest";
import { bundle } from "../../scripts/bundle.ts";
import { PATCHES } from "../../scripts/ink-patches/patches.ts";
import { parseRow } from "../../src/terminal/styled-row.ts";

// Ordinary Ink code that no screen uses yet. It must not draw one way in development and another in the bundle.
const EXAMPLES = ({ Box, Text, Transform }, h) => ({
  "colour and weight": h(Text, { color: "red", bold: true }, "red ", h(Text, { underline: true }, "line")),
  "other escape codes": h(Text, { color: "red" }, "a\x1b[2Jb\x1b[3Ac"),
  wrapping: h(Box, { width: 9 }, h(Text, {}, "words that need to wrap 渡し船")),
  truncation: ["truncate", "truncate-start", "truncate-middle"].map((wrap) =>
    h(Box, { key: wrap, width: 6 }, h(Text, { wrap }, "abcdefghij")),
  ),
  clipping: h(
    Box,
    { width: 4, height: 1, overflow: "hidden" },
    h(Box, { width: 8, flexShrink: 0 }, h(Text, {}, "abcdefgh\nij")),
  ),
  overlap: h(
    Box,
    {},
    h(Text, {}, "underneath"),
    h(Box, { position: "absolute", marginLeft: 2 }, h(Text, {}, "TOP")),
  ),
  background: h(Box, { backgroundColor: "blue", width: 8, borderStyle: "round" }, h(Text, {}, "on")),
  transform: h(
    Transform,
    { transform: (line, index) => `${index}${line.toUpperCase()}` },
    h(Text, {}, "a\nb"),
  ),
});

it("draws ordinary Ink code as stock Ink does", async () => {
  const entry = `import * as ink from "ink"; import chalk from "chalk"; import "node:crypto";
    import { createElement } from "react"; loaded({ ink, chalk, createElement });`;
  const patched = await runInThisContext((await bundle(PATCHES, entry)).code)(createRequire(import.meta.url));
  const [ours, stock] = [patched, { ink, chalk, createElement }].map((build) => {
    build.chalk.level = 2;
    return Object.entries(EXAMPLES(build.ink, build.createElement)).map(([name, element]) => [
      name,
      build.ink
        .renderToString(element, { columns: 20 })
        .split("\n")
        .map((row) => parseRow(row)),
    ]);
  });
  expect(ours).toEqual(stock);
  expect(stock[0][1][0].styles[0]).toMatchObject({ colour: "31", effects: "1" });
});

it("fails the build on text that the launcher would misread", async () => {
  await expect(bundle({}, "loaded(/×/)")).rejects.toThrow(/not ASCII/);
});

it("carries the licence of every package in the bundle", () => {
  const notices = readFileSync("dist/THIRD-PARTY-NOTICES.txt", "utf8")
    .split(/^-{79}$/m)
    .slice(1);
  const names = notices.map((notice) => notice.trim().split(" ")[0]);
  expect(names).toEqual(expect.arrayContaining(["ink", "react", "commander", "seedrandom", "yoga-layout"]));
  for (const notice of notices) expect(notice).toMatch(/Permission/);
});
