import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PROGRAM } from "../../harness/pty.ts";
import { shellWord } from "../../src/text/shell.ts";
import { inTerminal, npm, onScreen } from "../support/command.ts";
import { scratch } from "../support/files.ts";

/** A copy of the built program with no code cache, as a package has it. */
function installed() {
  const folder = scratch();
  for (const file of ["battleship.cjs", "bundle.js"])
    copyFileSync(join("dist", file), join(folder.path, file));
  const caches = () => readdirSync(folder.path).filter((name) => name.endsWith(".cache"));
  const run = (flags: string[]) =>
    spawnSync(process.execPath, [...flags, join(folder.path, "battleship.cjs"), "--version"], {
      encoding: "utf8",
    });
  return { folder, caches, run };
}

it("makes itself a code cache, and uses it only under the very Node that made it", () => {
  const { folder, caches, run } = installed();
  // A copy of Node would not run where it needs a library beside it, so another file passes for it.
  const otherNode = ["--require", folder.write("other.cjs", "process.execPath = __filename;")];
  const counts = [[], [], otherNode].map((flags) => {
    expect(run(flags)).toMatchObject({ status: 0, stderr: "" });
    return caches().length;
  });
  expect(counts).toEqual([1, 1, 2]);
});

it("draws the screens with DEV=true", async () => {
  const game = onScreen("--seed screen", { cwd: scratch().path, env: { DEV: "true" } });
  await game.waitFor("Welcome");
  expect(game.output).not.toMatch(/devtools/i);
});

it.runIf(process.platform === "linux")("names --plain where WebAssembly has no room", async () => {
  const game = inTerminal("bash", ["-c", `ulimit -v 8000000; exec "${process.execPath}" "${PROGRAM}"`], {
    cwd: scratch().path,
  });
  // Later versions of Node manage without the room.
  await game.waitFor(/ulimit -v[\s\S]*--plain|Welcome/);
  expect(game.output).not.toMatch(/abort|RangeError/i);
});

it.each(["start", "dev"])("plays by npm run %s with ignore-scripts set, and says how to go on", (script) => {
  const { log } = scratch();
  const { stdout } = npm(
    ".",
    `run --silent --ignore-scripts ${script} "--" --placement random --seed plain --log "${log}"`,
  );
  expect(stdout).toContain(`${script} "--" resume --log ${shellWord(log)}`);
});
