import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { build, type Plugin } from "esbuild";

const builtinsByRequire: Plugin = {
  name: "builtins-by-require",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?[a-z_/]+$/ }, ({ path, namespace }) => {
      if (!isBuiltin(path)) return undefined;
      return namespace === "builtin" ? { path, external: true } : { path, namespace: "builtin" };
    });
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
    bundler.onLoad({ filter: /ink.build.devtools\.js$/ }, () => ({ contents: "" }));
  },
};

const result = await build({
  stdin: { contents: 'import * as program from "./src/main.ts"; exported(program);', resolveDir: "." },
  bundle: true,
  write: false,
  format: "esm",
  platform: "node",
  target: "node20",
  define: { "process.env.NODE_ENV": '"production"', "import.meta.url": '"file:///"' },
  plugins: [builtinsByRequire],
});
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync(
  "dist/bundle.js",
  `(require) => new Promise(async (exported) => {"use strict";\n${result.outputFiles[0]?.text}\n})`,
);
copyFileSync("scripts/launcher.cjs", "dist/battleship.cjs");
chmodSync("dist/battleship.cjs", 0o755);
