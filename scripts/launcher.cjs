#!/usr/bin/env node
// Starts the bundle from V8's code cache, which spares compiling it on every run.
// V8 passes over a cache that another version of Node made, and compiles as usual.
const { readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

const bundle = `${__dirname}/bundle.js`;
const cache = `${__dirname}/bundle.cache`;

/** @returns {Buffer | undefined} */
function readCache() {
  try {
    return readFileSync(cache);
  } catch {
    return undefined;
  }
}

const script = new Script(readFileSync(bundle, "latin1"), { filename: bundle, cachedData: readCache() });
const loading = script.runInThisContext()(require);

if (require.main === module)
  loading.then((/** @type {typeof import("../src/main.ts")} */ { main }) => main(__filename));
else module.exports = { loading, saveCache: () => writeFileSync(cache, script.createCachedData()) };
