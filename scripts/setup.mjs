// Makes a checkout runnable: installs what is missing, and rebuilds when the sources have changed.
// It runs before anything is installed, so it uses only Node's own modules. It prints only to stderr,
// which keeps `npm start --silent -- stats --json` clean.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
process.chdir(root);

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

/** @param {string} doing @param {string} command @param {string[]} args @returns {void} */
function step(doing, command, args) {
  console.error(`${doing}...`);
  // npm hands its settings down as variables, and then refuses this one unless it comes from a file.
  const { npm_config_allow_scripts: _refused, ...env } = process.env;
  const { status } = spawnSync(command, args, {
    env,
    stdio: ["ignore", 2, 2],
    shell: command === "npm" && process.platform === "win32",
  });
  if (status === 0) return;
  console.error(`${doing} failed.`);
  process.exit(1);
}

/**
 * For `npm install -g git+...`, npm prepares its temporary clone with a second global install, which
 * links the clone into the global folder and leaves the link dangling. An empty folder in its place
 * lets the real install go through.
 * @returns {void}
 */
function mendGlobalGitInstall() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !root.includes("git-clone") || process.env._PACOTE_NO_PREPARE_) return;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "battleship");
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() && existsSync(installed);
  if (!isLink || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

/** Whether every locked package that this machine needs is there, at its version. @returns {boolean} */
function isInstalled() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = join(folder, "package.json");
    return (
      folder === "" ||
      optional ||
      (existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version)
    );
  });
}

mendGlobalGitInstall();
if (!isInstalled()) {
  const flags = [
    "--global=false",
    "--prefix=.",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--dry-run=false",
  ];
  step("Installing Battleship's packages", "npm", ["ci", ...flags]);
}
whenChanged(
  "dist/.stamp",
  ["package.json", "package-lock.json", "tsconfig.json", "src", "components", "scripts"],
  () => step("Building Battleship", process.execPath, ["node_modules/tsx/dist/cli.mjs", "scripts/build.ts"]),
);
