import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { bundle } from "./bundle.ts";

const code = await bundle();
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/bundle.js", code);
copyFileSync("scripts/launcher.cjs", "dist/battleship.cjs");
chmodSync("dist/battleship.cjs", 0o755);

// In a bare Node, because V8 accepts a cache only under the flags that made it.
const warmUp = buildSync({
  entryPoints: ["scripts/warm-up.ts"],
  bundle: true,
  write: false,
  format: "esm",
  platform: "node",
});
execFileSync(process.execPath, ["--input-type=module"], {
  input: warmUp.outputFiles[0]?.text ?? "",
  env: { ...process.env, NODE_OPTIONS: "" },
  stdio: ["pipe", "ignore", "inherit"],
});
