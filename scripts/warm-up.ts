import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import type { Host } from "../src/cli/host.ts";
import type { run as Run } from "../src/cli/program.ts";

// V8 compiles a function when it is first called. So the code cache is saved after a short rehearsal of
// each first frame. Rehearsing more would make the cache slower to load.

interface Launcher {
  readonly loading: Promise<{ run: typeof Run }>;
  saveCache(kind: "screens"): void;
}

const program = process.argv[2] ?? "";
const launcher: Launcher = createRequire(program)(program);
const { run } = await launcher.loading;
const folder = mkdtempSync(join(tmpdir(), "battleship-"));
const log = ["--log", join(folder, "warm-up.log")];

/** On a terminal, the cache is saved as soon as the first frame has listed its keys, and then the input ends. */
async function rehearse(args: string[], terminal: boolean, input = ""): Promise<void> {
  const stdin = Object.assign(new PassThrough(), { setRawMode: () => undefined });
  const stdout = Object.assign(new PassThrough(), { getColorDepth: () => 24, columns: 160, rows: 45 });
  stdout.on("data", (data) => {
    if (!terminal || !String(data).includes("quit") || stdin.writableEnded) return;
    launcher.saveCache("screens");
    stdin.end();
  });
  if (!terminal) stdin.end(input);
  const streams = { stdin, stdout, stderr: process.stderr } as unknown as Pick<
    Host,
    "stdin" | "stdout" | "stderr"
  >;
  const status = await run(
    {
      ...streams,
      env: {},
      program,
      pageFolder: "",
      command: "battleship",
      isTerminal: () => terminal,
      now: () => new Date(),
    },
    args,
  );
  if (status !== 0) throw new Error(`The rehearsal of "${args.join(" ")}" failed`);
}

try {
  await rehearse(["--help"], false);
  await rehearse(["check", "-"], false, "Size\n2 2\nShips\n1\n0 0 2 H\nAttacks\n1\n0 0\n");
  // This leaves a game in the log, so that the first screen is rehearsed as a returning player sees it.
  await rehearse(["--placement", "random", "--seed", "warm-up", ...log], false);
  await rehearse(log, true);
  await rehearse(["--level", "expert", "--placement", "random", "--seed", "warm-up", ...log], true);
} finally {
  rmSync(folder, { recursive: true });
}
