import { quickYogaLoader, YOGA_LOADER } from "./yoga.ts";

/** A module that the bundle gets in place of the real one. */
interface Swap {
  /** How the module is imported. */
  readonly path: string;
  /** The package whose imports are swapped, if not every one. */
  readonly importer?: string;
  readonly source: string;
}

export type Patches = Readonly<Record<string, readonly Swap[]>>;

const ours = (file: string): string => `export { default } from "./scripts/ink-patches/${file}";`;

/** The same functions, from a part of Node that is loaded when one is first called. */
const lazy = (module: string, names: readonly string[]): string =>
  names
    .map((name) => `export const ${name} = (...input) => require("${module}").${name}(...input);`)
    .join("");

/**
 * Each patch saves time or memory, and does what the original does. They reach into Ink, so its version
 * is pinned. `npm run bench -- ink` shows what each one is worth.
 */
export const PATCHES: Patches = {
  output: [
    { path: "./output.js", importer: "ink", source: ours("output.ts") },
    { path: "./sanitize-ansi.js", importer: "ink", source: ours("sanitize-ansi.ts") },
  ],
  "string-width": [{ path: "string-width", source: ours("string-width.ts") }],
  "text caches": [
    { path: "./measure-text.js", importer: "ink", source: ours("measure-text.ts") },
    { path: "./wrap-text.js", importer: "ink", source: ours("wrap-text.ts") },
  ],
  yoga: [{ path: YOGA_LOADER, source: quickYogaLoader() }],
  "lazy loading": [
    { path: "node:child_process", source: lazy("child_process", ["spawn", "execFileSync"]) },
    { path: "node:crypto", source: lazy("crypto", ["createHash", "timingSafeEqual"]) },
    // The renderer catches every error before Ink can, so this is never drawn.
    { path: "./ErrorOverview.js", importer: "ink", source: "export default () => null;" },
    {
      path: "assert",
      importer: "signal-exit",
      source: 'export const equal = (a, b, why) => a === b || require("node:assert").equal(a, b, why);',
    },
  ],
};
