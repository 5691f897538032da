export interface Patch {
  /** How the module is imported. */
  readonly path: string;
  /** The package whose imports are patched, if not every one. */
  readonly importer?: string;
  readonly source: string;
}

const ours = (file: string): string => `export { default } from "./scripts/ink-patches/${file}";`;

/** The same function, loaded when it is first called. */
const lazy = (name: string): string =>
  `export default (...input) => require("stock:${name}").default(...input);`;

/**
 * Modules that are swapped in the bundle, to save time or memory. Each does what the original does.
 * They reach into Ink, so its version is pinned. `npm run bench:ink` shows what each one is worth.
 */
export const PATCHES: Readonly<Record<string, Patch>> = {
  output: { path: "./output.js", importer: "ink", source: ours("output.ts") },
  "measure-text": { path: "./measure-text.js", importer: "ink", source: ours("measure-text.ts") },
  "wrap-text": { path: "./wrap-text.js", importer: "ink", source: ours("wrap-text.ts") },
  "string-width": { path: "string-width", source: ours("string-width.ts") },
  "wrap-ansi": { path: "wrap-ansi", importer: "ink", source: lazy("wrap-ansi") },
  "terminal-size": { path: "terminal-size", importer: "ink", source: lazy("terminal-size") },
  "error-overview": { path: "./ErrorOverview.js", importer: "ink", source: lazy("error-overview") },
  "child-process": {
    path: "node:child_process",
    importer: "commander",
    source: 'export const spawn = (...input) => require("child_process").spawn(...input);',
  },
};
