import { readFileSync } from "node:fs";

export const YOGA_LOADER = "../binaries/yoga-wasm-base64-esm.js";

/**
 * The source of Yoga's loader, changed to start its WebAssembly at once. Left alone, it would load an HTTP
 * client to fetch the bytes from a data URL, and then wait for another thread to compile them.
 */
export function quickYogaLoader(): string {
  const stock = readFileSync(`node_modules/yoga-layout/dist/src/${YOGA_LOADER}`, "utf8");
  const parts = /^(.*;base64,)([\w+/=]{1000,})(.*)export default loadYoga;\s*$/s.exec(stock);
  if (!parts) throw new Error("Yoga's loader has changed: update its patch");
  const [, before, base64, after] = parts;
  return `${before}${after}
    const instantiateWasm = (imports, done) =>
      done(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from("${base64}", "base64")), imports));
    export default () => loadYoga({ instantiateWasm });`;
}
