// `npm run bench -- NAME ARGS` runs the file of that name in this folder, and `speed` if none is named.
import { readdirSync } from "node:fs";
import { format } from "node:util";
import { recordResult } from "../harness/results.ts";

const names = readdirSync(new URL(".", import.meta.url))
  .flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => name !== "run");
const [name = "speed"] = process.argv.splice(2, 1);
if (names.includes(name)) {
  const printed: string[] = [];
  const print = console.log;
  console.log = (...parts: unknown[]): void => {
    printed.push(format(...parts));
    print(...parts);
  };
  await import(`./${name}.ts`);
  recordResult([name, ...process.argv.slice(2)].join(" "), printed);
} else {
  console.error(`There is no benchmark ${name}. Choose from: ${names.join(", ")}.`);
  process.exitCode = 2;
}
