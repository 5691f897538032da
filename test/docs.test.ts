import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, it } from "vitest";
import { sum } from "../src/rules/list.ts";

const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));
const read = (path: string) => readFileSync(path, "utf8");
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "bench/results.md",
  ...filesIn("docs", /\.md$/),
];

const prose = (path: string) => read(path).replace(/^```[\s\S]*?^```/gm, "");

/** As GitHub makes them from headings. */
const anchorsIn = (path: string) =>
  [...prose(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each(PAGES)("has no broken link in %s", (page) => {
  const links = [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

it("names only pages that exist in the comments of the source", () => {
  const named = ["src", "components", "page"]
    .flatMap((folder) => filesIn(folder, /\.tsx?$/))
    .flatMap((file) => read(file).match(/docs\/[\w/-]+\.md/g) ?? []);
  expect([named.length > 0, named.filter((page) => !existsSync(page))]).toEqual([true, []]);
});

it("lists every page in the README", () => {
  expect(
    filesIn("docs", /\.md$/).filter((page) => !read("README.md").includes(`(${page.replaceAll("\\", "/")})`)),
  ).toEqual([]);
});

it("keeps the manual to six pages and 5,000 words", () => {
  const pages = filesIn("docs/manual", /\.md$/);
  expect(pages.length).toBeLessThanOrEqual(6);
  expect(sum(pages.map((page) => read(page).trim().split(/\s+/).length))).toBeLessThanOrEqual(5000);
});

it("has a result for every benchmark", () => {
  const names = filesIn("bench", /\.ts$/).map((file) => basename(file, ".ts"));
  const recorded = read("bench/results.md").match(/(?<=^## )\S+/gm);
  expect(names.filter((name) => name !== "run" && !recorded.includes(name))).toEqual([]);
});
