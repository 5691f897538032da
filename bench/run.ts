// `npm run bench -- NAME ARGS` runs the file of that name in this folder, and `speed` if none is named.
import { readdirSync } from "node:fs";

const names = readdirSync(new URL(".", import.meta.url))
  .map((file) => file.replace(/\.ts$/, ""))
  .filter((name) => name !== "run");
const [name = "speed"] = process.argv.splice(2, 1);
if (names.includes(name)) await import(`./${name}.ts`);
else {
  console.error(`There is no benchmark ${name}. Choose from: ${names.join(", ")}.`);
  process.exitCode = 2;
}
