import { isBuiltin } from "node:module";
import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { PATCHES, type Patches } from "./ink-patches/patches.ts";

export interface Bundle {
  /** One expression: a function that takes `require` and promises what the entry hands to `loaded`. */
  readonly code: string;
  /** The files that it was made from. */
  readonly inputs: readonly string[];
}

const PROGRAM_ENTRY =
  'import { main } from "./src/main.ts"; import { run } from "./src/cli/program.ts"; loaded({ main, run });';

/** What `stock:NAME` stands for: the module that a patch replaces. */
const STOCK_FILES: Readonly<Record<string, string>> = {
  "stock:output": "node_modules/ink/build/output.js",
  "stock:sanitize-ansi": "node_modules/ink/build/sanitize-ansi.js",
  "stock:string-width": "node_modules/string-width/index.js",
};

/** Stands in for Node's `performance`, which slows the start by loading nine modules. The bundle uses only its `now`. */
const CLOCK = "const performance = { now: () => 1000 * process.uptime() };";

/** esbuild would copy all that these export for every file that imports them. */
const WIDELY_IMPORTED = ["react", "react/jsx-runtime"];

/** A module that requires another. Exports that nobody uses are dropped. */
async function requiring(required: string): Promise<string> {
  // Merely reading one of these makes a later Node warn.
  const names = Object.keys(await import(required)).filter((name) =>
    /^(?!default$|[FRWX]_OK$)\w+$/.test(name),
  );
  const exports = names.map((name) => `export const ${name} = /* @__PURE__ */ member("${name}");`);
  return `const self = require("${required}"), member = (name) => self[name]; export default self; ${exports.join("")}`;
}

function patching(swaps: Patches[string], used: Set<string>): Plugin {
  return {
    name: "patches",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, kind, importer }) => {
        const stock = STOCK_FILES[path];
        if (stock) return { path: resolve(stock) };
        const from = /node_modules[\\/]([^\\/]+)/.exec(importer)?.[1];
        if (swaps.some((swap) => swap.path === path && (swap.importer ?? from) === from))
          return { path, namespace: "patch" };
        // All that Ink imports late is for React's developer tools.
        if (from === "ink" && kind === "dynamic-import") return { path, namespace: "left-out" };
        if (kind === "require-call") return isBuiltin(path) ? { path, external: true } : undefined;
        // Only a script can use the code cache, and a script has no `import`.
        return isBuiltin(path) || WIDELY_IMPORTED.includes(path)
          ? { path, namespace: "required" }
          : undefined;
      });
      bundler.onLoad({ filter: /./, namespace: "patch" }, ({ path }) => {
        used.add(path);
        return { contents: swaps.find((swap) => swap.path === path)?.source ?? "", resolveDir: "." };
      });
      bundler.onLoad({ filter: /./, namespace: "left-out" }, () => ({
        contents: 'throw new Error("React DevTools are not in the bundle: use npm run dev");',
      }));
      bundler.onLoad({ filter: /./, namespace: "required" }, async ({ path }) => ({
        contents: await requiring(path),
        resolveDir: ".",
      }));
    },
  };
}

/** `entry` is the source of a module. Tests bundle their own, to set the patched Ink beside the stock one. */
export async function bundle(patches = PATCHES, entry = PROGRAM_ENTRY): Promise<Bundle> {
  const swaps = Object.values(patches).flat();
  const used = new Set<string>();
  const { outputFiles, metafile } = await build({
    stdin: { contents: entry, resolveDir: "." },
    bundle: true,
    write: false,
    minify: true,
    metafile: true,
    legalComments: "none",
    // Ink awaits at its top level, which esbuild allows only in this format.
    format: "esm",
    platform: "node",
    target: "node20",
    define: {
      "process.env.NODE_ENV": '"production"',
      "import.meta.url": '"file:///"',
    },
    plugins: [patching(swaps, used)],
  });
  const missed = swaps.map(({ path }) => path).filter((path) => !used.has(path));
  if (missed.length > 0) throw new Error(`Nothing imports ${missed.join(", ")} any more: update PATCHES`);
  const code = `(require) => new Promise(async (loaded) => {"use strict";${CLOCK}\n${outputFiles[0]?.text}\n})`;
  // The launcher reads the bundle as latin1, which is quicker. esbuild escapes strings, but not regular expressions.
  const at = code.search(/\P{ASCII}/u);
  if (at >= 0)
    throw new Error(`The bundle is not ASCII. Write a \\u escape in: ${code.slice(at - 40, at + 40)}`);
  return { code, inputs: Object.keys(metafile.inputs) };
}
