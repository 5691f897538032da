import { setTimeout as sleep } from "node:timers/promises";
import { allCells } from "../src/rules/cell.ts";
import { itemAt, range } from "../src/rules/list.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";
import { KEYS } from "./emulator.ts";
import { FULL_COLOUR, usageOf } from "./measure.ts";
import { Pty, type PtyOptions } from "./pty.ts";

export const BATTLE = ["--level", "expert", "--placement", "random", "--seed", "bench"];
/** For many games in a row, where waiting for the computer's aim would take minutes. */
export const NO_PAUSES = ["--no-motion"];
const KEY_REPEAT_MS = 33;

export function startBattle(program: string, options: PtyOptions, flags: readonly string[] = []): Pty {
  return new Pty(process.execPath, [program, ...BATTLE, ...flags], { env: FULL_COLOUR, ...options });
}

/** Holds the arrows down in the middle of a game, and gives the delay and the bytes of each frame. */
export async function holdArrows(game: Pty, laps: number): Promise<{ delays: number[]; sizes: number[] }> {
  await game.waitFor("Target");
  await game.press(
    `${range(20)
      .map((shot) => `${shot % 10} ${(shot * 3 + (shot > 9 ? 1 : 0)) % 10}\r`)
      .join("")}0 0`,
    "Turn 21",
  );
  await sleep(1000);
  const lap = [KEYS.right, KEYS.down, KEYS.left, KEYS.up].flatMap((key) => range(9).map(() => key));
  const delays: number[] = [];
  const sizes: number[] = [];
  for (const step of range(laps * lap.length)) {
    const [before, pressedAt] = [game.output.length, performance.now()];
    const painted = new Promise<void>((resolve) => {
      const listener = game.process.onData(() => {
        delays.push(performance.now() - pressedAt);
        listener.dispose();
        resolve();
      });
    });
    game.type(itemAt(lap, step % lap.length));
    // A frame that is late must not be counted among the next key's bytes.
    await Promise.all([painted, sleep(KEY_REPEAT_MS)]);
    // The first key also clears the typed text.
    if (step > 0) sizes.push(Buffer.byteLength(game.output.slice(before)));
  }
  return { delays, sizes };
}

/** Plays whole games, a shot and a frame at a time, and gives the megabytes in use after each. */
export async function playGames(game: Pty, games: number): Promise<number[]> {
  const resident: number[] = [];
  for (const _ of range(games)) {
    for (const [shot, { row, col }] of allCells(STANDARD_RULES).entries()) {
      await game.waitFor(new RegExp(shot === 0 ? "Turn 1 " : `Turn ${shot + 1} |Game over`));
      if (game.screen.includes("Game over")) break;
      game.type(`${row} ${col}\r`);
    }
    await game.waitFor("Game over");
    resident.push(usageOf(game.process.pid).megabytes);
    game.type("r");
  }
  return resident;
}
