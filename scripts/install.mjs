// Installs the packages if any is missing. It runs before they are there, so it uses only Node's own modules.
// It prints only to stderr, which keeps `npm start --silent stats` clean.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
process.chdir(root);

/** With no `args`, the command is a line for the shell, which npm needs on Windows.
 * @param {string} doing @param {string} command @param {string[]} args @returns {void} */
export function step(doing, command, args = []) {
  console.error(`${doing}...`);
  // npm hands its settings down as variables, and then refuses this one unless it comes from a file.
  const { npm_config_allow_scripts: _refused, ...env } = process.env;
  const { status } = spawnSync(command, args, {
    env,
    stdio: ["ignore", 2, 2],
    shell: args.length === 0,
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
  step("Installing Battleship's packages", `npm ci ${flags.join(" ")}`);
}
