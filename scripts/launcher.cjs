#!/usr/bin/env node
// Starts the bundle from V8's code cache, which spares compiling it on every run.
const fs = require("node:fs");
const { Script } = require("node:vm");

const bundle = `${__dirname}/bundle.js`;
const source = fs.readFileSync(bundle, "latin1");
const build = source.slice("/*".length, source.indexOf("*/"));

// V8 accepts a cache from any Node of the same major version, and may then crash. So the name says which
// bundle and which very Node made it.
const node = fs.statSync(process.execPath, { throwIfNoEntry: false });
const name = `${build}-${process.version}-${process.arch}-${node?.size}-${Math.floor(node?.mtimeMs ?? 0)}`;

const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
const userCaches =
  (require("node:path").isAbsolute(XDG_CACHE_HOME ?? "") && XDG_CACHE_HOME) ||
  LOCALAPPDATA ||
  (HOME && `${HOME}/.cache`);
const folders = [__dirname, ...(userCaches ? [`${userCaches}/battleship`] : [])];

/**
 * A cache holds only the code that had run when it was saved, so one with the screens in it is better.
 * @typedef {"screens" | "text"} Kind
 */

/** @param {Kind} kind @returns {Buffer | undefined} */
function readCache(kind) {
  for (const folder of folders) {
    try {
      return fs.readFileSync(`${folder}/${name}.${kind}.cache`);
    } catch {
      // The next folder may have it.
    }
  }
  return undefined;
}

/** Into the first folder that allows it. Without a cache the program only starts more slowly.
 * @param {Kind} kind @returns {void} */
function saveCache(kind) {
  for (const folder of folders) {
    const part = `${folder}/${process.pid}.part`;
    try {
      fs.mkdirSync(folder, { recursive: true });
      fs.accessSync(folder, fs.constants.W_OK);
      fs.writeFileSync(part, script.createCachedData());
      fs.renameSync(part, `${folder}/${name}.${kind}.cache`);
      for (const file of fs.readdirSync(folder))
        if (file.endsWith(".cache") && !file.startsWith(build)) fs.rmSync(`${folder}/${file}`);
      return;
    } catch {
      if (fs.existsSync(part)) fs.rmSync(part);
    }
  }
}

const withScreens = readCache("screens");
const cachedData = withScreens ?? readCache("text");
const script = new Script(source, { filename: bundle, cachedData });
/** @type {Promise<typeof import("../src/main.ts")>} */
const loading = script.runInThisContext()(require);

/** @param {string} command How the person runs the program. @returns {Promise<void>} */
async function launch(command) {
  const { main } = await loading;
  /** @type {Kind | undefined} */
  let due = cachedData ? undefined : "text";
  const save = () => {
    if (due) saveCache(due);
    due = undefined;
  };
  const onScreens = () => {
    if (withScreens) return;
    due = "screens";
    // Soon, because V8 throws away the code of functions that have not run for a while.
    setTimeout(save, 3000).unref();
  };
  process.once("exit", () => require("node:worker_threads").isMainThread && save());
  await main({ program: __filename, pageFolder: `${__dirname}/page`, command, onScreens });
}

if (require.main === module) void launch("battleship");
else module.exports = { loading, saveCache, launch };
