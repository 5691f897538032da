import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chooseShots, offeredFleet } from "../src/app/play/computer-player.ts";
import { startMatch } from "../src/app/play/start.ts";
import { DEFAULT_SETTINGS } from "../src/app/settings.ts";
import { inlineRunner } from "../src/app/workers/tasks.ts";
import { PERSON, shotCount, shotsBy, viewFor } from "../src/core/game.ts";
import { KEYS } from "./emulator.ts";
import { Pty } from "./pty.ts";
import { screenSvg, snapshotOf } from "./svg.ts";

// Plays one real game through the built program, and keeps its pictures and its log.

const SEED = "salty-otter-1905";
const PICTURED_TURN = 27;
const folder = mkdtempSync(join(tmpdir(), "battleship-"));

/** The person's part is taken by the `hard` level, which makes mistakes worth reviewing. */
async function personsShots(): Promise<string[]> {
  const services = {
    log: { path: join(folder, "rehearsal.log"), program: "battleship", needsFlag: false },
    tasks: inlineRunner,
    now: (): Date => new Date(),
  };
  const match = await startMatch(
    services,
    { ...DEFAULT_SETTINGS, level: "expert" },
    SEED,
    offeredFleet(DEFAULT_SETTINGS.rules, SEED),
  );
  const computer = { level: "hard", version: 1, cheat: 0, seed: SEED, history: [] } as const;
  while (match.phase !== "over") {
    const request = {
      computer,
      view: viewFor(match.game, PERSON),
      firstNumber: shotCount(match.game),
      count: 1,
      stolenFleet: undefined,
    };
    if (match.phase === "computer") await match.computerFires();
    else match.target(chooseShots(request));
  }
  return shotsBy(match.game, PERSON).map(({ cell }) => `${cell.row} ${cell.col}\r`);
}

const shots = await personsShots();
const game = Pty.battleship(["--level", "expert", "--placement", "random", "--seed", SEED, "--no-motion"], {
  cwd: folder,
});
const keep = (name: string): void =>
  writeFileSync(
    `docs/${name}.svg`,
    screenSvg(`Battleship's ${name} screen`, [{ snapshot: snapshotOf(game.terminal), ms: 0 }]),
  );

await game.waitFor("Target");
await game.press(shots.slice(0, PICTURED_TURN - 1).join(""), `Turn ${PICTURED_TURN}`);
await game.press(`${KEYS.left}${KEYS.up}${shots[PICTURED_TURN - 1]?.trim()}`, /Target +\d \d_/);
keep("battle");
await game.press(`\r${shots.slice(PICTURED_TURN).join("")}`, "Game over");
await game.press("v\t", /1 +Move/);
keep("summary");
await game.press("1", "Review: move");
keep("review");
game.type("q");
await game.exited;
copyFileSync(join(folder, "battleship.log"), "battleship.log.example");
rmSync(folder, { recursive: true });
