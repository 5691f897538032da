import { readdirSync, readFileSync } from "node:fs";
import { layerFaults } from "./layers.ts";

const files = ["src", "components", "harness", "scripts", "bench"]
  .flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: "utf8" }).map(
      (name) => `${root}/${name.replaceAll("\\", "/")}`,
    ),
  )
  .filter((file) => /\.tsx?$/.test(file));
const faults = layerFaults(new Map(files.map((file) => [file, readFileSync(file, "utf8")])));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
