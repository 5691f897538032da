import { allCells, type Cell } from "../../src/rules/cell.ts";
import { opponentOf, type Volley } from "../../src/rules/game.ts";
import type { GameView } from "../../src/rules/game-view.ts";
import { range } from "../../src/rules/list.ts";
import { covers, shipCells } from "../../src/rules/ship.ts";
import type { App } from "../runtime/app.ts";
import type { Flash } from "../widgets/board/tiles.ts";

type Change = Flash["change"];

const FRAME_MS = 80;
const fires = (...sizes: number[]): Change[] => sizes.map((fire) => ({ fire }));
const SPLASH: readonly Change[] = [0.2, 0.6, 1].map((splash) => ({ splash }));
const HIT = fires(1.5, 1.15, 1.3, 1.1);
/** The fire dies down, and leaves the dark wreck. */
const SINKING = fires(1.5, 1.15, 0.9, 0.6, 0.35);

/** Plays out misses, hits, sinkings and wins beside the game, which never waits for them. */
export class Effects {
  /** Each lit cell, with its change in each frame to come. */
  private running: (Omit<Flash, "change"> & { readonly frames: readonly (Change | undefined)[] })[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly host: Pick<App, "motion" | "nav">) {}

  get flashes(): Flash[] {
    return this.running.flatMap(({ owner, cell, frames: [change] }) =>
      change ? [{ owner, cell, change }] : [],
    );
  }

  start(game: GameView, { player, shots }: Volley): void {
    if (!this.host.motion) return;
    const owner = opponentOf(player);
    const { ships } = game.boards[owner];
    const light = (cell: Cell, delay: number, frames: readonly Change[], meanwhile?: Change): void => {
      this.running.push({ owner, cell, frames: [...range(delay).map(() => meanwhile), ...frames] });
    };
    for (const { cell, hit, sunk } of shots) {
      const wreck = sunk === undefined ? undefined : ships[sunk]?.ship;
      // A sinking runs along the hull from the last hit.
      if (wreck)
        for (const part of shipCells(wreck))
          light(part, Math.abs(part.row - cell.row + part.col - cell.col), SINKING, { fire: 1 });
      else light(cell, 0, hit ? HIT : SPLASH);
      // Then a wave runs out from it, and further from the last ship of all.
      for (const ring of wreck ? range(game.outcome ? 4 : 1) : [])
        for (const water of allCells(game.rules))
          if (wreck && covers(wreck, water, ring + 1) && !covers(wreck, water, ring))
            light(water, 2 + ring, SPLASH);
    }
    if (game.outcome?.winner === player && game.roles[player] === "person") {
      // A win sweeps the whole fleet, from corner to corner.
      const { rows, cols } = game.rules;
      for (const cell of ships.flatMap(({ ship }) => (ship ? shipCells(ship) : [])))
        light(cell, SINKING.length + Math.round((10 * (cell.row + cell.col)) / (rows + cols)), SINKING);
    }
    this.keepTime();
  }

  private keepTime(): void {
    if (this.timer || this.running.length === 0) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.running = this.running
        .filter(({ frames }) => frames.length > 1)
        .map((flash) => ({ ...flash, frames: flash.frames.slice(1) }));
      this.host.nav.refresh();
      this.keepTime();
    }, FRAME_MS).unref();
  }
}
