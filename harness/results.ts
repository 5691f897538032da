import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, type } from "node:os";

const FILE = new URL("../bench/results.md", import.meta.url);
const HEADING = "\n## ";

/** Puts what a benchmark printed under its command in the file of results, in place of that command's last run. */
export function recordResult(command: string, lines: readonly string[]): void {
  const [introduction = "", ...sections] = readFileSync(FILE, "utf8").split(HEADING);
  const machine = `On ${availableParallelism()} cores, with Node ${process.versions.node} on ${type()}.`;
  const latest = `${command}\n\n${machine}\n\n\`\`\`\n${lines.join("\n").trimEnd()}\n\`\`\`\n`;
  const others = sections.filter((section) => !section.startsWith(`${command}\n`));
  writeFileSync(FILE, [introduction, ...[...others, latest].sort()].join(HEADING));
}
