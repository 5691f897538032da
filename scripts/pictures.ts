import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KEYS } from "../harness/emulator.ts";
import { playOn, servicesAt } from "../harness/matches.ts";
import { Pty } from "../harness/pty.ts";
import { chooseShots, offeredFleet, shotRequest } from "../src/engine/levels/computer-player.ts";
import { startMatch } from "../src/modes/computer/computer.ts";
import { DEFAULT_SETTINGS } from "../src/play/settings.ts";
import { shotsBy } from "../src/rules/game.ts";
import { type Still, screenSvg, snapshotOf } from "./svg.ts";

// Plays one real game through the built program, and keeps its pictures and its log.

const SEED = "salty-otter-1905";
/** The animated picture starts in mid-game, which is also what a viewer without animation sees. */
const FIRST_TURN_SHOWN = 24;
const REVIEWED_TURN = 22;
const TURN_MS = 600;
const RESULT_MS = 4000;
const folder = mkdtempSync(join(tmpdir(), "battleship-"));

/** The person's part is taken by the `hard` level, which makes mistakes worth reviewing. */
async function personsShots(): Promise<string[]> {
  const services = servicesAt(join(folder, "rehearsal.log"));
  const match = await startMatch(
    services,
    { ...DEFAULT_SETTINGS, level: "expert" },
    SEED,
    offeredFleet(DEFAULT_SETTINGS.rules, SEED),
  );
  const computer = { level: "hard", version: 1, cheat: 0, seed: SEED, history: [] } as const;
  await playOn(match, (game) => chooseShots(shotRequest(computer, game)));
  return shotsBy(match.game, match.viewer).map(({ cell }) => `${cell.row} ${cell.col}\r`);
}

const shots = await personsShots();
const game = Pty.battleship(["--level", "expert", "--placement", "random", "--seed", SEED, "--no-motion"], {
  cwd: folder,
  cols: 160,
  rows: 45,
  env: { COLORTERM: "truecolor" },
});
const still = (ms: number): Still => ({ snapshot: snapshotOf(game.terminal), ms });
const keep = (name: string, title: string, stills = [still(0)]): void =>
  writeFileSync(`docs/${name}.svg`, screenSvg(title, stills));

await game.waitFor("Target");
const film: Still[] = [];
for (const [turn, shot] of shots.entries()) {
  if (turn + 1 >= FIRST_TURN_SHOWN) film.push(still(TURN_MS));
  await game.press(shot, new RegExp(`Turn ${turn + 2} |Game over`));
}
await game.waitFor(/Grade \d[\s\S]*chance of winning/);
keep("game", "A game against expert", [...film, still(RESULT_MS)]);
await game.press("v", "Where would you fire");
keep("summary", "The summary of a review");
await game.press(
  `\t${KEYS.down.repeat(REVIEWED_TURN)}`,
  new RegExp(`turn ${REVIEWED_TURN} of[\\s\\S]*X best`),
);
keep("review", "One shot in the review");
game.type("q");
await game.exited;
copyFileSync(join(folder, "battleship.log"), "battleship.log.example");
rmSync(folder, { recursive: true });
