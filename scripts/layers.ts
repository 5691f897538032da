import { posix } from "node:path";

/** From the bottom up. A folder may import only from its own layer and those before it. */
const LAYERS = [
  "src/core",
  "src/text",
  "src/classic",
  "src/ai",
  "src/log",
  ...[
    "common",
    "frozen",
    "games",
    "review",
    "verify",
    "stats",
    "play",
    "live",
    "practice",
    "advisor",
    "arena",
    "workers",
  ].map((part) => `src/app/${part}`),
  "src/terminal",
  "components",
  "src/cli",
  "src/main.ts",
  "harness",
  "scripts",
  "bench",
];

/** `sources` holds each file's text, by its path from the root. Biome finds the circles among files. */
export function layerFaults(sources: ReadonlyMap<string, string>): string[] {
  const layerOf = (file: string): number => LAYERS.findIndex((layer) => `${file}/`.startsWith(`${layer}/`));
  const faults: string[] = [];
  const needs = new Map<string, Set<string>>();
  for (const [file, text] of sources) {
    const folder = posix.dirname(file);
    if (layerOf(file) < 0) faults.push(`${file} is in no layer.`);
    for (const [, path = ""] of text.matchAll(/^(?!\s*\/?\*).*(?:from |import\()"(\.[^"]+\.tsx?)"/gm)) {
      const target = posix.join(folder, path);
      if (!sources.has(target)) continue;
      if (layerOf(target) > layerOf(file)) faults.push(`${file} imports ${target}, from a higher layer.`);
      if (posix.dirname(target) !== folder)
        needs.set(folder, (needs.get(folder) ?? new Set<string>()).add(posix.dirname(target)));
    }
  }
  const cleared = new Set<string>();
  const visit = (folder: string, way: readonly string[]): void => {
    if (way.includes(folder))
      faults.push(`A circle: ${[...way.slice(way.indexOf(folder)), folder].join(" > ")}`);
    if (way.includes(folder) || cleared.has(folder)) return;
    for (const next of needs.get(folder) ?? []) visit(next, [...way, folder]);
    cleared.add(folder);
  };
  for (const folder of needs.keys()) visit(folder, []);
  return faults;
}
