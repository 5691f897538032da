// Makes a checkout runnable: installs what is missing, and rebuilds when the sources have changed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { step } from "./install.mjs";

/** @param {string} path @returns {string[]} */
function filesAt(path) {
  return statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesAt(join(path, name)))
    : [path];
}

/** Does the work unless the stamp shows that it was done for these very inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void} work @returns {void} */
function whenChanged(stamp, inputs, work) {
  const hash = createHash("sha256").update(process.version);
  for (const file of inputs.flatMap(filesAt)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  work();
  writeFileSync(stamp, digest);
}

whenChanged(
  "dist/.stamp",
  ["package.json", "package-lock.json", "tsconfig.json", "src", "page", "components", "scripts"],
  () => step("Building Battleship", process.execPath, ["node_modules/tsx/dist/cli.mjs", "scripts/build.ts"]),
);
