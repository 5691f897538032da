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

// Plays real games through the built program, and keeps their pictures and the first one's log.

const SEED = "salty-otter-1905";
/** The animated picture starts in mid-game, which is also what a viewer without animation sees. */
const FIRST_TURN_SHOWN = 24;
const REVIEWED_TURN = 22;
const IN_THE_MIDDLE = "22H\r42H\r62H\r47V\r75H\r";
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
const againstExpert = (placement: string, cols: number, rows: number): Pty =>
  Pty.battleship(["--level", "expert", "--placement", placement, "--seed", SEED, "--no-motion"], {
    cwd: folder,
    cols,
    rows,
    env: { COLORTERM: "truecolor" },
  });
let game = againstExpert("random", 160, 45);
const still = (ms: number): Still => ({ snapshot: snapshotOf(game.terminal), ms });
const keep = (name: string, title: string, stills = [still(0)]): void =>
  writeFileSync(`docs/pictures/${name}.svg`, screenSvg(title, stills));

await game.waitFor("Target");
const film: Still[] = [];
for (const [turn, shot] of shots.entries()) {
  if (turn + 1 >= FIRST_TURN_SHOWN) film.push(still(TURN_MS));
  await game.press(shot, new RegExp(`Turn ${turn + 2} |Game over`));
}
await game.waitFor(/chance of winning[\s\S]*(?:luck[,.]|lucky[.: ]|shooting|for your fleet)/);
keep("game", "A game against expert", [...film, still(RESULT_MS)]);
await game.press("v", /Where would you fire|Which ship/);
keep("summary", "The summary of a review");
await game.press(
  `\t${KEYS.down.repeat(REVIEWED_TURN)}`,
  new RegExp(`turn ${REVIEWED_TURN} of[\\s\\S]*X best`),
);
keep("review", "One shot in the review");
game.type("q");
await game.exited;
copyFileSync(join(folder, "battleship.log"), "battleship.log.example");

game = againstExpert("manual", 80, 24);
await game.waitFor("Place");
await game.press(`${IN_THE_MIDDLE}\r${shots.join("")}`, "Game over");
await game.press("v", "Which ship");
await game.press(" ", "looks first");
keep("hiding", "A lesson on hiding");
game.type("q");
await game.exited;
rmSync(folder, { recursive: true });
