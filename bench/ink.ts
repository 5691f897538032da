import { join } from "node:path";
import { interleaved, median, scratchFolder, timeToOutput } from "../harness/measure.ts";
import { BATTLE, holdArrows, NO_PAUSES, playGames, startBattle } from "../harness/play-through.ts";
import type { Pty } from "../harness/pty.ts";
import { buildInto } from "../scripts/build.ts";
import { PATCHES, type Patches } from "../scripts/ink-patches/patches.ts";
import { lastOf } from "../src/rules/list.ts";
import { tableLines } from "../src/text/table.ts";

// What each patch in the bundle is worth: the program is built without it, and measured beside the rest.

const cwd = scratchFolder();
const GAMES = 15;

const without = (left: string): Patches =>
  Object.fromEntries(Object.entries(PATCHES).filter(([name]) => name !== left));
const builds = {
  "every patch": PATCHES,
  ...Object.fromEntries(Object.keys(PATCHES).map((name) => [`without ${name}`, without(name)])),
  "no patch": {},
};

const programs = new Map<string, string>();
for (const [name, patches] of Object.entries(builds))
  programs.set(name, await buildInto(join(cwd, name), patches));

const starts = await interleaved<string>(15, {
  node: () => timeToOutput(["-e", "0"], { cwd }),
  ...Object.fromEntries(
    [...programs].map(([name, program]) => [
      name,
      () => timeToOutput([program, ...BATTLE], { cwd }, "Target"),
    ]),
  ),
});

async function measured<Value>(program: string, measure: (game: Pty) => Promise<Value>): Promise<Value> {
  const game = startBattle(program, { cwd: scratchFolder() }, NO_PAUSES);
  const value = await measure(game);
  game.process.kill("SIGKILL");
  await game.exited;
  return value;
}

const rows = [["Build", "First frame, x node -e 0", "Key to paint, ms", `MB after ${GAMES} games`]];
for (const [name, program] of programs) {
  const { delays } = await measured(program, (game) => holdArrows(game, 2));
  const resident = await measured(program, (game) => playGames(game, GAMES));
  rows.push([
    name,
    ((starts[name] ?? 0) / (starts.node ?? 1)).toFixed(2),
    median(delays).toFixed(1),
    lastOf(resident).toFixed(0),
  ]);
}
console.log(tableLines(rows).join("\n"));
