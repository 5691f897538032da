import type { Cell } from "../../../src/core/cell.ts";
import { opponentOf, type Volley } from "../../../src/core/game.ts";
import type { GameView } from "../../../src/core/game-view.ts";
import { range } from "../../../src/core/list.ts";
import { shipCells } from "../../../src/core/ship.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Surface } from "../../theme/surfaces.ts";
import type { Flash } from "../../widgets/board/tiles.ts";

const FRAME_MS = 90;
const HIT: readonly Surface[] = ["flash", "glow"];
const SINKING: readonly Surface[] = ["flash", "glow", "hit", "hit"];
const WIN: readonly Surface[] = ["flash", "aim", "aim"];

/** Plays out hits, sinkings and wins beside the game, which never waits for them. */
export class Effects {
  /** Each lit cell, with its surface in each frame to come. */
  private running: (Omit<Flash, "surface"> & { readonly frames: readonly (Surface | undefined)[] })[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly host: Pick<Routes, "motion" | "refresh">) {}

  get flashes(): Flash[] {
    return this.running.flatMap(({ owner, cells, frames: [surface] }) =>
      surface ? [{ owner, cells, surface }] : [],
    );
  }

  start(game: GameView, { player, shots }: Volley): void {
    if (!this.host.motion) return;
    const owner = opponentOf(player);
    const { ships } = game.boards[owner];
    const light = (cell: Cell, delay: number, frames: readonly Surface[]): void => {
      this.running.push({ owner, cells: [cell], frames: [...range(delay).map(() => undefined), ...frames] });
    };
    for (const { cell, hit, sunk } of shots) {
      const wreck = sunk === undefined ? undefined : ships[sunk]?.ship;
      // A sinking runs along the hull from the last hit.
      if (wreck)
        for (const part of shipCells(wreck))
          light(part, Math.abs(part.row - cell.row + part.col - cell.col), SINKING);
      else if (hit) light(cell, 0, HIT);
    }
    if (game.outcome?.winner === game.viewer && player === game.viewer) {
      // A win sweeps the whole fleet, from corner to corner.
      const cells = ships.flatMap(({ ship }) => (ship ? shipCells(ship) : []));
      for (const cell of cells)
        light(
          cell,
          SINKING.length + Math.round((10 * (cell.row + cell.col)) / (game.rules.rows + game.rules.cols)),
          WIN,
        );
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
      this.host.refresh();
      this.keepTime();
    }, FRAME_MS).unref();
  }
}
