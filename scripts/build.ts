import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { bundle } from "./bundle.ts";
import { PATCHES } from "./ink-patches/patches.ts";
import { licenceNotices } from "./licences.ts";
import { buildPage } from "./page.ts";

/** Writes the program into `folder`, and gives the path of the file to run. */
export async function buildInto(folder: string, patches = PATCHES): Promise<string> {
  const { code, inputs } = await bundle(patches);
  const program = resolve(folder, "battleship.cjs");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  // The launcher names its code caches by this digest.
  const digest = createHash("sha256").update(code).digest("hex").slice(0, 12);
  writeFileSync(join(folder, "bundle.js"), `/*${digest}*/${code}`);
  const pageInputs = await buildPage(join(folder, "page"));
  writeFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), licenceNotices([...inputs, ...pageInputs]));
  copyFileSync("scripts/launcher.cjs", program);
  chmodSync(program, 0o755);

  // In a bare Node, because V8 accepts a cache only under the flags that made it.
  const warmUp = buildSync({
    entryPoints: ["scripts/warm-up.ts"],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
  });
  execFileSync(process.execPath, ["--input-type=module", "-", program], {
    input: warmUp.outputFiles[0]?.text ?? "",
    env: { ...process.env, NODE_OPTIONS: "" },
    stdio: ["pipe", "ignore", "inherit"],
  });
  return program;
}

if (resolve(process.argv[1] ?? "") === resolve("scripts/build.ts")) await buildInto("dist");
