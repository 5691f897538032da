import { isBuiltin } from "node:module";
import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";

const unused = (name: string): string =>
  `export default () => { throw new Error("${name} was left out of the bundle"); };`;
const ours = (file: string): string =>
  `export { default } from ${JSON.stringify(resolve("components/ink", file))};`;

/**
 * Modules that are swapped in the bundle, by how they are imported. Each would cost start-up time or
 * memory for something the game never asks of it. They reach into Ink, so its version is pinned.
 */
const STAND_INS: Readonly<Record<string, string>> = {
  "./output.js": ours("output.ts"),
  "./measure-text.js": ours("measure-text.ts"),
  "./wrap-text.js": ours("wrap-text.ts"),
  "widest-line": ours("widest-line.ts"),
  "./devtools.js": "",
  "./ErrorOverview.js": "export default () => null;",
  "terminal-size": unused("terminal-size"),
  "wrap-ansi": unused("wrap-ansi"),
  // Terminal does this for itself, and a second set of signal handlers would race it.
  "signal-exit": "export default () => () => {};",
  "cli-cursor": "export default { show() {}, hide() {} };",
  // Commander loads it for subcommands that are programs of their own.
  "node:child_process": "",
  "string-width": `export default (text) => require(${JSON.stringify(resolve("node_modules/string-width/index.js"))}).default(text);`,
};

/** Only a script can use the code cache, and a script has no `import`. Exports that nobody uses are dropped. */
function requiring(builtin: string, names: readonly string[]): string {
  const named = names.filter((name) => name !== "default");
  const exports = named.map((name) => `export const ${name} = /* @__PURE__ */ member("${name}");`);
  return `const self = require("${builtin}"), member = (name) => self[name]; export default self; ${exports.join("")}`;
}

function substitutions(used: Set<string>): Plugin {
  return {
    name: "substitutions",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, kind }) => {
        if (path in STAND_INS) return { path, namespace: "stand-in" };
        if (!isBuiltin(path)) return undefined;
        return kind === "require-call" ? { path, external: true } : { path, namespace: "builtin" };
      });
      bundler.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => {
        used.add(path);
        return { contents: STAND_INS[path] ?? "", resolveDir: "." };
      });
      bundler.onLoad({ filter: /./, namespace: "builtin" }, async ({ path }) => ({
        contents: requiring(path, Object.keys(await import(path))),
      }));
    },
  };
}

/** The whole program as one expression: a function that takes `require` and promises the program's exports. */
export async function bundle(): Promise<string> {
  const used = new Set<string>();
  const { outputFiles } = await build({
    stdin: {
      contents:
        'import { main } from "./src/main.ts"; import { run } from "./src/cli/program.ts"; loaded({ main, run });',
      resolveDir: ".",
    },
    bundle: true,
    write: false,
    minify: true,
    // Ink awaits at its top level, which esbuild allows only in this format.
    format: "esm",
    platform: "node",
    target: "node20",
    define: {
      "process.env.NODE_ENV": '"production"',
      "process.env.DEV": "undefined",
      // Yoga would fetch its own WebAssembly from a data URL, and load an HTTP client to do it.
      fetch: "undefined",
      "import.meta.url": '"file:///"',
    },
    plugins: [substitutions(used)],
  });
  const missed = Object.keys(STAND_INS).filter((path) => !used.has(path));
  if (missed.length > 0) throw new Error(`Nothing imports ${missed.join(", ")} any more: update STAND_INS`);
  return `(require) => new Promise(async (loaded) => {"use strict";\n${outputFiles[0]?.text}\n})`;
}
